# yaml-language-server: $schema=../../schemas/trigger.schema.json
# Scripts for moments of a run: run-start, floor-start, floor-clear, room-enter, room-clear, player-down, run-end.
# 在一局的各个时刻执行的脚本：run-start、floor-start、floor-clear、room-enter、room-clear、player-down、run-end。
run-start: ["message {@welcome}"]

# An entry may be held to a floor, a room or a kind.
# 可以用 floor、room 或 kind 限定范围。
room-enter:
  - { kind: boss, run: ["sound entity.wither.spawn 0.5 1"] }
