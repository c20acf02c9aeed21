# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.grinder}"
floors: [1, 4+]

theme: cellar
size: [17, 8, 17]
shape: octagon
ceiling: flat
cover: stalls

shop:
  - { card: whetstone, price: "15 + 5 * {floor}" }
  - { card: keen_eye, price: "15 + 5 * {floor}" }
  - { card: serrated_edge, price: "15 + 5 * {floor}" }
  - { card: lunge, price: "15 + 5 * {floor}" }
  - { card: executioner, price: "35 + 5 * {floor}" }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
