# yaml-language-server: $schema=../../schemas/items.schema.json
items:
  bell_tongue:
    type: lightning_rod
    name: "&6{@item.tongue.name}"
    lore: ["{@item.tongue.lore}"]
    quest: true
  # A keepsake: no better than a sword from an enchanting table.
  # 纪念品：不比附魔台做出的剑更强。
  vesper:
    type: iron_sword
    name: "<gradient:gold:yellow>{@item.vesper.name}</gradient>"
    lore: ["{@item.vesper.lore}"]
    enchantments: { smite: 2, unbreaking: 2 }
