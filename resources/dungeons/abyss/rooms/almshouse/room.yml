# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.almshouse}"
floors: [2, 4+]

theme: sunken
size: [17, 10, 19]
shape: cross
ceiling: groin
cover: pillars

rest: { heal: 0.45 }
triggers:
  room-enter:
    - "message {@rest.almshouse}"
    - "if {health} < 0.4 then heal 35%"
