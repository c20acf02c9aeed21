# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.cobbler}"
floors: [1, 4+]

theme: cellar
size: [17, 9, 17]
shape: square
ceiling: vault
cover: stores

shop:
  - { card: light_feet, price: "10 + 5 * {floor}" }
  - { card: gale_step, price: "10 + 5 * {floor}" }
  - { card: ember_step, price: "10 + 5 * {floor}" }
  - { card: frost_step, price: "10 + 5 * {floor}" }
  - { card: bull_rush, price: "10 + 5 * {floor}" }
  - { card: parting_shot, price: "10 + 5 * {floor}" }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
