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
    struck INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX runs_by_mode ON runs (dungeon, mode);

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
    UNIQUE (run, player, source)
);
CREATE INDEX parcels_by_player ON parcels (player, state);

CREATE TABLE daily_seeds (dungeon TEXT NOT NULL, day INTEGER NOT NULL, seed INTEGER NOT NULL, PRIMARY KEY (dungeon, day));
CREATE TABLE saved_items (name TEXT PRIMARY KEY, item TEXT NOT NULL);
CREATE TABLE closed_dungeons (dungeon TEXT PRIMARY KEY);
