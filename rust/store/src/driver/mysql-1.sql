-- The tables of SQLite's third version, where the comments are. Each is made with InnoDB and binary UTF-8.
CREATE TABLE IF NOT EXISTS {players} (
    id CHAR(36) PRIMARY KEY,
    name VARCHAR(255) COLLATE utf8mb4_general_ci NOT NULL,
    seen_at BIGINT NOT NULL,
    crystals BIGINT NOT NULL DEFAULT 0 CHECK (crystals >= 0),
    INDEX (name)
);
CREATE TABLE IF NOT EXISTS {runs} (
    id BIGINT PRIMARY KEY,
    dungeon VARCHAR(255) NOT NULL,
    mode VARCHAR(100) NOT NULL,
    kind VARCHAR(16) NOT NULL,
    seed BIGINT NOT NULL,
    day BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    key_item LONGTEXT,
    checkpoint LONGTEXT,
    struck TINYINT NOT NULL DEFAULT 0,
    fee DOUBLE NOT NULL DEFAULT 0,
    server VARCHAR(32) NOT NULL
);
CREATE TABLE IF NOT EXISTS {entries} (
    run BIGINT NOT NULL,
    player CHAR(36) NOT NULL,
    paid TINYINT NOT NULL,
    refunded TINYINT NOT NULL DEFAULT 0,
    key_paid TINYINT NOT NULL DEFAULT 0,
    outcome VARCHAR(32),
    crystals BIGINT NOT NULL DEFAULT 0,
    floors BIGINT NOT NULL DEFAULT 0,
    kills BIGINT NOT NULL DEFAULT 0,
    ticks BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (run, player),
    INDEX (player, run)
);
CREATE TABLE IF NOT EXISTS {parcels} (
    id BIGINT PRIMARY KEY,
    player CHAR(36) NOT NULL,
    run BIGINT,
    source VARCHAR(100),
    reward LONGTEXT NOT NULL,
    state VARCHAR(16) NOT NULL,
    server VARCHAR(32),
    UNIQUE (run, player, source),
    INDEX (player, state)
);
CREATE TABLE IF NOT EXISTS {daily_seeds} (
    dungeon VARCHAR(255) NOT NULL,
    day BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    PRIMARY KEY (dungeon, day)
);
CREATE TABLE IF NOT EXISTS {saved_items} (name VARCHAR(255) PRIMARY KEY, item LONGTEXT NOT NULL);
CREATE TABLE IF NOT EXISTS {closed_dungeons} (dungeon VARCHAR(255) PRIMARY KEY);
CREATE TABLE IF NOT EXISTS {counters} (name VARCHAR(32) PRIMARY KEY, value BIGINT NOT NULL);
CREATE TABLE IF NOT EXISTS {sessions} (id BIGINT PRIMARY KEY, served BIGINT NOT NULL);
CREATE TABLE IF NOT EXISTS {bests} (
    dungeon VARCHAR(255) NOT NULL,
    mode VARCHAR(100) NOT NULL,
    board VARCHAR(16) NOT NULL,
    day BIGINT NOT NULL,
    player CHAR(36) NOT NULL,
    run BIGINT NOT NULL,
    sort_key BIGINT NOT NULL,
    PRIMARY KEY (player, dungeon, mode, board, day),
    INDEX (dungeon, mode, board, day, sort_key, run)
);
CREATE TABLE IF NOT EXISTS {open_realms} (realm VARCHAR(32) PRIMARY KEY);
CREATE TABLE IF NOT EXISTS {blades} (
    realm VARCHAR(32) NOT NULL,
    player CHAR(36) NOT NULL,
    power BIGINT NOT NULL,
    active_at BIGINT NOT NULL,
    blade MEDIUMTEXT NOT NULL,
    PRIMARY KEY (player, realm),
    INDEX (realm, power, player),
    INDEX (realm, active_at, player)
);
CREATE TABLE IF NOT EXISTS {blade_counts} (
    realm VARCHAR(32) NOT NULL,
    power BIGINT NOT NULL,
    blades BIGINT NOT NULL,
    PRIMARY KEY (realm, power)
);
CREATE TABLE IF NOT EXISTS {name_tails} (
    realm VARCHAR(32) NOT NULL,
    tail VARBINARY(256) NOT NULL,
    player CHAR(36) NOT NULL,
    PRIMARY KEY (realm, tail, player)
);
CREATE TABLE IF NOT EXISTS {news} (
    player CHAR(36) NOT NULL,
    serial BIGINT NOT NULL,
    news TEXT NOT NULL,
    PRIMARY KEY (player, serial)
);
