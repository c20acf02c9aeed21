# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Asks for all that the others taught. Its aqua moves feed it: each player caught heals the Lich.
# 前面学到的全都用得上。青色的招式会吸取灵魂：每命中一名玩家，巫妖就恢复生命。
type: boss
name: "{@room.boss-lich}"
floors: 3+

theme: abyss
size: [29, 20, 27]
shape: cross
ceiling: vault
ground: terraces
cover: statues

waves:
  - mobs:
      - { type: skeleton, count: 2 }
      - { type: wither_skeleton, count: 1 }
  - mobs:
      - type: skeleton
        name: "{@mob.lich}"
        boss: true
        health: 840
        scale: 2
        equipment: { hand: golden_sword, head: golden_helmet }

phases:
  - at: 1
    run: ["message {@boss.lich.kneel}"]
    every: 5s
    moves:
      - name: "{@boss.lich.move.drain}"
        range: 0-12
        opens: 2s
        run:
          - "beam range=12 width=1.5 sweep=-120 for=3s damage=4 warning=45 color=aqua particle=soul_fire_flame then heal self 2%"
      - name: "{@boss.lich.move.kneel}"
        range: 0-5
        opens: 3s
        run:
          - "blast at=self radius=5 damage=6 warning=36 color=red"
      - name: "{@boss.lich.move.spears}"
        run:
          - "volley range=20 width=1 count=5 angle=100 damage=4 warning=30 color=white"
  - at: 0.68
    run: ["message {@boss.lich.court}", "spawn husk 2"]
    every: 5s
    moves:
      - name: "{@boss.lich.move.harvest}"
        range: 0-12
        opens: 3s
        run:
          - "ring at=self radius=12 width=8 damage=5 warning=50 color=aqua particle=soul_fire_flame then heal self 2%"
      - name: "{@boss.lich.move.step}"
        range: 0-8
        run:
          - "blink random"
          - "line range=28 width=3 damage=5 warning=30 color=red"
      - name: "{@boss.lich.move.curses}"
        run:
          - "blast at=players radius=2 damage=3 warning=30 color=red particle=witch sound=entity.evoker.cast_spell"
          - "delay 30"
          - "blast at=players radius=2 damage=3 warning=30 color=red particle=witch sound=entity.evoker.cast_spell"
          - "delay 30"
          - "blast at=players radius=2 damage=3 warning=30 color=red particle=witch sound=entity.evoker.cast_spell"
  - at: 0.34
    run: ["message {@boss.lich.cinders}", "sound entity.wither.spawn 0.6"]
    every: 4s
    moves:
      - name: "{@boss.lich.move.crown}"
        weight: 2
        run:
          - "volley range=16 width=1 count=8 angle=360 damage=4 warning=25 color=white particle=flame sound=entity.blaze.shoot"
          - "delay 25"
          - "volley range=16 width=1 count=8 angle=360 damage=4 warning=25 color=white particle=flame sound=entity.blaze.shoot"
      - name: "{@boss.lich.move.cinders}"
        weight: 2
        run:
          - "pool at=players radius=2.5 for=5s every=1s damage=2 warning=30 color=red particle=flame sound=item.firecharge.use"
      - name: "{@boss.lich.move.drain}"
        range: 0-12
        opens: 2s
        run:
          - "beam range=12 width=1.5 sweep=-120 for=3s damage=4 warning=45 color=aqua particle=soul_fire_flame then heal self 2%"
      - name: "{@boss.lich.move.harvest}"
        range: 0-12
        opens: 3s
        run:
          - "ring at=self radius=12 width=8 damage=5 warning=50 color=aqua particle=soul_fire_flame then heal self 2%"
      - name: "{@boss.lich.move.requiem}"
        ascension: 12
        weight: 3
        range: 0-12
        opens: 3s
        run:
          - "blast at=self radius=5 damage=6 warning=40 color=red"
          - "delay 40"
          - "ring at=self radius=12 width=7 damage=5 warning=50 color=aqua particle=soul_fire_flame then heal self 2%"
