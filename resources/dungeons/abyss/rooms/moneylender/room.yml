# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.moneylender}"
floors: [1, 4+]

theme: crypt
size: [17, 9, 17]
shape: octagon
ceiling: groin
cover: stalls

shop:
  - { card: magpie, price: "10 + 5 * {floor}" }
  - { card: bounty, price: "10 + 5 * {floor}" }
  - { card: coin_toss, price: "15 + 5 * {floor}" }
  - { card: usury, price: "25 + 5 * {floor}" }
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "25 + 5 * {floor}"
    run: ["flask 1"]
