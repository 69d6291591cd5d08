# Stages that run side by side, each with its output kept whole. Source it after scripts/setup.sh.
# shellcheck shell=bash

LOGS=$(mktemp -d)
declare -A RUNNING=()

# start NAME COMMAND…
start() {
  echo "Starting at $SECONDS s: $1"
  : >"$LOGS/$1"
  set -m # A process group, to end it by. Without one it would also ignore Ctrl-C, which a test sends to a server.
  (FAILED=() SKIPPED=() && step "${@:2}" && finish) </dev/null >"$LOGS/$1" 2>&1 &
  set +m
  RUNNING[$1]=$!
}

# await NAME…: waits for each in turn, prints its output and remembers a failure.
await() {
  local name
  for name; do
    wait "${RUNNING[$name]}" || FAILED+=("$name")
    printf '\n======== %s\n' "$name"
    cat "$LOGS/$name"
    rm "$LOGS/$name"
  done
}

# When the run is cut short, what its stages had printed tells why. That can be at any line, even in the midst of `start`.
end_stages() {
  local group log
  set +e
  for group in $(jobs -p); do
    kill -INT -- "-$group" 2>/dev/null # On this signal pytest stops the servers that it started.
  done
  for log in "$LOGS"/*; do
    [[ -e $log ]] && printf '\n======== %s, cut short\n%s\n' "${log##*/}" "$(<"$log")"
  done
  rm -r "$LOGS"
}
trap end_stages EXIT
