# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.scriptorium}"
floors: 3+

theme: abyss
size: [19, 11, 17]
shape: square
ceiling: gable
cover: stalls

shop:
  - { card: random, price: "20 + 5 * {floor}" }
  - name: "{@ware.page.name}"
    text: "{@ware.page.text}"
    icon: map
    price: "30 + 5 * {floor}"
    run: ["draft"]
  - name: "{@ware.chapter.name}"
    text: "{@ware.chapter.text}"
    icon: book
    price: "45 + 5 * {floor}"
    run: ["draft"]
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "25 + 5 * {floor}"
    run: ["flask 1"]
