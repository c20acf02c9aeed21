# shellcheck shell=bash
# A throwaway MySQL or MariaDB server on loopback, which ends with this script.

mysql_folder=
mysql_process=

# Sets mysqld, which the caller declares.
need_mysqld() {
    mysqld=${CINDERDEEP_MYSQLD:-$tools/mysql/bin/mysqld}
    [[ -x $mysqld ]] && return
    [[ -z ${CINDERDEEP_MYSQLD-} ]] || fail "CINDERDEEP_MYSQLD names $mysqld, which is no program."
    fetch mysql mysql-server || mysqld=$(PATH=$PATH:/usr/sbin command -v mariadbd mysqld | head -n 1) || true
    [[ -x $mysqld ]] || fail_for "A MySQL server" "Install your system's mariadb-server or mysql-server"
}

# Exports what the tests read: the port, and the authority that signed the server's certificate.
start_mysql() {
    local mysqld options=() port
    need_mysqld
    step "Starting $("$mysqld" --version | sed 's/.* Ver //') on loopback"
    mysql_folder=$(mktemp -d)
    PATH=$(dirname "$mysqld"):$PATH make_certificates >"$mysql_folder/openssl.log" 2>&1 ||
        fail "Couldn't make a certificate for the database. Install openssl." "$(cat "$mysql_folder/openssl.log")"
    cat >"$mysql_folder/first.sql" <<'SQL'
CREATE DATABASE cinderdeep;
CREATE USER cinderdeep@'127.0.0.1' IDENTIFIED BY 'p@ss #w0rd';
GRANT ALL ON cinderdeep.* TO cinderdeep@'127.0.0.1';
SQL
    # No test kills the database itself, so it need not wait for the disk.
    options=(--no-defaults --user="$(id -un)" --datadir="$mysql_folder/data" --innodb-flush-log-at-trx-commit=0
        --innodb-file-per-table=0 --innodb-doublewrite=0 --innodb-buffer-pool-size=512M --skip-log-bin)
    make_data_folder >"$mysql_folder/log" 2>&1 || fail "The database couldn't be set up." "$(cat "$mysql_folder/log")"
    port=$(free_port)
    "$mysqld" "${options[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$mysql_folder/socket" \
        --loose-mysqlx=OFF --skip-name-resolve --performance-schema=OFF --init-file="$mysql_folder/first.sql" \
        --ssl-cert="$mysql_folder/server.pem" --ssl-key="$mysql_folder/server.key" >"$mysql_folder/log" 2>&1 &
    mysql_process=$!
    until grep -q 'ready for connections' "$mysql_folder/log"; do
        kill -0 "$mysql_process" 2>/dev/null || fail "The database didn't start." "$(cat "$mysql_folder/log")"
        sleep 0.2
    done
    export CINDERDEEP_MYSQL_PORT=$port CINDERDEEP_MYSQL_CA=$mysql_folder/ca.pem
}

# For the EXIT trap.
stop_mysql() {
    if [[ -n $mysql_process ]]; then
        kill -9 "$mysql_process" 2>/dev/null || true
        wait "$mysql_process" 2>/dev/null || true
    fi
    [[ -z $mysql_folder ]] || rm -rf "$mysql_folder"
}

# Reads mysqld and options from start_mysql.
make_data_folder() {
    if [[ $("$mysqld" --version) == *MariaDB* ]]; then
        mariadb-install-db "${options[@]}" --skip-test-db
    else
        "$mysqld" "${options[@]}" --initialize-insecure
    fi
}

make_certificates() (
    cd "$mysql_folder" &&
        openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=authority -keyout ca.key -out ca.pem &&
        openssl req -newkey rsa:2048 -nodes -subj /CN=database -keyout server.key -out server.csr &&
        echo 'subjectAltName = IP:127.0.0.1' >names &&
        openssl x509 -req -in server.csr -CA ca.pem -CAkey ca.key -set_serial 1 -days 2 -extfile names -out server.pem
)

free_port() {
    need_node >&2
    node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })'
}
