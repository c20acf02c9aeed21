# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.root-tunnels}"
floors: [1, 4+]

theme: grotto
size: [25, 11, 27]
shape: hourglass
ceiling: cave
cover: pillars

waves:
  - mobs:
      - { type: silverfish, count: 3 }
      - { type: zombie, count: 1 }
  - mobs:
      - { type: spider, count: 2 }
      - { type: bogged, count: 1 }
