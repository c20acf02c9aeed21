type: combat
name: "{@room.cistern}"
floors: [1-2, 4+]
theme: cellar
shape: octagon
ceiling: flat
cover: dais
waves:
  - mobs:
      - { type: slime, count: 2 }
      - { type: zombie, count: 1 }
  - mobs:
      - { type: slime, count: 1, size: 4 }
