#!/usr/bin/env bash
# Usage: unpack.sh TARGET PIECES
#
# Applies the batch in the folder TARGET.sending. Applying it twice does no harm.
#   stale             what to remove first: names beside TARGET, each ended by a NUL
#   tar.1, tar.2 ...  a tar archive in that many pieces, of names beside TARGET
#   sent              lines for TARGET.sent, which lists what has arrived
set -e -o pipefail
exec 2>&1
unset TAR_OPTIONS
target=$1
batch=$target.sending
cd "${target%/*}/"

while IFS= read -r -d '' name; do
  if [[ -e $name || -L $name ]]; then rm -rf -- "$name"; fi
done <"$batch/stale"

pieces=()
for ((piece = 1; piece <= $2; piece++)); do pieces+=("$batch/tar.$piece"); done
# Files get this machine's time, owner and umask.
cat -- "${pieces[@]}" | tar -x -m -o --no-same-permissions -f -

cat -- "$batch/sent" >>"$target.sent"
