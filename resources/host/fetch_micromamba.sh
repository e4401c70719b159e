#!/usr/bin/env bash
# Usage: fetch_micromamba.sh FILE [MIRROR]
#
# Makes FILE the release of micromamba that is pinned here, unless it is that already. A mirror is a URL or a folder
# that holds VERSION/micromamba-PLATFORM, as the makers' releases do. A folder may also hold the file itself.
target=$1
mirror=${2:-${TFBUILD_MICROMAMBA_MIRROR:-https://github.com/mamba-org/micromamba-releases/releases/download}}
version=2.9.0-0

stop() {
  rm -f -- "$target.partial"
  echo "STOP: $*"
  exit 3
}

# Source: the .sha256 files of that release.
case $(uname -m) in
x86_64) file=micromamba-linux-64 pinned=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
aarch64) file=micromamba-linux-aarch64 pinned=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
ppc64le) file=micromamba-linux-ppc64le pinned=af28181e62239dcc94ae23eefac3dce24b3d7b17a769810cbee99b183333f9a3 ;;
*) stop "There is no micromamba for $(uname -m). Use the system's own Python and compiler." ;;
esac

checksum() { sha256sum <"$1" | cut -d ' ' -f 1; }

download() {
  if [[ $1 == /* ]]; then
    cp -- "$1" "$2"
  elif type -P curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 60 --speed-limit 1 --speed-time 60 --output "$2" --url "$1"
  elif type -P wget >/dev/null; then
    wget --no-verbose --timeout=60 --tries=1 --output-document="$2" -- "$1"
  else
    stop "micromamba cannot be downloaded, because neither curl nor wget is installed. Download $1 on another" \
      "machine, put it in a folder here, and name that folder as the mirror of micromamba."
  fi
}

if [[ -x $target && $(checksum "$target") == "$pinned" ]]; then
  echo "micromamba $version is already in $target."
  exit 0
fi
origin=${mirror%/}/$version/$file
[[ $mirror == /* && -f $mirror/$file ]] && origin=$mirror/$file
echo "Getting micromamba $version (18 MB) from $origin into $target."
mkdir -p -- "${target%/*}" || exit
if ! download "$origin" "$target.partial"; then
  rm -f -- "$target.partial"
  echo "ERROR: Could not get $origin. Check your network and proxy, or name a mirror of micromamba."
  exit 1
fi
found=$(checksum "$target.partial")
[[ $found == "$pinned" ]] ||
  stop "$origin has the SHA-256 $found, not $pinned, so it was discarded. Get it again from micromamba's own release."
chmod 755 -- "$target.partial" && mv -- "$target.partial" "$target" && echo "Its SHA-256 is the pinned one."
