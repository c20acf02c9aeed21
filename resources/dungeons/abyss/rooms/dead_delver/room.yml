# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.dead-delver}"
floors: [1, 4+]

theme: grotto
size: [17, 10, 19]
shape: round
ceiling: cave
ground: mounds
cover: spires

event:
  text: "{@event.dead-delver.text}"
  choices:
    - name: "{@event.dead-delver.pack.name}"
      text: "{@event.dead-delver.pack.text}"
      icon: leather
      run: ["card rations", "spawn spider 3"]
    - name: "{@event.dead-delver.bury.name}"
      text: "{@event.dead-delver.bury.text}"
      icon: iron_shovel
      price: 10
      run: ["card devotion"]
    - { name: "{@event.leave}" }
