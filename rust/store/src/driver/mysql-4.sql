-- SQLite's sixth version, where the comments are.
CREATE TABLE IF NOT EXISTS {firsts} (
    player CHAR(36) NOT NULL,
    dungeon VARCHAR(255) NOT NULL,
    feat VARCHAR(150) NOT NULL,
    run BIGINT NOT NULL,
    PRIMARY KEY (player, dungeon, feat)
);
