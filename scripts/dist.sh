# shellcheck shell=bash
# Builds the jar for all platforms, and a jar and the program for each.

dist=$root/build/dist
natives=$root/build/natives
unpacked=$root/build/unpacked
platforms=(linux-x86_64 linux-aarch64 linux-x86_64-musl windows-x86_64 macos-aarch64)
oldest_glibc=2.17
oldest_macos=11.0
largest_jar=35000000
# Hangar takes no larger file.
largest_platform_jar=10000000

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
    local jar
    step "Packing the jars"
    run_gradle --quiet :jar "-Pnatives=$natives"
    jar=$(plugin_jar)
    rm -rf "$unpacked"
    mkdir -p "$unpacked/META-INF"
    (cd "$dist" && cp "${notice_files[@]}" "$unpacked/META-INF/")
    (cd "$unpacked" && run_jar --update --file "$jar" "${notice_files[@]/#/META-INF/}")
    require_size "$jar" "$largest_jar"
    cp "$jar" "$dist/"
    pack_platform_jars "$jar"
    (cd "$dist" && sha256sum Cinderdeep-*.jar cinderdeep-* "${notice_files[@]}" >SHA256SUMS)
    printf '\n  Plugin     %s\n  Downloads  %s\n' "$jar" "$dist"
}

# Each is the whole jar without the other platforms' libraries.
pack_platform_jars() {
    local platform jar
    (cd "$unpacked" && "$JAVA_HOME/bin/jar" --extract --file "$1")
    for platform in "${platforms[@]}"; do
        jar=$dist/$(basename "$1" .jar)-$platform.jar
        rm -rf "$unpacked/natives"
        mkdir "$unpacked/natives"
        cp -R "$natives/$platform" "$unpacked/natives/"
        run_jar --create --file "$jar" --manifest "$unpacked/META-INF/MANIFEST.MF" -C "$unpacked" .
        require_size "$jar" "$largest_platform_jar"
    done
}

# With a fixed date, as in Gradle's own entries, so that the time of the build changes no checksum.
run_jar() {
    "$JAVA_HOME/bin/jar" --date 1980-02-01T00:00:00Z "$@"
}

# require_size <file> <limit in bytes>
require_size() {
    local size
    size=$(wc -c <"$1")
    ((size <= $2)) || fail "$1 has $size bytes, and the limit is $2."
    printf '  %-46s %8d bytes\n' "${1##*/}" "$size"
}

# Its name is the others' without their platform.
jar_for_all_platforms() {
    local jars=("$dist"/Cinderdeep-*-"${platforms[0]}".jar)
    printf '%s\n' "${jars[0]%-"${platforms[0]}".jar}.jar"
}
