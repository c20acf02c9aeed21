# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Each player rolls the table for themselves.
# 每位玩家各自抽取战利品。
type: reward
name: "{@room.larder}"
floors: [1, 4+]

theme: cellar
size: [19, 7, 17]
shape: octagon
ceiling: flat
cover: stores

loot:
  rolls: 2
  table:
    - { weight: 4, run: "give bread 4" }
    - { weight: 3, run: "give arrow 8" }
    - { weight: 3, run: "gold 20" }
    - { weight: 1, run: "give iron_ingot 2" }
