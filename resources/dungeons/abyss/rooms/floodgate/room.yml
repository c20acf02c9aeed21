# yaml-language-server: $schema=../../../../schemas/room.schema.json
# max-per-run keeps the bargain from compounding in an endless run.
# max-per-run 可以防止这笔交易在无尽模式中无限叠加。
type: event
name: "{@room.floodgate}"
floors: [2, 4+]
max-per-run: 1

theme: sunken
size: [19, 11, 19]
shape: cross
ceiling: gable
ground: canals
cover: pillars

event:
  text: "{@event.floodgate.text}"
  choices:
    - name: "{@event.floodgate.flood.name}"
      text: "{@event.floodgate.flood.text}"
      icon: water_bucket
      blood: 10
      run: ["rogue scale health=0.96"]
    - name: "{@event.floodgate.drain.name}"
      text: "{@event.floodgate.drain.text}"
      icon: bucket
      run: ["gold 50", "rogue scale damage=1.05"]
    - { name: "{@event.leave}" }
