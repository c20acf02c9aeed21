-- The rows that release 0.1.0 left when it was killed in a fight on the second floor, with Ann's id and the tests' date.
INSERT INTO {counters} VALUES ('run', 1);
INSERT INTO {players} VALUES ('00000000-0000-0000-0000-000000000001', 'Ann', 1728043200, 5);
INSERT INTO {runs} VALUES (
    1, 'd', 'normal', 'usual', 242146226, 20000, 1728043200, 1728043200, '{"id":"emerald","saved":null,"amount":1}',
    '{"dungeon":"d","mode":"normal","kind":"usual","seed":242146226,"earlier":{"count":1,"older":{},"latest":["pit"]},
      "path":["pit"],"floor_players":1,"script_scaling":{"level":0,"health":1.0,"damage":1.0,"amount":1.0},"time":233,
      "members":[{"id":"00000000-0000-0000-0000-000000000001","name":"Ann","seat":0,"paid":true,"took_part":true,"gold":11,
      "crystals":10,"floors":1,"kills":1,"cards":{},"dry_drafts":0,"drafts_owed":0,"revived":false}]}',
    0, 0.0, '{server}'
);
INSERT INTO {entries} VALUES (1, '00000000-0000-0000-0000-000000000001', 1, 0, 0, NULL, 5, 1, 1, 233);
INSERT INTO {parcels} VALUES
    (1798697599000, '00000000-0000-0000-0000-000000000001', 1, '1.1.57ac0fb5a3ccbdf5.1',
     '{"item":{"id":"diamond","saved":null,"amount":3}}', 'given', '{server}'),
    (1798697599001, '00000000-0000-0000-0000-000000000001', 1, '2.1.57ac0fb5a3ccbdf5.1',
     '{"item":{"id":"diamond","saved":null,"amount":3}}', 'waiting', NULL);
