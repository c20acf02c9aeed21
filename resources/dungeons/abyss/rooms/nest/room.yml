type: combat
name: "{@room.nest}"
floors: [1, 4+]
theme: cellar
shape: round
ceiling: dome
cover: pillars
waves:
  - mobs:
      - { type: spider, count: 2 }
  - mobs:
      - { type: spider, count: 2 }
      - { type: silverfish, count: 2 }
