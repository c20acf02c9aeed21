# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.bellows}"
floors: 3+

theme: ember
size: [25, 13, 27]
shape: hourglass
ceiling: vault
cover: pillars

waves:
  - mobs:
      - { type: breeze, count: 1, health: 20 }
      - { type: husk, count: 3 }
  - mobs:
      - { type: blaze, count: 2 }
      - { type: magma_cube, count: 2 }
