# yaml-language-server: $schema=../../../../schemas/room.schema.json
# max-per-run keeps an endless run from emptying it again and again.
# max-per-run 可以防止无尽模式反复搬空金库。
type: reward
name: "{@room.treasury}"
floors: 3+

theme: sand
size: [21, 11, 21]
shape: cross
ceiling: dome
cover: tombs

max-per-run: 3
loot:
  rolls: 2
  table:
    - { weight: 4, run: "gold 40" }
    - { weight: 3, run: "give gold_ingot 2" }
    - { weight: 2, run: "crystals 4" }
    - { weight: 1, run: "give golden_apple" }
