# yaml-language-server: $schema=../../schemas/items.schema.json
# Name an item by its id in `give`, a key, a ware or a mob's equipment.
# 在 give、钥匙、商品或怪物的装备中，用 ID 引用物品。
items:
  ember_blade:
    type: iron_sword
    name: "<gradient:gold:red>{@item.ember-blade}</gradient>"
    enchantments: { sharpness: 2 }
    attributes: { attack_damage: 1 }
