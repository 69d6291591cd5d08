#!/usr/bin/env bash
# Installs the game, asks whether to share it, and serves. Arguments go to `qwirkle serve`.
set -euo pipefail
source "$(dirname "$0")/scripts/setup.sh"

# Some file managers start a script with no terminal, where it could neither ask nor be stopped.
if [[ ! -t 0 && ! -t 1 && ${TERM:-dumb} =~ ^(dumb|linux)$ && -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
  for terminal in x-terminal-emulator konsole xterm; do
    have "$terminal" && exec "$terminal" -e "$ROOT/play.sh" "$@"
  done
fi

# The window may close with this script, so what it last said is left to be read, except after Ctrl+C.
wait_to_be_read() {
  [[ ! -t 0 || -n ${interrupted:-} ]] || read -rp "Press Enter to close."
}
trap 'interrupted=yes' INT
trap wait_to_be_read EXIT

find_python
[[ -t 0 ]] || exec "${PYTHON_COMMAND[@]}" "$ROOT/scripts/play.py" "$@"
"${PYTHON_COMMAND[@]}" "$ROOT/scripts/play.py" "$@"
