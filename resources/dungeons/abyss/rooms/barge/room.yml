# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.barge}"
floors: [2, 4+]

theme: sunken
size: [19, 9, 19]
shape: octagon
ceiling: vault
ground: canals
cover: ruins

rest: { heal: 0.4 }
gold: "8 + 2 * {floor}"
triggers:
  room-enter:
    - "message {@rest.barge}"
