# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: elite
name: "{@room.coven}"
floors: 3+

theme: abyss
size: [25, 13, 25]
shape: clover
ceiling: dome
cover: dais

waves:
  - mobs:
      - { type: pillager, count: 2 }
      - { type: husk, count: 1 }
  - mobs:
      - { type: witch, count: 1 }
      - { type: vindicator, count: 1 }

loot:
  table:
    - { weight: 3, run: "card common" }
    - { weight: 3, run: "card rare" }
    - { weight: 2, run: "crystals 4" }
