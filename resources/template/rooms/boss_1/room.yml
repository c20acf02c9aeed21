# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: boss
theme: ember
waves:
  - mobs:
      # With MythicMobs: { type: "mythic:SkeletonKing", boss: true, fallback: wither_skeleton }
      # 使用 MythicMobs 时：{ type: "mythic:SkeletonKing", boss: true, fallback: wither_skeleton }
      - { type: wither_skeleton, boss: true, name: "{@boss.name}", health: 200, scale: 1.2, equipment: { hand: bone } }
# Scripts by the boss's share of health.
# 按首领剩余生命比例执行的脚本。
phases:
  - at: 1
    # One move plays each time, and never the same twice running.
    # 每次使用一个招式，不会连续重复。
    every: 6s
    moves:
      # range: blocks to the nearest player. opens: if players dodge, the boss stands still and takes more damage.
      # range：与最近玩家的距离。opens：玩家躲开后，首领会停住并受到更多伤害。
      - { name: "{@boss.slam}", range: 0-5, opens: 3s, run: ["blast at=self radius=4 damage=5 warning=2s color=aqua"] }
      - { name: "{@boss.charge}", run: ["charge range=12 width=3 damage=4 color=white"] }
  - at: 0.5
    run: ["message {@boss.enraged}", "spawn zombie 2"]
    every: 6s
    moves:
      - { name: "{@boss.charge}", run: ["charge range=12 width=3 damage=4 color=white"] }
      - { name: "{@boss.rain}", weight: 2, run: ["blast at=players radius=2.5 damage=4 color=aqua"] }
