# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.shrine}"
floors: [2, 4+]

theme: frost
size: [17, 12, 17]
shape: round
ceiling: dome
cover: dais

rest: { heal: 0.6 }
