#!/usr/bin/env bash
# usage: scripts/proofs/minimal_root.sh FOLDER [STEP...]
# Tries the last commit on minimal Debian roots made in FOLDER, as a user who is not root, in a path with spaces and
# accents. It needs root, for debootstrap and chroot. The steps, all of them by default:
#   run       ./run, in a fresh clone
#   test      ./test
#   install   cmake --install; then the main job, with the prefix moved and the checkout gone
#   fetch     the manual's example program, built through FetchContent
#   packages  the Debian packages, installed one by one in a second root that never had the checkout
set -euo pipefail
source "$(dirname "$0")/common.sh"
source "$root/scripts/proofs/roots.sh"

checkout="$home/dépôt gridwright"

clone() {
  local clone=$work/builder$checkout
  if [[ -d $clone ]]; then
    git -c safe.directory="$clone" -C "$clone" pull -q --ff-only "file://$root" HEAD
  else
    git clone -q "file://$root" "$clone"
  fi
  chown -R 1000:1000 "$clone"
}

in_checkout() { as_user builder "cd '$checkout'; $1"; }

prove_run() {
  in_checkout './run make crisscross examples/ocean.txt -o ../worksheet.pdf -o ../puzzle.html; test -s ../worksheet.pdf'
}

prove_test() { in_checkout ./test; }

shift
(($#)) || set -- run test install fetch packages
for name in "$@"; do declare -F "prove_$name" >/dev/null || { echo "There is no step \"$name\"." >&2; exit 2; }; done
((EUID == 0)) || { echo "This needs root." >&2; exit 2; }
install_packages roots
make_root builder
clone
for name in "$@"; do
  step "$name"
  "prove_$name"
done
step "Passed: $*"
