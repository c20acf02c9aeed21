# yaml-language-server: $schema=schemas/world-scaling.schema.json
# Mobs outside dungeons follow the player's level. Change it here and /cd admin reload, or with /cd admin scaling.
# 地牢之外的怪物跟随玩家等级。可在此修改后 /cd admin reload，或使用 /cd admin scaling。

# Nothing below has any effect until this is true.
# 此项为 true 之前，以下设置均不生效。
enabled: false
experience-follows-level: false
# Whether mobs from spawners, and their offspring, get that bonus too.
# 刷怪笼的怪物及其后代是否也有经验加成。
spawner-experience: false
# Also scale mobs that can't attack, such as cows and villagers.
# 是否也缩放牛、村民等不会攻击的生物。
passive-mobs: false

player-level:
  # highest (experience level reached), current, floor (best dungeon floor), or placeholder.
  # highest（达到过的最高经验等级）、current（当前）、floor（地牢最深层数）或 placeholder（变量）。
  source: highest
  # placeholder: "%auraskills_power%"
  # With several players within `range` blocks: nearest, lowest, average or highest.
  # range 格内有多名玩家时：nearest（最近）、lowest（最低）、average（平均）或 highest（最高）。
  several: nearest
  range: 64

# Added to the player's level: -20 to 20, or a range such as 3..8. Without use-general, each category has its own.
# 加在玩家等级上：-20 到 20，或 3..8 这样的范围。use-general 为 false 时各类别单独设置。
offset: { use-general: true, general: 0 }
# In percent, 10 to 500, on top of what the level gives.
# 百分比，10 到 500，叠加在等级带来的生命值之上。
health: { enabled: false, use-general: true, general: 100 }
elites: { enabled: false, chance: 5, levels: 2..5, health: 150..200, glow: true }

# upscale lifts a weaker mob to the target level; downscale lowers a stronger one.
# upscale 把较弱的怪物提升到目标等级；downscale 把较强的怪物降低。
categories:
  boss: { upscale: true, downscale: false, offset: 0, health: 100 }
  guard: { upscale: false, downscale: false, offset: 0, health: 100 }
  humanoid: { upscale: true, downscale: false, offset: 0, health: 100 }
  beast: { upscale: true, downscale: false, offset: 0, health: 100 }
  monster: { upscale: true, downscale: false, offset: 0, health: 100 }

# Over the built-in table. `scale: false` leaves a type alone.
# 覆盖内置表。scale: false 表示不缩放该类型。
mobs:
  zombie: { category: monster, level: 3, min-level: 1 }
  # "mythic:SkeletonKing": { category: boss }

# Multipliers, from the mob's {level} and its {natural} level.
# 倍率，由怪物当前等级 {level} 和天然等级 {natural} 算出。
formulas:
  health: "(1 + 0.04 * {level}) / (1 + 0.04 * {natural})"
  damage: "(1 + 0.02 * {level}) / (1 + 0.02 * {natural})"
  experience: "(1 + 0.05 * {level}) / (1 + 0.05 * {natural})"
# A mob so many levels above a player hits them this much harder.
# 怪物高出玩家这么多级时，伤害再乘以这个倍数。
steps: { 10: 1.25, 20: 1.5 }
# level: a MythicMobs mob only gets the level. both: also the multipliers.
# level：MythicMobs 怪物只改变等级。both：同时应用倍率。
mythic: level

label: { enabled: true, max-level: 105 }
exclude:
  worlds: []
  spawn-reasons: []
