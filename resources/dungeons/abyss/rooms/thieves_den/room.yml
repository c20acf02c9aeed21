# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.thieves-den}"
floors: [1, 4+]

theme: cellar
size: [19, 9, 17]
shape: octagon
ceiling: gable
cover: stalls

rest: { heal: 1 }
triggers:
  room-enter:
    - "message {@rest.thieves-den}"
    - "gold -floor({gold}/5)"
