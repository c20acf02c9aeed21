# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.powder-store}"
floors: [1, 4+]

theme: cellar
size: [25, 10, 25]
shape: cross
ceiling: vault
cover: stores

waves:
  - mobs:
      - { type: zombie, count: 2 }
      - { type: skeleton, count: 1 }
  - mobs:
      - { type: zombie, count: 1, affixes: [volatile] }
      - { type: zombie, count: 2 }
