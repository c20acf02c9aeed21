# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.gladiators}"
floors: 3+

theme: sand
size: [19, 9, 17]
shape: square
ceiling: groin
cover: cages

rest: { heal: 0.55 }
triggers:
  room-enter:
    - "message {@rest.gladiators}"
    - "boost 180s crit-chance=0.25"
