# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.fairy-ring}"
floors: [1, 4+]

theme: grotto
size: [21, 11, 19]
shape: round
ceiling: cave
ground: mounds
cover: mushrooms

event:
  text: "{@event.fairy-ring.text}"
  choices:
    - name: "{@event.fairy-ring.red.name}"
      text: "{@event.fairy-ring.red.text}"
      icon: red_mushroom
      run: ["card troll_heart", "effect poison 12s"]
    - name: "{@event.fairy-ring.brown.name}"
      text: "{@event.fairy-ring.brown.text}"
      icon: brown_mushroom
      run: ["card random", "effect slowness 30s"]
    - { name: "{@event.leave}" }
