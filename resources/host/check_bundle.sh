#!/usr/bin/env bash
# Usage: check_bundle.sh FOLDER
#
# Compares each file of a bundle with its checksum, where the build will read it. The exit status is 3 if one differs.
stop() {
  echo "STOP: $*"
  exit 3
}

cd -- "$1" 2>/dev/null || stop "There is no folder $1."
for file in tfbuild-bundle.json tfbuild-bundle.sha256; do
  [[ -f $file ]] || stop "$1/$file is missing."
done
checksum=$(sha256sum <tfbuild-bundle.sha256)
[[ $(<tfbuild-bundle.json) == *"\"${checksum%% *}\""* ]] || stop "$1/tfbuild-bundle.sha256 is damaged."

if [[ -s tfbuild-bundle.sha256 ]] && ! failures=$(LC_ALL=C sha256sum --check --quiet tfbuild-bundle.sha256 2>/dev/null); then
  while IFS= read -r line; do
    file=${line%: FAILED*}
    if [[ -e $file ]]; then echo "STOP: $1/$file is damaged."; else echo "STOP: $1/$file is missing."; fi
  done <<<"$failures"
  exit 3
fi
echo "All $(wc -l <tfbuild-bundle.sha256) files match their checksums."
