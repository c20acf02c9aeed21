# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.hot-spring}"
floors: [2, 4+]

theme: frost
size: [19, 10, 17]
shape: cavern
ceiling: cave
ground: pools
cover: open

rest: { heal: 0.4 }
triggers:
  room-enter:
    - "message {@rest.hot-spring}"
    - "effect absorption 300s 1"
