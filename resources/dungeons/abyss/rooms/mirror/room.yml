# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.mirror}"
floors: 3+

theme: abyss
size: [17, 12, 17]
shape: round
ceiling: dome
cover: statues

event:
  text: "{@event.mirror.text}"
  choices:
    - name: "{@event.mirror.trade.name}"
      text: "{@event.mirror.trade.text}"
      icon: tinted_glass
      run: ["draft", "boost 180s cooldown=0.3"]
    - name: "{@event.mirror.smash.name}"
      text: "{@event.mirror.smash.text}"
      icon: glass_pane
      blood: 4
      run: ["card glass_blade"]
    - { name: "{@event.leave}" }
