# shellcheck shell=bash
# Arguments: FOLDER...
# Deletes them, though Bazel leaves some read-only. The time makes the last line news to the app.
chmod -Rf u+w -- "$@";
rm -rf -- "$@" &&
  echo "Cleared at $(date +%s.%N)"
