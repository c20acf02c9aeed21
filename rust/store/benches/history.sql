-- A release 0.1.0 database of 1,000 players, who take turns to win a run that costs a key and pays six items.
PRAGMA user_version = 3;
CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE counting (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < {runs})
    INSERT INTO numbers SELECT n FROM counting;
INSERT INTO players SELECT format('00000000-0000-0000-0000-%012x', n), 'Player' || n, 1, 0 FROM numbers WHERE n <= 1000;
INSERT INTO runs SELECT n, 'abyss', 'normal', 'usual', abs(random() % 1000000000), 20000 + n / 1500, 1728000000 + 60 * n,
    1728000900 + 60 * n, '{"id":"emerald","saved":null,"amount":1}', NULL, 0, 0, '' FROM numbers;
INSERT INTO entries SELECT n, format('00000000-0000-0000-0000-%012x', 1 + n % 1000), 1, 0, 1, 'victory', 40, 3, 120,
    9000 + n % 7001 FROM numbers;
INSERT INTO parcels SELECT 1798697599000 + 6 * run + n, player, run, format('%d.1.57ac0fb5a3ccbdf5.1', n),
    '{"item":{"id":"diamond","saved":null,"amount":3}}', 'done', '' FROM entries CROSS JOIN numbers WHERE n <= 6;
INSERT INTO bests SELECT 'abyss', 'normal', 'depth', 0, player, run, min(ticks) - (3 << 40) FROM entries GROUP BY player;
REPLACE INTO counters VALUES ('run', {runs});
