# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.bazaar}"
floors: 3+

theme: sand
size: [21, 11, 21]
shape: square
ceiling: groin
cover: stalls

shop:
  - { card: common, price: "15 + 5 * {floor}" }
  - { card: rare, price: "35 + 5 * {floor}" }
  - { card: epic, price: "70 + 5 * {floor}" }
  - { card: legendary, price: "140 + 5 * {floor}" }
  - { item: golden_apple, amount: 1, price: "50 + 5 * {floor}" }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: 10
    run: ["heal 50%"]
  - name: "{@ware.map.name}"
    text: "{@ware.map.text}"
    icon: book
    price: "45 + 5 * {floor}"
    run: ["draft"]
