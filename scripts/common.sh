# What the scripts and .ci/run share. Sourcing it moves to the repository's root.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Prints a command, then runs it.
run() {
  echo "+ $*" >&2
  "$@"
}

# Waits until no other script is installing anything. The turn lasts as long as the calling subshell.
take_turn() {
  exec 9<scripts/common.sh
  if command -v flock >/dev/null; then flock 9; fi
}

# Installs those of the given Debian packages that are missing, so that a prepared machine needs no privileges.
install_packages() (
  take_turn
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
)

# LLVM is linked statically, which takes its compression libraries too. g++ compiles the shim over LLVM's C++ API.
install_build_packages() {
  install_packages llvm-22-dev g++ libzstd-dev zlib1g-dev libclc-15
}

tools=${SPIRV_TEST_TOOLS:-$HOME/.cache/spirv-test-tools}
conda=$(command -v micromamba || command -v conda || true)

# environment NAME PACKAGE=VERSION [PACKAGE...]: creates $tools/NAME, unless it has that version of the first package.
environment() (
  take_turn
  compgen -G "$tools/$1/conda-meta/${2/=/-}-*.json" >/dev/null ||
    run "$conda" create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}"
)

release_version() {
  cargo pkgid | sed 's/.*[#@]//'
}
