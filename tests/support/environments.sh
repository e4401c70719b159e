#!/usr/bin/env bash
# Usage: environments.sh list
#        environments.sh make NAME FOLDER SHARED_FOLDER
#
# Real TensorFlow installations, sound or broken in the ways that people break them. "list" prints each one's name and
# the cause that the doctor must give. "make" leaves FOLDER/env, the user's FOLDER/work, and FOLDER/settings.sh with
# their variables. What several have in common is made once, in the shared folder, and then linked.
# shellcheck disable=SC2317 # The functions are called by name.
set -euo pipefail

causes='sound-cpu none
sound-cuda-without-gpu none
sound-newest none
sound-old none
sound-conda none
sound-python-3.8 none
sound-beside-own-files none
not-installed not-installed
python-too-new python-version
own-tensorflow-py shadowed-package
own-random-py shadowed-package
protobuf-on-pythonpath shadowed-package
two-tensorflows two-tensorflows
one-of-two-removed damaged-package
numpy-1 numpy-abi
numpy-too-new numpy-abi
old-pandas numpy-abi
protobuf-3 protobuf-version
old-ml-dtypes ml-dtypes-version
no-keras keras-version
keras-2 keras-version
legacy-keras-missing keras-version
no-absl python-module-missing
old-libstdcxx libstdcxx-version
no-avx illegal-instruction
zentf-idle plugin-not-active'
[[ $1 != list ]] || { echo "$causes" && exit; }

folder=$3 shared=$4
python=$folder/env/bin/python
mkdir -p "$folder/work" "$shared"
: >"$folder/settings.sh"

pip() { "$python" -m pip --quiet --disable-pip-version-check "$@"; }
setting() { printf 'export %q\n' "$1" >>"$folder/settings.sh"; }
conda_create() { "$(type -P micromamba || type -P mamba || type -P conda)" create --quiet --yes --override-channels --channel conda-forge "$@"; }
empty() { python3 -m venv "$folder/env"; }

# pip replaces a file and never edits one, so the links are safe.
with() {
  local first
  first=$shared/$(cksum <<<"$*" | tr ' ' -)
  [[ -e $first/ready ]] || { python3 -m venv --clear "$first" && "$first/bin/pip" install --quiet --disable-pip-version-check "$@" && touch "$first/ready"; }
  python3 -m venv --without-pip "$folder/env"
  cp -al "$first"/lib/python3*/site-packages "$folder"/env/lib/python3*/
}
usual() { with tensorflow-cpu==2.21.0 'numpy<2.6'; }
stock() { with tensorflow==2.21.0 'numpy<2.6'; }

sound-cpu() { usual; }
sound-cuda-without-gpu() { stock; }
sound-newest() { with tensorflow-cpu==2.22.1 'numpy<2.6'; }
sound-old() { with tensorflow-cpu==2.16.2 'keras<3.16'; }
sound-conda() { conda_create --prefix "$folder/env" python=3.11 pip tensorflow-cpu=2.19.1; }
sound-python-3.8() { conda_create --prefix "$folder/env" python=3.8 pip && pip install tensorflow-cpu==2.13.1; }
sound-beside-own-files() { usual && mkdir "$folder/work/tensorflow" && touch "$folder"/work/{model,test,utils,os}.py; }

not-installed() { empty; }
python-too-new() { conda_create --prefix "$folder/env" python=3.15 pip; }
own-tensorflow-py() { usual && echo 'import tensorflow as tf; print(tf.__version__)' >"$folder/work/tensorflow.py"; }
own-random-py() { usual && echo 'numbers = [4, 8, 15]' >"$folder/work/random.py"; }
protobuf-on-pythonpath() { usual && pip install --target "$folder/other" protobuf==3.20.3 && setting "PYTHONPATH=$folder/other"; }
two-tensorflows() { stock && pip install tensorflow-cpu==2.16.2; }
one-of-two-removed() { stock && pip install tensorflow-cpu==2.21.0 && pip uninstall --yes tensorflow; }
numpy-1() { usual && pip install numpy==1.23.5; }
numpy-too-new() { conda_create --prefix "$folder/env" python=3.12 pip && pip install tensorflow-cpu==2.21.0 'numpy>=2.6'; }
old-pandas() { with tensorflow-cpu==2.18.1 keras==3.6.0 && pip install pandas==2.0.3; }
protobuf-3() { usual && pip install protobuf==3.20.3; }
old-ml-dtypes() { usual && pip install --no-deps ml_dtypes==0.3.2; }
no-keras() { usual && pip uninstall --yes keras; }
keras-2() { usual && pip install keras==2.15.0; }
legacy-keras-missing() { usual && setting TF_USE_LEGACY_KERAS=1; }
no-absl() { usual && pip uninstall --yes absl-py; }
old-libstdcxx() { usual && conda_create --prefix "$folder/old" --no-deps libgcc=4.8.5 && setting "LD_LIBRARY_PATH=$folder/old/lib"; }
zentf-idle() { stock && pip install --no-deps 'zentf==2.21.0.*'; }
no-avx() {
  usual && rm "$python" && ln -s "$(realpath "$(python3 -c 'import sys; print(sys.executable)')")" "$python.real"
  printf '#!/bin/sh\nexec qemu-x86_64 -cpu Westmere %q "$@"\n' "$python.real" >"$python" && chmod +x "$python"
}

"$2"
