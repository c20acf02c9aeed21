type: combat
name: "{@room.sand-vault}"
floors: 3+
theme: sand
shape: square
ceiling: flat
cover: pillars
waves:
  - mobs:
      - { type: husk, count: 4 }
  - mobs:
      - { type: creeper, count: 2 }
      - { type: skeleton, count: 2 }
