# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.wine-cellar}"
floors: [1, 4+]

theme: cellar
size: [21, 8, 25]
shape: square
ceiling: vault
cover: stores

waves:
  - mobs:
      - { type: zombie, count: 3 }
  - mobs:
      - { type: zombie, count: 2 }
      - { type: spider, count: 1 }
