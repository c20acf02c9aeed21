# shellcheck shell=bash
# Checking that the tests can fail. What is mutated stands in .cargo/mutants.toml.

command_mutants() {
    need_cargo_tool cargo-mutants 27.1.0
    step "Testing each mutant"
    mkdir -p build
    cargo mutants --workspace --output build
}
