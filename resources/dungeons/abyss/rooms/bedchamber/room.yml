# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.bedchamber}"
floors: 3+

theme: sand
size: [19, 10, 19]
shape: octagon
ceiling: dome
cover: pillars

rest: { heal: 0.55 }
chests:
  - { hidden: true, run: ["flask 1", "message {@story.flask}"] }
triggers:
  room-enter:
    - "message {@rest.bedchamber}"
