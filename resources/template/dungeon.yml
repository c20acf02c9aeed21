# yaml-language-server: $schema=../../schemas/dungeon.schema.json
# Apply changes with /cd admin reload. A text such as {@name} is in lang/; you may also just write "&6My Dungeon".
# 修改后输入 /cd admin reload 生效。{@name} 这样的文本在 lang/ 中，也可以直接写成 "&6我的地牢"。

# Left out, the name is the folder's.
# 不写名称时，使用文件夹名。
# name: "&6My Dungeon"

# A number, or endless. Each floor ends with a boss.
# 层数，或 endless（无尽）。每层以首领结束。
floors: 2
players: 1-4

# synced: everyone fights as if in iron gear, and heals from flasks. own: players' own gear counts in full.
# synced：所有人都按铁质装备计算伤害，靠药瓶治疗。own：完全按玩家自己的装备计算。
gear: synced

# The first is the default. Play another with /cd play <dungeon> hard.
# 第一个为默认模式。其他模式：/cd play <地牢> hard。
# MythicMobs mobs grow by level, and all others by health and damage.
# MythicMobs 怪物按 level 成长，其他怪物按 health 和 damage 成长。
modes:
  normal: { name: "{@mode.normal}" }
  hard: { name: "{@mode.hard}", level: 8, health: 1.5, damage: 1.25, rewards: 1.5 }
party-bonus:
  level: "4 * ({players} - 1)"
  health: "1 + 0.25 * ({players} - 1)"

# What each player gets for a floor.
# 每位玩家通过一层的所得。
floor-clear:
  crystals: "min(5 + 2 * {floor}, 25)"
  heal: 0.5
  rewards: ["give iron_ingot {floor}"]
# The share of carried crystals that a defeat leaves.
# 失败时保留的水晶比例。
wipe-keeps: 0.5

# Also: permission, cooldown-seconds, key, fee, practice, daily.
# 还可设置：permission、cooldown-seconds、key、fee、practice、daily。
entry:
  paid-runs-a-day: 5
  paid-floors-a-day: 30
