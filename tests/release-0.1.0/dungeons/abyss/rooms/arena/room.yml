# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: elite
name: "{@room.arena}"
floors: 3+

theme: sand
size: [29, 14, 27]
shape: round
ceiling: dome
ground: bowl
cover: open

waves:
  - mobs:
      - { type: husk, count: 3, equipment: { hand: golden_sword } }
  - mobs:
      - { type: piglin_brute, count: 1, health: 30 }

loot:
  table:
    - { weight: 3, run: "card common" }
    - { weight: 3, run: "card rare" }
    - { weight: 2, run: "crystals 4" }
