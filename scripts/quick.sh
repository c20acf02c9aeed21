# shellcheck shell=bash
# ./dev quick: the linters and tests that the changed files can affect.

# command_quick [revision]
command_quick() {
    local files file checks=' ' rust_tests=() rule_filters=() gradle_tasks=()
    [[ $# -le 1 ]] || misuse "quick takes nothing, or one revision."
    find_changes "$@"
    if [[ -z $files ]]; then
        echo "  Nothing has changed."
        return
    fi
    while IFS= read -r file; do
        choose_checks "$file"
    done <<<"$files"
    describe_checks
    run_checks
}

# Sets files, which the caller declares.
find_changes() {
    local base=${1:-HEAD}
    git rev-parse --quiet --verify "$base^{commit}" >/dev/null || fail "git knows no revision \"$base\" here."
    files=$(changed_since "$base")
    if [[ $# -eq 1 ]]; then
        step "Checking what has changed since $base"
    elif [[ -n $files ]]; then
        step "Checking the uncommitted changes"
    else
        step "Checking the last commit: $(git log -1 --format=%s)"
        files=$(git -c core.quotePath=false log -1 -m --first-parent --no-renames --name-only --format=)
    fi
}

changed_since() {
    git -c core.quotePath=false diff --no-renames --name-only "$1" --
    git -c core.quotePath=false ls-files --others --exclude-standard
}

# Adds to checks, rust_tests, rule_filters and gradle_tasks, which command_quick declares.
choose_checks() {
    local name
    case $1 in
        dev | .ci/* | scripts/*) choose scripts ;;
        .github/workflows/*) choose workflows ;;
        tests/client/*) choose client ;;
        rust/fuzz/*) choose fuzz ;;
        rustfmt.toml) choose clippy ;;
        # The tests read the manual's examples.
        docs/* | README.md) choose_rust_tests building rules schemas ;;
        rust/cli/tests/browser.rs | tests/report/*) choose clippy browser ;;
        rust/cli/*) choose clippy browser && choose_rust_tests building program simulate ;;
        rust/*/tests/*)
            name=${1#rust/*/tests/} && name=${name%%[/.]*}
            choose clippy
            if [[ -e ${1%%/tests/*}/tests/$name.rs || -e ${1%%/tests/*}/tests/$name/main.rs ]]; then
                choose_rust_tests "$name"
            else
                choose crates
            fi
            ;;
        rust/bridge/*) choose clippy && choose_rust_tests wire && choose_tasks :scenarios:test ;;
        rust/openworld/*) choose clippy && choose_rules world:: ;;
        rust/blades/*) choose clippy && choose_rules blade duels:: ;;
        rust/sim/*) choose clippy units && choose_rust_tests simulate ;;
        resources/plugin.yml) choose_tasks :scenarios:test ;;
        # The game's tests play through every crate below it, and the files and the store.
        rust/* | resources/* | Cargo.*) choose clippy crates ;;
        tests/wire/*) choose_rust_tests wire && choose_tasks :test ;;
        java-shim/src/test/*) choose_tasks lint :test ;;
        java-shim/*) choose_tasks lint :test :scenarios:test ;;
        tests/scenarios/* | tests/api-user/* | tests/placeholder-stand-in/* | tests/vault-stand-in/* | tests/neighbour-*)
            choose_tasks lint :scenarios:test
            ;;
        tests/mythic-stand-in/*) choose_tasks lint :mythic-stand-in:test :scenarios:test ;;
        tests/kills/*) choose_tasks lint :kills:test ;;
        tests/bench/* | tests/calls/* | tests/hosts/* | config/*) choose_tasks lint ;;
        tests/* | gradle* | *.gradle) choose_tasks lint :test :sandbox:test :mythic-stand-in:test :scenarios:test ;;
    esac
}

is_chosen() {
    [[ $checks == *" $1 "* ]]
}

choose() {
    checks+="$* "
}

choose_rust_tests() {
    local name
    for name; do
        is_chosen "test:$name" || rust_tests+=("--test=$name")
        choose some-crates "test:$name"
    done
}

# The rule tests whose names hold one of these words, and the crates' unit tests.
choose_rules() {
    local filter
    for filter; do
        is_chosen "rules:$filter" || rule_filters+=("$filter")
        choose units some-rules "rules:$filter"
    done
}

choose_tasks() {
    local task
    for task; do
        is_chosen "$task" || gradle_tasks+=("$task")
        choose gradle "$task"
    done
}

describe_checks() {
    local runs=() left=()
    ! is_chosen scripts || runs+=("ShellCheck")
    ! is_chosen workflows || runs+=("actionlint")
    ! is_chosen client || runs+=("ESLint and tsc")
    ! is_chosen clippy || runs+=("rustfmt and Clippy")
    ! is_chosen fuzz || runs+=("rustfmt and Clippy on the fuzz targets")
    if is_chosen crates; then
        runs+=("the tests of every crate")
    else
        ! is_chosen some-crates || runs+=("the Rust tests ${rust_tests[*]#--test=}")
        ! is_chosen units || runs+=("the crates' unit tests")
        ! is_chosen some-rules || runs+=("the rule tests that match ${rule_filters[*]}")
        left+=("the other Rust tests")
    fi
    if is_chosen browser; then runs+=("the page in Chromium"); else left+=("the page in Chromium"); fi
    ! is_chosen gradle || runs+=("Gradle's ${gradle_tasks[*]}")
    if is_chosen :scenarios:test; then left+=("the other Java tests"); else left+=("the scenarios and other Java tests"); fi
    printf '  Runs %s\n' "${runs[@]-nothing, as no linter or test reads these files}"
    printf '  Leaves to ./dev test: %s\n' "${left[@]}" "the client tests"
}

run_checks() {
    ! is_chosen scripts || lint_scripts
    ! is_chosen workflows || lint_workflows
    ! is_chosen client || lint_client
    ! is_chosen gradle || start_job test_java "${gradle_tasks[@]}"
    ! is_chosen clippy || lint_rust
    ! is_chosen fuzz || lint_fuzz_targets
    # Always the whole workspace: one package alone has other features, and would be compiled again.
    if is_chosen crates; then
        test_rust
    else
        ! is_chosen units || test_rust --lib
        ! is_chosen some-rules || test_rust --test=rules -- "${rule_filters[@]}"
        ! is_chosen some-crates || test_rust "${rust_tests[@]}"
    fi
    if is_chosen browser; then
        need_browser
        run_browser_tests
    fi
    finish_jobs
}
