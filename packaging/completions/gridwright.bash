# Completion for gridwright, which suggests the words itself.
_gridwright() {
  local line=${COMP_LINE:0:COMP_POINT} words reply
  # Without -r, so that an escaped space stays in its word. Bash's own list would be split at each = and : as well.
  read -a words <<<"$line"
  [[ $line == *[^\\][[:space:]] ]] && words+=("")
  mapfile -t reply < <(printf '%s\n' "${words[@]:1}" | "${1/#\~/$HOME}" completions --suggest 2>/dev/null)
  COMPREPLY=()
  case ${reply[0]-} in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    words)
      local before=${words[-1]%"$2"} word
      for word in "${reply[@]:1}"; do
        word=${word%%$'\t'*}
        COMPREPLY+=("${word#"$before"}")
        [[ $word != *= ]] || compopt -o nospace
      done
      ;;
  esac
}
complete -F _gridwright gridwright
