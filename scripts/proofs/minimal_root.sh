#!/usr/bin/env bash
# usage: scripts/proofs/minimal_root.sh FOLDER [STEP...]
# Tries the last commit on minimal Debian roots made in FOLDER, as a user who is not root, in a path with spaces and
# accents. It needs root, for debootstrap and chroot. The steps, all of them by default:
#   run       ./run, in a fresh clone
#   install   cmake --install, with no Qt yet; then the main job, with the prefix moved and the checkout gone
#   fetch     the manual's example program, built through FetchContent
#   test      ./test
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

prove_install() {
  in_checkout 'source scripts/setup.sh; configure; build_targets installed_files
    rm -rf ../first "../mes outils"; cmake --install build --prefix ../first >/dev/null; mv ../first "../mes outils"
    cp tests/install/main_job.sh ..'
  mv "$work/builder$checkout" "$work/away"
  local status=0
  as_user builder "mkdir -p essai; cd essai; ../main_job.sh '$home/mes outils'" || status=$?
  mv "$work/away" "$work/builder$checkout"
  return "$status"
}

# The example is first configured with a real clone. It is then built from the checkout instead, in a folder where the
# compiler cache knows the library's files.
prove_fetch() {
  in_checkout 'command -v git >/dev/null || sudo apt-get install -y -qq --no-install-recommends git >/dev/null
    python3 -B tests/install/example.py ../mini "file://$PWD"
    cmake -S ../mini -B ../mini/build -G Ninja --log-level=WARNING
    test -f ../mini/build/_deps/gridwright-src/src/api/include/gridwright/gridwright.hpp
    cmake -S ../mini -B build-mini -G Ninja --log-level=WARNING $GRIDWRIGHT_OPTIONS \
      "-DFETCHCONTENT_SOURCE_DIR_GRIDWRIGHT=$PWD"
    ninja -C build-mini -j "$(nproc)" --quiet mini
    cp build-mini/mini ../mini; cd ../mini; ./mini mini.pdf; grep -qa NotoSans mini.pdf'
}

# Without what they only recommend, so that a missing dependency shows.
install_package() {
  as_root customer "apt-get install -y -qq --no-install-recommends /tmp/packages/$1_*.deb ${2:-}" >"$work/$1.log"
}

prove_packages() {
  in_checkout 'scripts/make_packages.sh; python3 -B tests/install/example.py ../found'
  rm -f "$work/customer/ready"
  make_root customer
  cp -r "$work/builder$checkout/build/packages" "$work/customer/tmp"
  cp -a "$work/builder$checkout/tests/install/main_job.sh" "$work/builder$home/found" "$work/customer$home"

  install_package gridwright
  as_user customer './main_job.sh /usr; test -f /usr/share/zsh/vendor-completions/_gridwright
    test -z "$(find /usr/lib -name "libQt*")"'
  # The studio must still be running, with its puzzle open, when time is up.
  install_package gridwright-studio
  as_user customer 'grep -q "x-gridwright:\*.gw$" /usr/share/mime/globs2
    status=0; QT_QPA_PLATFORM=offscreen timeout 10 gridwright-studio clued.gw || status=$?; ((status == 124))'
  install_package libgridwright-dev "cmake g++ make"
  as_user customer 'cmake -S found -B found/build --log-level=WARNING; cmake --build found/build
    found/build/mini mini.pdf; grep -qa NotoSans mini.pdf'
  as_root customer 'apt-get purge -y -qq gridwright gridwright-studio libgridwright-dev >/dev/null
    test -z "$(find /usr -iname "*gridwright*")"'
}

shift
(($#)) || set -- run install fetch test packages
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
