# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.fire-eater}"
floors: 3+

theme: ember
size: [17, 10, 17]
shape: round
ceiling: dome
cover: braziers

shop:
  - { card: spark, price: "15 + 5 * {floor}" }
  - { card: flame_breath, price: "15 + 5 * {floor}" }
  - { card: cinder_burst, price: "35 + 5 * {floor}" }
  - { card: meteor, price: "35 + 5 * {floor}" }
  - { card: wildfire, price: "35 + 5 * {floor}" }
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
