# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Break his ice armour in time, or it bursts. Every warning is long enough for a chilled player.
# 及时打碎他的冰甲，否则冰甲会爆开。所有预警都给寒冷的玩家留足了时间。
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
      - { type: stray, count: 1 }
  - mobs:
      - type: stray
        name: "{@mob.rime-knight}"
        boss: true
        health: 600
        scale: 1.5
        equipment: { hand: stone_sword, off-hand: shield, head: diamond_helmet }

phases:
  - at: 1
    run: ["message {@boss.rime-knight.duel}"]
    every: 5s
    moves:
      - name: "{@boss.rime-knight.move.armour}"
        weight: 2
        opens: 3s
        run:
          - "sound block.glass.place 1 0.5"
          - "shield self 20*{players} 85"
          - "delay 4s"
          - "if {shield} = 0 then sound block.glass.break 1 0.7"
          - "if {shield} > 0 then blast at=self radius=6 damage=7 warning=55 color=purple particle=snowflake then status target chill 3s"
      - name: "{@boss.rime-knight.move.cuts}"
        range: 0-5
        run:
          - "cone range=5 angle=90 damage=4 warning=36 color=red"
          - "delay 36"
          - "cone range=5 angle=90 damage=4 warning=36 color=red"
      - name: "{@boss.rime-knight.move.lunge}"
        range: 4-32
        opens: 2s
        run:
          - "charge range=14 width=2.5 damage=5 warning=30 color=red particle=snowflake sound=item.trident.riptide_1"
  - at: 0.65
    run: ["message {@boss.rime-knight.squire}", "spawn stray 1"]
    every: 5s
    moves:
      - name: "{@boss.rime-knight.move.step}"
        run:
          - "blink players"
          - "cone range=6 angle=70 damage=5 warning=40 color=purple"
      - name: "{@boss.rime-knight.move.shards}"
        run:
          - "volley range=18 width=1 count=5 angle=100 damage=3 warning=35 color=purple particle=snowflake then status target chill 2s"
      - name: "{@boss.rime-knight.move.armour}"
        opens: 3s
        run:
          - "sound block.glass.place 1 0.5"
          - "shield self 20*{players} 85"
          - "delay 4s"
          - "if {shield} = 0 then sound block.glass.break 1 0.7"
          - "if {shield} > 0 then blast at=self radius=6 damage=7 warning=55 color=purple particle=snowflake then status target chill 3s"
  - at: 0.3
    run: ["message {@boss.rime-knight.hail}", "sound block.glass.break 1 0.5"]
    every: 4s
    moves:
      - name: "{@boss.rime-knight.move.icicles}"
        run:
          - "blast at=players radius=2 damage=4 warning=35 color=red particle=snowflake sound=block.glass.break"
      - name: "{@boss.rime-knight.move.lunge}"
        opens: 2s
        run:
          - "charge range=14 width=2.5 damage=5 warning=30 color=red particle=snowflake sound=item.trident.riptide_1"
      - name: "{@boss.rime-knight.move.cuts}"
        range: 0-5
        run:
          - "cone range=5 angle=90 damage=4 warning=36 color=red"
          - "delay 36"
          - "cone range=5 angle=90 damage=4 warning=36 color=red"
