# yaml-language-server: $schema=schemas/world-scaling.schema.json
# Levels for mobs outside dungeons. Nothing here has any effect until `enabled` is true. See /cd admin scaling too.
# 地牢之外的怪物等级。enabled 为 true 之前，这里的设置均不生效。也可使用 /cd admin scaling。
enabled: false

# Mobs follow the player's level plus the offset. For levels by place, remove the # before `level` and the first rule.
# 怪物跟随玩家等级加偏移。要按地点决定等级，请删除 level 和第一条规则前的 #。
# level: "1 + floor(max(0, {distance} - 250) / 100)"
player-level: { source: highest, several: nearest, range: 64 }
offset: { use-general: true, general: 0 }
# A rule can set any key of this file, for the mobs that fit its `when`. 规则可以为符合 when 的怪物设置本文件的任何键。
rules:
#  - { when: { worlds: ["*_nether"] }, level: "{level} + 10" }
#  - { when: { distances: 0-100 }, enabled: false }

# upscale lifts a weaker mob to its target level; downscale lowers a stronger one. upscale 提升较弱的怪物；downscale 降低较强的怪物。
categories:
  boss: { upscale: true, downscale: false }
  guard: { upscale: false, downscale: false }
  humanoid: { upscale: true, downscale: false }
  beast: { upscale: true, downscale: false }
  monster: { upscale: true, downscale: false }

# What a {level} does, beside the mob's {natural} one. 等级 {level} 的效果；{natural} 是怪物的天然等级。
formulas:
  health: "(1 + 0.04 * {level}) / (1 + 0.04 * {natural})"
  damage: "(1 + 0.02 * {level}) / (1 + 0.02 * {natural})"
  armor: "clamp(({level} - {natural}) / 10, 0, 6)"
  # These need Paper. 以下两项需要 Paper。
  # speed: "1 + min({level} - {natural}, 60) / 400"
  # size: "1 + min({level} - {natural}, 60) / 300"
equipment:
#  - { levels: 20+, chance: 50%, head: iron_helmet, hand: iron_sword }
health: { enabled: false, use-general: true, general: 100 }
label: { enabled: true, format: "{color}{title} &c{health}/{max_health}" }

# Nothing is saved on a mob, unless you set `outline: true`, or `mythic` to `level` or `both`.
# 除非设置 outline: true，或把 mythic 设为 level 或 both，否则不会在怪物身上保存任何数据。
elites: { enabled: false, chance: 5, levels: 2..5, health: 150..200, glow: true, outline: false, affixes: [abyss] }
mythic: multipliers

# While drops are on, farms get nothing extra. 开启额外掉落后，刷怪塔不会得到任何额外收益。
experience-follows-level: false
drops:
  enabled: false
  multiplier: "1 + max(0, {level} - {natural}) / 25"
  tables:
  #  deep: { levels: 20+, chance: 5%, items: { diamond: 1 }, money: "2 * {level}", crystals: 1 }
