# Stages that run side by side, each with its output kept whole. Source it after scripts/setup.sh.
# shellcheck shell=bash

LOGS=$(mktemp -d)
declare -A RUNNING=()

# start NAME COMMAND…
start() {
  echo "Starting at $SECONDS s: $1"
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
    unset "RUNNING[$name]"
    printf '\n======== %s\n' "$name"
    cat "$LOGS/$name"
  done
}

# When the run is cut short, what its stages had printed tells why.
end_stages() {
  local name
  for name in "${!RUNNING[@]}"; do
    kill -INT -- "-${RUNNING[$name]}" 2>/dev/null || true # On this signal pytest stops the servers that it started.
    printf '\n======== %s, cut short\n' "$name"
    cat "$LOGS/$name"
  done
  rm -r "$LOGS"
}
trap end_stages EXIT
