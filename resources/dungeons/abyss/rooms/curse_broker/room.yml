# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Every blessing here is cheap, and has a curse.
# 这里的祝福都很便宜，也都带着诅咒。
type: shop
name: "{@room.curse-broker}"
floors: 3+

theme: abyss
size: [17, 10, 17]
shape: octagon
ceiling: dome
cover: cages

shop:
  - { card: glass_blade, price: "15 + 5 * {floor}" }
  - { card: tower_shield, price: "15 + 5 * {floor}" }
  - { card: pauper, price: "40 + 5 * {floor}" }
  - { card: lichs_bargain, price: "90 + 5 * {floor}" }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
