# shellcheck shell=bash
# The linters of each language.

lint_scripts() {
    need_shellcheck
    step "Linting the shell scripts"
    shellcheck --external-sources --check-sourced dev .ci/run
}

# actionlint passes each step's script to ShellCheck, if it finds that.
lint_workflows() {
    need_shellcheck
    need_actionlint
    step "Linting the GitHub workflow"
    actionlint .github/workflows/*.yml
}

lint_client() {
    need_client_packages
    step "Linting the client"
    run_npm run --silent lint
}

lint_java() {
    need_gradle
    step "Linting the Java modules"
    run_gradle lint
}

lint_rust() {
    need_cargo
    step "Linting the Rust crates"
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --locked -- -D warnings
}

# No test compiles the code as a release has it, without the tripwire. The other crates' checks are reused.
lint_release() {
    step "Linting the library without debug assertions"
    cargo clippy "${as_the_tests_do[@]}" --bins \
        --config=profile.dev.package.cinderdeep-{game,bridge}.debug-assertions=false -- -D warnings
}
