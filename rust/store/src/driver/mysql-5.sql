-- SQLite's seventh version, where the comments are.
ALTER TABLE {runs} ADD ascension BIGINT NOT NULL DEFAULT 0;
ALTER TABLE {entries} ADD score BIGINT, ADD room VARCHAR(255), ADD season BIGINT NOT NULL DEFAULT 1;
CREATE TABLE IF NOT EXISTS {purchases} (
    player CHAR(36) NOT NULL,
    ware VARCHAR(320) NOT NULL,
    nth BIGINT NOT NULL,
    price BIGINT NOT NULL,
    bought_at BIGINT NOT NULL,
    PRIMARY KEY (player, ware, nth)
);
CREATE TABLE IF NOT EXISTS {past_bests} (
    season BIGINT NOT NULL,
    dungeon VARCHAR(255) NOT NULL,
    mode VARCHAR(100) NOT NULL,
    board VARCHAR(16) NOT NULL,
    player CHAR(36) NOT NULL,
    run BIGINT NOT NULL,
    place BIGINT NOT NULL,
    PRIMARY KEY (season, dungeon, mode, board, player)
);
