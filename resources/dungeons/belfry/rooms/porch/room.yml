# yaml-language-server: $schema=../../../../schemas/room.schema.json
# The door opens once someone has heard Wenna out.
# 有人听温娜把话说完，门才会打开。
type: start
name: "{@porch.name}"
goal: { type: script, text: "{@porch.goal}", bonus: [] }

variables: [told]
npcs:
  - at: wenna
    name: "{@wenna}"
    if: "{told} = 0"
    run:
      - "say {@wenna}||{@porch.bell}"
      - "say {@wenna}||{@porch.abbot}"
      - "say {@wenna}||{@porch.plea}"
      - "set told 1"
      - "goal win"
    otherwise: ["say {@wenna}||{@porch.secret}"]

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
    W: dark_oak_planks
    "/": "deepslate_tile_stairs[facing=east]"
    "7": "deepslate_tile_stairs[facing=west]"
    L: "lantern[hanging=true]"
    l: lantern
    i: "candle[candles=3,lit=true]"
    "y": yellow_stained_glass
    r: red_stained_glass
    b: blue_stained_glass
    o: shroomlight
    k: black_concrete
    m: moss_block
    g: cobblestone
    t: mossy_stone_brick_wall
    v: "azalea_leaves[persistent=true]"
    f: fern
    u: lily_of_the_valley
    a: "barrel[facing=up]"
    E: entry
    D: door
    "N": "@wenna"
  layers:
    - |
      ....kkkkk....
      ....k___k....
      mmmmm___mmmmm
      mmmmmgIgmmmmm
      mmmmmgIgmmmmm
      mmmmmgIgmmmmm
      mmmmmgIgmmmmm
      mmmmmgIgmmmmm
      mmgmmgIgmmgmm
      mmmmmgIgmmmmm
      mmmmmgIgmmmmm
      mmgmmgIgmmgmm
      mmmmmgIgmmmmm
      mmmmmmmmmmmmm
    - |
      ....kkkkk....
      ....k...k....
      I##%I.D.I%#%I
      %..v.....v..%
      #f.H.....H..#
      x..........u#
      %........a..#
      #.O.....N.O.#
      I..u........I
      #u.........f%
      #.O.......O.#
      #.....E..f..%
      #v.f.......v%
      I##%I###I###I
    - |
      ....kkkkk....
      ....k...k....
      I###I...I##xI
      %...........%
      #..H.....H..%
      x...........%
      #........l..#
      %.t.......t.%
      I...........I
      %...........%
      #.i.......i.#
      #...........#
      %...........#
      I###Ix#%I##%I
    - |
      ....kkkkk....
      ....k...k....
      I###I...I###I
      v...........v
      v..HL...LH..v
      v...........v
      v...........v
      v...........v
      O...........O
      v...........v
      v...........v
      v...........v
      v...........v
      OvvvOvvvOvvvO
    - |
      ....kkkkk....
      ....kkkkk....
      I###OIIIO###I
      ...WWWWWWW...
      ...-------...
      .............
      .............
      .............
      l...........l
      .............
      .............
      .............
      .............
      l...l...l...l
    - |
      .............
      .............
      O%##########O
    - |
      .............
      .....ooo.....
      /#x##brb####7
    - |
      .............
      .....ooo.....
      ./###ryr##%7.
    - |
      .............
      .....ooo.....
      ../##brb##7..
    - |
      .............
      .............
      .../#####7...
    - |
      .............
      .............
      ..../x##7....
    - |
      .............
      .............
      ...../O7.....
