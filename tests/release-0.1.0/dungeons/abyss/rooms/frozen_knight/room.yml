# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.frozen-knight}"
floors: [2, 4+]

theme: frost
size: [21, 13, 19]
shape: cross
ceiling: gable
cover: statues

event:
  text: "{@event.frozen-knight.text}"
  choices:
    - name: "{@event.frozen-knight.sword.name}"
      text: "{@event.frozen-knight.sword.text}"
      icon: iron_sword
      blood: 10
      run: ["card frostbite", "card keen_eye", "spawn stray 2"]
    - name: "{@event.frozen-knight.candle.name}"
      text: "{@event.frozen-knight.candle.text}"
      icon: candle
      price: 15
      run: ["card iron_skin"]
    - { name: "{@event.leave}" }
