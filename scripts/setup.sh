# What the scripts share. Source it; each step does nothing when its work is already done.
# shellcheck shell=bash

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
VENV=$ROOT/.venv
TOOLS=$VENV/tools
FAILED=()
SKIPPED=()

say() { printf '%s\n' "$*" >&2; }

# Until a Mac has the developer tools, the python3 beside xcode-select only opens their installer.
is_apples_stub() {
  local xcode_select
  xcode_select=$(command -v xcode-select) || return
  [[ $(command -v "$1") == "${xcode_select%/*}/python3" ]] && ! xcode-select -p >/dev/null 2>&1
}

# Sets PYTHON_COMMAND. Without a Python that will do, uv fetches one.
find_python() {
  local name
  for name in python3 python3.14 python3.13 python3.12 python3.11 python "$VENV/bin/python"; do
    PYTHON_COMMAND=("$name")
    is_apples_stub "$name" && continue
    # Debian's Python lacks ensurepip until python3-venv is installed.
    "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  done
  PYTHON_COMMAND=(uv run --no-project --isolated --python '>=3.11' python)
  have uv && return
  say "This needs Python 3.11 or newer (https://www.python.org/downloads/; on Debian and Ubuntu, python3-venv)," \
    "or uv: curl -LsSf https://astral.sh/uv/install.sh | sh"
  return 1
}

# set_up_python run|dev: .venv with that lock and the project.
set_up_python() {
  find_python
  "${PYTHON_COMMAND[@]}" "$ROOT/scripts/install.py" "$1"
  export PATH=$VENV/bin:$PATH:/usr/sbin:$TOOLS/bin
}

have() {
  local name
  for name; do
    command -v "$name" >/dev/null && return
  done
  return 1
}

# Into .venv/tools: it needs no root, and starts no service.
from_conda() {
  local verb=create
  have micromamba || return
  [[ -d $TOOLS/conda-meta ]] && verb=install
  say "Installing $* from conda-forge."
  micromamba "$verb" --quiet --yes --prefix "$TOOLS" --override-channels --channel conda-forge "$@" >&2
}

from_apt() {
  have apt-get && [[ $EUID == 0 ]] || return
  say "Installing $* with apt-get."
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120)
  "${apt[@]}" update >&2
  "${apt[@]}" install --no-install-recommends "$@" >/dev/null
}

# Fails when there is no Node.js to be had.
set_up_node() {
  have npm || from_conda nodejs || from_apt nodejs npm || return
  local stamp=$ROOT/node_modules/.installed wanted
  wanted=$(cksum <"$ROOT/package-lock.json")
  [[ $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return
  say "Installing the page's tools in $ROOT/node_modules."
  npm ci --prefix "$ROOT" --no-audit --no-fund --loglevel=error >&2 && echo "$wanted" >"$stamp"
}

# A row has the commands that would do, then the packages to try in turn: Debian's, conda-forge's, and Debian's again.
TEST_PROGRAMS='chromium-headless-shell chromium chromium-browser google-chrome | chromium-headless-shell fonts-dejavu-core
firefox-esr firefox | firefox-esr
geckodriver | | geckodriver
WebKitWebDriver | webkit2gtk-driver
Xvfb | xvfb
initdb /usr/lib/postgresql/*/bin/initdb | postgresql | postgresql
pgbouncer | pgbouncer
nginx | | nginx | nginx
caddy | | caddy | caddy
docker-compose /usr/lib*/docker/cli-plugins/docker-compose | | docker-compose'

# missing COLUMN: that column, from 0, of the rows whose program is not installed.
missing() {
  local row
  while IFS='|' read -ra row; do
    # shellcheck disable=SC2086
    have ${row[0]} || echo ${row[$1]:-}
  done <<<"$TEST_PROGRAMS"
}

# install_missing COLUMN from_apt|from_conda: in one go, since each call reads the whole index of packages.
install_missing() {
  local packages
  read -ra packages <<<"$(missing "$1" | xargs)"
  ((${#packages[@]} == 0)) || "$2" "${packages[@]}" || true
}

# The slow part, and the one that doesn't need .venv.
set_up_debian_programs() { install_missing 1 from_apt; }

set_up_test_programs() {
  local name
  set_up_debian_programs
  install_missing 2 from_conda
  install_missing 3 from_apt
  for name in $(missing 0 | cut -d' ' -f1); do
    skip "the tests that need $name"
  done
}

skip() { SKIPPED+=("$1"); }

# step COMMAND…: a failure is remembered, and the next step runs all the same.
step() {
  local started=$SECONDS outcome=passed
  echo "==> $*"
  "$@" || { outcome=FAILED && FAILED+=("$*"); }
  echo "<== $outcome in $((SECONDS - started)) s: $*"
}

finish() {
  ((${#SKIPPED[@]} == 0)) || printf '!!!!! SKIPPED %s\n' "${SKIPPED[@]}" >&2
  ((${#FAILED[@]} == 0)) || printf '!!!!! FAILED %s\n' "${FAILED[@]}" >&2
  if [[ ${#SKIPPED[@]} != 0 && -n ${CI:-} ]]; then
    say "In CI nothing may be skipped."
    exit 1
  fi
  exit $((${#FAILED[@]} != 0))
}
