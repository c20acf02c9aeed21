# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.ferry}"
floors: [2, 4+]

theme: sunken
size: [23, 10, 19]
shape: octagon
ceiling: vault
ground: canals
cover: stalls

shop:
  - { card: common, price: "15 + 5 * {floor}" }
  - { card: random, price: "25 + 5 * {floor}" }
  - { card: rare, price: "35 + 5 * {floor}" }
  - { card: epic, price: "70 + 5 * {floor}" }
  - { item: arrow, amount: 16, price: 12 }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: 10
    run: ["heal 50%"]
  - name: "{@ware.brine.name}"
    text: "{@ware.brine.text}"
    icon: honey_bottle
    price: 25
    run: ["effect absorption 300s 2"]
