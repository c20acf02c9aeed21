# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.still}"
floors: [1, 4+]

theme: cellar
size: [17, 9, 17]
shape: round
ceiling: dome
cover: stores

rest: { heal: 0.25 }
loot:
  table:
    - { run: ["flask 1", "message {@story.flask}"] }
    - { run: "message {@rest.dry}" }
triggers:
  room-enter:
    - "message {@rest.still}"
