#!/usr/bin/env bash
# usage: scripts/proofs/aarch64.sh FOLDER
# Cross-compiles the filler for aarch64 and runs its tests under qemu-user. Debian's arm64 libraries are unpacked in
# FOLDER, not installed.
set -euo pipefail
source "$(dirname "$0")/common.sh"

sysroot=$work/sysroot

make_sysroot() {
  local apt=$work/apt package link
  mkdir -p "$apt"/{lists,cache/archives}/partial "$apt/empty" "$sysroot.new"
  debian_sources >"$apt/sources.list"
  : >"$apt/status"
  local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$apt"
    -o Dir::State::status="$apt/status" -o Dir::Cache="$apt/cache" -o Dir::Etc::sourcelist="$apt/sources.list"
    -o Dir::Etc::sourceparts="$apt/empty")
  apt-get "${options[@]}" update
  listed_packages build test | grep -e '-dev$' |
    xargs apt-get "${options[@]}" install -y --download-only --no-install-recommends
  for package in "$apt"/cache/archives/*.deb; do dpkg-deb -x "$package" "$sysroot.new"; done
  # A link to an absolute path would lead to this machine's own library.
  find "$sysroot.new" -lname '/*' -print0 | while IFS= read -rd '' link; do
    ln -sfnr "$sysroot.new$(readlink "$link")" "$link"
  done
  mv "$sysroot.new" "$sysroot"
  rm -r "$apt"
}

install_packages build aarch64
[[ -d $sysroot ]] || { step "Unpacking the arm64 libraries"; make_sysroot; }

step "Building"
build=$work/build
configure "-DCMAKE_TOOLCHAIN_FILE:FILEPATH=$root/cmake/aarch64.toolchain.cmake" "-DCMAKE_SYSROOT:PATH=$sysroot" \
  -DGRIDWRIGHT_TESTS:BOOL=ON -DGRIDWRIGHT_WERROR:BOOL=ON -DGRIDWRIGHT_STUDIO:BOOL=OFF
build_targets fill_tests

step "Testing"
qemu-aarch64 -L "$sysroot" "$build/tests/bin/fill_tests" --gtest_brief=1
