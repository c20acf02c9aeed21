# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.frozen-tombs}"
floors: [2, 4+]

theme: frost
size: [27, 11, 27]
shape: cross
ceiling: groin
cover: tombs

waves:
  - mobs:
      - { type: zombie, count: 3, equipment: { head: packed_ice } }
  - mobs:
      - { type: stray, count: 2 }
      - { type: spider, count: 1 }
  - mobs:
      - { type: zombie, count: 2 }
      - { type: breeze, count: 1, health: 20 }
