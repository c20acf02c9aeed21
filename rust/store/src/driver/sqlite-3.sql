CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL COLLATE NOCASE,
    seen_at INTEGER NOT NULL,
    crystals INTEGER NOT NULL DEFAULT 0 CHECK (crystals >= 0)
);
CREATE INDEX players_by_name ON players (name);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dungeon TEXT NOT NULL,
    mode TEXT NOT NULL,
    kind TEXT NOT NULL,
    seed INTEGER NOT NULL,
    day INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    key_item TEXT,
    -- JSON. Gone once every entry has its outcome.
    checkpoint TEXT,
    struck INTEGER NOT NULL DEFAULT 0,
    fee REAL NOT NULL DEFAULT 0,
    -- Whose players' files hold the receipts. The server of an SQLite file has no name.
    server TEXT NOT NULL DEFAULT ''
);

-- One player's part in one run. Until it has an outcome, the figures are those of the last checkpoint.
CREATE TABLE entries (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players,
    paid INTEGER NOT NULL,
    refunded INTEGER NOT NULL DEFAULT 0,
    -- The key's receipt has been read from the player's file.
    key_paid INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    crystals INTEGER NOT NULL DEFAULT 0,
    floors INTEGER NOT NULL DEFAULT 0,
    kills INTEGER NOT NULL DEFAULT 0,
    ticks INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run, player)
);
CREATE INDEX entries_by_player ON entries (player, run);

-- The outbox. An item goes waiting -> given -> done; a command goes waiting -> in-doubt -> done.
CREATE TABLE parcels (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    run INTEGER,
    source TEXT,
    reward TEXT NOT NULL,
    state TEXT NOT NULL,
    server TEXT,
    UNIQUE (run, player, source)
);
CREATE INDEX parcels_by_player ON parcels (player, state);

CREATE TABLE daily_seeds (dungeon TEXT NOT NULL, day INTEGER NOT NULL, seed INTEGER NOT NULL, PRIMARY KEY (dungeon, day));
CREATE TABLE saved_items (name TEXT PRIMARY KEY, item TEXT NOT NULL);
CREATE TABLE closed_dungeons (dungeon TEXT PRIMARY KEY);

CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);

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
