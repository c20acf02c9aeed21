# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.mint}"
floors: 3+

theme: ember
size: [25, 11, 25]
shape: square
ceiling: groin
cover: stores

waves:
  - mobs:
      - { type: piglin, count: 3 }
      - { type: husk, count: 1 }
  - mobs:
      - { type: piglin, count: 1, affixes: [molten] }
      - { type: piglin, count: 1 }
      - { type: pillager, count: 2 }
