# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.kelp-garden}"
floors: [2, 4+]

theme: sunken
size: [27, 12, 25]
shape: cavern
ceiling: cave
ground: pools
cover: mushrooms

waves:
  - mobs:
      - { type: bogged, count: 2 }
      - { type: slime, count: 2 }
  - mobs:
      - { type: drowned, count: 3 }
      - { type: witch, count: 1 }
