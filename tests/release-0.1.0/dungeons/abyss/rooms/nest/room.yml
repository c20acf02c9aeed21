# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.nest}"
floors: [1, 4+]

theme: grotto
size: [25, 11, 23]
shape: cavern
ceiling: cave
ground: mounds
cover: spires

waves:
  - mobs:
      - { type: spider, count: 2 }
  - mobs:
      - { type: spider, count: 2 }
      - { type: silverfish, count: 2-3 }
