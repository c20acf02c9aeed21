type: combat
name: "{@room.wine-cellar}"
floors: [1, 4+]
theme: cellar
shape: square
ceiling: vault
cover: colonnade
size: [17, 7, 23]
waves:
  - mobs:
      - { type: zombie, count: 3 }
  - mobs:
      - { type: zombie, count: 2 }
      - { type: spider, count: 1 }
