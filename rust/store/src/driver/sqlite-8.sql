-- The rewards that were handed over, a line of JSON each. They leave the outbox once their run is over.
ALTER TABLE entries ADD payouts TEXT;
-- The `+` keeps it from going through all of a player's parcels for each entry.
UPDATE entries SET payouts = (
    SELECT group_concat(reward, char(10) ORDER BY id) FROM parcels
    WHERE run = entries.run AND player = entries.player AND +state = 'done'
) WHERE NOT EXISTS (SELECT 1 FROM entries AS others WHERE run = entries.run AND outcome IS NULL);
-- Far quicker than deleting nearly every row.
CREATE TABLE open_parcels (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    run INTEGER,
    source TEXT,
    reward TEXT NOT NULL,
    state TEXT NOT NULL,
    server TEXT,
    receipt INTEGER,
    token INTEGER,
    UNIQUE (run, player, source)
);
INSERT INTO open_parcels SELECT * FROM parcels
    WHERE state != 'done' OR run IN (SELECT run FROM entries WHERE outcome IS NULL);
DROP TABLE parcels;
ALTER TABLE open_parcels RENAME TO parcels;
CREATE INDEX parcels_by_player ON parcels (player, state);
CREATE UNIQUE INDEX parcels_by_receipt ON parcels (receipt);

-- So that a join reads no history. An entry that took no key has it paid from the start.
UPDATE entries SET key_paid = 1
    WHERE NOT key_paid AND NOT (paid AND (SELECT key_item IS NOT NULL FROM runs WHERE id = run));
CREATE INDEX open_entries ON entries (player, outcome, run) WHERE outcome IS NULL;
CREATE INDEX unpaid_keys ON entries (player, key_paid) WHERE key_paid = 0;
CREATE INDEX bests_by_run ON bests (run);
CREATE INDEX past_bests_by_run ON past_bests (run);

-- What a player's ended entries add up to. The row with `is_pruned` has just the part whose entries are gone.
CREATE TABLE totals (
    player TEXT NOT NULL,
    dungeon TEXT NOT NULL,
    mode TEXT NOT NULL,
    ascension INTEGER NOT NULL,
    is_pruned INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    floors INTEGER NOT NULL,
    deepest INTEGER,
    fastest INTEGER,
    grade INTEGER,
    graded_run INTEGER,
    last_grade INTEGER,
    entered_run INTEGER,
    entered_at INTEGER,
    PRIMARY KEY (player, is_pruned, dungeon, mode, ascension)
) WITHOUT ROWID;
REPLACE INTO totals SELECT player, dungeon, mode, ascension, 0, sum(counts), sum(counts AND outcome = 'victory'),
    sum(counts * kills), max(counts * floors), max(CASE WHEN is_a_record THEN floors END),
    min(CASE WHEN is_a_record AND outcome = 'victory' THEN ticks END), max(CASE WHEN is_a_record THEN score END),
    max(CASE WHEN counts AND score IS NOT NULL THEN run END), NULL, max(CASE WHEN counted THEN run END), NULL
FROM (
    SELECT player, dungeon, mode, ascension, run, outcome, kills, floors, ticks, score, counted,
        kind != 'practice' AND NOT struck AS counts, kind IN ('usual', 'daily') AND NOT struck AS is_a_record
    FROM entries JOIN runs ON id = run WHERE outcome IS NOT NULL
) AS ended GROUP BY player, dungeon, mode, ascension;
UPDATE totals SET entered_at = (SELECT started_at FROM runs WHERE id = entered_run),
    last_grade = (SELECT score FROM entries WHERE run = graded_run AND player = totals.player);

-- How each dungeon's latest runs ended, for its win rates. `room` is where the party was wiped.
CREATE TABLE results (
    dungeon TEXT NOT NULL,
    run INTEGER NOT NULL,
    mode TEXT NOT NULL,
    ascension INTEGER NOT NULL,
    is_won INTEGER NOT NULL,
    room TEXT,
    PRIMARY KEY (dungeon, run)
) WITHOUT ROWID;
REPLACE INTO results SELECT dungeon, run, mode, ascension, max(outcome IN ('victory', 'retreat')),
    max(CASE WHEN outcome = 'wipe' THEN room END)
FROM entries JOIN runs ON id = run
WHERE run > (SELECT max(id) FROM runs) - 50000 AND kind IN ('usual', 'daily') AND NOT struck
    AND outcome IN ('victory', 'retreat', 'wipe', 'out-of-time') GROUP BY run, dungeon, mode, ascension;

-- The dungeon's records were moved to this id.
ALTER TABLE closed_dungeons ADD renamed_to TEXT;
-- What stands for a dungeon in lasting receipts, where a rename has made that something else than its id.
CREATE TABLE origins (dungeon TEXT PRIMARY KEY, origin TEXT NOT NULL);
