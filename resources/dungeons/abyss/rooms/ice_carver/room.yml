# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.ice-carver}"
floors: [2, 4+]

theme: frost
size: [17, 10, 17]
shape: octagon
ceiling: gable
cover: statues

shop:
  - { card: frostbite, price: "15 + 5 * {floor}" }
  - { card: ice_lance, price: "15 + 5 * {floor}" }
  - { card: blizzard, price: "35 + 5 * {floor}" }
  - { card: cold_snap, price: "35 + 5 * {floor}" }
  - { card: shatter, price: "60 + 5 * {floor}" }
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
