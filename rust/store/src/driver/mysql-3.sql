-- SQLite's fifth version, where the comments are.
ALTER TABLE {runs} ADD synced TINYINT NOT NULL DEFAULT 0;
