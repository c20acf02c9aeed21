# shellcheck shell=bash
# The servers whose folders last: the sandbox that a person joins, and a server jar of their own.

serve_sandbox() {
    local folder=$tools/sandbox port
    mkdir -p "$folder/plugins"
    cp "$(plugin_jar)" "$folder/plugins/Cinderdeep.jar"
    cd "$folder" || exit
    [[ -f server.properties ]] || printf 'server-ip=127.0.0.1\nserver-port=25565\n' >server.properties
    port=$(sed -n 's/^server-port *= *//p' server.properties)
    step "Starting the sandbox in $folder"
    cat <<TEXT

  Join     Minecraft 1.21.11 on this machine: Multiplayer, Direct Connection, 127.0.0.1:${port:-25565}
  Op       type here: op <your name>
  Play     in the game: /give @s iron_sword, then /cd play abyss
  Stop     type here: stop

TEXT
    stop_jobs
    exec "$JAVA_HOME/bin/java" --sun-misc-unsafe-memory-access=allow -jar "$sandbox_jar"
}

# Only the person who runs the server can accept it.
need_accepted_eula() {
    local eula=$1/eula.txt
    grep -Eqis '^[[:space:]]*eula[[:space:]]*=[[:space:]]*true[[:space:]]*$' "$eula" && return
    mkdir -p "$1"
    [[ -f $eula ]] || printf '# https://aka.ms/MinecraftEULA\neula=false\n' >"$eula"
    fail "A Minecraft server runs only once you have accepted Mojang's EULA: https://aka.ms/MinecraftEULA" \
        "If you accept it, change false to true in this file, and run this again:" \
        "  $eula"
}
