# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.dune-tombs}"
floors: 3+

theme: sand
size: [27, 12, 25]
shape: cavern
ceiling: cave
cover: tombs

waves:
  - mobs:
      - { type: husk, count: 3 }
  - mobs:
      - { type: husk, count: 1, affixes: [vortex] }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: husk, count: 2 }
      - { type: spider, count: 1 }
