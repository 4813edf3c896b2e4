# Sourced by the scripts beside it. Messages go to standard error, which leaves
# standard output to the command that the user asked for.

root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }

apt_install() {
  local as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  say "Installing $* with apt."
  # One dead source in the machine's list fails this, and need not stop the install.
  $as_root apt-get update -qq >&2 || true
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2 ||
    die "apt could not install $*. Ask an administrator to install it."
}

find_python() {
  local name
  for name in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  die "Seneschal needs Python 3.11 or later, and none was found."
}

has_module() { "$venv/bin/python" -c "import $1" 2>/dev/null; }

# Leaves $venv holding the packages that the given requirements file pins.
prepare_venv() {
  venv=$root/.venv
  if [ ! -w "$root" ] || { [ -e "$venv" ] && [ ! -w "$venv" ]; }; then
    venv=${XDG_CACHE_HOME:-$HOME/.cache}/seneschal/venv
  fi
  local pins python stamp=$venv/$1.installed
  pins=$(cat "$root"/requirements*.txt | cksum)
  # The environment's Python is a link to the system's, and a newer one finds none of its packages.
  if [ "$(cat "$stamp" 2>/dev/null)" = "$pins" ] && has_module django; then
    return
  fi
  if ! has_module pip; then
    python=$(find_python)
    # Debian and Ubuntu package venv apart from Python.
    if ! "$python" -c 'import ensurepip' 2>/dev/null && command -v apt-get >/dev/null; then
      apt_install "$python-venv"
    fi
    say "Making a Python environment in $venv."
    "$python" -m venv --clear "$venv" >&2
  fi
  say "Installing the packages in $1. This happens once."
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/$1" >&2 ||
    die "The packages could not be installed. The first start needs an internet connection."
  echo "$pins" >"$stamp"
}

# For the tests and the benchmark, after prepare_venv.
prepare_chromium() {
  if ! "$venv/bin/python" "$root"/tests/browser/chromium.py >/dev/null; then
    if command -v apt-get >/dev/null; then
      # Not every release has the lighter one.
      (apt_install chromium-headless-shell) || apt_install chromium
    elif command -v brew >/dev/null; then
      say "Installing Chromium with Homebrew."
      brew install --cask chromium >&2
    else
      die "This needs Chromium. Install it, or set CHROMIUM to its path."
    fi
  fi
}
