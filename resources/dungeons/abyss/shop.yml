# yaml-language-server: $schema=../../schemas/shop.schema.json
# Unlocks for this dungeon, sold in /cd shop. They are off in the daily run, and give no items.
# 本地牢的解锁类商品，在 /cd shop 中出售。它们在每日挑战中无效，也不给任何物品。
# The achievement first_steps pays for the reroll, so even a lost first run buys something.
# 成就 first_steps 的奖励正好够买 reroll，所以第一局即使失败也有东西可买。
wares:
  reroll:
    name: "{@unlock.reroll.name}"
    text: "{@unlock.reroll.text}"
    icon: ender_eye
    price: 10
    rerolls: 1

  gamblers_pack:
    name: "{@unlock.gamblers-pack.name}"
    text: "{@unlock.gamblers-pack.text}"
    icon: gold_nugget
    price: 40
    cards: [loaded_dice, clean_hands, hush_money, all_in]

  ember_pack:
    name: "{@unlock.ember-pack.name}"
    text: "{@unlock.ember-pack.text}"
    icon: blaze_powder
    price: 120
    cards: [backdraft, stoker, rime_coat, ice_shell]

  zealots_pack:
    name: "{@unlock.zealots-pack.name}"
    text: "{@unlock.zealots-pack.text}"
    icon: candle
    price: 240
    cards: [cull, blood_trail, overcharge, litany]

  ground_slam:
    name: "{@unlock.ground-slam.name}"
    text: "{@unlock.ground-slam.text}"
    icon: cobbled_deepslate
    price: 100
    abilities: { knight: ground_slam }
    cards: [ground_slam]

  riposte:
    name: "{@unlock.riposte.name}"
    text: "{@unlock.riposte.text}"
    icon: stone_sword
    price: 100
    abilities: { duellist: riposte }
    cards: [riposte]

  caltrops:
    name: "{@unlock.caltrops.name}"
    text: "{@unlock.caltrops.text}"
    icon: iron_nugget
    price: 100
    abilities: { archer: caltrops }
    cards: [caltrops]

  halo:
    name: "{@unlock.halo.name}"
    text: "{@unlock.halo.text}"
    icon: glowstone_dust
    price: 100
    abilities: { cleric: halo }
    cards: [halo]

  wider_draft:
    name: "{@unlock.wider-draft.name}"
    text: "{@unlock.wider-draft.text}"
    icon: bookshelf
    price: 600
    requires: [reroll]
    draft-choices: 1

  extra_life:
    name: "{@unlock.extra-life.name}"
    text: "{@unlock.extra-life.text}"
    icon: totem_of_undying
    price: 1000
    lives: 1
