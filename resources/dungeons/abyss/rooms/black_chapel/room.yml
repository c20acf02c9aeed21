# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.black-chapel}"
floors: 3+

theme: abyss
size: [25, 15, 27]
shape: cross
ceiling: gable
cover: braziers

waves:
  - mobs:
      - { type: zombie_villager, count: 1, affixes: [mending] }
      - { type: zombie_villager, count: 3 }
  - mobs:
      - { type: wither_skeleton, count: 2 }
      - { type: skeleton, count: 1 }
