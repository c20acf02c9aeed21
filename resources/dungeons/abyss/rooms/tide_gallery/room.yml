type: combat
name: "{@room.tide-gallery}"
floors: [2, 4+]
theme: sunken
shape: square
ceiling: vault
cover: colonnade
size: [17, 10, 27]
waves:
  - mobs:
      - { type: drowned, count: 2 }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: creeper, count: 2 }
      - { type: drowned, count: 2 }
