# yaml-language-server: $schema=../../../../schemas/room.schema.json
# A slime's children join the fight by themselves.
# 史莱姆分裂出的小史莱姆会自动加入战斗。
type: combat
name: "{@room.cistern}"
floors: [1, 4+]

theme: crypt
size: [23, 9, 25]
shape: square
ceiling: groin
ground: canals
cover: colonnade

waves:
  - mobs:
      - { type: slime, count: 2 }
      - { type: zombie, count: 1 }
  - mobs:
      - { type: slime, count: 1, size: 4 }
