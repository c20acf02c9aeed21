# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Teaches the shapes, one at a time. His own idea is the hook, which drags a player into his stamp.
# 逐一教玩家认识各种形状。他的绝活是钩锁：把玩家拖进跺地的范围。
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
        health: 480
        scale: 1.6
        equipment: { hand: tripwire_hook, head: iron_helmet }

phases:
  - at: 1
    run: ["message {@boss.gaoler.greeting}"]
    every: 5s
    moves:
      - name: "{@boss.gaoler.move.stamp}"
        range: 0-5
        opens: 3s
        run:
          - "blast at=self radius=4 damage=4 warning=40 color=red"
      - name: "{@boss.gaoler.move.backhand}"
        range: 0-7
        run:
          - "cone range=6 angle=90 damage=3 warning=40 color=red"
      - name: "{@boss.gaoler.move.hook}"
        opens: 2s
        run:
          - "line range=16 width=2 damage=1 warning=35 color=pink particle=crit sound=block.chain.break then pull 12"
          - "delay 45"
          - "blast at=self radius=3 damage=3 warning=35 color=red"
  - at: 0.65
    run: ["message {@boss.gaoler.cells}", "sound block.iron_door.open 1 0.5", "spawn zombie 1"]
    every: 5s
    moves:
      - name: "{@boss.gaoler.move.cell}"
        weight: 2
        run:
          - "effect self slowness 2s 7"
          - "ring at=aim radius=5 width=3 damage=3 warning=40 color=aqua sound=block.iron_door.close"
      - name: "{@boss.gaoler.move.hook}"
        opens: 2s
        run:
          - "line range=16 width=2 damage=1 warning=35 color=pink particle=crit sound=block.chain.break then pull 12"
          - "delay 45"
          - "blast at=self radius=3 damage=3 warning=35 color=red"
      - name: "{@boss.gaoler.move.charge}"
        range: 5-32
        opens: 3s
        run:
          - "charge range=14 width=3 damage=4 warning=40 color=red"
  - at: 0.3
    run: ["message {@boss.gaoler.frenzy}"]
    every: 5s
    moves:
      - name: "{@boss.gaoler.move.charge}"
        weight: 2
        opens: 3s
        run:
          - "charge range=14 width=3 damage=4 warning=40 color=red"
      - name: "{@boss.gaoler.move.stamp}"
        range: 0-5
        opens: 3s
        run:
          - "blast at=self radius=4 damage=4 warning=40 color=red"
      - name: "{@boss.gaoler.move.backhand}"
        range: 0-7
        run:
          - "cone range=6 angle=90 damage=3 warning=40 color=red"
      - name: "{@boss.gaoler.move.lockdown}"
        ascension: 3
        weight: 3
        opens: 3s
        run:
          - "ring at=aim radius=5 width=3 damage=3 warning=40 color=aqua"
          - "delay 40"
          - "charge range=14 width=3 damage=4 warning=40 color=red"
