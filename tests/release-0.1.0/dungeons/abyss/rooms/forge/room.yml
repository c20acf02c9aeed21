# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.forge}"
floors: 3+

theme: ember
size: [25, 14, 23]
shape: octagon
ceiling: gable
cover: braziers

waves:
  - mobs:
      - { type: magma_cube, count: 2 }
      - { type: husk, count: 3 }
  - mobs:
      - { type: wither_skeleton, count: 2 }
      - { type: husk, count: 3 }
