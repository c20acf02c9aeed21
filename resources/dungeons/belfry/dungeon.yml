# yaml-language-server: $schema=../../schemas/dungeon.schema.json
# A short story. Its rooms come in the order of floors.yml.
# 一个短篇故事。房间顺序见 floors.yml。
name: "{@name}"
description: ["{@description}"]
icon: bell
floors: 1
players: 1-4
gear: synced
party-bonus: { health: "1 + 0.5 * ({players} - 1)" }

# Every run is the same, so a daily run would add nothing, and few runs are paid.
# 每一局都相同，所以不设每日挑战，有奖励的次数也较少。
entry: { paid-runs-a-day: 3, daily: false }
floor-clear: { crystals: 8 }
