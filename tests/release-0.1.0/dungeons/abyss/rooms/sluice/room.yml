# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.sluice}"
floors: [2, 4+]

theme: sunken
size: [25, 8, 27]
shape: hourglass
ceiling: flat
cover: pillars

waves:
  - mobs:
      - { type: slime, count: 2, size: 3 }
      - { type: drowned, count: 2 }
  - mobs:
      - { type: drowned, count: 3, effects: { speed: 1 } }
  - mobs:
      - { type: bogged, count: 3 }
