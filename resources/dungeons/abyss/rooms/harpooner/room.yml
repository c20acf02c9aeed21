# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.harpooner}"
floors: [2, 4+]

theme: sunken
size: [19, 10, 17]
shape: square
ceiling: gable
cover: stores

shop:
  - { card: ambush, price: "15 + 5 * {floor}" }
  - { card: harpoon, price: "15 + 5 * {floor}" }
  - { card: piercing_shot, price: "15 + 5 * {floor}" }
  - { card: arrow_storm, price: "35 + 5 * {floor}" }
  - { card: next_quarry, price: "35 + 5 * {floor}" }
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
