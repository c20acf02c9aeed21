# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.campfire}"
floors: [1, 4+]

theme: grotto
size: [19, 10, 17]
shape: cavern
ceiling: cave
cover: mushrooms

rest: { heal: 0.5 }
