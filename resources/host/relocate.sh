#!/usr/bin/env bash
# Usage: relocate.sh RESULT_FOLDER PYTHON_VERSION ARCHITECTURE FIRST_PLACE_OF_ITS_ENVIRONMENT
#
# Makes an unpacked result's environment work where it now is.
stop() {
  echo "STOP: $1"
  exit 3
}

[[ -z $3 || $(uname -m) == "$3" ]] || stop "This result is for $3, and this machine is $(uname -m)."
cd "$1" || exit
before=$(cat .tfbuild-place 2>/dev/null) || before=$4

# A conda environment brings its Python, and a venv borrows the machine's.
if [[ -e env/pyvenv.cfg ]]; then
  for name in "python$2" python3 python ''; do
    [[ $name ]] || stop "This result needs Python $2. Install it, or put its python$2 on PATH."
    python=$("$name" -I -c "import os, sys; assert sys.version.startswith('$2.'); print(os.path.realpath(sys.executable))" 2>/dev/null) && break
  done
  rm -f env/bin/python "env/bin/python${2%%.*}" "env/bin/python$2"
  "$python" -m venv --without-pip env || exit
fi

for script in env/bin/*; do
  [[ -f $script && ! -L $script ]] || continue
  grep -qIF "$before" "$script" || continue
  text=$(<"$script")
  printf '%s\n' "${text//"$before"/$1/env}" >"$script" || exit
done
echo "$1/env" >.tfbuild-place
