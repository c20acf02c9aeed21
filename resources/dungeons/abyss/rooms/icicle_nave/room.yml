# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.icicle-nave}"
floors: [2, 4+]

theme: frost
size: [23, 15, 29]
shape: square
ceiling: gable
cover: colonnade

waves:
  - mobs:
      - { type: stray, count: 1 }
      - { type: zombie, count: 3 }
  - mobs:
      - { type: zombie, count: 1, affixes: [frigid] }
      - { type: skeleton, count: 2 }
      - { type: zombie, count: 1 }
