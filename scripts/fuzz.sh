# shellcheck shell=bash
# Fuzzing the parsers, with the targets in rust/fuzz.

fuzz_targets=(yaml markup formulas scripts blueprints schematics commands wire import updates)

# command_fuzz [target|all] [seconds each]
command_fuzz() {
    local wanted=${1:-all} seconds=${2:-300} target chosen=()
    for target in "${fuzz_targets[@]}"; do
        [[ $wanted != all && $wanted != "$target" ]] || chosen+=("$target")
    done
    [[ $# -le 2 && ${#chosen[@]} -gt 0 && $seconds =~ ^[1-9][0-9]*$ ]] ||
        misuse "fuzz takes all or one of ${fuzz_targets[*]}, and then a number of seconds."
    has c++ || fail "A C++ compiler is missing, and libFuzzer needs one." "Install g++ or clang, and run this again."
    need_cargo_tool cargo-fuzz 0.13.2
    for target in "${chosen[@]}"; do
        step "Fuzzing $target for $seconds seconds"
        run_fuzzer "$target" "$seconds"
    done
}

# The target writes its own seeds and dictionary into its folder. The corpus there grows from run to run.
# Our parsers have no unsafe code, so no sanitizer is used, and stable Rust will do.
run_fuzzer() {
    local folder=$root/build/fuzz/$1
    mkdir -p "$folder/corpus"
    CINDERDEEP_FUZZ_FOLDER=$folder cargo-fuzz run --fuzz-dir rust/fuzz --target-dir target/fuzz \
        --sanitizer none --release --debug-assertions --codegen-units 16 "$1" "$folder/corpus" -- \
        -dict="$folder/dictionary" -artifact_prefix="$folder/" -max_total_time="$2" \
        -max_len=4096 -timeout=30 -rss_limit_mb=1024 -entropic_scale_per_exec_time=1 -print_final_stats=1 ||
        fail "Fuzzing $1 failed. An input that broke it is in build/fuzz/$1."
}

lint_fuzz_targets() {
    step "Linting the fuzz targets"
    cargo fmt --manifest-path rust/fuzz/Cargo.toml --check
    # As in the workspace's profile, so that what both depend on is checked once.
    CARGO_PROFILE_DEV_DEBUG=false cargo clippy --manifest-path rust/fuzz/Cargo.toml --target-dir "$(cargo_folder)" \
        --no-default-features --locked -- -D warnings
}
