# yaml-language-server: $schema=schemas/config.schema.json
# Cinderdeep. Apply changes with /cd admin reload.
# 修改后输入 /cd admin reload 生效。

# For the console: en, zh_CN, zh_TW, another file in lang/, or auto for the system's language.
# 控制台语言：en、zh_CN、zh_TW、lang/ 中的其他文件，或 auto（跟随系统）。
language: auto
# Each player reads their client's language, where lang/ has it.
# 玩家看到各自客户端的语言（lang/ 中须有对应文件）。
follow-client-language: true

# Runs under way at once, 1 to 500.
# 同时进行的冒险数上限，1 到 500。
max-runs: 20

roguelike:
  door:
    # Doors per choice, 1 to 3, where floors.yml sets no `doors`.
    # 每次选择的门数，1 到 3；floors.yml 中的 doors 优先。
    choices: 2-3
    # With no majority, the door in the lead is taken this long after the first vote.
    # 若无过半票数，首票投出后经过这么多秒，进入得票最多的门。
    vote-seconds: 15

run:
  # How long a disconnected player's place is held, in all, until they fight again.
  # 掉线玩家的位置累计保留多少秒；再次参战后重新计算。
  hold-seconds: 300
  # How long after its last door an interrupted run can be resumed.
  # 中断的冒险在最后一次过门后多少小时内可以继续。
  resume-hours: 24
  # When no mob is hit for this long, those left glow and are pulled into the open.
  # 这么多秒没有怪物被击中时，剩余怪物会发光并被拉回场内。
  straggler-seconds: 30
  scoreboard: true
  # Keep item rewards for /cd claim after the run. Turn it on if each world has its own inventory.
  # 物品奖励留到冒险结束后用 /cd claim 领取。若各世界背包独立，请开启。
  rewards-at-home: false
  # Let the pets of pet plugins stay in a room. They are never enemies.
  # 允许宠物插件的宠物留在房间里。它们不会被当作敌人。
  pets: false
  # How players cast abilities: swap (the swap-hands key and sneak), or items (in the hotbar).
  # Choose items if a skill plugin owns the swap-hands key. Each player can switch with /cd keys.
  # 施放技能的方式：swap（交换副手键和潜行）或 items（快捷栏物品）。
  # 若交换副手键已被技能插件占用，请选 items。玩家可用 /cd keys 自行切换。
  ability-keys: swap
  # Commands that work in a run, besides /cd.
  # 冒险中除 /cd 之外可用的命令。
  allowed-commands: [msg, tell, w, r, reply, me, login, l, register]

performance:
  # Milliseconds of each tick for building rooms and spawning mobs.
  # 每刻用于建造房间和生成怪物的毫秒数。
  tick-budget-ms: 2
  # The most particles that one player is sent in a second. Warnings come first.
  # 每位玩家每秒最多收到的粒子数，预警优先。
  particles-a-second: 800
  # Built rooms kept loaded for the next party, of about 4 chunks each.
  # 保持加载以供复用的房间数，每个约占 4 个区块。
  spare-rooms: 24

# How many daily backups of the database are kept in backups/, up to 100. 0 makes none.
# backups/ 中保留多少份数据库的每日备份，最多 100。0 表示不做每日备份。
daily-backups: 5

# Runs older than this many days are deleted. Balances, statistics, rankings and claims stay. 0 keeps all.
# 删除早于这么多天的冒险记录。余额、统计、排行榜和待领奖励不受影响。0 表示全部保留。
history-days: 0

# Where crystals, blades, runs and rewards are kept: sqlite (a file in this folder), or mysql (MySQL or MariaDB).
# To take your data along, fill in mysql below, reload, and run /cd admin copy mysql before you change this.
# 水晶、魂刃、冒险和奖励的存放位置：sqlite（本目录下的文件）或 mysql（MySQL 或 MariaDB）。
# 如需迁移现有数据：先填写下方的 mysql 并重载，执行 /cd admin copy mysql，再修改此项。
storage: sqlite
mysql:
  host: localhost
  port: 3306
  database: cinderdeep
  user: cinderdeep
  password: ''
  # off, preferred (encrypted if the database offers it), required, or verified (its certificate is checked too).
  # off、preferred（数据库支持时加密）、required（必须加密）或 verified（并验证证书）。
  tls: preferred
  # For verified: a PEM file with your own certificate authority.
  # 用于 verified：自建证书颁发机构的 PEM 文件。
  ca-file: ''
  table-prefix: cinderdeep_
  # Each server of a network needs its own, and keeps it for good.
  # 群组中的每个子服须使用不同的名称，设定后请勿更改。
  server-name: main
