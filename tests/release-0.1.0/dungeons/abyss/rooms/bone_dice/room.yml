# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.bone-dice}"
floors: 3+

theme: abyss
size: [19, 8, 17]
shape: octagon
ceiling: flat
cover: braziers

event:
  text: "{@event.bone-dice.text}"
  choices:
    - name: "{@event.bone-dice.bet.name}"
      text: "{@event.bone-dice.bet.text}"
      icon: gold_ingot
      price: 30
      chance: 0.5
      run: ["gold 75"]
      otherwise: ["message {@event.bone-dice.bet.lost}"]
    - name: "{@event.bone-dice.cheat.name}"
      text: "{@event.bone-dice.cheat.text}"
      icon: bone
      chance: 0.25
      run: ["card legendary"]
      otherwise: ["message {@event.bone-dice.cheat.lost}", "spawn wither_skeleton 2"]
    - { name: "{@event.leave}" }
