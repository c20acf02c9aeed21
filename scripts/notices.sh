# shellcheck shell=bash
# Gathers the licences of what ./dev dist ships, from the very sources that it compiles.

notice_files=(NOTICES.txt NOTICES-rust.html)
rust_notices=$tools/rust/share/doc/rust

# write_notices <folder>. Needs the cross toolchain.
write_notices() {
    local printed
    step "Gathering the notices"
    mkdir -p "$1"
    cp "$rust_notices/COPYRIGHT-library.html" "$1/NOTICES-rust.html"
    printed=$(mktemp -d)
    {
        cat <<'TEXT'
The Cinderdeep plugin and the cinderdeep program contain work by others, under the licences below.
This file covers both, on every platform, so one download holds only some of this work.
NOTICES-rust.html covers Rust's standard library. The jar contains no Java library.
TEXT
        print_crates
        print_runtimes
        print_tables
    } >"$1/NOTICES.txt"
    rm -rf "$printed"
}

print_crates() {
    local crates manifests crate licence repository manifest
    crates=$(shipped_crates)
    manifests=$(cargo metadata --locked --format-version 1 | grep -o '"manifest_path":"[^"]*"' | cut -d '"' -f 4)
    while IFS='|' read -r crate licence repository; do
        manifest=$(grep -F "/${crate/ v/-}/Cargo.toml" <<<"$manifests") || fail "Cargo has no source for $crate."
        print_heading "$crate" "$licence" "$repository"
        print_crate_licences "$crate" "$licence" "${manifest%/*}"
        case ${crate% *} in
            libsqlite3-sys) print_heading SQLite "Public domain" https://sqlite.org/copyright.html ;;
            embedded-graphics) print_heading "X.Org's fixed fonts, in the program's pictures" "Public domain" ;;
        esac
    done <<<"$crates"
}

# Macros and build scripts run in the compiler, and aren't shipped. Our own crates are those with a path.
shipped_crates() {
    local platform target library suffix targets=()
    for platform in "${platforms[@]}"; do
        describe_platform "$platform"
        targets+=(--target "$target")
    done
    cargo tree --locked --workspace "${targets[@]}" --edges normal,no-proc-macro --color never \
        --prefix none --format '{p}|{l}|{r}' | sed -e 's/ (\*)$//' -e '/^[^|]* (\//d' -e '/^$/d' | LC_ALL=C sort -u
}

# print_crate_licences <crate> <its licence> <its folder>. Subfolders count, as ring keeps borrowed code there.
print_crate_licences() {
    local files file
    files=$(cd "$3" && find . -type f ! -name '*.rs' | cut -c 3- | LC_ALL=C sort |
        grep -Ei '(^|/)((un)?licen[sc]e|copying|copyright|notice)') || true
    while IFS= read -r file; do
        [[ -z $file ]] || print_text "$file of $1" "$3/$file"
    done <<<"$files"
    ! grep -Eqi '^((un)?licen[sc]e|copying)' <<<"$files" || return 0
    [[ /${2// OR //}/ == */MIT/* && $2 != *AND* ]] ||
        fail "$1 comes with no licence file, and its licence is \"$2\". Add its notice to scripts/notices.sh."
    printf '\nThis crate comes with no licence file. We use it under the MIT licence.\n'
    awk '/^authors = /, /]$/' "$3/Cargo.toml"
    print_text "The standard MIT licence" "$rust_notices/licenses/MIT.txt"
}

# What Zig links into the files, besides the crates.
print_runtimes() {
    local zig=$tools/zig/ziglang
    print_heading "Zig's compiler runtime" https://ziglang.org
    print_text "LICENSE of Zig" "$zig/LICENSE"
    print_heading "LLVM's libunwind" https://llvm.org
    print_text "LICENSE.TXT of libunwind" "$zig/lib/libunwind/LICENSE.TXT"
    print_heading "musl, in the program for linux-x86_64-musl" https://musl.libc.org
    print_text "COPYRIGHT of musl" "$zig/lib/libc/musl/COPYRIGHT"
    print_heading "The runtime of MinGW-w64, in the files for Windows" https://www.mingw-w64.org
    print_text "COPYING of MinGW-w64" "$zig/lib/libc/mingw/COPYING"
}

print_tables() {
    print_heading "PrismarineJS's minecraft-data, in the tables of block shapes and of block numbers" MIT \
        https://github.com/PrismarineJS/minecraft-data
    echo
    sed -n '/^# Permission/,/^[^#]/s/^# \{0,1\}//p' "$root/rust/layout/src/builds/mcedit/blocks.txt" | grep '' ||
        fail "The table of block numbers has lost its licence."
}

# print_heading <lines, of which the empty ones are left out>
print_heading() {
    printf '\n%080d\n' 0 | tr 0 =
    printf '%s\n' "$@" | sed '/^$/d'
}

# print_text <title> <file>. Most crates carry the same Apache text, so a text is printed only once.
print_text() {
    local first
    [[ -s $2 ]] || fail "The notices need $2, which is missing."
    first=$printed/$(sha256sum <"$2" | cut -c 1-64)
    if [[ -f $first ]]; then
        printf '\n--- %s: the same text as "%s", above\n' "$1" "$(cat "$first")"
    else
        printf '%s\n' "$1" >"$first"
        printf '\n--- %s\n\n%s\n' "$1" "$(tr -d '\r' <"$2")"
    fi
}
