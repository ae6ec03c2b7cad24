# Shared by the proofs, each of which keeps all that it makes in the folder named by its first argument.
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

[[ ${1:-} && $1 != -* ]] || { sed -n '2,/^set /s/^# \?//p' "$0" >&2; exit 2; }
mkdir -p "$1"
work=$(cd "$1" && pwd)

step() { printf '\n== %s\n' "$*" >&2; }

# This machine's own Debian sources, as lines of a sources.list.
debian_sources() {
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
    uniq | grep . || { echo "apt knows no Debian source; run apt-get update." >&2; exit 2; }
}
