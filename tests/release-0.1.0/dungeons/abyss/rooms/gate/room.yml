# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: start
name: "{@room.gate}"

theme: abyss
size: [19, 12, 17]
shape: octagon
ceiling: dome
cover: braziers
