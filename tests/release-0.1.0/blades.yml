# yaml-language-server: $schema=schemas/blades.schema.json
# Soul blades, the game between runs. It is off until an admin runs /cd blade on. Apply changes with /cd admin reload.
# 魂刃：冒险之余的小游戏。管理员输入 /cd blade on 后开启。修改后输入 /cd admin reload 生效。

# Blades, rankings and limits are kept per realm. Servers on one database share the realms of the same name.
# 魂刃、排行榜和各项限制按“界域”分开。共用数据库的子服之间，同名界域互通。
default-realm: main
# Worlds that form a realm of their own, such as   skyblock: [islands, islands_nether]
# 单独组成界域的世界，例如   skyblock: [islands, islands_nether]
realms: {}

# For every price and payout below: crystals, or money (needs Vault and an economy).
# 下方所有价格与收入的货币：crystals（灵魂水晶）或 money（需要 Vault 和经济插件）。
currency: crystals

# Hardness helps in duels, and is never shown.
# 硬度影响决斗胜率，但不会向玩家显示。
claim: { power: 1-10, hardness: 1-10 }
# The power at which each verdict of /cd blade show begins.
# /cd blade show 中各档评语所需的力量。
tiers: { keen: 15, bright: 50, fabled: 150, mythic: 500 }

temper:
  # Refused before the first. From there the odds go from rushed-odds to odds, which they reach at the second.
  # 前一个时间之内不能淬炼；之后概率由 rushed-odds 渐变，到后一个时间变为 odds。
  wait-minutes: 10
  safe-minutes: 30
  odds: { rise: 0.5, fall: 0.3 }
  rushed-odds: { rise: 0.25, fall: 0.6 }
  gain: 1-4
  loss: 1-4

duel:
  # With false, a duel happens at once, even against a player who is offline.
  # 设为 false 时，决斗无需对方同意，对方离线也可进行。
  consent: true
  answer-seconds: 60
  # Challenges that one player may make within the window; and, without consent, may suffer.
  # 在该时间窗口内，每人可发起的决斗数；以及无需同意时，可被挑战的次数。
  window-minutes: 10
  challenges: 3
  incoming: 3
  same-target-minutes: 10
  # The chance to win is 0.5, moved by up to these for the gaps, and never under least-chance for either side.
  # 胜率以 0.5 为基础，按力量差和硬度差最多增减这么多；任何一方都不低于 least-chance。
  power-edge: 0.3
  hardness-edge: 0.2
  full-hardness-gap: 10
  least-chance: 0.2
  # The power that the winner gains and the loser loses, and a weaker winner's extra.
  # 胜者获得、败者失去的力量，以及以弱胜强的额外奖励。
  stake: 2-5
  upset-prize: 2
  # In place of a winner. Each side's new power is a formula of its {power} and the {other} side's.
  # Add your own, with text: ["{challenger} and {target} ..."]. A chance of 0 turns one off.
  # 取代胜负的罕见结果。双方的新力量由公式给出，可用己方 {power} 和对方 {other}。
  # 可自行添加，并写上 text: ["{challenger} 与 {target} ……"]。chance 为 0 即关闭。
  rare:
    shatter: { chance: 0.025, challenger: "{power} / 2", target: "{power} / 2", shatters: true }
    resonance: { chance: 0.01, challenger: "{power} + 3", target: "{power} + 3" }
    tangle: { chance: 0.01, challenger: "{power} - 2", target: "{power} - 2" }
    lightning: { chance: 0.005, challenger: "{power} + 8", target: "{power}" }

# Add for-sale: false to take one out of the shop.
# 加上 for-sale: false 可将其下架。
charms:
  most-held: 10
  shatter-ward: { price: 20 }
  loss-ward: { price: 10 }
  quick-temper: { price: 5 }
  gamble: { price: 10, chance: 0.6, stake: 10 }
  whetstone: { price: 40, hardness: 1 }
  power: { price: 25, power: 5 }

income:
  # Of all three together. One victory in abyss pays 27.
  # 三者合计的每日上限。通关一次深渊回廊可得 27。
  daily-cap: 20
  checkin: 5
  errand: { pay: 1-2, wait-minutes: 30 }
  expedition: { pay-an-hour: 2, most-pay: 6, a-day: 3, wait-minutes: 30 }

# The share of damage that a blade adds in a run, but not in the daily one. A cap of 0 turns it off.
# 魂刃在冒险中增加的伤害比例（每日挑战除外）。cap 为 0 即关闭。
dungeon-bonus: { formula: "0.01 * sqrt({power})", cap: 0.1 }
