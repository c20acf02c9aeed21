# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.paupers-graves}"
floors: [1, 4+]

theme: crypt
size: [27, 11, 25]
shape: clover
ceiling: dome
cover: tombs

waves:
  - mobs:
      - { type: zombie, count: 4, name: "{@mob.pauper}", health: 12 }
  - mobs:
      - { type: zombie, count: 2, equipment: { hand: wooden_shovel } }
      - { type: skeleton, count: 1 }
