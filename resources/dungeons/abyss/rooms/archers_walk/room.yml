# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.archers-walk}"
floors: 3+

theme: sand
size: [23, 12, 29]
shape: square
ceiling: vault
cover: colonnade

waves:
  - mobs:
      - { type: skeleton, count: 3 }
      - { type: husk, count: 1 }
  - mobs:
      - { type: pillager, count: 2 }
      - { type: husk, count: 3, equipment: { head: golden_helmet } }
