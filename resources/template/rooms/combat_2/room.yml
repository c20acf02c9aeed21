# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
theme: grotto
# Among the rooms of its kind. Add `floors: 2+` to hold it to some floors.
# 在同类房间中的权重。加上 `floors: 2+` 可限定楼层。
weight: 10
waves:
  - mobs:
      - { type: spider, count: 2-3 }
      - { type: husk, equipment: { hand: stone_sword } }
