# yaml-language-server: $schema=../../schemas/cards.schema.json
# Blessings last for one run. Players draft one after these kinds of room, and find more in shops.
# 祝福只在本局有效。通过这些类型的房间后可以抽取，商店里也有出售。
draft: { when: [boss, elite], choices: 3 }

cards:
  edge: { name: "{@card.edge}", text: "{@card.edge-text}", icon: iron_sword, stacks: 3, effects: { damage: 0.2 } }
  heart: { name: "{@card.heart}", text: "{@card.heart-text}", icon: apple, stacks: 3, effects: { max-health: 4 } }
  haste: { name: "{@card.haste}", text: "{@card.haste-text}", icon: feather, stacks: 2, effects: { speed: 0.15 } }
  leech:
    name: "{@card.leech}"
    text: "{@card.leech-text}"
    icon: redstone
    # common, rare, epic or legendary.
    # 稀有度：common、rare、epic 或 legendary。
    rarity: rare
    effects: { life-steal: 0.05 }
  # A card with a slot is an ability: skill, ultimate or dash. The swap-hands key casts a skill.
  # 带 slot 的祝福是技能：skill、ultimate 或 dash。按切换副手键施放 skill。
  cleave:
    name: "{@card.cleave}"
    text: "{@card.cleave-text}"
    icon: iron_axe
    slot: skill
    cooldown: 6s
    effects: { on-use: ["cone range=4 angle=120 damage=10 then push 3"] }
  firebolt:
    name: "{@card.firebolt}"
    text: "{@card.firebolt-text}"
    icon: fire_charge
    slot: skill
    cooldown: 6s
    # The line after `then` runs for each foe that is hit.
    # then 之后的内容对每个被命中的敌人执行。
    effects: { on-use: ["bolt range=16 damage=8 then status target burn 3s"] }
