# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.sunken-choir}"
floors: [2, 4+]

theme: sunken
size: [27, 14, 25]
shape: clover
ceiling: dome
ground: terraces
cover: statues

waves:
  - mobs:
      - { type: drowned, count: 1, affixes: [mending] }
      - { type: drowned, count: 3 }
  - mobs:
      - { type: skeleton, count: 2 }
      - { type: drowned, count: 2 }
