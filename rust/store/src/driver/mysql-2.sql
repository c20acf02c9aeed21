-- SQLite's fourth version, where the comments are.
ALTER TABLE {parcels} ADD receipt BIGINT UNIQUE, ADD token BIGINT;
UPDATE {parcels} SET receipt = id WHERE receipt IS NULL;
ALTER TABLE {runs} ADD receipt BIGINT;
UPDATE {runs} SET receipt = -id WHERE receipt IS NULL;
ALTER TABLE {entries} ADD token BIGINT, ADD counted TINYINT NOT NULL DEFAULT 1,
    ADD partial_floors BIGINT NOT NULL DEFAULT 0, ADD withheld BIGINT;
UPDATE {entries} SET counted = 0 WHERE refunded;
UPDATE {entries} JOIN {runs} ON id = run SET crystals = coalesce(JSON_EXTRACT(
    checkpoint, REPLACE(JSON_UNQUOTE(JSON_SEARCH(checkpoint, 'one', player, NULL, '$.members[*].id')), '.id', '.crystals')
) + 0, crystals) WHERE outcome IS NULL AND JSON_VALID(checkpoint);
