type: combat
name: "{@room.flooded-crypt}"
floors: [2, 4+]
theme: sunken
shape: cross
ceiling: vault
cover: ruins
waves:
  - mobs:
      - { type: drowned, count: 3 }
  - mobs:
      - { type: drowned, count: 2 }
      - { type: bogged, count: 2 }
