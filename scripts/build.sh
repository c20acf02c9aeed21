# shellcheck shell=bash
# What is built, and where it lands.

sandbox_jar=$root/build/sandbox/sandbox.jar
# One of Cargo.toml's. The commands that need an optimised build set another.
profile=dev
# Naming a test selects the features of cargo test, whose work is then shared. build.gradle does the same.
as_the_tests_do=(--workspace --locked --lib --test wire)

# build_plugin [function that fetches what else is needed]
build_plugin() {
    need_cargo
    need_jdk
    start_job build_jars "$@"
    step "Building the library"
    if [[ $profile == dev ]]; then
        cargo build "${as_the_tests_do[@]}"
    else
        cargo build --workspace --locked --profile "$profile"
    fi
    finish_jobs
    need_gradle
    "${1:-true}"
}

# The plugin's jar comes last, as it waits for Cargo.
build_jars() {
    "${1:-true}"
    need_gradle
    step "Building the plugin and the sandbox"
    run_gradle --quiet sandboxJar :classes :jar
}

# The other profiles have built it with the library.
build_program() {
    step "Building the cinderdeep program"
    cargo build "${as_the_tests_do[@]}" --bins
}

plugin_jar() {
    local folder=libs
    [[ $profile != dev ]] || folder=debug
    printf '%s\n' "$root/build/$folder"/Cinderdeep-*.jar
}

program() {
    printf '%s\n' "$(cargo_folder)/${profile/dev/debug}/cinderdeep"
}

cargo_folder() {
    local folder=${CARGO_TARGET_DIR:-target}
    [[ $folder == /* ]] || folder=$root/$folder
    printf '%s\n' "$folder"
}
