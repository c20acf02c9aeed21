# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Half the price, but a blessing may break as you buy it.
# 价格只要一半，但祝福可能一买就碎。
type: shop
name: "{@room.junk-stall}"
floors: [1, 4+]

theme: crypt
size: [19, 8, 17]
shape: square
ceiling: flat
cover: stalls

shop:
  - { card: common, price: "5 + 5 * {floor}", chance: 60% }
  - { card: rare, price: "15 + 5 * {floor}", chance: 60% }
  - { card: epic, price: "30 + 5 * {floor}", chance: 50% }
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
