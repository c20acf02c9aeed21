# yaml-language-server: $schema=../../../../schemas/room.schema.json
# The boss waits for the bell, so the party can rest and spend its gold first.
# 首领要等钟响才出现，队伍可以先休整，并花掉金币。
type: boss
name: "{@tower.name}"
gold: 0
waves:
  - scripted: true
    mobs: [{ type: abbot, boss: true }]

triggers:
  room-enter:
    # Only a test of this room alone comes without it. 只有单独试玩本房间时才会没有钟舌。
    - "if {has_bell_tongue} = 0 then give bell_tongue"
    - "checkpoint entry lives=1"
    - "message {@tower.enter}"
    - "particle end_rod rope"

touch:
  - at: alms
    if: "{gold} >= 40"
    run: ["gold -40", "flask 1", "message {@tower.alms}"]
    otherwise: ["actionbar {@tower.too-poor}"]
  - at: rope
    once: true
    if: "{has_bell_tongue} >= 1"
    run:
      - "take bell_tongue"
      - "block tongue lightning_rod[facing=down]"
      - "all sound block.bell.use 2 0.5"
      - "say {@abbot.name}||{@abbot.wakes}"
      - "wave 1"

phases:
  - at: 1
    run:
      - "if {knows_name} = 1 then message {@abbot.named}"
      - "if {knows_name} = 1 then status boss mark 30s"
    every: 5s
    moves:
      - { name: "{@abbot.hush}", range: 0-5, opens: 3s, run: ["blast at=self radius=4 damage=4 warning=2s color=red"] }
      - { name: "{@abbot.rebuke}", range: 0-7, run: ["cone range=6 angle=90 damage=3 warning=2s color=red"] }
      - { name: "{@abbot.procession}", range: 5-32, opens: 2s, run: ["charge range=14 width=3 damage=4 warning=2s color=red"] }
  - at: 0.6
    run: ["message {@abbot.calls}", "sound block.bell.use 2 0.5", "spawn zombie 2"]
    every: 6s
    moves:
      - name: "{@abbot.toll}"
        weight: 2
        opens: 3s
        run:
          - "blast at=self radius=4 damage=4 warning=2s color=yellow sound=block.bell.use"
          - "delay 2s"
          - "ring radius=8 width=4 damage=4 warning=2s color=yellow sound=block.bell.resonate"
      - { name: "{@abbot.rebuke}", range: 0-7, run: ["cone range=6 angle=90 damage=3 warning=2s color=red"] }
      - { name: "{@abbot.procession}", range: 5-32, opens: 2s, run: ["charge range=14 width=3 damage=4 warning=2s color=red"] }
  - at: 0.3
    run: ["message {@abbot.pleads}", "sound block.bell.use 2 0.5"]
    every: 5s
    moves:
      - { name: "{@abbot.slates}", run: ["blast at=players radius=2.5 damage=4 warning=35 color=orange"] }
      - { name: "{@abbot.peal}", opens: 3s, run: ["volley range=14 count=5 angle=100 damage=4 warning=2s color=yellow"] }
      - { name: "{@abbot.hush}", range: 0-5, opens: 3s, run: ["blast at=self radius=4 damage=4 warning=2s color=red"] }
  - at: 0
    run: ["message {@abbot.sleeps}", "sound block.bell.resonate 2 0.7"]

blueprint:
  palette:
    "#": stone_bricks
    "%": mossy_stone_bricks
    x: cracked_stone_bricks
    O: chiseled_stone_bricks
    I: polished_andesite
    "_": polished_deepslate
    "=": deepslate_tiles
    c: calcite
    "-": "dark_oak_log[axis=x]"
    "|": "dark_oak_log[axis=z]"
    W: dark_oak_planks
    "!": chain
    L: "lantern[hanging=true]"
    l: lantern
    s: soul_lantern
    i: "candle[candles=3,lit=true]"
    k: black_concrete
    E: entry
    D: door
    S: spawn
    X: boss
    P: "red_wool @rope"
    T: "@tongue"
    A: "barrel[facing=up] @alms"
    G: gold_block
    U: waxed_cut_copper
    q: "iron_bars[east=true,west=true]"
    e: "iron_bars[north=true,south=true]"
  layers:
    - |
      ........kkkkk........
      ........k___k........
      ...._____________....
      ..._______I_______...
      ..______ccccc______..
      ._____cc__I__cc_____.
      _____c____I____c_____
      ____c_____I_____c____
      ___c____ccccc____c___
      ___c___cc_I_cc___c___
      __c___cc__I__cc___c__
      __c___c__UUU__c___c__
      IIcIIIcIIUUUIIcIIIcII
      __c___c__UUU__c___c__
      __c___cc__I__cc___c__
      ___c___cc_I_cc___c___
      ___c____ccccc____c___
      ____c_____I_____c____
      _____c____I____c_____
      ._____cc__I__cc_____.
      ..______ccccc______..
      ..._______I_______...
      ....______I______....
    - |
      ........kkkkk........
      ........k...k........
      ....II#%I.D.I##II....
      ...%.............#...
      ..%O.............O#..
      .#.................#.
      I...................I
      I...................I
      #...................#
      #....S.........S....%
      I...................I
      x...................x
      %O........X........Ox
      %...................#
      I...................I
      #....S.........S....#
      #...................x
      I...................I
      I...................I
      .#.................#.
      ..#O......E..AI..O#..
      ...%.............#...
      ....II##I%#%I#%II....
    - |
      ........kkkkk........
      ........k...k........
      ....IIqqI...IqqII....
      ...#.............%...
      ..#s.............sx..
      .%.................#.
      I.........P.........I
      I...................I
      e...................e
      e...................e
      I...................I
      e...................e
      el.................le
      e...................e
      I...................I
      e...................e
      e...................e
      I...................I
      I...................I
      .%.................%.
      ..#s..........i..s%..
      ...%.............#...
      ....IIqqIqqqIqqII....
    - |
      ........kkkkk........
      ........k...k........
      ....IIqqI...IqqII....
      ...#.............#...
      ..#...............#..
      .x.................#.
      I.........!.........I
      I...................I
      e...................e
      e...................e
      I...................I
      e...................e
      e...................e
      e...................e
      I...................I
      e...................e
      e...................e
      I...................I
      I...................I
      .#.................x.
      ..#...............#..
      ...x.............#...
      ....IIqqIqqqIqqII....
    - |
      ........kkkkk........
      ........kkkkk........
      ....IIqqOIIIOqqII....
      ...#.............#...
      ..%...............#..
      .#.................#.
      I.........!.........I
      I...................I
      e...................e
      e...................e
      I...................I
      e...................e
      e...................e
      e...................e
      I...................I
      e...................e
      e...................e
      I...................I
      I...................I
      .#.................%.
      ..#...............%..
      ...x.............#...
      ....IIqqIqqqIqqII....
    - |
      .....................
      .....................
      ....IIqqIIIIIqqII....
      ...#.............#...
      ..#...............x..
      .#.................#.
      I.........!.........I
      I....L.........L....I
      e...................e
      e...................e
      I.......GGGGG.......I
      e.......G...G.......e
      e.......G.T.G.......e
      e.......G...G.......e
      I.......GGGGG.......I
      e...................e
      e...................e
      I....L.........L....I
      I...................I
      .#.................#.
      ..#...............%..
      ...#.............#...
      ....IIqqIqqqIqqII....
    - |
      .....................
      .....................
      ....II##IIIIIx#II....
      ...#.............#...
      ..x...............#..
      .#.................#.
      I.........!.........I
      I....!.........!....I
      #...................#
      #...................#
      I........UUU........I
      e.......UU.UU.......e
      e.......U.T.U.......e
      e.......UU.UU.......e
      I........UUU........I
      #...................#
      #...................#
      I....!.........!....I
      I...................I
      .x.................#.
      ..#...............%..
      ...#.............#...
      ....II#%IqqqI##II....
    - |
      .....................
      .....................
      ....OO#xOOOOO##OO....
      ...#.............#...
      ..#...............#..
      .x.................#.
      O.........!.........O
      O....!.........!....O
      #...................x
      #...................#
      O........UUU........O
      #.......UUUUU.......%
      #.......UU!UU.......#
      x.......UUUUU.......#
      O........UUU........O
      %...................#
      #...................#
      O....!.........!....O
      O...................O
      .#.................#.
      ..#...............#..
      ...#.............#...
      ....OO##O#%%O##OO....
    - |
      .....................
      .....................
      ....######x#%####....
      ...#.............#...
      ..#...............#..
      .#.................#.
      #.........!.........#
      #....!.........!....#
      #...................#
      x...................#
      #...................#
      #........UUU........#
      #........UUU........%
      x........UUU........#
      #...................#
      #...................x
      x...................#
      %....!.........!....#
      #...................#
      .#.................#.
      ..#...............#..
      ...#.............%...
      ....############x....
    - |
      .....................
      .....................
      ....=============....
      ...===============...
      ..=================..
      .===......|......===.
      ===.......|.......===
      ===..!....|....!..===
      ===.......|.......===
      ===.......|.......===
      ===.......|.......===
      ===.......|.......===
      ===-------|-------===
      ===.......|.......===
      ===.......|.......===
      ===.......|.......===
      ===.......|.......===
      ===..!....|....!..===
      ===.......|.......===
      .===......|......===.
      ..=================..
      ...===============...
      ....=============....
    - |
      .....................
      .....................
      .....................
      .....................
      ....WWWWWWWWWWWWW....
      ...WWWWWWWWWWWWWWW...
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ..WWWWWWWWWWWWWWWWW..
      ...WWWWWWWWWWWWWWW...
      ....WWWWWWWWWWWWW....
