-- Its bests stand on boards of their own, whose names end in `-synced`.
ALTER TABLE runs ADD synced INTEGER NOT NULL DEFAULT 0;
