#compdef gridwright
# Completion for gridwright, which suggests the words itself.
_gridwright() {
  local -a reply whole open
  local line word
  reply=("${(@f)$(print -rl -- "${(@Q)words[2,CURRENT]}" | ${~words[1]} completions --suggest 2>/dev/null)}")
  case $reply[1] in
    files) _files ;;
    folders) _files -/ ;;
    words)
      for line in "${(@)reply[2,-1]}"; do
        word=${line%%$'\t'*}
        line=${word//:/\\:}${${line#"$word"}/$'\t'/:}
        if [[ $word == *= ]]; then open+=("$line"); else whole+=("$line"); fi
      done
      _describe gridwright whole -- open -S ''
      ;;
  esac
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _gridwright "$@"; else compdef _gridwright gridwright; fi
