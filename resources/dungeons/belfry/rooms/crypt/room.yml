# yaml-language-server: $schema=../../../../schemas/room.schema.json
# The other way to the loft: a fight among traps, in a generated hall.
# 通往钟绳阁的另一条路：在自动生成的大厅里，边躲陷阱边战斗。
type: combat
name: "{@crypt.name}"
gold: 30

theme: crypt
size: [23, 8, 23]
shape: cross
ceiling: groin
cover: tombs

waves:
  - mobs: [{ type: zombie, count: 2 }, { type: cave_spider }]
  - mobs: [{ type: zombie, count: 2 }, { type: skeleton, count: 2 }]

traps:
  - { count: 8, run: ["blast at=here radius=2.5 damage=4 warning=1s"] }

triggers:
  room-enter: ["checkpoint entry lives=1", "message {@crypt.enter}"]
