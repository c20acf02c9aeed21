-- Its bests stand on boards of their own, whose names end in `-a3` and the like.
ALTER TABLE runs ADD ascension INTEGER NOT NULL DEFAULT 0;
-- These three are set as the entry ends. Only a win or a retreat has a score.
ALTER TABLE entries ADD score INTEGER;
ALTER TABLE entries ADD room TEXT;
ALTER TABLE entries ADD season INTEGER NOT NULL DEFAULT 1;

-- `nth` counts one player's purchases of one ware, from 1.
CREATE TABLE purchases (
    player TEXT NOT NULL,
    ware TEXT NOT NULL,
    nth INTEGER NOT NULL,
    price INTEGER NOT NULL,
    bought_at INTEGER NOT NULL,
    PRIMARY KEY (player, ware, nth)
);

-- The top of each board, as a season ended. The members of one run share a place.
CREATE TABLE past_bests (
    season INTEGER NOT NULL,
    dungeon TEXT NOT NULL,
    mode TEXT NOT NULL,
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    run INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (season, dungeon, mode, board, player)
);
