# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.reliquary}"
floors: 3+

theme: sand
size: [17, 11, 19]
shape: cross
ceiling: vault
cover: stalls

shop:
  - { card: devotion, price: "15 + 5 * {floor}" }
  - { card: meditation, price: "15 + 5 * {floor}" }
  - { card: sanctuary, price: "35 + 5 * {floor}" }
  - { card: sunbeam, price: "35 + 5 * {floor}" }
  - { card: phoenix, price: "120 + 5 * {floor}" }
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
