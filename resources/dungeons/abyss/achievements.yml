# yaml-language-server: $schema=../../schemas/achievements.schema.json
# Each is judged as a player's run ends, and pays once.
# 成就在玩家的一局结束时判定，只奖励一次。
achievements:
  first_steps:
    name: "{@achievement.first-steps.name}"
    text: "{@achievement.first-steps.text}"
    icon: leather_boots
    if: "{floor} >= 1"
    run: ["crystals 10"]

  cellars:
    name: "{@achievement.cellars.name}"
    text: "{@achievement.cellars.text}"
    icon: trial_key
    if: "{cleared} >= 1"
    run: ["crystals 5"]

  daylight:
    name: "{@achievement.daylight.name}"
    text: "{@achievement.daylight.text}"
    icon: sunflower
    if: "{total_wins} >= 1"
    run: ["crystals 10"]

  knight:
    name: "{@achievement.knight.name}"
    text: "{@achievement.knight.text}"
    icon: shield
    class: knight
    if: "{won} = 1"
    run: ["crystals 10"]

  duellist:
    name: "{@achievement.duellist.name}"
    text: "{@achievement.duellist.text}"
    icon: iron_sword
    class: duellist
    if: "{won} = 1"
    run: ["crystals 10"]

  archer:
    name: "{@achievement.archer.name}"
    text: "{@achievement.archer.text}"
    icon: bow
    class: archer
    if: "{won} = 1"
    run: ["crystals 10"]

  cleric:
    name: "{@achievement.cleric.name}"
    text: "{@achievement.cleric.text}"
    icon: end_rod
    class: cleric
    if: "{won} = 1"
    run: ["crystals 10"]

  hard:
    name: "{@achievement.hard.name}"
    text: "{@achievement.hard.text}"
    icon: netherite_ingot
    mode: hard
    if: "{won} = 1"
    run: ["crystals 15"]

  deep:
    name: "{@achievement.deep.name}"
    text: "{@achievement.deep.text}"
    icon: sculk
    mode: endless
    if: "{cleared} >= 10"
    run: ["crystals 20"]

  climber:
    name: "{@achievement.climber.name}"
    text: "{@achievement.climber.text}"
    icon: ladder
    if: "{won} = 1 and {ascension} >= 4"
    run: ["crystals 10"]

  summit:
    name: "{@achievement.summit.name}"
    text: "{@achievement.summit.text}"
    icon: nether_star
    if: "{won} = 1 and {ascension} >= 12"
    run: ["crystals 25"]

  grade_s:
    name: "{@achievement.grade-s.name}"
    text: "{@achievement.grade-s.text}"
    icon: diamond
    if: "{won} = 1 and {score} >= 90"
    run: ["crystals 20"]

  swift:
    name: "{@achievement.swift.name}"
    text: "{@achievement.swift.text}"
    icon: clock
    if: "{won} = 1 and {minutes} < 12"
    run: ["crystals 15"]

  untouched:
    name: "{@achievement.untouched.name}"
    text: "{@achievement.untouched.text}"
    icon: feather
    if: "{won} = 1 and {hits} <= 30"
    run: ["crystals 20"]

  sober:
    name: "{@achievement.sober.name}"
    text: "{@achievement.sober.text}"
    icon: glass_bottle
    if: "{won} = 1 and {flasks_drunk} = 0"
    run: ["crystals 15"]

  goals:
    name: "{@achievement.goals.name}"
    text: "{@achievement.goals.text}"
    icon: target
    if: "{goals} >= 4"
    run: ["crystals 10"]

  hoarder:
    name: "{@achievement.hoarder.name}"
    text: "{@achievement.hoarder.text}"
    icon: gold_block
    if: "{won} = 1 and {gold} >= 200"
    run: ["crystals 10"]

  blessed:
    name: "{@achievement.blessed.name}"
    text: "{@achievement.blessed.text}"
    icon: bookshelf
    if: "{cards} >= 14"
    run: ["crystals 10"]

  medic:
    name: "{@achievement.medic.name}"
    text: "{@achievement.medic.text}"
    icon: golden_apple
    if: "{revives} >= 3"
    run: ["crystals 10"]

  company:
    name: "{@achievement.company.name}"
    text: "{@achievement.company.text}"
    icon: cake
    if: "{won} = 1 and {players} >= 4"
    run: ["crystals 10"]

  spearhead:
    name: "{@achievement.spearhead.name}"
    text: "{@achievement.spearhead.text}"
    icon: trident
    if: "{won} = 1 and {players} >= 2 and {damage_share} >= 0.6"
    run: ["crystals 10"]

  daily:
    name: "{@achievement.daily.name}"
    text: "{@achievement.daily.text}"
    icon: daylight_detector
    if: "{won} = 1 and {daily} = 1"
    run: ["crystals 10"]

  weekly:
    name: "{@achievement.weekly.name}"
    text: "{@achievement.weekly.text}"
    icon: fermented_spider_eye
    if: "{won} = 1 and {weekly} = 1"
    run: ["crystals 10"]

  slayer:
    name: "{@achievement.slayer.name}"
    text: "{@achievement.slayer.text}"
    icon: zombie_head
    if: "{total_kills} >= 1000"
    run: ["crystals 15"]

  so_close:
    name: "{@achievement.so-close.name}"
    text: "{@achievement.so-close.text}"
    icon: skeleton_skull
    hidden: true
    if: "{won} = 0 and {floor} = {floors}"
    run: ["crystals 5"]
