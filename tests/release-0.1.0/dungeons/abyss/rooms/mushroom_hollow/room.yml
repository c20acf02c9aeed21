# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.mushroom-hollow}"
floors: [1, 4+]

theme: grotto
size: [27, 13, 25]
shape: cavern
ceiling: cave
ground: pools
cover: mushrooms

waves:
  - mobs:
      - { type: zombie, count: 2 }
      - { type: bogged, count: 1 }
  - mobs:
      - { type: zombie_villager, count: 2 }
      - { type: creeper, count: 1 }
