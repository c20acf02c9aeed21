# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.sand-vault}"
floors: 3+

theme: sand
size: [25, 9, 23]
shape: square
ceiling: flat
ground: mounds
cover: pillars

waves:
  - mobs:
      - { type: husk, count: 5 }
  - mobs:
      - { type: creeper, count: 2 }
      - { type: skeleton, count: 3 }
