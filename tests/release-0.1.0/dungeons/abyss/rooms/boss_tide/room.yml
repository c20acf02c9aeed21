# yaml-language-server: $schema=../../../../schemas/room.schema.json
# A fight over ground: ever more of the floor is unsafe.
# 争夺落脚点：安全的地面越来越少。
type: boss
name: "{@room.boss-tide}"
floors: [2, 4+]

theme: sunken
size: [29, 17, 27]
shape: round
ceiling: dome
ground: pools
cover: dais

waves:
  - mobs:
      - { type: drowned, count: 3 }
  - mobs:
      - type: drowned
        name: "{@mob.tidecaller}"
        boss: true
        health: 130
        equipment: { hand: stone_sword, head: turtle_helmet }
      - { type: bogged, count: 1 }

phases:
  - at: 1
    run:
      - "message {@boss.tidecaller.geysers}"
    every: 7s
    repeat:
      - "blast at=random count=8 radius=3 damage=4 warning=35"
  - at: 0.65
    run:
      - "message {@boss.tidecaller.undertow}"
      - "spawn drowned 2"
    every: 9s
    repeat:
      - "effect slowness 3s"
      - "blast at=players radius=2 damage=5 warning=40"
  - at: 0.3
    run:
      - "message {@boss.tidecaller.wave}"
      - "sound entity.elder_guardian.curse"
    every: 11s
    repeat:
      - "blast at=boss radius=9 damage=8 warning=60"
