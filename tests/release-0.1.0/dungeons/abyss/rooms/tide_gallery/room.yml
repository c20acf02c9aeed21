# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.tide-gallery}"
floors: [2, 4+]

theme: sunken
size: [21, 14, 27]
shape: square
ceiling: vault
ground: canals
cover: colonnade

waves:
  - mobs:
      - { type: drowned, count: 3 }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: creeper, count: 1 }
      - { type: drowned, count: 3 }
