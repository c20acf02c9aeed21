# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.anvil}"
floors: 3+

theme: ember
size: [17, 10, 17]
shape: octagon
ceiling: gable
cover: dais

event:
  text: "{@event.anvil.text}"
  choices:
    - name: "{@event.anvil.blade.name}"
      text: "{@event.anvil.blade.text}"
      icon: iron_sword
      blood: 8
      run: ["card whetstone", "card serrated_edge"]
    - name: "{@event.anvil.plate.name}"
      text: "{@event.anvil.plate.text}"
      icon: golden_chestplate
      price: 35
      run: ["card iron_skin", "card aegis"]
    - { name: "{@event.leave}" }
