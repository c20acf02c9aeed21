# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.cask}"
floors: [1, 4+]

theme: cellar
size: [17, 9, 17]
shape: octagon
ceiling: vault
cover: stores

event:
  text: "{@event.cask.text}"
  choices:
    - name: "{@event.cask.drink.name}"
      text: "{@event.cask.drink.text}"
      icon: barrel
      run: ["heal 100%", "boost 120s attack-speed=-0.2"]
    - name: "{@event.cask.bottle.name}"
      text: "{@event.cask.bottle.text}"
      icon: honey_bottle
      price: 12
      run: ["flask 1"]
    - { name: "{@event.leave}" }
