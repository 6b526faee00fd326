#!/bin/sh
# Says what is missing for the build. It is a shell script because that may be Python.
python=${1:-python3}
missing=0

lacks() {
  echo "Big Two needs $1, but found $2." >&2
  missing=1
}

if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
  lacks "Python 3.11 or later (choose one with make PYTHON=...)" \
    "$(command -v "$python" >/dev/null && "$python" --version 2>&1 || echo "no $python")"
elif ! "$python" -c 'import ensurepip, venv' 2>/dev/null; then
  lacks "Python's venv module (on Debian, the package python3-venv)" none
fi

node=$(node --version 2>/dev/null)
major=${node%%.*}
[ "${major#v}" -ge 20 ] 2>/dev/null || lacks "Node 20 or later" "${node:-no node}"
command -v npm >/dev/null || lacks npm none

exit $missing
