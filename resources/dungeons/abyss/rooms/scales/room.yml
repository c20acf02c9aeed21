# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.scales}"
floors: 3+

theme: sand
size: [17, 11, 19]
shape: cross
ceiling: vault
cover: statues

event:
  text: "{@event.scales.text}"
  choices:
    - name: "{@event.scales.sell.name}"
      text: "{@event.scales.sell.text}"
      icon: redstone
      blood: 10
      run: ["gold 55"]
    - name: "{@event.scales.buy.name}"
      text: "{@event.scales.buy.text}"
      icon: gold_ingot
      price: 40
      run: ["heal 100%", "flask 1"]
    - { name: "{@event.leave}" }
