# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.storm-seller}"
floors: [2, 4+]

theme: frost
size: [17, 12, 17]
shape: round
ceiling: dome
cover: stalls

shop:
  - { card: quick_hands, price: "15 + 5 * {floor}" }
  - { card: chain_lightning, price: "15 + 5 * {floor}" }
  - { card: momentum, price: "35 + 5 * {floor}" }
  - { card: cyclone, price: "35 + 5 * {floor}" }
  - { card: static, price: "35 + 5 * {floor}" }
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
