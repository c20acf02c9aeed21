# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.blood-altar}"
floors: 3+

theme: ember
size: [19, 11, 19]
shape: cross
ceiling: vault
cover: dais

event:
  text: "{@event.blood-altar.text}"
  choices:
    - name: "{@event.blood-altar.drop.name}"
      text: "{@event.blood-altar.drop.text}"
      icon: redstone
      blood: 4
      run: ["card leech"]
    - name: "{@event.blood-altar.bowl.name}"
      text: "{@event.blood-altar.bowl.text}"
      icon: fermented_spider_eye
      blood: 14
      run: ["card leech", "card vampire"]
    - { name: "{@event.leave}" }
