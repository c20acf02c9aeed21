# yaml-language-server: $schema=../../../../schemas/room.schema.json
# His tides come in two beats: out and then in, or in and then out.
# 他的潮水分两拍：先退后进，或者先进后退。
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
      - { type: drowned, count: 2 }
  - mobs:
      - type: drowned
        name: "{@mob.tidecaller}"
        boss: true
        health: 640
        scale: 1.7
        equipment: { hand: heart_of_the_sea, head: turtle_helmet }

phases:
  - at: 1
    run: ["message {@boss.tidecaller.tide}"]
    every: 5s
    moves:
      - name: "{@boss.tidecaller.move.flood}"
        range: 0-10
        weight: 2
        opens: 3s
        run:
          - "blast at=self radius=4 damage=5 warning=35 color=red particle=splash sound=entity.generic.splash"
          - "delay 35"
          - "ring at=self radius=10 width=6 damage=5 warning=40 color=pink particle=splash"
      - name: "{@boss.tidecaller.move.geysers}"
        run:
          - "blast at=players radius=2.5 damage=4 warning=30 color=red particle=splash sound=entity.generic.splash"
      - name: "{@boss.tidecaller.move.surge}"
        range: 7-32
        run:
          - "line range=24 width=3 damage=5 warning=30 color=red particle=splash sound=item.trident.riptide_1"
  - at: 0.65
    run: ["message {@boss.tidecaller.turn}", "spawn drowned 2"]
    every: 5s
    moves:
      - name: "{@boss.tidecaller.move.ebb}"
        range: 0-10
        weight: 2
        opens: 3s
        run:
          - "ring at=self radius=10 width=6 damage=5 warning=40 color=pink particle=splash"
          - "delay 40"
          - "blast at=self radius=4 damage=5 warning=35 color=red particle=splash sound=entity.generic.splash"
      - name: "{@boss.tidecaller.move.jet}"
        range: 0-10
        run:
          - "beam range=10 width=1.5 sweep=120 for=3s damage=4 warning=40 color=pink"
      - name: "{@boss.tidecaller.move.surge}"
        range: 7-32
        run:
          - "line range=24 width=3 damage=5 warning=30 color=red particle=splash sound=item.trident.riptide_1"
  - at: 0.3
    run: ["message {@boss.tidecaller.storm}", "sound entity.elder_guardian.curse"]
    every: 4s
    moves:
      - name: "{@boss.tidecaller.move.breaker}"
        range: 0-7
        weight: 2
        run:
          - "cone range=7 angle=70 damage=5 warning=35 color=red particle=splash sound=entity.generic.splash then push 5"
      - name: "{@boss.tidecaller.move.flood}"
        range: 0-10
        opens: 3s
        run:
          - "blast at=self radius=4 damage=5 warning=35 color=red particle=splash sound=entity.generic.splash"
          - "delay 35"
          - "ring at=self radius=10 width=6 damage=5 warning=40 color=pink particle=splash"
      - name: "{@boss.tidecaller.move.ebb}"
        range: 0-10
        opens: 3s
        run:
          - "ring at=self radius=10 width=6 damage=5 warning=40 color=pink particle=splash"
          - "delay 40"
          - "blast at=self radius=4 damage=5 warning=35 color=red particle=splash sound=entity.generic.splash"
      - name: "{@boss.tidecaller.move.geysers}"
        range: 6-32
        run:
          - "blast at=players radius=2.5 damage=4 warning=30 color=red particle=splash sound=entity.generic.splash"
