# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
theme: cellar
# For the gold of this run.
# 使用本局的金币购买。
shop:
  - { card: random, price: 30 }
  - { item: golden_apple, price: "20 + 2 * {floor}" }
  - { name: "{@flask}", icon: honey_bottle, price: 30, run: ["flask 1"] }
