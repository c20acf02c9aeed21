# shellcheck shell=bash
# Builds the one jar for every platform, and the program for each.

dist=$root/build/dist
natives=$root/build/natives
platforms=(linux-x86_64 linux-aarch64 linux-x86_64-musl windows-x86_64 macos-aarch64)
oldest_glibc=2.17
oldest_macos=11.0
largest_jar=35000000

# Sets target, library and suffix, which the caller declares.
describe_platform() {
    library=libcinderdeep_bridge.so suffix=
    case $1 in
        linux-x86_64) target=x86_64-unknown-linux-gnu ;;
        linux-aarch64) target=aarch64-unknown-linux-gnu ;;
        linux-x86_64-musl) target=x86_64-unknown-linux-musl ;;
        windows-x86_64) target=x86_64-pc-windows-gnu library=cinderdeep_bridge.dll suffix=.exe ;;
        macos-aarch64) target=aarch64-apple-darwin library=libcinderdeep_bridge.dylib ;;
    esac
}

compile_platform() {
    local target library suffix built options
    describe_platform "$1"
    built=$(cargo_folder)/cross
    case $target in
        *-linux-gnu) options=(--target "$target.$oldest_glibc") ;;
        *-darwin) options=(--target "$target") ;;
        # conda-forge has no standard library for these, so it is built from source.
        *) options=(--target "$target" "-Zbuild-std=std,panic_unwind") ;;
    esac
    step "Building for $1"
    # The same variables for every target, or the build scripts that they share would be compiled again for each.
    RUSTC_BOOTSTRAP=1 MACOSX_DEPLOYMENT_TARGET=$oldest_macos \
        CARGO_TARGET_X86_64_UNKNOWN_LINUX_MUSL_RUSTFLAGS='-C target-feature=-crt-static' \
        cargo zigbuild --profile dist --locked --workspace --target-dir "$built" "${options[@]}"
    mkdir -p "$natives/$1" "$dist"
    cp "$built/$target/dist/$library" "$natives/$1/"
    cp "$built/$target/dist/cinderdeep$suffix" "$dist/cinderdeep-$1$suffix"
}

# build/dist keeps a copy of the jar, as the next ./dev build or bench replaces the one in build/libs.
pack_dist() {
    local jar size
    step "Packing the jar"
    run_gradle --quiet :jar "-Pnatives=$natives"
    jar=$(plugin_jar)
    size=$(wc -c <"$jar")
    ((size <= largest_jar)) || fail "$jar has $size bytes, and the limit is $largest_jar."
    cp "$jar" "$dist/"
    (cd "$dist" && sha256sum Cinderdeep-*.jar cinderdeep-* >SHA256SUMS)
    printf '\n  Plugin     %s (%s bytes)\n  Programs   %s\n  Checksums  %s\n' \
        "$jar" "$size" "$dist/cinderdeep-*" "$dist/SHA256SUMS"
}
