# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: reward
theme: sand
# Rolled for each player.
# 为每位玩家分别抽取。
loot:
  rolls: 2
  table:
    - { weight: 3, run: "give bread 4" }
    - { weight: 2, run: "gold 20" }
    - { weight: 1, run: "give golden_apple" }
