# shellcheck shell=bash
# Completion for tfbuild. Where nothing here matches, bash offers files.
_tfbuild() {
  local current=${COMP_WORDS[COMP_CWORD]} words
  case ${COMP_WORDS[COMP_CWORD - 1]} in
  --format) words='html md json junit zip' ;;
  --facts | --rules | --python | --package | --folder | --ssh-config | --ref | --host | -o) return ;;
  *)
    if ((COMP_CWORD == 1)); then
      words=$("$1" complete)
    else
      words=$("$1" complete -- "${COMP_WORDS[1]}")
      [[ $current == -* ]] || words=$(grep -v '^-' <<<"$words")
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _tfbuild tfbuild
