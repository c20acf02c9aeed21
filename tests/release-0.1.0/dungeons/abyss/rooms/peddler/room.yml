# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Prices are formulas, so they keep up with the gold of deeper floors.
# 价格是公式，会随层数和金币收入一起上涨。
type: shop
name: "{@room.peddler}"
floors: [1, 4+]

theme: cellar
size: [19, 10, 17]
shape: square
ceiling: gable
cover: stalls

shop:
  - { card: common, price: "15 + 5 * {floor}" }
  - { card: common, price: "15 + 5 * {floor}" }
  - { card: rare, price: "35 + 5 * {floor}" }
  - { item: bread, amount: 4, price: 8 }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: 10
    run: ["heal 50%"]
