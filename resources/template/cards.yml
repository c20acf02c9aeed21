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
    effects: { life-steal: 0.1 }
