#!/usr/bin/env bash
# Builds the Debian packages in build/packages. With --no-studio it leaves that one out, and needs no Qt.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

case $* in
  "") lists=(build package studio) studio=ON ;;
  --no-studio) lists=(build package) studio=OFF ;;
  *) echo "usage: $0 [--no-studio]" >&2; exit 2 ;;
esac
install_packages "${lists[@]}"
configure "-DGRIDWRIGHT_STUDIO:BOOL=$studio"
build_targets installed_files
rm -rf "$build/packages"
cpack --config "$build/CPackConfig.cmake" >&2
rm -r "$build/packages/_CPack_Packages"
ls "$build"/packages/*.deb
