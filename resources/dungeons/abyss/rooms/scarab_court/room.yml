# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.scarab-court}"
floors: 3+

theme: sand
size: [27, 12, 27]
shape: octagon
ceiling: dome
ground: terraces
cover: statues

waves:
  - mobs:
      - { type: silverfish, count: 5 }
      - { type: husk, count: 2 }
  - mobs:
      - { type: cave_spider, count: 2 }
      - { type: husk, count: 3 }
