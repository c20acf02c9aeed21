-- The rewards for a first time that have been paid. `feat` names what was done for the first time, such as `win`.
CREATE TABLE firsts (
    player TEXT NOT NULL,
    dungeon TEXT NOT NULL,
    feat TEXT NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (player, dungeon, feat)
);
