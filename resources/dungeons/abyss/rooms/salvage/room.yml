# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: shop
name: "{@room.salvage}"
floors: [2, 4+]

theme: sunken
size: [19, 9, 19]
shape: cross
ceiling: groin
cover: stalls

shop:
  - { card: iron_skin, price: "15 + 5 * {floor}" }
  - { card: bramble, price: "15 + 5 * {floor}" }
  - { card: aegis, price: "35 + 5 * {floor}" }
  - { card: challenge, price: "35 + 5 * {floor}" }
  - { card: juggernaut, price: "60 + 5 * {floor}" }
  - name: "{@ware.brine.name}"
    text: "{@ware.brine.text}"
    icon: sea_pickle
    price: "15 + 5 * {floor}"
    run: ["effect absorption 300s 2"]
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
