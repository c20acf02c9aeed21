# yaml-language-server: $schema=schemas/shop.schema.json
# What soul crystals buy, in /cd shop. A dungeon's own shop.yml adds its unlocks: see dungeons/abyss/shop.yml.
# 灵魂水晶商店（/cd shop）的商品。各地牢自己的 shop.yml 提供解锁类商品，参见 dungeons/abyss/shop.yml。
enabled: true

# To sell an item, remove the # before the line below.
# 要出售物品，请删除下面那一行开头的 #。
wares:
#  wings: { name: Wings, price: 500, limit: 1, run: ["give elytra"] }
