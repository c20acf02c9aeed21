# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.wolf-den}"
floors: [2, 4+]

theme: frost
size: [27, 11, 25]
shape: cavern
ceiling: cave
cover: ruins

waves:
  - mobs:
      - { type: wolf, count: 4 }
  - mobs:
      - { type: wolf, count: 3 }
      - { type: stray, count: 2 }
