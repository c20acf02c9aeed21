# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.rat-king}"
floors: [1, 4+]

theme: grotto
size: [19, 9, 17]
shape: cavern
ceiling: cave
cover: ruins

event:
  text: "{@event.rat-king.text}"
  choices:
    - name: "{@event.rat-king.tribute.name}"
      text: "{@event.rat-king.tribute.text}"
      icon: gold_nugget
      price: 10
      run: ["card magpie"]
    - name: "{@event.rat-king.crown.name}"
      text: "{@event.rat-king.crown.text}"
      icon: golden_helmet
      blood: 4
      run: ["gold 30", "spawn silverfish 4"]
    - { name: "{@event.leave}" }
