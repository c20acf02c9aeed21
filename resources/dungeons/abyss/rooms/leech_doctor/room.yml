# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Takes half of each price in blood.
# 一半的价钱要用血来付。
type: shop
name: "{@room.leech-doctor}"
floors: [2, 4+]

theme: sunken
size: [19, 9, 17]
shape: round
ceiling: dome
ground: pools
cover: stalls

shop:
  - { card: leech, price: "0 + 5 * {floor}", blood: 4 }
  - { card: random, price: "5 + 5 * {floor}", blood: 6 }
  - { card: feast, price: "10 + 5 * {floor}", blood: 6 }
  - { card: epic, price: "35 + 5 * {floor}", blood: 10 }
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "25 + 5 * {floor}"
    run: ["flask 1"]
