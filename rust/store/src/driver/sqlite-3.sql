-- Whose players' files hold the receipts. The server of an SQLite file has no name.
ALTER TABLE runs ADD server TEXT NOT NULL DEFAULT '';
ALTER TABLE parcels ADD server TEXT;
UPDATE parcels SET server = '' WHERE state != 'waiting';

CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO counters SELECT 'run', seq FROM sqlite_sequence WHERE name = 'runs';

-- For each start of a server, the last of its requests that was written.
CREATE TABLE sessions (id INTEGER PRIMARY KEY, served INTEGER NOT NULL);

-- Each player's best entry on each board. `day` is 0 but on the daily board.
CREATE TABLE bests (
    dungeon TEXT NOT NULL,
    mode TEXT NOT NULL,
    board TEXT NOT NULL,
    day INTEGER NOT NULL,
    player TEXT NOT NULL,
    run INTEGER NOT NULL,
    sort_key INTEGER NOT NULL,
    PRIMARY KEY (dungeon, mode, board, day, player)
);
CREATE INDEX bests_in_order ON bests (dungeon, mode, board, day, sort_key, run);
INSERT OR IGNORE INTO bests
SELECT dungeon, mode, board, iif(board = 'daily', day, 0), player, run, ticks - (floors << 40) AS sort_key
FROM entries JOIN runs ON id = run
JOIN (SELECT 'depth' AS board UNION SELECT 'time' UNION SELECT 'daily')
    ON board = 'depth' OR board = 'time' AND outcome = 'victory' OR board = 'daily' AND kind = 'daily'
WHERE paid AND NOT struck AND outcome IS NOT NULL AND floors > 0
ORDER BY sort_key, run;
DROP INDEX runs_by_mode;

CREATE TABLE open_realms (realm TEXT PRIMARY KEY);

CREATE TABLE blades (
    realm TEXT NOT NULL,
    player TEXT NOT NULL,
    power INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    -- JSON.
    blade TEXT NOT NULL,
    PRIMARY KEY (player, realm)
);
CREATE INDEX blades_by_power ON blades (realm, power, player);
CREATE INDEX blades_by_activity ON blades (realm, active_at, player);

-- How many blades have each power, so that a rank is no count of blades.
CREATE TABLE blade_counts (realm TEXT NOT NULL, power INTEGER NOT NULL, blades INTEGER NOT NULL, PRIMARY KEY (realm, power));

-- Every ending of every owner's folded name, so that a part of a name is the beginning of one.
CREATE TABLE name_tails (realm TEXT NOT NULL, tail TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (realm, tail, player))
    WITHOUT ROWID;

-- What a player has yet to hear, on whichever server they are.
CREATE TABLE news (player TEXT NOT NULL, serial INTEGER NOT NULL, news TEXT NOT NULL, PRIMARY KEY (player, serial));
