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

# A ravager hits too hard at full strength.
# 劫掠兽的原版伤害太高。
scaling: { damage: 0.7 }
waves:
  - mobs:
      - { type: husk, count: 3, equipment: { hand: golden_sword } }
  - mobs:
      - { type: ravager, count: 1, health: 60 }

loot:
  table:
    - { weight: 3, run: "flask 1" }
    - { weight: 3, run: "draft" }
    - { weight: 2, run: "crystals 4" }
