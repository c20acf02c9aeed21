# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.flooded-crypt}"
floors: [2, 4+]

theme: sunken
size: [27, 10, 25]
shape: cross
ceiling: vault
ground: pools
cover: ruins

waves:
  - mobs:
      - { type: drowned, count: 4 }
  - mobs:
      - { type: drowned, count: 2, equipment: { hand: wooden_sword } }
      - { type: bogged, count: 1 }
