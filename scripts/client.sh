# shellcheck shell=bash
# Installs and starts the scripted player in tests/client.

client=$root/tests/client

need_client_packages() {
    need_node
    ! cmp -s "$client/package-lock.json" "$client/node_modules/.installed-lock.json" || return 0
    step "Installing the client's packages"
    run_npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
    cp "$client/package-lock.json" "$client/node_modules/.installed-lock.json"
}

run_npm() {
    (cd "$client" && npm --no-update-notifier "$@")
}

# aim_client_at <server jar> <folder for its servers>. tests/client/src/setup.js reads these.
aim_client_at() {
    CINDERDEEP_PLUGIN_JAR=$(plugin_jar)
    CINDERDEEP_PROGRAM=$(program)
    export CINDERDEEP_PLUGIN_JAR CINDERDEEP_PROGRAM CINDERDEEP_SERVER_JAR=$1 CINDERDEEP_SERVERS_FOLDER=$2
}

# run_client_tests <server jar> <folder for its servers> <servers at once>
run_client_tests() {
    step "Playing the client tests on $(basename "$1"), $3 at a time"
    aim_client_at "$1" "$2"
    run_npm run --silent test -- --test-concurrency="$3" 'test/*.test.js'
}

run_network_tests() {
    step "Playing on two sandboxes that share the database"
    aim_client_at "$sandbox_jar" "$root/build/client"
    run_npm run --silent test -- 'test/network/*.test.js'
}
