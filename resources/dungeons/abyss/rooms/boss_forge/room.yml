# yaml-language-server: $schema=../../../../schemas/room.schema.json
# His slag stays on the floor, so the party must lead him to clean ground.
# 他的熔渣会留在地上，队伍得不断把他引到干净的地方。
type: boss
name: "{@room.boss-forge}"
floors: 3+

theme: ember
size: [29, 16, 29]
shape: octagon
ceiling: gable
cover: braziers

waves:
  - mobs:
      - { type: magma_cube, count: 2 }
      - { type: husk, count: 2 }
  - mobs:
      - type: vindicator
        name: "{@mob.forgemaster}"
        boss: true
        health: 840
        scale: 1.8
        equipment: { hand: anvil, head: netherite_helmet }

phases:
  - at: 1
    run: ["message {@boss.forgemaster.scrap}"]
    every: 5s
    moves:
      - name: "{@boss.forgemaster.move.pour}"
        weight: 2
        run:
          - "pool at=aim radius=3 for=20s every=1s damage=2 warning=35 color=#ff22cc particle=lava sound=block.lava.pop"
      - name: "{@boss.forgemaster.move.hammer}"
        range: 0-5
        opens: 3s
        run:
          - "blast at=self radius=5 damage=6 warning=40 color=red sound=block.anvil.land"
      - name: "{@boss.forgemaster.move.tongs}"
        range: 5-32
        opens: 2s
        run:
          - "line range=20 width=3 damage=4 warning=30 color=white particle=crit sound=block.chain.break then pull 10"
  - at: 0.68
    run: ["message {@boss.forgemaster.stoke}", "spawn husk 2"]
    every: 5s
    moves:
      - name: "{@boss.forgemaster.move.pour}"
        weight: 2
        run:
          - "pool at=aim radius=3 for=20s every=1s damage=2 warning=35 color=#ff22cc particle=lava sound=block.lava.pop"
      - name: "{@boss.forgemaster.move.bellows}"
        range: 0-7
        run:
          - "cone range=7 angle=70 damage=4 warning=35 color=white particle=cloud sound=entity.breeze.shoot then push 6"
      - name: "{@boss.forgemaster.move.stamp}"
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=6 warning=35 color=red sound=block.anvil.land"
      - name: "{@boss.forgemaster.move.tongs}"
        range: 5-32
        opens: 2s
        run:
          - "line range=20 width=3 damage=4 warning=30 color=white particle=crit sound=block.chain.break then pull 10"
  - at: 0.34
    run: ["message {@boss.forgemaster.crack}", "sound block.anvil.destroy 1 0.5"]
    every: 4s
    moves:
      - name: "{@boss.forgemaster.move.overflow}"
        weight: 2
        run:
          - "pool at=players radius=2 for=12s every=1s damage=2 warning=35 color=#ff22cc particle=lava sound=block.lava.pop"
      - name: "{@boss.forgemaster.move.hammer}"
        range: 0-5
        opens: 3s
        run:
          - "blast at=self radius=5 damage=6 warning=40 color=red sound=block.anvil.land"
      - name: "{@boss.forgemaster.move.bellows}"
        range: 0-7
        run:
          - "cone range=7 angle=70 damage=4 warning=35 color=white particle=cloud sound=entity.breeze.shoot then push 6"
      - name: "{@boss.forgemaster.move.stamp}"
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=6 warning=35 color=red sound=block.anvil.land"
      - name: "{@boss.forgemaster.move.quench}"
        ascension: 12
        weight: 3
        opens: 3s
        run:
          - "volley range=16 width=1.5 count=6 angle=360 damage=4 warning=35 color=white particle=cloud sound=block.fire.extinguish"
          - "delay 35"
          - "leap at=aim radius=3 damage=6 warning=35 color=red sound=block.anvil.land"
