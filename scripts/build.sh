# shellcheck shell=bash
# What is built, and where it lands.

sandbox_jar=$root/build/sandbox/sandbox.jar

build_jars() {
    need_cargo
    need_gradle
    step "Building the plugin and the sandbox"
    run_gradle --quiet :jar sandboxJar
}

build_program() {
    need_cargo
    step "Building the cinderdeep program"
    cargo build --release --locked --workspace
}

plugin_jar() {
    printf '%s\n' "$root"/build/libs/Cinderdeep-*.jar
}

program() {
    printf '%s\n' "$(cargo_folder)/release/cinderdeep"
}

cargo_folder() {
    local folder=${CARGO_TARGET_DIR:-target}
    [[ $folder == /* ]] || folder=$root/$folder
    printf '%s\n' "$folder"
}
