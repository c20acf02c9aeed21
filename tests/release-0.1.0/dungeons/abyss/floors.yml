# yaml-language-server: $schema=../../schemas/floors.schema.json
# Later layers win: default, every, floors, last.
# 后面的层级覆盖前面的：default、every、floors、last。
default:
  rooms: 4-5
  types: { combat: 45, elite: 16, event: 18, reward: 9 }
  no-repeat: 6
  before-boss: [rest, shop]

floors:
  "1": { rooms: 3, max: { elite: 1 } }
  "2": { guarantee: { elite: 1 } }

every:
  "5": { guarantee: { shop: 1 } }
  "10": { boss-pool: [boss_lich] }

last:
  boss-pool: [boss_lich]
  draft: false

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
