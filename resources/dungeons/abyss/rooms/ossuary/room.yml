type: combat
name: "{@room.ossuary}"
floors: [1, 4+]
theme: crypt
shape: cross
ceiling: vault
cover: ruins
waves:
  - mobs:
      - { type: zombie, count: 2 }
      - { type: skeleton, count: 1 }
  - mobs:
      - { type: skeleton, count: 2 }
