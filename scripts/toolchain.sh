# shellcheck shell=bash
# The pinned compilers that build for every platform.

rust_version=1.94.0
zig_packages=(cargo-zigbuild==0.24.1 ziglang==0.15.2)

use_cross_toolchain() {
    local host=x86_64-unknown-linux-gnu
    [[ $(uname -sm) == "Linux x86_64" ]] ||
        fail "This command runs on Linux x86-64. docs/hosts.md has the other ways to build for a server."
    pinned rust from_conda --no-deps {rust,rust-src}="$rust_version" \
        rust-std-{"$host",aarch64-unknown-linux-gnu,aarch64-apple-darwin}="$rust_version"
    pinned zig from_pypi "${zig_packages[@]}"
    PATH=$tools/rust/bin:$tools/rust/lib/rustlib/$host/bin:$tools/zig/bin:$tools/zig/ziglang:$PATH
    # Without this, cargo-zigbuild would prefer any other zig that Python knows.
    export CARGO_ZIGBUILD_PYTHON_PATH=false CARGO_ZIGBUILD_CACHE_DIR=$tools/zig-cache
    export ZIG_GLOBAL_CACHE_DIR=$tools/zig-cache ZIG_LOCAL_CACHE_DIR=$tools/zig-cache
}

# pinned <folder in .tools> <installer> <arguments>. Installs again when the arguments change, or after a broken try.
pinned() {
    local stamp=$tools/$1/.pinned
    [[ $(cat "$stamp" 2>/dev/null) != "${*:2}" ]] || return 0
    step "Fetching .tools/$1"
    rm -rf "${tools:?}/$1"
    "$2" "$tools/$1" "${@:3}" || fail "Couldn't fetch ${*:3}."
    printf '%s\n' "${*:2}" >"$stamp"
}

from_pypi() {
    local python=python3
    if ! python3 -m pip --version >/dev/null 2>&1; then
        pinned python from_conda python=3.12 pip
        python=$tools/python/bin/python3
    fi
    PIP_ROOT_USER_ACTION=ignore "$python" -m pip install --quiet --no-deps --no-compile --only-binary :all: \
        --target "$1" "${@:2}"
}
