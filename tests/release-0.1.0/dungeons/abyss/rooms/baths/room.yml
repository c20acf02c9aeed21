# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.baths}"
floors: 3+

theme: sand
size: [21, 12, 21]
shape: clover
ceiling: dome
ground: pools
cover: open

rest: { heal: 0.75 }
