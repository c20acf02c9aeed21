# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Teaches the circles: strike, step back, strike again.
# 用来教玩家躲光圈：打一下，退一步，再打。
type: boss
name: "{@room.boss-gaoler}"
floors: [1, 4+]

theme: crypt
size: [29, 13, 27]
shape: octagon
ceiling: groin
cover: cages

waves:
  - mobs:
      - type: zombie
        name: "{@mob.gaoler}"
        boss: true
        health: 80
        equipment: { hand: wooden_sword, head: iron_helmet }
      - { type: zombie, count: 1 }

phases:
  - at: 1
    run:
      - "message {@boss.gaoler.slam}"
    every: 8s
    repeat:
      - "blast at=boss radius=4 damage=5 warning=35"
  - at: 0.6
    run:
      - "message {@boss.gaoler.cells}"
      - "sound block.iron_door.open 1 0.5"
      - "spawn zombie 2"
    every: 9s
    repeat:
      - "blast at=players radius=2 damage=4 warning=35"
  - at: 0.25
    run:
      - "message {@boss.gaoler.frenzy}"
      - "effect boss speed 60s"
    every: 5s
    repeat:
      - "blast at=boss radius=4 damage=5 warning=30"
