# yaml-language-server: $schema=../../../../schemas/room.schema.json
# His yellow lights barely hurt, but they mark a player. His red bites make a marked player bleed.
# 黄色的灯光几乎不痛，但会标记玩家；红色的撕咬会让被标记的玩家流血。
type: boss
name: "{@room.boss-angler}"
floors: [2, 4+]

theme: sunken
size: [29, 15, 27]
shape: cavern
ceiling: cave
ground: pools
cover: spires

waves:
  - mobs:
      - { type: drowned, count: 2 }
  - mobs:
      - type: bogged
        name: "{@mob.angler}"
        boss: true
        health: 620
        scale: 1.7
        equipment: { hand: soul_lantern }

phases:
  - at: 1
    run: ["message {@boss.angler.light}"]
    every: 5s
    moves:
      - name: "{@boss.angler.move.lures}"
        weight: 2
        run:
          - "blast at=players radius=2.5 damage=1 warning=30 color=yellow particle=end_rod sound=block.amethyst_block.chime then status target mark 10s"
      - name: "{@boss.angler.move.jaws}"
        range: 0-7
        opens: 2s
        run:
          - "cone range=7 angle=70 damage=5 warning=35 color=red sound=entity.evoker_fangs.attack then if {mark} > 0 then status target bleed 6s"
      - name: "{@boss.angler.move.breach}"
        range: 4-32
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=5 warning=35 color=red particle=splash then if {mark} > 0 then status target bleed 6s"
  - at: 0.65
    run: ["message {@boss.angler.catch}", "spawn drowned 2"]
    every: 5s
    moves:
      - name: "{@boss.angler.move.bait}"
        weight: 2
        opens: 3s
        run:
          - "ring at=aim radius=5 width=3 damage=1 warning=35 color=yellow particle=end_rod sound=block.amethyst_block.chime then status target mark 10s"
          - "delay 40"
          - "charge range=14 width=3 damage=5 warning=35 color=red particle=splash then if {mark} > 0 then status target bleed 6s"
      - name: "{@boss.angler.move.glare}"
        run:
          - "volley range=18 width=1 count=5 angle=100 damage=1 warning=30 color=yellow particle=end_rod sound=block.amethyst_block.chime then status target mark 10s"
      - name: "{@boss.angler.move.jaws}"
        range: 0-7
        opens: 2s
        run:
          - "cone range=7 angle=70 damage=5 warning=35 color=red sound=entity.evoker_fangs.attack then if {mark} > 0 then status target bleed 6s"
  - at: 0.3
    run: ["message {@boss.angler.hunger}", "sound block.fire.extinguish 1 0.5"]
    every: 4s
    moves:
      - name: "{@boss.angler.move.lures}"
        run:
          - "blast at=players radius=2.5 damage=1 warning=30 color=yellow particle=end_rod sound=block.amethyst_block.chime then status target mark 10s"
      - name: "{@boss.angler.move.bait}"
        opens: 3s
        run:
          - "ring at=aim radius=5 width=3 damage=1 warning=35 color=yellow particle=end_rod sound=block.amethyst_block.chime then status target mark 10s"
          - "delay 40"
          - "charge range=14 width=3 damage=5 warning=35 color=red particle=splash then if {mark} > 0 then status target bleed 6s"
      - name: "{@boss.angler.move.jaws}"
        range: 0-7
        opens: 2s
        run:
          - "cone range=7 angle=70 damage=5 warning=35 color=red sound=entity.evoker_fangs.attack then if {mark} > 0 then status target bleed 6s"
      - name: "{@boss.angler.move.breach}"
        range: 4-32
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=5 warning=35 color=red particle=splash then if {mark} > 0 then status target bleed 6s"
