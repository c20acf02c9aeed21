# yaml-language-server: $schema=../../schemas/dungeon.schema.json
# {@name} is looked up in this dungeon's lang folder. Plain text works too: name: "&5My Dungeon"
# {@name} 取自本地牢的 lang 文件夹。也可以直接写文字：name: "&5我的地牢"
name: "{@name}"
floors: 3
players: 1-4
party-bonus:
  health: "1 + 0.5 * ({players} - 1)"
  damage: "1 + 0.35 * ({players} - 1)"
  amount: "1 + 0.25 * ({players} - 1)"
icon: crying_obsidian

# Everyone fights as if in iron gear, and heals from flasks, not from food.
# 所有人都按铁质装备计算伤害；治疗靠药瓶，不靠食物。
gear: synced

# The first is the default. 第一个为默认模式。
modes:
  normal: { name: "{@mode.normal}" }
  hard: { name: "{@mode.hard}", health: 1.5, damage: 1.25, rewards: 1.5 }
  endless: { name: "{@mode.endless}", floors: endless, retreat-every: 5 }

# For each player after each boss. min() keeps a deep endless run from paying ever more.
# 每位玩家击败首领后的奖励。min() 让无尽模式的奖励不会无限增长。
floor-clear:
  crystals: "min(5 + 2 * {floor}, 25)"
  heal: 0.5
  rewards:
    - "give iron_ingot min({floor},3)"
    - "give experience_bottle 2"
    - "if {floor} >= 3 then chance 25% give diamond"

# A middling run. Half of each figure scores in full.
# 中等水平一局的标准。达到各数值的一半即得满分。
grade: { minutes-a-floor: 5, hits-a-floor: 20 }

# The layers add up, and their multipliers multiply: ascension 12 about doubles mob damage and pay.
# 各级效果累加，倍率相乘：进阶 12 的怪物伤害和奖励都约为两倍。
ascensions:
  - name: "{@ascension.elites.name}"
    text: "{@ascension.elites.text}"
    elite-affixes: 1
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 10"]
  - name: "{@ascension.prices.name}"
    text: "{@ascension.prices.text}"
    prices: 1.25
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 10"]
  # Its rule is in the bosses' room.yml: the moves with `ascension: 3`.
  # 这一级的规则写在首领的 room.yml 中：带有 ascension: 3 的招式。
  - name: "{@ascension.tricks.name}"
    text: "{@ascension.tricks.text}"
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 15"]
  - name: "{@ascension.champions.name}"
    text: "{@ascension.champions.text}"
    champions: 1
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 15"]
  - name: "{@ascension.healing.name}"
    text: "{@ascension.healing.text}"
    healing: 0.85
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 20"]
  - name: "{@ascension.curse.name}"
    text: "{@ascension.curse.text}"
    effects: { on-hurt: ["boost 3s damage=-0.2"] }
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 20"]
  - name: "{@ascension.timer.name}"
    text: "{@ascension.timer.text}"
    floor-minutes: 6
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 25"]
  - name: "{@ascension.drafts.name}"
    text: "{@ascension.drafts.text}"
    draft-choices: -1
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 25"]
  - name: "{@ascension.pauses.name}"
    text: "{@ascension.pauses.text}"
    pauses: 0.85
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 30"]
  - name: "{@ascension.flasks.name}"
    text: "{@ascension.flasks.text}"
    effects: { flasks: -1 }
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 30"]
  - name: "{@ascension.warnings.name}"
    text: "{@ascension.warnings.text}"
    warnings: 0.9
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 40"]
  # Its rule is in the bosses' room.yml: the moves with `ascension: 12`.
  # 这一级的规则写在首领的 room.yml 中：带有 ascension: 12 的招式。
  - name: "{@ascension.rites.name}"
    text: "{@ascension.rites.text}"
    health: 1.03
    damage: 1.055
    rewards: 1.06
    bounty: ["crystals 60"]

# The weekly run takes these in turn.
# 每周挑战轮流使用这些变异规则。
mutators:
  glass:
    name: "{@mutator.glass.name}"
    text: "{@mutator.glass.text}"
    damage: 1.5
    effects: { damage: 0.5, ability-damage: 0.5 }
    rewards: 1.2
  swarm:
    name: "{@mutator.swarm.name}"
    text: "{@mutator.swarm.text}"
    amount: 1.6
    health: 0.75
    rewards: 1.2
  sorcery:
    name: "{@mutator.sorcery.name}"
    text: "{@mutator.sorcery.text}"
    effects: { cooldown: -0.5, damage: -0.5 }
    rewards: 1.2
  thirst:
    name: "{@mutator.thirst.name}"
    text: "{@mutator.thirst.text}"
    effects: { flasks: -3, on-kill: ["heal 0.5"] }
    rewards: 1.2
  gold_rush:
    name: "{@mutator.gold-rush.name}"
    text: "{@mutator.gold-rush.text}"
    effects: { gold: 1, on-hurt: ["gold -4"] }
    rewards: 1.2
  tourney:
    name: "{@mutator.tourney.name}"
    text: "{@mutator.tourney.text}"
    champions: 2
    draft-choices: 2
    rewards: 1.2
  rush:
    name: "{@mutator.rush.name}"
    text: "{@mutator.rush.text}"
    floor-minutes: 4
    effects: { speed: 0.25, attack-speed: 0.15 }
    rewards: 1.2
  powder:
    name: "{@mutator.powder.name}"
    text: "{@mutator.powder.text}"
    health: 1.2
    effects: { on-kill: ["blast at=here hurts=mobs warning=0 radius=4 damage=8"] }
    rewards: 1.2
