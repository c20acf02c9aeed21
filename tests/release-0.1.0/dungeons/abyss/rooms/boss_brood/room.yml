# yaml-language-server: $schema=../../../../schemas/room.schema.json
# A race: her brood grows for as long as she is left in peace.
# 拼的是速度：拖得越久，幼虫越多。
type: boss
name: "{@room.boss-brood}"
floors: [1, 4+]

theme: grotto
size: [29, 15, 27]
shape: cavern
ceiling: cave
ground: mounds
cover: mushrooms

waves:
  - mobs:
      - { type: spider, count: 2 }
  - mobs:
      - type: spider
        name: "{@mob.broodmother}"
        boss: true
        health: 130
        effects: { strength: 1 }

phases:
  - at: 1
    run:
      - "message {@boss.broodmother.eggs}"
    every: 9s
    repeat:
      - "spawn silverfish 2"
  - at: 0.6
    run:
      - "message {@boss.broodmother.venom}"
      - "spawn cave_spider 1"
    every: 6s
    repeat:
      - "blast at=random count=7 radius=3 damage=4 warning=35"
  - at: 0.3
    run:
      - "message {@boss.broodmother.hunt}"
      - "sound entity.spider.ambient 1 0.5"
    every: 8s
    repeat:
      - "effect boss invisibility 3s"
      - "delay 2s"
      - "blast at=boss radius=3 damage=5 warning=25"
