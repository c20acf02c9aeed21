type: combat
name: "{@room.forge}"
floors: 3+
theme: ember
shape: octagon
ceiling: vault
cover: dais
waves:
  - mobs:
      - { type: magma_cube, count: 2 }
      - { type: husk, count: 2 }
  - mobs:
      - { type: wither_skeleton, count: 1 }
      - { type: husk, count: 2 }
