# yaml-language-server: $schema=../../../../schemas/room.schema.json
# The Sexton's death breaks the case. The room is clear when someone takes the quest item out of it.
# 司事一死，玻璃罩就会碎裂。有人取出任务物品后，房间即告完成。
type: combat
name: "{@loft.name}"
gold: 15
goal: { type: script, text: "{@loft.goal}", bonus: ["heal 50%"] }
waves:
  - mobs: [{ type: sexton }, { type: zombie, count: 2 }]

variables: [unguarded]
triggers:
  room-enter: ["say {@sexton.name}||{@loft.enter}"]
  mob-death:
    - mob: sexton
      run: ["set unguarded 1", "block case air", "sound block.glass.break", "particle end_rod tongue", "message {@loft.breaks}"]

touch:
  - at: tongue
    once: true
    if: "{unguarded} = 1"
    run: ["give bell_tongue", "block tongue air", "all message {@loft.taken}", "goal win"]

blueprint:
  palette:
    "#": stone_bricks
    "%": mossy_stone_bricks
    x: cracked_stone_bricks
    O: chiseled_stone_bricks
    I: polished_andesite
    "_": polished_deepslate
    H: dark_oak_log
    "-": "dark_oak_log[axis=x]"
    w: spruce_planks
    W: dark_oak_planks
    "<": "dark_oak_stairs[facing=west,half=top]"
    ">": "dark_oak_stairs[facing=east,half=top]"
    "!": chain
    L: "lantern[hanging=true]"
    l: lantern
    i: "candle[candles=3,lit=true]"
    "y": yellow_stained_glass
    b: blue_stained_glass
    k: black_concrete
    R: red_wool
    "*": cobweb
    a: "barrel[facing=up]"
    E: entry
    D: door
    S: spawn
    T: "lightning_rod @tongue"
    G: "glass @case"
  layers:
    - |
      ..kkkkk..........
      ..k___k..........
      www___wwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwWWWWWWWwwwww
      wwwwwWRRRRRWwwwww
      wwwwwWRWWWRWwwwww
      wwwwwWRWWWRWwwwww
      wwwwwWRWWWRWwwwww
      wwwwwWRRRRRWwwwww
      wwwwwWWWWWWWwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwwww
    - |
      ..kkkkk..........
      ..k...k..........
      #%I.D.I%%##%x%%##
      %a.......IIIII.a#
      #.........IOI...%
      %.........III...%
      #H.....S.......H#
      #...............#
      #...S...S...S...%
      #...............#
      xH.............H%
      x...............#
      %...............x
      %...............%
      #H.............H#
      %...............#
      x.......E.......%
      #aa............a#
      x%##%#%#x%#%##x%#
    - |
      ..kkkkk..........
      ..k...k..........
      %#I...I#%#%#####%
      %........iGGGi.a#
      #.........GTG...%
      #.........GGG...%
      #H.............H%
      #...............%
      %...............#
      #...............#
      #H.............H%
      %...............%
      %...............x
      %...............#
      #H.............H#
      %...............%
      x...............#
      %a.............l%
      ##%###%###%%#####
    - |
      ..kkkkk..........
      ..k...k..........
      ##I...I##########
      #.........GGG...#
      b.........GGG...b
      x.........GGG...#
      #H.............H#
      #...............#
      b...............b
      #...............x
      #H.............H#
      #...............#
      b...............b
      #...............#
      xH.............Hx
      #...............#
      b...............b
      #l..............x
      #%##########%#x##
    - |
      ..kkkkk..........
      ..kkkkk..........
      #xOIIIO####x#####
      %...............#
      y...............y
      #...............#
      #H.L..R...R..L.H#
      #...............#
      y...............y
      #...............#
      %H.L.........L.H#
      #...............#
      y...............y
      #...............#
      #H.L..R...R..L.H#
      #...............#
      y...............y
      #...............x
      #################
    - |
      .................
      .................
      ##x####x######%##
      #...............#
      #...............#
      #...............#
      #H<!..!...!..!>H#
      x...............#
      #...............#
      #...............#
      #H<!....L....!>H#
      #...............#
      #...............%
      #...............#
      #H<!..!...!..!>H#
      #...............#
      #...............#
      #...............#
      ######%%###x#x###
    - |
      .................
      .................
      ########x########
      #*..............#
      #...............#
      #...............x
      #---------------#
      #...............#
      #...............%
      #...............#
      #---------------#
      #...............#
      #...............#
      #...............#
      #---------------#
      #...............#
      #...............#
      #..............*#
      x###%##%#########
    - |
      .................
      .................
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWW
