-- SQLite's eighth version, where the comments are.
ALTER TABLE {entries} ADD payouts LONGTEXT, ADD INDEX (player, outcome), ADD INDEX (player, key_paid);
SET SESSION group_concat_max_len = 1073741824;
UPDATE {entries} AS entry LEFT JOIN (SELECT DISTINCT run FROM {entries} WHERE outcome IS NULL) AS unended USING (run)
SET payouts = (
    SELECT GROUP_CONCAT(reward ORDER BY id SEPARATOR '\n') FROM {parcels} AS parcel USE INDEX (run)
    WHERE parcel.run = entry.run AND parcel.player = entry.player AND state = 'done'
) WHERE payouts IS NULL AND unended.run IS NULL;
DELETE FROM {parcels} WHERE state = 'done'
    AND NOT EXISTS (SELECT 1 FROM {entries} WHERE run = {parcels}.run AND outcome IS NULL);
UPDATE {entries} SET key_paid = 1
    WHERE NOT key_paid AND NOT (paid AND (SELECT key_item IS NOT NULL FROM {runs} WHERE id = run));
CREATE INDEX by_run ON {bests} (run);
CREATE INDEX by_run ON {past_bests} (run);
CREATE TABLE IF NOT EXISTS {totals} (
    player CHAR(36) NOT NULL,
    dungeon VARCHAR(255) NOT NULL,
    mode VARCHAR(100) NOT NULL,
    ascension BIGINT NOT NULL,
    is_pruned TINYINT NOT NULL,
    runs BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    kills BIGINT NOT NULL,
    floors BIGINT NOT NULL,
    deepest BIGINT,
    fastest BIGINT,
    grade BIGINT,
    graded_run BIGINT,
    last_grade BIGINT,
    entered_run BIGINT,
    entered_at BIGINT,
    PRIMARY KEY (player, is_pruned, dungeon, mode, ascension)
);
REPLACE INTO {totals} SELECT player, dungeon, mode, ascension, 0, sum(counts), sum(counts AND outcome = 'victory'),
    sum(counts * kills), max(counts * floors), max(CASE WHEN is_a_record THEN floors END),
    min(CASE WHEN is_a_record AND outcome = 'victory' THEN ticks END), max(CASE WHEN is_a_record THEN score END),
    max(CASE WHEN counts AND score IS NOT NULL THEN run END), NULL, max(CASE WHEN counted THEN run END), NULL
FROM (
    SELECT player, dungeon, mode, ascension, run, outcome, kills, floors, ticks, score, counted,
        kind != 'practice' AND NOT struck AS counts, kind IN ('usual', 'daily') AND NOT struck AS is_a_record
    FROM {entries} JOIN {runs} ON id = run WHERE outcome IS NOT NULL
) AS ended GROUP BY player, dungeon, mode, ascension;
UPDATE {totals} SET entered_at = (SELECT started_at FROM {runs} WHERE id = entered_run),
    last_grade = (SELECT score FROM {entries} WHERE run = graded_run AND player = {totals}.player);
CREATE TABLE IF NOT EXISTS {results} (
    dungeon VARCHAR(255) NOT NULL,
    run BIGINT NOT NULL,
    mode VARCHAR(100) NOT NULL,
    ascension BIGINT NOT NULL,
    is_won TINYINT NOT NULL,
    room VARCHAR(255),
    PRIMARY KEY (dungeon, run)
);
REPLACE INTO {results} SELECT dungeon, run, mode, ascension, max(outcome IN ('victory', 'retreat')),
    max(CASE WHEN outcome = 'wipe' THEN room END)
FROM {entries} JOIN {runs} ON id = run
WHERE run > (SELECT max(id) FROM {runs}) - 50000 AND kind IN ('usual', 'daily') AND NOT struck
    AND outcome IN ('victory', 'retreat', 'wipe', 'out-of-time') GROUP BY run, dungeon, mode, ascension;
ALTER TABLE {closed_dungeons} ADD renamed_to VARCHAR(255);
CREATE TABLE IF NOT EXISTS {origins} (dungeon VARCHAR(255) PRIMARY KEY, origin TEXT NOT NULL);
