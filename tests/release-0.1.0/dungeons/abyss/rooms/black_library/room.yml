# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.black-library}"
floors: 3+

theme: abyss
size: [23, 14, 27]
shape: square
ceiling: gable
cover: stores

waves:
  - mobs:
      - { type: endermite, count: 4 }
      - { type: pillager, count: 2 }
  - mobs:
      - { type: witch, count: 1 }
      - { type: zombie_villager, count: 3, equipment: { hand: golden_sword } }
