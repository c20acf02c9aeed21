# yaml-language-server: $schema=../../../../schemas/room.schema.json
# A duel of timing. With a sword in its hand, a stray fights at close quarters.
# 讲究时机的决斗。流浪者手持剑时会改为近战。
type: boss
name: "{@room.boss-rime}"
floors: [2, 4+]

theme: frost
size: [29, 18, 27]
shape: cross
ceiling: gable
cover: statues

waves:
  - mobs:
      - { type: stray, count: 2 }
  - mobs:
      - type: stray
        name: "{@mob.rime-knight}"
        boss: true
        health: 120
        equipment: { hand: iron_sword, off-hand: shield, head: diamond_helmet }

phases:
  - at: 1
    run:
      - "message {@boss.rime-knight.duel}"
    every: 8s
    repeat:
      - "effect boss speed 2s 2"
      - "delay 2s"
      - "blast at=boss radius=3 damage=5 warning=25"
  - at: 0.65
    run:
      - "message {@boss.rime-knight.guard}"
      - "spawn stray 2"
    every: 12s
    repeat:
      - "sound block.glass.place 1 0.5"
      - "effect boss glowing 5s"
      - "effect boss resistance 5s 4"
  - at: 0.3
    run:
      - "message {@boss.rime-knight.hail}"
      - "sound block.glass.break 1 0.5"
      - "effect boss slowness 60s"
    every: 4s
    repeat:
      - "blast at=players radius=2 damage=4 warning=25"
