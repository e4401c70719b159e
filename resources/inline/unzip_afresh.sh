# shellcheck shell=bash
# Arguments: ARCHIVE FOLDER
# Replaces the folder with what the archive holds.
rm -rf "$2" &&
  unzip -q "$1" -d "$2"
