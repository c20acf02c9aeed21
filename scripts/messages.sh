# shellcheck shell=bash
# What ./dev says for itself.

step() {
    printf '\n==> %s\n' "$1"
}

warn() {
    printf '%s\n' "$@" >&2
}

fail() {
    warn "$@"
    exit 1
}

misuse() {
    warn "$1 See ./dev help."
    exit 2
}
