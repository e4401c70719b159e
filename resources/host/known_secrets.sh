#!/usr/bin/env bash
# Usage: known_secrets.sh [TOKEN_FILE]
#
# Prints the environment and the usual homes of tokens, as lines in which core/base/secrets.cpp finds the
# secrets by their shapes.
env
config=${XDG_CONFIG_HOME:-$HOME/.config}
for file in "${NETRC:-$HOME/.netrc}" "$HOME"/.{git-credentials,gitconfig,condarc,mambarc,bazelrc,pypirc,pip/pip.conf,m2/settings.xml} \
  "$config/pip/pip.conf" "$PIP_CONFIG_FILE" /etc/pip.conf; do
  [[ -f $file ]] && head -c 65536 -- "$file" && echo
done
cd || exit
for file in "${1#[~]/}" "${HF_HOME:-$HOME/.cache/huggingface}/token"; do
  # As the credential helper reads it.
  [[ -f $file ]] && printf 'FILE_TOKEN="%s"\n' "$(head -c 8192 -- "$file" | tr -cd 'A-Za-z0-9._~+/=-')"
done
exit 0
