# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Her brood grows from mistakes: an egg hatches only if it lands on a player.
# 失误越多，幼虫越多：卵只有砸中玩家才会孵化。
type: boss
name: "{@room.boss-brood}"
floors: [1, 4+]

theme: grotto
size: [29, 15, 27]
shape: cavern
ceiling: cave
ground: mounds
cover: mushrooms

waves:
  - mobs:
      - { type: spider, count: 2 }
  - mobs:
      - type: spider
        name: "{@mob.broodmother}"
        boss: true
        health: 480
        scale: 1.8

phases:
  - at: 1
    run: ["message {@boss.broodmother.eggs}"]
    every: 5s
    moves:
      - name: "{@boss.broodmother.move.eggs}"
        weight: 2
        run:
          - "blast at=players radius=2 damage=1 warning=40 color=white particle=cloud sound=entity.turtle.egg_crack then spawn silverfish 2"
      - name: "{@boss.broodmother.move.fangs}"
        range: 0-5
        opens: 2s
        run:
          - "cone range=5 angle=80 damage=4 warning=35 color=pink sound=entity.evoker_fangs.attack"
      - name: "{@boss.broodmother.move.pounce}"
        range: 4-32
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=4 warning=40 color=pink"
  - at: 0.65
    run: ["message {@boss.broodmother.venom}"]
    every: 5s
    moves:
      - name: "{@boss.broodmother.move.venom}"
        run:
          - "pool at=aim radius=2.5 for=5s every=1s damage=1 warning=35 color=#ff22cc"
      - name: "{@boss.broodmother.move.web}"
        run:
          - "volley range=14 width=1 count=3 angle=60 damage=2 warning=35 color=white particle=cloud sound=entity.llama.spit then status target chill 2s"
      - name: "{@boss.broodmother.move.eggs}"
        run:
          - "blast at=players radius=2 damage=1 warning=40 color=white particle=cloud sound=entity.turtle.egg_crack then spawn silverfish 2"
  - at: 0.3
    run: ["message {@boss.broodmother.hunt}", "sound entity.spider.ambient 1 0.5"]
    every: 5s
    moves:
      - name: "{@boss.broodmother.move.pounce}"
        weight: 2
        opens: 3s
        run:
          - "leap at=aim radius=3 damage=4 warning=40 color=pink"
      - name: "{@boss.broodmother.move.web}"
        range: 4-32
        run:
          - "volley range=14 width=1 count=3 angle=60 damage=2 warning=35 color=white particle=cloud sound=entity.llama.spit then status target chill 2s"
      - name: "{@boss.broodmother.move.fangs}"
        range: 0-5
        opens: 2s
        run:
          - "cone range=5 angle=80 damage=4 warning=35 color=pink sound=entity.evoker_fangs.attack"
      - name: "{@boss.broodmother.move.snare}"
        ascension: 3
        weight: 3
        opens: 3s
        run:
          - "volley range=14 width=1 count=8 angle=360 damage=2 warning=35 color=white particle=cloud sound=entity.llama.spit then status target chill 1s"
          - "delay 40"
          - "leap at=aim radius=3 damage=4 warning=40 color=pink"
