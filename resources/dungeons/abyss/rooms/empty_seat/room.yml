# yaml-language-server: $schema=../../../../schemas/room.schema.json
# max-per-run keeps the bargain from compounding in an endless run.
# max-per-run 可以防止这笔交易在无尽模式中无限叠加。
type: event
name: "{@room.empty-seat}"
floors: 3+
max-per-run: 1

theme: abyss
size: [19, 13, 19]
shape: cross
ceiling: gable
ground: terraces
cover: braziers

event:
  text: "{@event.empty-seat.text}"
  choices:
    - name: "{@event.empty-seat.sit.name}"
      text: "{@event.empty-seat.sit.text}"
      icon: golden_helmet
      blood: 6
      run: ["card legendary", "rogue scale damage=1.15"]
    - name: "{@event.empty-seat.kneel.name}"
      text: "{@event.empty-seat.kneel.text}"
      icon: gray_carpet
      run: ["heal 30%"]
    - { name: "{@event.leave}" }
