# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.galley-dock}"
floors: [2, 4+]

theme: sunken
size: [27, 12, 25]
shape: octagon
ceiling: vault
ground: canals
cover: stores

waves:
  - mobs:
      - { type: drowned, count: 1, affixes: [rallying] }
      - { type: drowned, count: 3 }
  - mobs:
      - { type: pillager, count: 1 }
      - { type: drowned, count: 2, equipment: { hand: wooden_sword } }
