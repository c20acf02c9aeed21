# yaml-language-server: $schema=../../schemas/floors.schema.json
# Which doors each floor offers. Later layers win: default, every, floors, last.
# See the result with /cd admin rogue preview <dungeon>, or cinderdeep simulate.
# 每层提供哪些门。后面的层级覆盖前面的：default、every、floors、last。
# 可用 /cd admin rogue preview <地牢> 或 cinderdeep simulate 查看效果。
default:
  # Rooms before the boss.
  # 首领之前的房间数。
  rooms: 3-4
  # The weight of each kind of door.
  # 各类门的权重。
  types: { combat: 50, elite: 15, reward: 10, event: 15 }
  no-repeat: 1
  before-boss: [rest, shop]
  # The door of each fight shows one, and clearing the room pays it. There is also crystals.
  # 每扇战斗之门显示其中一项，清空房间后发放。还可以写 crystals（水晶）。
  prizes: [card, upgrade, flask, { type: gold, weight: 3 }]

floors:
  "1": { rooms: 3, max: { elite: 1 } }

last:
  draft: false

# How mobs grow. Each is a multiplier.
# 怪物的成长，均为倍率。
scaling:
  health: "1 + 0.15 * ({floor} - 1)"
  damage: "1 + 0.08 * ({floor} - 1)"
  amount: "1 + 0.05 * ({floor} - 1)"
  cap: { health: 50, damage: 10, amount: 2 }
