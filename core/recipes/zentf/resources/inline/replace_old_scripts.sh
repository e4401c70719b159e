# shellcheck shell=bash
# Arguments: [NEW_SCRIPT OLD_SCRIPT TEXT]...
# Replaces each old script that still holds the text. A later run may have made it another environment's.
while (($#)); do
  if grep -qsF -- "$3" "$2"; then
    cp --remove-destination -v -- "$1" "$2" || exit;
  fi;
  shift 3;
done
