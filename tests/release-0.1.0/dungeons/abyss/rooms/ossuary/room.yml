# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.ossuary}"
floors: [1, 4+]

theme: crypt
size: [25, 10, 23]
shape: cross
ceiling: groin
cover: tombs

waves:
  - mobs:
      - { type: zombie, count: 2 }
      - { type: skeleton, count: 1 }
  - mobs:
      - { type: skeleton, count: 2-3 }
