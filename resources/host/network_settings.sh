#!/usr/bin/env bash
# Functions that give every tool the proxy and the certificate authorities that the user has given to any of them.
# The driver calls them before each step that downloads, and scripts/setup uses them too.

pip_settings_files() {
  local folder folders
  IFS=: read -r -a folders <<<"${XDG_CONFIG_DIRS:-/etc/xdg}"
  [[ ${PIP_CONFIG_FILE:-} == /dev/null ]] && return
  for folder in "${folders[@]}"; do echo "$folder/pip/pip.conf"; done
  echo /etc/pip.conf
  if [[ -e ${PIP_CONFIG_FILE:-} ]]; then
    echo "$PIP_CONFIG_FILE"
  else
    printf '%s\n' "$HOME/.pip/pip.conf" "${XDG_CONFIG_HOME:-$HOME/.config}/pip/pip.conf"
  fi
}

conda_settings_files() {
  local base=${CONDA_EXE:-}
  printf '%s\n' "${CONDARC:-}" "${MAMBARC:-}" "$HOME"/.{condarc,mambarc} \
    {/etc/conda,"$HOME/.conda","${XDG_CONFIG_HOME:-$HOME/.config}/conda"}/{.condarc,condarc} \
    {"${base%/bin/*}","${MAMBA_ROOT_PREFIX:-}","$HOME"/{miniforge3,mambaforge,miniconda3,anaconda3}}/.condarc
}

# values_of KEY: reads names of INI or YAML files, and prints what each has for the key.
values_of() {
  local file
  while IFS= read -r file; do
    [[ -f $file && -r $file ]] || continue
    sed -nE "s/\r//; s/[[:space:]]+(#.*)?$//; s/[\"']//g; s/^[[:space:]]*$1[[:space:]]*[=:][[:space:]]*//p" "$file"
    # The file's last line may have no end.
    echo
  done
}

# Bazel refuses a proxy that has no scheme, and each tool reads only some spellings of these names.
complete_proxies() {
  local name capitals value
  for name in http_proxy https_proxy no_proxy; do
    capitals=${name^^}
    value=${!name:-${!capitals:-}}
    [[ $value ]] || continue
    [[ $name == no_proxy || $value == *://* ]] || value=http://$value
    export "$name=$value" "$capitals=$value"
  done
}

conda_verification() {
  printf '%s\n' "${CONDA_SSL_VERIFY:-}" "${MAMBA_SSL_VERIFY:-}"
  conda_settings_files | values_of '(ssl_verify|verify_ssl)'
}

# Prints the files of authorities that the user or the machine's administrator has added.
added_authorities() {
  local path file
  {
    printf '%s\n' "${SSL_CERT_FILE:-}" "${SSL_CERT_DIR:-}" "${REQUESTS_CA_BUNDLE:-}" "${CURL_CA_BUNDLE:-}" \
      "${PIP_CERT:-}" "${GIT_SSL_CAINFO:-}" /usr/local/share/ca-certificates /etc/pki/ca-trust/source/anchors
    pip_settings_files | values_of cert
    conda_verification
    git -C / config --get-regexp '^http\..*sslcainfo$' 2>/dev/null | cut -d ' ' -f 2-
  } | sort -u | while IFS= read -r path; do
    [[ $path == [~]/* ]] && path=$HOME/${path#*/}
    [[ $path == /* ]] || continue
    for file in "$path" "$path"/*.{0,crt,pem}; do
      if [[ -f $file && -r $file ]]; then echo "$file"; fi
    done
  done
}

# share_authorities FILE: if any were added, it collects them and the system's in the file, and names that to each tool.
share_authorities() {
  local bundle=$1 files system
  mapfile -t files < <(added_authorities)
  ((${#files[@]})) || return 0
  for system in /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem; do
    if [[ -r $system ]]; then files+=("$system"); fi
  done
  sed -n 's/\r//; s/.*\(-----BEGIN\)/\1/; /-----BEGIN CERTIFICATE/,/-----END CERTIFICATE/p' "${files[@]}" >"$bundle.$$" &&
    mv -f -- "$bundle.$$" "$bundle" && [[ -s $bundle ]] || return 0
  export {SSL_CERT_FILE,REQUESTS_CA_BUNDLE,CURL_CA_BUNDLE,PIP_CERT,GIT_SSL_CAINFO,TFBUILD_AUTHORITIES}="$bundle"
  # These two also say whether to verify at all, which stays the user's choice.
  [[ $(conda_verification) =~ (^|$'\n')([Ff]alse|[Nn]o|0|truststore)($|$'\n') ]] ||
    export {CONDA_SSL_VERIFY,MAMBA_SSL_VERIFY}="$bundle"
}

# share_network_settings FOLDER, in which it may leave a file.
share_network_settings() {
  complete_proxies
  share_authorities "$1/authorities.pem"
}
