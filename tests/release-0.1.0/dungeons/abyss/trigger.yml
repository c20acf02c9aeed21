# yaml-language-server: $schema=../../schemas/trigger.schema.json
# Scripts for moments of a run. An entry may narrow its event by floor, room or kind.
# 在一局的各个时刻执行的脚本。可以用 floor、room 或 kind 缩小范围。
run-start: ["message {@story.welcome}"]

floor-start:
  - { floor: 3, run: ["effect fire_resistance 120s", "message {@story.heat}"] }

room-enter:
  - { kind: elite, run: ["sound entity.ravager.roar 0.6 0.7"] }
  - { kind: rest, run: ["effect saturation 10"] }
  - { kind: boss, floor: 1, run: ["message {@story.circles}"] }

room-clear:
  - { kind: boss, floor: [5, 10, 15, 20], run: ["rogue scale damage=1.1", "message {@story.deeper}"] }

player-down: ["message {@story.fallen}"]

run-end: ["if {won} = 1 then message {@story.daylight}"]
