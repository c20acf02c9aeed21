# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.light-well}"
floors: 3+

theme: abyss
size: [17, 16, 17]
shape: clover
ceiling: dome
cover: dais

rest: { heal: 0.55 }
triggers:
  room-enter:
    - "message {@rest.light-well}"
    - "boost 180s speed=0.15 ability-damage=0.15"
