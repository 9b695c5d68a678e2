# What scripts/demo, scripts/test and .ci/run share. Sourcing it moves to the repository's root.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Prints a command, then runs it.
run() {
  echo "+ $*" >&2
  "$@"
}

# Installs those of the given Debian packages that are missing, so that a prepared machine needs no privileges.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian: assuming that the equivalents of these packages are installed: $*" >&2
    return
  fi

  local package missing=() sudo=()
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || sudo=(sudo)
  run "${sudo[@]}" apt-get update -qq
  run "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# LLVM is linked statically, which takes its compression libraries too. g++ compiles the shim over LLVM's C++ API.
install_build_packages() {
  install_packages llvm-22-dev g++ libzstd-dev zlib1g-dev libclc-15
}
