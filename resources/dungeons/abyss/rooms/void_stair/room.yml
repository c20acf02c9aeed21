# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.void-stair}"
floors: 3+

theme: abyss
size: [27, 14, 27]
shape: round
ceiling: dome
ground: terraces
cover: spires

waves:
  - mobs:
      - { type: endermite, count: 3 }
      - { type: skeleton, count: 2 }
  - mobs:
      - { type: husk, count: 1, affixes: [blinking] }
      - { type: husk, count: 2 }
      - { type: witch, count: 1 }
