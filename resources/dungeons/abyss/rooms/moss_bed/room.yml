# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.moss-bed}"
floors: [1, 4+]

theme: grotto
size: [17, 9, 17]
shape: cavern
ceiling: cave
ground: mounds
cover: spires

rest: { heal: 0.25 }
triggers:
  room-enter:
    - "message {@rest.moss-bed}"
    - "heal 20%"
