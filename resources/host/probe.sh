#!/usr/bin/env bash
# Usage, after resources.sh: probe.sh WORKSPACE_ROOT [no-tools]
#
# Prints raw facts in sections that start with "@@ name"; core/probe makes sense of them.
# "no-tools" leaves out the slow part.
# An empty root is this machine's default, and a relative one is in the home folder.
default_root=${TFBUILD_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/tfbuild}/workspaces
folder=${1:-$default_root}
[[ $folder == /* ]] || folder=$HOME/${folder#[~]/}
until [[ -e $folder || -z $folder ]]; do folder=${folder%/*}; done
folder=${folder:-/}

show() { [[ -r $1 ]] && printf '%s\n' "$(<"$1")"; }

# shellcheck disable=SC2317 # each_cgroup calls it
cpu_limit() {
  show "$1/cpu.max"
  [[ -r $1/cpu.cfs_quota_us ]] && echo "$(<"$1/cpu.cfs_quota_us") $(<"$1/cpu.cfs_period_us")"
}

print_resources "$folder"
# df shows all that is free on the file system, whatever a quota leaves the user of it.
section quota
read -r _ kind _ _ _ _ mounted_on < <(timeout 10 df -PT -- "$folder" | tail -n 1)
[[ $kind =~ ^(nfs4?|lustre|gpfs|mmfs|beegfs|ceph|panfs|wekafs|afs|cifs|smb3|fuse\.(glusterfs|ceph.*|sshfs))$ ]] && echo "$kind"
while read -r _ place _ options _; do
  [[ $place == "$mounted_on" && ,$options =~ ,((usr|grp)j?)?quota ]] && echo "$kind"
done </proc/mounts

section writable
if [[ -d $folder && -w $folder ]]; then echo yes; else echo no; fi
section name
uname -n
section folders
printf '%s\n' "$HOME" "$default_root"
section os-release
show /etc/os-release || show /usr/lib/os-release
section uname
uname -srm
section glibc
getconf GNU_LIBC_VERSION
section cpuinfo
head -n 40 /proc/cpuinfo
section cores
# A chroot or container may have no /sys.
sort -u /sys/devices/system/cpu/cpu[0-9]*/topology/thread_siblings_list || while IFS=: read -r key value; do
  [[ $key == 'physical id'* ]] && socket=$value
  [[ $key == 'core id'* ]] && echo "$socket$value"
done </proc/cpuinfo | sort -u
section usable-cpus
env -u OMP_NUM_THREADS -u OMP_THREAD_LIMIT nproc
section cpu-limits
each_cgroup cpu_limit
section container
[[ -e /.dockerenv || -e /run/.containerenv || -d /.singularity.d ]] && echo yes

section vendor
show /sys/class/dmi/id/sys_vendor

# Without persistence mode, a healthy server can take half a minute to wake its cards.
patience=60
[[ $TFBUILD_NVIDIA_SMI_SECONDS =~ ^[1-9][0-9]{0,2}$ ]] && patience=$TFBUILD_NVIDIA_SMI_SECONDS
longest=120
[[ $2 == no-tools ]] && longest=8
((patience <= longest)) || patience=$longest
# A sick driver can hang nvidia-smi beyond any signal, so it is the reading that has the time limit.
ask_driver() {
  IFS= read -r -d '' -t "$patience" cards \
    < <(exec timeout -k 1 $((patience + 1)) "$smi" --query-gpu="$1" --format=csv,noheader 2>&1)
  (($? <= 128)) || cards=timeout
}
section nvidia-smi
smi=$(type -P nvidia-smi) || smi=/usr/lib/wsl/lib/nvidia-smi
if [[ -x $smi ]]; then
  ask_driver name,driver_version,compute_cap,uuid
  # Releases before 510 do not know compute_cap.
  [[ -z $cards || $cards == *compute_cap* ]] && ask_driver name,driver_version,uuid
  echo "${cards:-no output}"
fi
# Set but empty, it hides every card.
[[ ${CUDA_VISIBLE_DEVICES+set} ]] && section cuda-visible-devices && echo "$CUDA_VISIBLE_DEVICES"
section cuda-device-order
echo "$CUDA_DEVICE_ORDER"
section jetson
[[ -r /etc/nv_tegra_release ]] && head -n 1 /etc/nv_tegra_release && tr -d '\0' </proc/device-tree/model
section nvidia-pci
for device in /sys/bus/pci/devices/*; do
  [[ $(show "$device/vendor") == 0x10de && $(show "$device/class") == 0x03* ]] || continue
  module=$(readlink "$device/driver")
  echo "$(show "$device/device") ${module##*/}"
done

[[ $2 == no-tools ]] && exit 0

section java-home
echo "$JAVA_HOME"

cd / || exit
# Tools are asked side by side, as shims and conda are slow to start. Each prints its section in one
# write: no lines if it is absent, else its path and then its version. Bash itself writes line by line,
# so "section" and "echo" must not print until all of them have ended.
tool() {
  local name=$1 path=$2 version
  shift 2
  version=$([[ -x $path ]] && timeout -k 1 15 "$path" "${@:---version}") || path=
  one_write "$name" "${path:+$path$'\n'${version%%$'\n'*}}"
}
one_write() { env printf '\n@@ tool %s\n%s\n' "$1" "$2"; }

# The slowest goes first.
describe='import importlib.util as u, sys
print(sys.executable, sys.version.split()[0], "" if u.find_spec("ensurepip") else "no-venv", sep="\n")'
pythons() {
  # Each of pyenv's shims takes a tenth of a second to find its Python, so pyenv is asked once where they lead.
  shims=$(type -P python3)
  shims=${shims%/*}
  pyenv=${shims%/shims}/libexec/pyenv
  if [[ $shims == */shims && -x $pyenv ]] && prefixes=$(PYENV_ROOT=${shims%/shims} timeout -k 1 15 "$pyenv" prefix); then
    PATH=${PATH//"$shims"/${prefixes//:/\/bin:}/bin}
  fi
  for name in python3 python3.{10..14}; do
    one_write "$name" "$(timeout -k 1 15 "$name" -I -S -c "$describe")" &
  done
  wait
}
pythons &

# Maven takes as long to start as all the others together, so its version is read from its library if possible.
{
  path=$(type -P mvn) && program=$(realpath -- "$path")
  libraries=("${program%/bin/mvn}"/lib/maven-core-*.jar)
  if [[ $path && $(unzip -p "${libraries[0]}" '*/messages/build.properties') =~ version=([0-9.]+) ]]; then
    one_write mvn "$path"$'\n'"${BASH_REMATCH[1]}"
  else
    # Maven refuses to start with a wrong JAVA_HOME, which has a check of its own.
    [[ -x $JAVA_HOME/bin/java ]] || unset JAVA_HOME
    tool mvn "$path" --batch-mode --version
  fi
} &
for name in gcc g++; do tool $name "$(type -P $name)" -dumpfullversion -dumpversion & done
for name in as git patch cmake ninja make pkg-config patchelf ld.lld ld.gold; do tool $name "$(type -P $name)" & done
for name in gcc-{9..16}; do
  # The RHEL family keeps its newer compilers off the PATH.
  path=$(type -P "$name") || path=/opt/rh/gcc-toolset${name#gcc}/root/usr/bin/gcc
  [[ -x $path ]] && { type -P "g++${name#gcc}" >/dev/null || [[ $path == */gcc && -x ${path%gcc}g++ ]]; } &&
    tool "$name" "$path" -dumpfullversion &
done

# What a compiler says that it can make counts for more than the app's tables.
gpu_codes() { env printf '\n@@ codes %s\n%s\n' "$1" "$(timeout -k 1 15 "${@:2}" 2>&1 | tr '\n' ' ' | head -c 3500)"; }
for name in clang clang-{14..24}; do
  path=$(type -P "$name") || [[ $name == clang ]] || continue
  tool "$name" "$path" &
  [[ $path ]] && gpu_codes "$name" "$path" --target=nvptx64-nvidia-cuda -print-supported-cpus &
done
for name in nvcc cuobjdump; do
  path=$(PATH=$PATH:/usr/local/cuda/bin type -P $name)
  [[ $path && $(timeout -k 1 15 "$path" --version) =~ \ V([0-9.]+) ]] || path=
  one_write $name "${path:+$path$'\n'${BASH_REMATCH[1]}}"
  [[ $path && $name == nvcc ]] && gpu_codes nvcc "$path" --list-gpu-code &
done
for name in zip unzip which xxd sbatch; do
  path=$(type -P $name)
  one_write $name "$path"
done
# RECIPES_TOOLS: core/probe puts each recipe's resources/probe/*.sh here.
tool perl "$(type -P perl)" -e 'printf "%vd", $^V' &

# A JDK names its version in a file, which spares starting it. javac 8 prints it on standard error, and later ones
# may print it without a dot.
jdk() {
  local path version
  if path=$(realpath -e -- "$2") && [[ -x $path ]] && {
    [[ $(show "${path%/bin/javac}/release") =~ JAVA_VERSION=\"([0-9.]+) ]] ||
      [[ $(timeout -k 1 15 "$path" -version 2>&1) =~ javac\ ([0-9.]+) ]]
  }; then
    version=$path$'\n'${BASH_REMATCH[1]}
  fi
  one_write "$1" "$version"
}
jdk javac "$(type -P javac)" &
jdks=(/usr/lib/jvm/*-21*/bin/javac)
jdk jdk21 "${jdks[0]}" &
[[ -z $JAVA_HOME ]] || jdk jdk "$JAVA_HOME/bin/javac" &

# A desktop launcher's PATH lacks what "conda init" adds to a shell.
conda_path=$PATH:${CONDA_EXE%/*}:${MAMBA_EXE%/*}:$HOME/.local/bin
for name in miniforge3 mambaforge miniconda3 anaconda3; do conda_path+=:$HOME/$name/bin; done
for name in micromamba mamba conda; do tool $name "$(PATH=$conda_path type -P $name)" & done

# Wrappers split arguments or obey .bazelversion, so the program behind one is preferred.
# Bazelisk is left alone: asking for its version downloads a Bazel.
bazel=$(type -P bazel) && bazel=$(realpath -- "$bazel")
[[ -x $bazel-real ]] && bazel+=-real
if [[ $bazel ]] && { [[ $bazel == *bazelisk* ]] || grep -qaF BAZELISK_BASE_URL "$bazel"; }; then
  bazel=
fi
tool bazel "$bazel"
wait
section bazel-install-base
for base in "${bazel%/bin/*}"/share/bazel/install/*/A-server.jar; do
  [[ $bazel && -e $base ]] && echo "${base%/*}"
done
exit 0
