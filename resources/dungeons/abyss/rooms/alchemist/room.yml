# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Stronger than a blessing of the same price, but soon spent.
# 比同价的祝福更强，但很快就会失效。
type: shop
name: "{@room.alchemist}"
floors: 3+

theme: ember
size: [19, 9, 17]
shape: octagon
ceiling: groin
cover: stores

shop:
  - name: "{@ware.fury.name}"
    text: "{@ware.fury.text}"
    icon: blaze_powder
    price: "15 + 5 * {floor}"
    run: ["boost 180s damage=0.3"]
  - name: "{@ware.quicksilver.name}"
    text: "{@ware.quicksilver.text}"
    icon: ghast_tear
    price: "15 + 5 * {floor}"
    run: ["boost 180s cooldown=-0.25"]
  - name: "{@ware.basalt.name}"
    text: "{@ware.basalt.text}"
    icon: basalt
    price: "15 + 5 * {floor}"
    run: ["boost 180s damage-taken=-0.25"]
  - name: "{@ware.flask.name}"
    text: "{@ware.flask.text}"
    icon: honey_bottle
    price: "20 + 5 * {floor}"
    run: ["flask 1"]
  - name: "{@ware.bandages.name}"
    text: "{@ware.bandages.text}"
    icon: paper
    price: "10 + 5 * {floor}"
    run: ["heal 50%"]
