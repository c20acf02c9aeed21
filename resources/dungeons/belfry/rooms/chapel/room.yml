# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Four levers, in the order that the verse implies. A mistake only resets them, and each third one brings a hint.
# 按诗句推出的顺序拉下四根拉杆。拉错只会复位；每错三次给一条提示。
type: combat
name: "{@chapel.name}"
goal: { type: script, text: "{@chapel.goal}", bonus: ["gold 15"] }

variables: [pulled, misses]
scripts:
  right:
    - "add pulled 1"
    - "all sound block.note_block.bell 1 1"
    - "if {pulled} = 4 then goal win"
  wrong:
    - "set pulled 0"
    - "block miller lever[face=floor,facing=north]"
    - "block miller_lamp waxed_copper_bulb"
    - "block smith lever[face=floor,facing=north]"
    - "block smith_lamp waxed_copper_bulb"
    - "block scribe lever[face=floor,facing=north]"
    - "block scribe_lamp waxed_copper_bulb"
    - "all sound block.fire.extinguish 1 0.6"
    - "all actionbar {@chapel.wrong}"
    - "add misses 1"
    - "if {misses} = 3 then all message {@chapel.hint}"
    - "if {misses} = 3 then set misses 0"

triggers:
  room-enter: ["message {@chapel.enter}", "particle end_rod verse"]

touch:
  - { at: verse, run: ["all message {@chapel.verse}"] }
  - at: miller
    if: "{pulled} = 0"
    run: ["block miller_lamp waxed_copper_bulb[lit=true]", "all actionbar {@chapel.miller}", "call right"]
  - at: smith
    if: "{pulled} = 1"
    run: ["block smith_lamp waxed_copper_bulb[lit=true]", "all actionbar {@chapel.smith}", "call right"]
    otherwise: ["if {pulled} < 1 then call wrong"]
  - at: scribe
    if: "{pulled} = 2"
    run: ["block scribe_lamp waxed_copper_bulb[lit=true]", "all actionbar {@chapel.scribe}", "call right"]
    otherwise: ["if {pulled} < 2 then call wrong"]
  - at: digger
    if: "{pulled} = 3"
    run: ["block digger_lamp waxed_copper_bulb[lit=true]", "all actionbar {@chapel.digger}", "call right"]
    otherwise: ["if {pulled} < 3 then call wrong"]

blueprint:
  palette:
    "#": stone_bricks
    "%": mossy_stone_bricks
    x: cracked_stone_bricks
    O: chiseled_stone_bricks
    I: polished_andesite
    "_": polished_deepslate
    c: calcite
    "-": "dark_oak_log[axis=x]"
    "|": "dark_oak_log[axis=z]"
    W: dark_oak_planks
    "<": "dark_oak_stairs[facing=west,half=top]"
    ">": "dark_oak_stairs[facing=east,half=top]"
    "(": "stone_brick_stairs[facing=west,half=top]"
    ")": "stone_brick_stairs[facing=east,half=top]"
    "!": chain
    L: "lantern[hanging=true]"
    i: "candle[candles=3,lit=true]"
    "y": yellow_stained_glass
    r: red_stained_glass
    b: blue_stained_glass
    k: black_concrete
    R: red_wool
    B: bookshelf
    E: entry
    D: door
    V: "lectern[facing=south,has_book=true] @verse"
    "1": "lever[face=floor,facing=north] @miller"
    "2": "lever[face=floor,facing=north] @smith"
    "3": "lever[face=floor,facing=north] @scribe"
    "4": "lever[face=floor,facing=north] @digger"
    M: "waxed_copper_bulb @miller_lamp"
    T: "waxed_copper_bulb @smith_lamp"
    C: "waxed_copper_bulb @scribe_lamp"
    G: "waxed_copper_bulb @digger_lamp"
    h: hay_block
    A: anvil
    K: "skeleton_skull[rotation=4]"
    d: bone_block
    F: "blast_furnace[facing=east,lit=true]"
  layers:
    - |
      .....kkkkk.....
      .....k___k.....
      _______________
      _____c_R_c_____
      ____c_cRc_c____
      _____c_R_c_____
      ____c_cRc_c____
      _____c_R_c_____
      ____c_cRc_c____
      _____c_R_c_____
      ____c_cRc_c____
      _____c_R_c_____
      ____c_cRc_c____
      _____c_R_c_____
      ____c_cRc_c____
      _______________
    - |
      .....kkkkk.....
      .....k...k.....
      x%x##I.D.I#%###
      #I...........I#
      %.............#
      %I...........I#
      #BO.........Od#
      #I...........I#
      xI.....V.....I%
      xI...........I#
      %I...........I%
      #FO.........Oh#
      #I...........I%
      x......E......#
      #I...........I%
      #%####%###x####
    - |
      .....kkkkk.....
      .....k...k.....
      %####I...I%#%x%
      #I...........I%
      %.............#
      #i...........i#
      #B3.........4K#
      xi...........i%
      #I...........I%
      %I...........I#
      #i...........i#
      %A2.........1h#
      %i...........i#
      #.............#
      #I...........I%
      #%###%%%%#x#%##
    - |
      .....kkkkk.....
      .....k...k.....
      #x###I...I#####
      #I...........I#
      x.............#
      b.............b
      C.............G
      b.............b
      #I...........Ix
      #I...........I#
      b.............b
      T.............M
      b.............b
      #.............#
      #I...........I#
      ####xx##x####x#
    - |
      .....kkkkk.....
      .....kkkkk.....
      #####OIIIO#####
      #O...........O#
      #...L.....L...#
      r.............r
      y.............y
      r.............r
      #O...........O#
      #O...........O#
      r.............r
      y.............y
      r.............r
      x...L.....L...#
      %O...........O#
      %######%#x#####
    - |
      ...............
      ...............
      ###%###########
      #(...........)#
      #...!.....!...#
      #.............#
      x.............#
      #.............#
      #(.....L.....)#
      #(...........)#
      #.............#
      #.............x
      #.............#
      #...!.....!...#
      #(...........)#
      #x##%x#########
    - |
      ...............
      ...............
      #x####byb######
      W<...........>W
      W-------------W
      W<...........>W
      W<...........>W
      W<...........>W
      W<.....!.....>W
      W<...........>W
      W<...........>W
      W<...........>W
      W<...........>W
      W-------------W
      W<...........>W
      x#####byb######
    - |
      ...............
      ...............
      .######r%%####.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<...!...>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .WW<.......>WW.
      .%#####r%###x#.
    - |
      ...............
      ...............
      ...#########...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<.!.>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...WW<...>WW...
      ...#x####x##...
    - |
      ...............
      ...............
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
      .....WW|WW.....
