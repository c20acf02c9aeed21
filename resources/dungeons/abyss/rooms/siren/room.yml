# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.siren}"
floors: [2, 4+]

theme: sunken
size: [19, 12, 19]
shape: clover
ceiling: dome
ground: pools
cover: dais

event:
  text: "{@event.siren.text}"
  choices:
    - name: "{@event.siren.listen.name}"
      text: "{@event.siren.listen.text}"
      icon: note_block
      run: ["card rare", "boost 180s damage-taken=0.3"]
    - name: "{@event.siren.wax.name}"
      text: "{@event.siren.wax.text}"
      icon: honeycomb
      price: 15
      run: ["card meditation"]
    - { name: "{@event.leave}" }
