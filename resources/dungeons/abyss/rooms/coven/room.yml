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
      - { type: evoker, count: 1, health: 16 }
      - { type: zombie_villager, count: 2 }

loot:
  table:
    - { weight: 3, run: "flask 1" }
    - { weight: 3, run: "draft" }
    - { weight: 2, run: "crystals 4" }
