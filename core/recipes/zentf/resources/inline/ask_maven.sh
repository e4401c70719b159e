# shellcheck shell=bash
# Arguments: STAMP_FILE STAMP COMMAND...
# Writes the stamp if the command succeeds, and passes in any case.
if "${@:3}" >ask-maven.log 2>&1; then
  printf %s "$2" >"$1";
  echo "It has it.";
else
  echo "It did not provide it (see $PWD/ask-maven.log), so it is built.";
fi
