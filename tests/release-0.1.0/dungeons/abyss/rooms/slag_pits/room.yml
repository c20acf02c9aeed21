# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.slag-pits}"
floors: 3+

theme: ember
size: [27, 12, 25]
shape: cavern
ceiling: cave
ground: mounds
cover: spires

waves:
  - mobs:
      - { type: magma_cube, count: 1, size: 4 }
      - { type: endermite, count: 2 }
  - mobs:
      - { type: zoglin, count: 2 }
      - { type: husk, count: 2 }
