# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: elite
name: "{@room.rime-kennels}"
floors: [2, 4+]

theme: frost
size: [27, 10, 25]
shape: hourglass
ceiling: vault
cover: cages

waves:
  - mobs:
      - { type: spider, count: 3, effects: { speed: 1 } }
  - mobs:
      - { type: zoglin, count: 1 }
      - { type: stray, count: 1 }

loot:
  table:
    - { weight: 3, run: "card common" }
    - { weight: 2, run: "card rare" }
    - { weight: 2, run: "crystals 3" }
