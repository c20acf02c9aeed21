# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.wishing-well}"
floors: [2, 4+]

theme: sunken
size: [19, 11, 19]
shape: round
ceiling: dome
ground: pools
cover: dais

event:
  text: "{@event.wishing-well.text}"
  choices:
    - name: "{@event.wishing-well.wish.name}"
      text: "{@event.wishing-well.wish.text}"
      icon: gold_nugget
      price: 30
      chance: 0.5
      run: ["card epic"]
      otherwise: ["message {@event.wishing-well.wish.lost}"]
    - name: "{@event.wishing-well.dive.name}"
      text: "{@event.wishing-well.dive.text}"
      icon: water_bucket
      run: ["gold 50", "spawn drowned 4"]
    - { name: "{@event.leave}" }
