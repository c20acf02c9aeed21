# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.frozen-well}"
floors: [2, 4+]

theme: frost
size: [25, 15, 25]
shape: round
ceiling: dome
ground: bowl
cover: open

waves:
  - mobs:
      - { type: stray, count: 2 }
      - { type: zombie, count: 3 }
  - mobs:
      - { type: cave_spider, count: 2 }
      - { type: stray, count: 2 }
