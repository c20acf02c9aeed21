# yaml-language-server: $schema=../../../../schemas/room.schema.json
# His beams turn like a clock's hands, so the party fights while it walks around him. The hall is open for that.
# 他的光束像钟的指针一样转动，队伍要边绕圈边进攻，所以大厅里没有遮挡。
type: boss
name: "{@room.boss-hours}"
floors: 3+

theme: sand
size: [29, 17, 29]
shape: round
ceiling: dome
cover: open

waves:
  - mobs:
      - { type: husk, count: 2 }
      - { type: skeleton, count: 1 }
  - mobs:
      - type: husk
        name: "{@mob.hourkeeper}"
        boss: true
        health: 840
        scale: 1.9
        equipment: { hand: clock, head: golden_helmet }

phases:
  - at: 1
    run: ["message {@boss.hourkeeper.late}"]
    every: 5s
    moves:
      - name: "{@boss.hourkeeper.move.hand}"
        range: 0-8
        weight: 2
        opens: 2s
        run:
          - "effect self slowness 8s 7"
          - "beam range=8 width=1.5 turn=-45 sweep=270 for=6s damage=4 warning=40 color=aqua"
      - name: "{@boss.hourkeeper.move.sand}"
        run:
          - "blast at=players radius=2.5 damage=5 warning=30 color=red particle=cloud sound=block.sand.break"
      - name: "{@boss.hourkeeper.move.skip}"
        range: 5-32
        run:
          - "blink players"
          - "cone range=6 angle=90 damage=6 warning=36 color=red"
  - at: 0.68
    run: ["message {@boss.hourkeeper.noon}", "sound block.bell.use 1 0.5", "spawn husk 1"]
    every: 5s
    moves:
      - name: "{@boss.hourkeeper.move.hands}"
        range: 0-8
        weight: 2
        opens: 3s
        run:
          - "effect self slowness 6s 7"
          - "beam range=8 width=1.5 turn=-60 sweep=180 for=4s damage=4 warning=40 color=aqua"
          - "beam range=8 width=1.5 turn=120 sweep=180 for=4s damage=4 warning=40 color=aqua"
      - name: "{@boss.hourkeeper.move.noon}"
        run:
          - "volley range=16 width=1 count=12 angle=360 damage=5 warning=30 color=red sound=block.bell.use"
      - name: "{@boss.hourkeeper.move.sand}"
        run:
          - "blast at=players radius=2.5 damage=5 warning=30 color=red particle=cloud sound=block.sand.break"
      - name: "{@boss.hourkeeper.move.skip}"
        range: 5-32
        run:
          - "blink players"
          - "cone range=6 angle=90 damage=6 warning=36 color=red"
  - at: 0.34
    run: ["message {@boss.hourkeeper.glass}", "sound block.beacon.deactivate 1 0.5"]
    every: 4s
    moves:
      - name: "{@boss.hourkeeper.move.back}"
        range: 0-8
        weight: 2
        opens: 2s
        run:
          - "effect self slowness 8s 7"
          - "beam range=8 width=1.5 turn=45 sweep=-270 for=6s damage=4 warning=40 color=purple"
      - name: "{@boss.hourkeeper.move.hands}"
        range: 0-8
        opens: 3s
        run:
          - "effect self slowness 6s 7"
          - "beam range=8 width=1.5 turn=-60 sweep=180 for=4s damage=4 warning=40 color=aqua"
          - "beam range=8 width=1.5 turn=120 sweep=180 for=4s damage=4 warning=40 color=aqua"
      - name: "{@boss.hourkeeper.move.noon}"
        run:
          - "volley range=16 width=1 count=12 angle=360 damage=5 warning=30 color=red sound=block.bell.use"
      - name: "{@boss.hourkeeper.move.skip}"
        range: 5-32
        run:
          - "blink players"
          - "cone range=6 angle=90 damage=6 warning=36 color=red"
      - name: "{@boss.hourkeeper.move.midnight}"
        ascension: 12
        weight: 3
        opens: 3s
        run:
          - "volley range=16 width=1 count=12 angle=360 damage=5 warning=35 color=red sound=block.bell.use"
          - "delay 35"
          - "blast at=players radius=2.5 damage=5 warning=35 color=red particle=cloud sound=block.bell.use"
