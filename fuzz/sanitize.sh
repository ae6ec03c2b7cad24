#!/usr/bin/env bash
# Builds with a sanitizer, in a folder of its own, and then tests or fuzzes. See docs/robustness.md.
#   sanitize.sh address [ctest's arguments]   every test, under ASan and UBSan
#   sanitize.sh thread [ctest's arguments]    the tests of the threaded parts, under TSan
#   sanitize.sh fuzz [run.py's arguments]     the fuzzers, under ASan and UBSan
set -euo pipefail
source "$(dirname "$0")/../scripts/setup.sh"

job=${1:-}
case $job in
  address | fuzz)
    build=$root/build-asan
    flags="-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
    flags+=" -fsanitize-coverage-ignorelist=$root/fuzz/uncovered.txt"
    ;;
  thread)
    build=$root/build-tsan
    flags="-fsanitize=thread"
    ;;
  *) sed -n 's/^#  //p' "$0" >&2 && exit 2 ;;
esac
shift

install_packages build test sanitize
[[ -f $build/build.ninja ]] ||
  configure -DGRIDWRIGHT_TESTS=ON -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Sanitized \
    "-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -fno-omit-frame-pointer $flags -Wno-deprecated-declarations"

export UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="suppressions='$root/fuzz/leaky.txt':print_suppressions=0"
case $job in
  address)
    build_targets all
    exec ctest --test-dir "$build" -j "$(nproc)" --output-on-failure "$@"
    ;;
  thread)
    build_targets gridwright robustness_tests
    export TSAN_OPTIONS="suppressions='$root/fuzz/uninstrumented.txt'"
    exec ctest --test-dir "$build" --output-on-failure -R '^robustness\.(threads|Workers)' "$@"
    ;;
  fuzz)
    build_targets gridwright_fuzz
    exec "$root/fuzz/run.py" "$@"
    ;;
esac
