# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.vigil}"
floors: 3+

theme: abyss
size: [17, 11, 17]
shape: round
ceiling: dome
cover: open

rest: { heal: 0.25 }
triggers:
  room-enter:
    - "message {@rest.vigil}"
    - "card common"
