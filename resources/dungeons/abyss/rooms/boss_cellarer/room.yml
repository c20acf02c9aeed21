# yaml-language-server: $schema=../../../../schemas/room.schema.json
# He sees double: his yellow blows land on both sides of a player, so a hasty dodge walks into them.
# 他看东西有重影：黄色招式落在玩家两侧，急着躲反而会撞上去。
type: boss
name: "{@room.boss-cellarer}"
floors: [1, 4+]

theme: cellar
size: [29, 13, 27]
shape: square
ceiling: vault
cover: stores

waves:
  - mobs:
      - type: zombie_villager
        name: "{@mob.cellarer}"
        boss: true
        health: 480
        scale: 1.7
        equipment: { hand: honey_bottle, head: leather_helmet }

phases:
  - at: 1
    run: ["message {@boss.cellarer.toast}"]
    every: 5s
    moves:
      - name: "{@boss.cellarer.move.double}"
        range: 0-5
        weight: 2
        run:
          - "cone range=5 angle=80 turn=-75 damage=3 warning=40 color=yellow"
          - "cone range=5 angle=80 turn=75 damage=3 warning=40 color=yellow"
      - name: "{@boss.cellarer.move.barrels}"
        opens: 3s
        run:
          - "line range=18 width=1.5 turn=-35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "line range=18 width=1.5 turn=35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "delay 40"
          - "line range=18 width=2 damage=3 warning=35 color=red particle=crit sound=block.barrel.close"
      - name: "{@boss.cellarer.move.flop}"
        range: 4-32
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=4 warning=40 color=red"
  - at: 0.65
    run: ["message {@boss.cellarer.round}", "sound entity.player.burp 1 0.5", "spawn zombie 1"]
    every: 5s
    moves:
      - name: "{@boss.cellarer.move.barrels}"
        weight: 2
        opens: 3s
        run:
          - "line range=18 width=1.5 turn=-35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "line range=18 width=1.5 turn=35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "delay 40"
          - "line range=18 width=2 damage=3 warning=35 color=red particle=crit sound=block.barrel.close"
      - name: "{@boss.cellarer.move.dregs}"
        run:
          - "pool at=aim radius=2.5 for=5s every=1s damage=1 warning=35 color=#ff22cc particle=witch sound=entity.splash_potion.break"
      - name: "{@boss.cellarer.move.double}"
        range: 0-5
        run:
          - "cone range=5 angle=80 turn=-75 damage=3 warning=40 color=yellow"
          - "cone range=5 angle=80 turn=75 damage=3 warning=40 color=yellow"
  - at: 0.3
    run: ["message {@boss.cellarer.sober}"]
    every: 5s
    moves:
      - name: "{@boss.cellarer.move.breath}"
        range: 0-6
        weight: 2
        opens: 2s
        run:
          - "cone range=6 angle=90 damage=4 warning=40 color=red particle=flame sound=item.firecharge.use"
      - name: "{@boss.cellarer.move.flop}"
        range: 4-32
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=4 warning=40 color=red"
      - name: "{@boss.cellarer.move.double}"
        range: 0-5
        run:
          - "cone range=5 angle=80 turn=-75 damage=3 warning=40 color=yellow"
          - "cone range=5 angle=80 turn=75 damage=3 warning=40 color=yellow"
      - name: "{@boss.cellarer.move.barrels}"
        opens: 3s
        run:
          - "line range=18 width=1.5 turn=-35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "line range=18 width=1.5 turn=35 damage=2 warning=35 color=yellow particle=crit sound=block.barrel.close"
          - "delay 40"
          - "line range=18 width=2 damage=3 warning=35 color=red particle=crit sound=block.barrel.close"
      - name: "{@boss.cellarer.move.orders}"
        ascension: 3
        weight: 3
        run:
          - "pool at=random count=4 radius=2.5 for=6s every=1s damage=1 warning=35 color=#ff22cc"
          - "blast at=players radius=2 damage=3 warning=40 color=red particle=crit sound=block.glass.break"
