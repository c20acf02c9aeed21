# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.guardroom}"
floors: [1, 4+]

theme: crypt
size: [17, 8, 17]
shape: square
ceiling: groin
cover: braziers

rest: { heal: 0.35 }
triggers:
  room-enter:
    - "message {@rest.guardroom}"
    - "boost 180s damage=0.15"
