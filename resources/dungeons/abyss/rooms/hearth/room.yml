# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.hearth}"
floors: 3+

theme: ember
size: [17, 9, 17]
shape: octagon
ceiling: vault
cover: braziers

rest: { heal: 0.55 }
triggers:
  room-enter:
    - "message {@rest.hearth}"
    - "boost 180s status-damage=0.5"
