# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Asks for all that the others taught. A phase repeats until the next begins.
# 前面学到的全都用得上。每个阶段的 repeat 会持续到下一阶段开始。
type: boss
name: "{@room.boss-lich}"
floors: 3+

theme: abyss
size: [29, 20, 27]
shape: cross
ceiling: vault
ground: terraces
cover: statues

scaling: { damage: 1.3 }
waves:
  - mobs:
      - { type: skeleton, count: 2 }
      - { type: wither_skeleton, count: 1 }
  - mobs:
      - type: wither_skeleton
        name: "{@mob.lich}"
        boss: true
        health: 280
        equipment: { hand: iron_sword, head: golden_helmet }
      - { type: skeleton, count: 2 }

phases:
  - at: 1
    run:
      - "message {@boss.lich.kneel}"
    every: 8s
    repeat:
      - "blast at=players radius=3 damage=4 warning=30"
  - at: 0.7
    run:
      - "message {@boss.lich.court}"
      - "spawn husk 2"
      - "effect boss resistance 6s 3"
    every: 14s
    repeat:
      - "spawn skeleton 1"
  - at: 0.45
    run:
      - "message {@boss.lich.dark}"
      - "effect darkness 5s"
    every: 10s
    repeat:
      - "blast at=players radius=2 damage=3 warning=25"
      - "delay 1s"
      - "blast at=players radius=2 damage=3 warning=25"
      - "delay 1s"
      - "blast at=players radius=2 damage=3 warning=25"
  - at: 0.2
    run:
      - "message {@boss.lich.cinders}"
      - "sound entity.wither.spawn 0.6"
    every: 6s
    repeat:
      - "blast at=random count=10 radius=3 damage=4 warning=30"
      - "blast at=boss radius=4 damage=4 warning=30"
