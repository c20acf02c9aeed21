# shellcheck shell=bash
# Each need_ function finds a tool, else fetches it into .tools, else says what to install.

tools=$root/.tools
system_trust_store=/etc/ssl/certs/java/cacerts
gradle=

need_cargo() {
    has cargo || fail "Rust is missing: there is no cargo on the PATH." \
        "Install it from https://rustup.rs, open a new terminal, and run this again."
}

need_jdk() {
    find_jdk || { fetch jdk openjdk=25 && find_jdk; } ||
        fail_for "JDK 25" "Install it from https://adoptium.net and set JAVA_HOME"
}

need_gradle() {
    [[ -z $gradle ]] || return 0
    need_jdk
    if is_gradle_9 gradle; then
        gradle=gradle
    # Its only dependency is a JDK, and there is one already.
    elif is_gradle_9 "$tools/gradle/bin/gradle" || fetch gradle gradle=9.3.1 --no-deps; then
        gradle=$tools/gradle/bin/gradle
    elif step "Trying the Gradle wrapper" && is_gradle_9 "$root/gradlew"; then
        gradle=$root/gradlew
    else
        fail_for "Gradle 9 (9.1 or later)" \
            "The wrapper couldn't download it. Install it from https://gradle.org/install"
    fi
}

need_node() {
    is_node_22 node && has npm && return
    is_node_22 "$tools/node/bin/node" || fetch node nodejs=22 ||
        fail_for "Node 22.13 or later" "Install it, with npm, from https://nodejs.org"
    PATH=$tools/node/bin:$PATH
}

need_shellcheck() {
    has shellcheck && return
    [[ -x $tools/shellcheck/bin/shellcheck ]] || fetch shellcheck shellcheck ||
        fail_for ShellCheck "Install it from https://www.shellcheck.net"
    PATH=$PATH:$tools/shellcheck/bin
}

need_actionlint() {
    has actionlint && return
    [[ -x $tools/actionlint/bin/actionlint ]] || fetch actionlint actionlint ||
        fail_for actionlint "Install it from https://github.com/rhysd/actionlint"
    PATH=$PATH:$tools/actionlint/bin
}

run_gradle() {
    need_gradle
    # conda's JDK has its own trust store, which lacks any authority that this machine was told to trust.
    if [[ -d $JAVA_HOME/../../conda-meta && -f $system_trust_store ]]; then
        set -- "-Djavax.net.ssl.trustStore=$system_trust_store" "$@"
    fi
    "$gradle" --no-daemon "-PcargoProfile=$profile" "$@"
}

find_jdk() {
    local home
    for home in "${JAVA_HOME-}" "$(home_of_java_on_path)" /usr/lib/jvm/* \
        {"$HOME",}/Library/Java/JavaVirtualMachines/*/Contents/Home "$tools/jdk/lib/jvm"; do
        if [[ -x $home/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
            export JAVA_HOME=$home
            return 0
        fi
    done
    return 1
}

home_of_java_on_path() {
    java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p'
}

# 9.1 is the first that runs on Java 25.
is_gradle_9() {
    [[ $("$1" --version 2>/dev/null) == *"Gradle 9."[1-9]* ]]
}

# 22.13 is the first with node:sqlite.
is_node_22() {
    [[ $("$1" --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] > 22 || BASH_REMATCH[1] == 22 && BASH_REMATCH[2] >= 13))
}

# fetch <folder in .tools> <package> [micromamba option]
fetch() {
    local prefix=$tools/$1
    has micromamba || return 1
    step "Fetching $2 from conda-forge into .tools/$1"
    rm -rf "$prefix"
    from_conda "$prefix" "${@:2}"
}

# from_conda <folder> <packages and micromamba options>
from_conda() {
    has micromamba || fail "micromamba is missing. Install it from https://mamba.readthedocs.io, and run this again."
    micromamba create --yes --quiet --root-prefix "$tools/micromamba" --prefix "$1" \
        --override-channels --channel conda-forge "${@:2}"
}

fail_for() {
    if has micromamba; then
        fail "$1 is missing, and micromamba couldn't fetch it." "$2."
    fi
    fail "$1 is missing." "$2." "Or install micromamba (https://mamba.readthedocs.io), and ./dev fetches it for you."
}

has() {
    command -v "$1" >/dev/null
}

# need_cargo_tool <name> <version>
need_cargo_tool() {
    need_cargo
    PATH=$tools/cargo/bin:$PATH
    [[ $(cargo "${1#cargo-}" --version 2>/dev/null) != "$1"*" $2" ]] || return 0
    step "Installing $1 $2 into .tools/cargo"
    cargo install --locked --root "$tools/cargo" --version "$2" "$1"
}
