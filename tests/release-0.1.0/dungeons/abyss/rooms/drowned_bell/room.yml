# yaml-language-server: $schema=../../../../schemas/room.schema.json
# `rogue scale` lasts for the run, so one player can bargain for the whole party.
# rogue scale 持续整局，一个人的交易会影响全队。
# max-per-run keeps the bargain from compounding in an endless run.
# max-per-run 可以防止这笔交易在无尽模式中无限叠加。
type: event
name: "{@room.drowned-bell}"
floors: [2, 4+]
max-per-run: 3

theme: sunken
size: [19, 15, 19]
shape: octagon
ceiling: gable
ground: canals
cover: pillars

event:
  text: "{@event.drowned-bell.text}"
  choices:
    - name: "{@event.drowned-bell.ring.name}"
      text: "{@event.drowned-bell.ring.text}"
      icon: bell
      run: ["sound block.bell.use 1 0.5", "card epic", "rogue scale health=1.1"]
    - name: "{@event.drowned-bell.strip.name}"
      text: "{@event.drowned-bell.strip.text}"
      icon: shears
      run: ["gold 25"]
    - { name: "{@event.leave}" }
