# Completion for gridwright, which suggests the words itself.
function __gridwright_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l reply (printf '%s\n' $words[2..] "$current" | $words[1] completions --suggest 2>/dev/null)
    switch "$reply[1]"
        case files
            __fish_complete_path "$current"
        case folders
            __fish_complete_directories "$current"
        case words
            string join \n -- $reply[2..]
    end
end
complete -c gridwright -f -a '(__gridwright_complete)'
