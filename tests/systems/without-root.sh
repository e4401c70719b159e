#!/usr/bin/env bash
# An ordinary user gets the app in each way, on a Debian 11 that has no compiler and no Qt, and finishes a practice build.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/lib/paths.sh
source scripts/lib/conda.sh
source tests/systems/roots.sh
isolate "$PWD/tests/systems/without-root.sh"

start_display
start_web_server
mirror_micromamba

give_micromamba() { install -D "$micromamba" "$root/home/$1/.local/bin/micromamba" && chroot "$root" chown -R "$1" "/home/$1"; }
start_up_files() { cat "$root/home/$1"/.{bashrc,profile,bash_logout} | cksum; }

# practise_in_window USER PROGRAM
practise_in_window() {
  xdotool key alt+p
  for _ in {1..50}; do
    as_user "$1" "$2 status last" &>/dev/null && break
    sleep 0.2
  done
  require_verified "$1" "$2"
}

echo "== From source, with only git and micromamba"
make_root source bullseye git
add_user ada
give_micromamba ada
publish_source ada
before=$(start_up_files ada)
open_window ada 'git clone --quiet file:///srv/tfbuild.git && cd tfbuild && scripts/run'
echo "TIME from the clone to the window: $seconds s"
practise_in_window ada tfbuild/build/bin/tfbuild
close_window
as_user ada 'cd tfbuild && env -u DISPLAY scripts/test && scripts/package'
[[ $(start_up_files ada) == "$before" ]] || fail "a shell start-up file was changed."
[[ -z $(find "$root/home/ada/tfbuild/build/packages" ! -perm -o=r) ]] || fail "other users cannot read a package."
cp -R "$root"/home/ada/tfbuild/build/packages/{*.tar.gz,conda} "$scratch/www"
download=$(basename "$scratch"/www/*.tar.gz)

echo "== The download, on the glibc 2.28 of the toolchain's sysroot"
glibc=$(echo "$root"/home/ada/tfbuild/build/tools/toolchain/*/sysroot/lib64)
tar -xzf "$scratch/www/$download" -C "$scratch"
for program in tfbuild tfbuild-gui; do
  QT_QPA_PLATFORM=offscreen QT_PLUGIN_PATH=$scratch/${download%.tar.gz}/lib/tfbuild/plugins TFBUILD_HOME=$scratch/home LD_BIND_NOW=1 \
    "$glibc/ld-2.28.so" --library-path "$glibc" "$scratch/${download%.tar.gz}/lib/tfbuild/$program" --version
done
rm -rf "$root/home/ada"

echo "== From the download, with no conda, compiler, Python, font or display library"
make_root packages bullseye curl
add_user grace
open_window grace "curl --silent --fail $www/$download | tar -xz && mv tfbuild-* 'my app' && 'my app/bin/tfbuild-gui'"
echo "TIME from the download to the window: $seconds s"
close_window
status=0
as_user grace "'my app/bin/tfbuild' run --practice" || status=$?
((status == 3)) || fail "with no conda and no Python, the run ended with $status instead of a STOP."
as_user grace "'my app/bin/tfbuild' resume last --apply --detach"
require_verified grace "'my app/bin/tfbuild'"
rm -rf "$root/home/grace"

echo "== From the conda packages"
add_user mary
give_micromamba mary
install="--yes --quiet --prefix ~/app --override-channels --channel $www/conda"
as_user mary "micromamba create $install tfbuild && app/bin/tfbuild probe"
[[ -z $(find "$root/home/mary/app" -name 'libQt6Gui*' -o -name 'libX*' -o -name 'libxcb*' -o -name 'libGL*') ]] ||
  fail "the command's package brought a display library."
open_window mary "micromamba install $install tfbuild-gui && app/bin/tfbuild-gui"
practise_in_window mary app/bin/tfbuild
close_window
echo "PASS"
