type: elite
name: "{@room.coven}"
floors: 2+
theme: abyss
shape: round
ceiling: dome
cover: dais
waves:
  - mobs:
      - { type: pillager, count: 2 }
      - { type: vindicator, count: 1 }
  - mobs:
      - { type: witch, count: 1 }
      - { type: vindicator, count: 1 }
