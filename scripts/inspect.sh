# shellcheck shell=bash
# Reads the built files' headers: what each exports, and what it needs of the system that loads it.

native_methods=$root/java-shim/src/main/java/dev/cinderdeep/bridge/Native.java

inspect_platform() {
    local target library suffix file needs wanted difference
    describe_platform "$1"
    wanted=$(sed -En 's/.* native .* (\w+)\(.*/Java_dev_cinderdeep_bridge_Native_\1/p' "$native_methods" | sort)
    difference=$(diff <(printf '%s\n' "$wanted") <(exports_of "$natives/$1/$library" | sort)) ||
        fail "The exports of $1 (>) are not the methods of Native.java (<):" "$(head -n 20 <<<"$difference")"
    printf '  %-18s %s JNI exports\n' "$1" "$(wc -l <<<"$wanted")"
    for file in "$natives/$1/$library" "$dist/cinderdeep-$1$suffix"; do
        require_system_libraries "$1" "$file"
        needs=$(minimum_system "$1" "$file")
        printf '    %-32s %s\n' "${file##*/}" "$needs"
    done
}

# On Linux an inner symbol, such as SQLite's, could be taken from another plugin's library. Windows and macOS bind
# each symbol to its own library, so there it does no harm that Zig exports them.
exports_of() {
    case $1 in
        *.so) llvm-nm --dynamic --defined-only --just-symbol-name "$1" ;;
        *.dylib) llvm-objdump --macho --exports-trie "$1" | sed -En 's/^0x\w+ +_Java_/Java_/p' ;;
        *.dll) llvm-readobj --coff-exports "$1" | sed -En 's/^ *Name: (Java_.+)/\1/p' ;;
    esac
}

# Only what every installation of the system has: a slim container has no libgcc, and Windows no libwinpthread.
require_system_libraries() {
    local allowed needed
    case $1 in
        *-musl) allowed='libc\.so' ;;
        linux-*) allowed='lib(c|m|dl|pthread)\.so\.[0-9]|ld-linux-[a-z0-9-]+\.so\.[0-9]' ;;
        windows-*) allowed='(api-ms-win-[a-z0-9-]+|kernel32|ntdll|bcrypt|bcryptprimitives|userenv|ws2_32|advapi32)\.dll' ;;
        # A dylib lists its own name too.
        macos-*) allowed='/usr/lib/lib(System\.B|iconv\.2|charset\.1)\.dylib|.*/libcinderdeep_bridge\.dylib' ;;
    esac
    needed=$(llvm-readobj --needed-libs "$2" | sed -n 's/^  //p')
    # The musl program is static.
    [[ -n $needed || $2 != *-musl ]] || return 0
    if needed=$(grep -Eivx "$allowed" <<<"$needed"); then
        fail "$2 needs a library that a server may lack:" "$needed"
    fi
}

minimum_system() {
    local version
    case $1 in
        *-musl) echo musl ;;
        windows-*) echo "Windows' own libraries" ;;
        linux-*)
            version=$(llvm-readobj --version-info "$2" | sed -n 's/^ *Name: GLIBC_//p' | sort -V | tail -n 1)
            require_at_most "$oldest_glibc" "$version" "$2 needs glibc"
            echo "glibc $version"
            ;;
        macos-*)
            version=$(llvm-readobj --macho-version-min "$2" | sed -n 's/^ *Version: //p')
            require_at_most "$oldest_macos" "$version" "$2 needs macOS"
            [[ $(llvm-objdump --macho --private-headers "$2") == *LC_CODE_SIGNATURE* ]] ||
                fail "$2 has no signature, and macOS on arm64 runs nothing without one."
            echo "macOS $version"
            ;;
    esac
}

# require_at_most <limit> <version> <start of the complaint>
require_at_most() {
    if [[ -z $2 ]] || ! printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet; then
        fail "$3 ${2:-of no stated version}, and the limit is $1."
    fi
}
