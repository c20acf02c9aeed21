# shellcheck shell=bash
# Finds or installs Chromium, and opens the simulation's page in it.

need_browser() {
    if [[ -n ${CINDERDEEP_BROWSER-} ]]; then
        has "$CINDERDEEP_BROWSER" || fail "CINDERDEEP_BROWSER names $CINDERDEEP_BROWSER, which is no program."
        return
    fi
    find_browser || { install_browser && find_browser; } ||
        fail "Chromium is missing, and the tests open a page in it." \
            "Install it (on Debian: sudo apt-get install chromium), or Google Chrome." \
            "If you have one already, set CINDERDEEP_BROWSER to its path."
}

find_browser() {
    local browser
    for browser in google-chrome chromium chromium-browser \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" /Applications/Chromium.app/Contents/MacOS/Chromium; do
        if has "$browser"; then
            export CINDERDEEP_BROWSER=$browser
            return 0
        fi
    done
    return 1
}

# Only as root, as on a CI machine: ./dev never asks for a password.
install_browser() {
    [[ $EUID -eq 0 ]] && has apt-get || return 1
    step "Installing Chromium with apt"
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
}

run_browser_tests() {
    step "Opening the simulation's page in $(basename "$CINDERDEEP_BROWSER")"
    cargo test --workspace --locked --test browser -- --ignored
}
