# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.herbalist}"
floors: [1, 4+]

theme: grotto
size: [19, 9, 17]
shape: cavern
ceiling: cave
cover: mushrooms

shop:
  - { card: troll_heart, price: "15 + 5 * {floor}" }
  - { card: rations, price: "20 + 5 * {floor}" }
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "15 + 5 * {floor}"
    run: ["flask 1"]
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "5 + 5 * {floor}"
    run: ["heal 50%"]
