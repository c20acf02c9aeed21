# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.glacier-rift}"
floors: [2, 4+]

theme: frost
size: [23, 15, 27]
shape: cavern
ceiling: cave
ground: mounds
cover: spires

waves:
  - mobs:
      - { type: stray, count: 3 }
  - mobs:
      - { type: spider, count: 3 }
      - { type: zombie, count: 2, equipment: { hand: iron_shovel, head: leather_helmet } }
