# yaml-language-server: $schema=../../schemas/floors.schema.json
# Later layers win: default, every, floors, last.
# 后面的层级覆盖前面的：default、every、floors、last。
default:
  rooms: 4-5
  types: { combat: 45, elite: 16, event: 18, reward: 9 }
  no-repeat: 6
  before-boss: [rest, shop]

  # Each fight's door shows one. A card is a draft from one family, which the door names.
  # 每扇战斗之门显示其中一项。card 是一次只含某个流派的抽选，流派写在门上。
  prizes:
    - { type: card, weight: 14, instead: "35 + 5 * {floor}" }
    - { type: upgrade, weight: 8, instead: "35 + 5 * {floor}" }
    - { type: gold, weight: 50 }
    - { type: crystals, weight: 14, amount: 2 }
    - { type: flask, weight: 14 }

  # Bonuses and chests give only what ends with the run, so they add nothing to the server's economy.
  # 目标奖励和宝箱只给本局有效的东西，不会影响服务器的经济。
  chests:
    - { chance: 20%, run: ["gold 6 + 2 * {floor}"] }
    - chance: 20%
      hidden: true
      loot:
        table:
          - { weight: 3, run: "gold 15 + 3 * {floor}" }
          - { weight: 2, run: ["flask 1", "message {@story.flask}"] }
          - { weight: 1, run: "draft" }

  # A floor's own list of goals or traps replaces the list here.
  # 某层自己的目标或陷阱列表会替换这里的列表。
  goal-chance: 40%
  goals:
    - { type: survive, seconds: 35, bonus: ["flask 1", "message {@story.flask}"] }
    - { type: hold }
    - { type: destroy, seconds: 60 }
    - { type: hunt, text: "{@goal.herald}", mob: herald, seconds: 45 }
    - { type: collect, seconds: 60 }
    - { type: defend, seconds: 35, totem: { health: 240 }, bonus: ["draft"] }
    - type: reach
      count: 5
      seconds: 40
      every: 4s
      repeat: ["blast at=players radius=2 damage=3 warning=30"]
      bonus: ["gold 4 + 2 * {floor}"]
  traps:
    - { chance: 30%, count: 3-5, run: ["blast at=here radius=2.5 damage=4 warning=30"] }

floors:
  "1":
    rooms: 3
    max: { elite: 1 }
    # More cards, so that most players meet an ultimate early. There is little to upgrade yet.
    # 多给祝福，让多数玩家尽早遇到终极技能。此时还没有什么可强化的。
    prizes:
      - { type: card, weight: 55, instead: "35 + 5 * {floor}" }
      - { type: gold, weight: 25 }
      - { type: crystals, weight: 10, amount: 2 }
      - { type: flask, weight: 10 }
    goals:
      - { type: hunt, text: "{@goal.turnkey}", mob: turnkey, seconds: 45 }
      - { type: destroy, text: "{@goal.grubs}", mob: grub, seconds: 60 }
      - { type: collect, text: "{@goal.lamp}", count: 3, seconds: 60 }
    traps:
      - chance: 20%
        count: 2-3
        run: ["blast at=here radius=2 damage=2 warning=30 particle=crit sound=block.stone.break"]

  "2":
    guarantee: { elite: 1 }
    goals:
      - { type: hold, text: "{@goal.warmth}", weight: 3 }
      - { type: hunt, text: "{@goal.thief}", weight: 2, mob: pearl_thief, seconds: 45 }
      - type: defend
        text: "{@goal.sentinel}"
        weight: 2
        seconds: 35
        totem: { name: "{@mob.sentinel}", health: 160 }
        bonus: ["draft"]
      # A race skips most of the fight, so it pays the least.
      # 赛跑可以跳过大部分战斗，所以奖励最少。
      - type: reach
        text: "{@goal.beacons}"
        weight: 2
        count: 5
        seconds: 45
        every: 4s
        repeat: ["blast at=players radius=2 damage=3 warning=30 color=aqua particle=splash sound=entity.generic.splash"]
        bonus: ["gold 4 + 2 * {floor}"]
    traps:
      - chance: 30%
        count: 3-4
        run:
          - "blast at=here radius=2 damage=3 warning=30 particle=snowflake sound=block.glass.break then status target chill 2s"

  "3":
    goals:
      - type: survive
        text: "{@goal.cinders}"
        seconds: 35
        every: 7s
        repeat: ["blast at=players radius=2 damage=3 warning=30"]
        bonus: ["flask 1", "message {@story.flask}"]
      - { type: destroy, text: "{@goal.hearts}", mob: slag_heart, seconds: 60 }
      - { type: collect, text: "{@goal.embers}", seconds: 60 }
      - { type: hunt, text: "{@goal.herald}", mob: herald, seconds: 45 }

every:
  "5": { guarantee: { shop: 1 } }
  "10": { boss-pool: [boss_lich] }

last:
  draft: false

# Each combat and elite room has three halls. The run's seed picks one.
# 每个战斗房和精英房有三种大厅，由每局的种子选定其一。
hall-variants: 3

scaling:
  level: "{floor} - 1"
  health: "1 + 0.18 * ({floor} - 1)"
  damage: "1 + 0.1 * ({floor} - 1)"
  amount: "1 + 0.03 * ({floor} - 1)"

names:
  "1": "{@floor.cellars}"
  "2": "{@floor.halls}"
  "3": "{@floor.throne}"
  default: "{@floor.depth}"

on-floor-start:
  - "sound block.bell.use 1 0.5"
  - "message {@story.descend}"

on-floor-clear:
  - "sound entity.player.levelup"
  - "delay 1s"
  - "if {floor} != {floors} then message {@story.stirs}"
