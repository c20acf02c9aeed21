type: combat
name: "{@room.frozen-well}"
floors: [2, 4+]
theme: frost
shape: round
ceiling: dome
cover: pillars
waves:
  - mobs:
      - { type: stray, count: 2 }
      - { type: zombie, count: 2 }
  - mobs:
      - { type: cave_spider, count: 2 }
      - { type: stray, count: 1 }
