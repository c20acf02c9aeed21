# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.ash-court}"
floors: 3+

theme: ember
size: [27, 12, 27]
shape: clover
ceiling: dome
cover: ruins

waves:
  - mobs:
      - { type: husk, count: 3 }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: pillager, count: 2 }
      - { type: vindicator, count: 1 }
