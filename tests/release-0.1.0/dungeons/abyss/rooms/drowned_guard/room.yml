# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: elite
name: "{@room.drowned-guard}"
floors: [2, 4+]

theme: sunken
size: [25, 12, 25]
shape: octagon
ceiling: groin
ground: pools
cover: statues

waves:
  - mobs:
      - { type: drowned, count: 2, equipment: { hand: wooden_sword, head: turtle_helmet } }
  - mobs:
      - { type: drowned, count: 2 }
      - { type: bogged, count: 1 }

loot:
  table:
    - { weight: 3, run: "card common" }
    - { weight: 2, run: "card rare" }
    - { weight: 2, run: "crystals 3" }
