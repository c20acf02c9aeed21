# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.scullery}"
floors: [1, 4+]

theme: cellar
size: [25, 10, 23]
shape: octagon
ceiling: groin
cover: braziers

waves:
  - mobs:
      - { type: zombie_villager, count: 2, equipment: { hand: bowl } }
      - { type: silverfish, count: 2 }
  - mobs:
      - { type: zombie_villager, count: 2 }
      - { type: zombie, count: 1, affixes: [molten] }
