# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.hermitage}"
floors: [2, 4+]

theme: frost
size: [17, 9, 17]
shape: square
ceiling: gable
cover: open

rest: { heal: 0.4 }
triggers:
  room-enter:
    - "message {@rest.hermitage}"
    - "boost 180s cooldown=-0.2"
