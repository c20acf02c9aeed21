# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.lotus-pool}"
floors: [2, 4+]

theme: sunken
size: [19, 11, 19]
shape: clover
ceiling: dome
ground: pools
cover: open

rest: { heal: 1 }
triggers:
  room-enter:
    - "message {@rest.lotus-pool}"
    - "boost 120s damage=-0.15"
