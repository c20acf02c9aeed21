-- A parcel goes by its receipt, which a player's file keeps. Its id is only its place in the outbox.
ALTER TABLE parcels ADD receipt INTEGER;
UPDATE parcels SET receipt = id;
CREATE UNIQUE INDEX parcels_by_receipt ON parcels (receipt);
-- Of the join during which it was handed over, or during which the key was taken.
ALTER TABLE parcels ADD token INTEGER;
ALTER TABLE entries ADD token INTEGER;
-- Of the run's key. The receipts of its rewards are derived from it.
ALTER TABLE runs ADD receipt INTEGER;
UPDATE runs SET receipt = -id;

-- Toward cooldowns and the day's limits.
ALTER TABLE entries ADD counted INTEGER NOT NULL DEFAULT 1;
UPDATE entries SET counted = 0 WHERE refunded;
-- Floors that weren't earned, though some of their rooms paid.
ALTER TABLE entries ADD partial_floors INTEGER NOT NULL DEFAULT 0;
-- The crystals that a player who is disconnected, or was kicked, gets besides if the run loses nothing.
ALTER TABLE entries ADD withheld INTEGER;
-- An open entry held a wipe's share, and now holds all.
UPDATE entries SET crystals = coalesce((
    SELECT member.value ->> 'crystals' FROM runs, json_each(checkpoint, '$.members') AS member
    WHERE runs.id = run AND json_valid(checkpoint) AND member.value ->> 'id' = player
), crystals) WHERE outcome IS NULL;
