# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.rack}"
floors: [1, 4+]

theme: crypt
size: [17, 8, 19]
shape: square
ceiling: groin
cover: cages

event:
  text: "{@event.rack.text}"
  choices:
    - name: "{@event.rack.once.name}"
      text: "{@event.rack.once.text}"
      icon: lead
      blood: 4
      run: ["card light_feet"]
    - name: "{@event.rack.thrice.name}"
      text: "{@event.rack.thrice.text}"
      icon: piston
      blood: 12
      run: ["card light_feet", "card troll_heart"]
    - { name: "{@event.leave}" }
