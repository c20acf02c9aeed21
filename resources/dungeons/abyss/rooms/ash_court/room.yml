type: combat
name: "{@room.ash-court}"
floors: 3+
theme: ember
shape: cross
ceiling: dome
cover: ruins
waves:
  - mobs:
      - { type: husk, count: 3 }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: pillager, count: 2 }
      - { type: vindicator, count: 1 }
