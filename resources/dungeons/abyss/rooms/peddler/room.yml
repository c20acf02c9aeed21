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
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "25 + 5 * {floor}"
    run: ["flask 1"]
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
