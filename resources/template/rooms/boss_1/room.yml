# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: boss
theme: ember
waves:
  - mobs:
      # With MythicMobs: { type: "mythic:SkeletonKing", boss: true, fallback: wither_skeleton }
      # 使用 MythicMobs 时：{ type: "mythic:SkeletonKing", boss: true, fallback: wither_skeleton }
      - { type: wither_skeleton, boss: true, name: "{@boss.name}", health: 80 }
# Scripts by the boss's share of health.
# 按首领剩余生命比例执行的脚本。
phases:
  - { at: 0.5, run: ["message {@boss.enraged}", "spawn zombie 2"], every: 8s, repeat: ["blast at=players damage=4"] }
