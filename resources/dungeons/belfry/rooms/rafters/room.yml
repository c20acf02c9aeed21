# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Jumps, with a checkpoint halfway. After five falls a plank bridges the gaps, so that no one is stuck here.
# 跳跃关，中途有一个检查点。掉下去五次后会搭上木板，不会有人卡在这里。
type: combat
name: "{@rafters.name}"
gold: 10
goal: { type: reach, at: [far_side], text: "{@rafters.goal}", seconds: 120, bonus: ["gold 20"] }

triggers:
  room-enter: ["message {@rafters.enter}"]

variables: [falls]
zones:
  - { at: [1, 5, 13], to: [9, 6, 15], enter: ["checkpoint landing lives=1"] }
  - at: [1, 1, 3]
    to: [9, 3, 25]
    enter:
      - "teleport checkpoint"
      - "add falls 1"
      - "if {falls} = 5 then block gaps spruce_planks"
      - "if {falls} = 5 then all message {@rafters.plank}"
    stay: ["teleport checkpoint"]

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
    "|": "dark_oak_log[axis=z]"
    w: spruce_planks
    W: dark_oak_planks
    "<": "dark_oak_stairs[facing=west,half=top]"
    ">": "dark_oak_stairs[facing=east,half=top]"
    "!": chain
    L: "lantern[hanging=true]"
    l: lantern
    s: soul_lantern
    "y": yellow_stained_glass
    b: blue_stained_glass
    k: black_concrete
    "*": cobweb
    a: "barrel[facing=up]"
    E: entry
    D: door
    G: "@gaps"
    A: "@landing"
    Z: "@far_side"
  layers:
    - |
      ...........
      ...........
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
    - |
      ...........
      ...........
      %%%%#x#%%#%
      #.........%
      %.........#
      %H.......H#
      #.........#
      #.........#
      #.........%
      #.s.......#
      %.........#
      %.......s.%
      %.........#
      #.........%
      #H.......Hx
      #.........%
      #.........%
      #......s..#
      #.........#
      %..s......%
      %.........#
      #.........%
      x.........#
      %H.......H#
      #.........#
      #.........#
      ######%###%
    - |
      ...........
      ...........
      #%%%##%%###
      %.........#
      #.........#
      #H.......H#
      #.........#
      #.........#
      #.........%
      %.........%
      %.........#
      %.........#
      #.........x
      %.........x
      %H.......H#
      %.........#
      #.........%
      #.........x
      #.........#
      %.........%
      #.........#
      #.........#
      #.........#
      #H.......H%
      %.........#
      #.........x
      %%#####%xx#
    - |
      ...........
      ...........
      ###########
      #.........#
      #.........#
      %H.......H#
      #.........%
      #.........#
      x.........#
      #.........%
      #.........#
      #.........#
      #.........#
      #.........#
      xH.......H#
      #.........#
      x.........#
      #.........#
      #.........#
      #.........#
      #.........#
      x.........#
      #.........#
      #H.......H#
      #.........#
      %.........#
      #########x#
    - |
      ...kkkkk...
      ...k___k...
      ##%#___####
      #---------#
      #wwwwwwwww#
      #---------%
      x....G....#
      %....---..#
      #....G....#
      #....G....#
      #..---....#
      #....G....#
      #....G....x
      #---------#
      #wwwwwwwww#
      %---------x
      #....G....#
      x---------#
      #....G....#
      #....G....#
      #---------%
      #....G....#
      #....G....#
      #---------#
      #wwwwwwwwwx
      #---------#
      ####x######
    - |
      ...kkkkk...
      ...k...k...
      ###I.D.I###
      #.a.......#
      %....Z....#
      #H.......H#
      #.........#
      #......!..x
      #.........#
      #.........#
      #..!......x
      #.........#
      #.........#
      #.........#
      #H...A...H#
      %.........#
      #.........#
      #.........#
      #.........x
      #.........#
      #.........#
      #.........#
      %.........#
      #H.......Hx
      x....E....#
      #.......a.#
      #%##%###x%#
    - |
      ...kkkkk...
      ...k...k...
      ##%I...I###
      #.........#
      %.........#
      %H.......H#
      #.........#
      #......!..#
      #.........#
      b.........b
      #..!......#
      #.........#
      #.........#
      #.........#
      #H.......H#
      #.........#
      #.........#
      #.........#
      #.........#
      b.........b
      #.........#
      #.........x
      #.........#
      #H.......H#
      #.........%
      #.......l.#
      ###x#######
    - |
      ...kkkkk...
      ...k...k...
      ###I...I#%#
      #.........#
      #.........#
      #H.......H#
      #.........#
      #......!..#
      #.........#
      y.........y
      #..!......#
      %.........%
      #.........%
      #.........#
      %H.......H#
      #.........#
      #.........#
      #.........#
      #.........x
      y.........y
      #.........#
      #.........#
      #.........#
      #H.......H#
      #.........%
      #.........#
      %#x########
    - |
      ...kkkkk...
      ...kkkkk...
      ###OIIIO###
      #........*#
      #.........#
      #HL.....LH#
      %.........#
      #......!..#
      x.........#
      #.........#
      #..!......#
      #*........#
      #.........#
      x.........#
      xHL.....LH%
      #.........%
      #.........%
      #........*#
      #.........#
      #.........x
      #.........#
      #.........#
      #.........#
      #HL.....LHx
      %.........x
      %.........#
      #####%#####
    - |
      ...........
      ...........
      #%#%x##xxx#
      W<.......>W
      W<.......>W
      W---------W
      W<.......>W
      W<.....!.>W
      W<.......>W
      W<...L...>W
      W<.!.....>W
      W<.......>W
      W<.......>W
      W<.......>W
      W---------W
      W<.......>W
      W<.......>W
      W<.......>W
      W<.......>W
      W<...L...>W
      W<.......>W
      W<.......>W
      W<.......>W
      W---------W
      W<.......>W
      W<.......>W
      ########x#%
    - |
      ...........
      ...........
      .###%x####.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<.!.>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<.!.>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .WW<...>WW.
      .##x%xx###.
    - |
      ...........
      ...........
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
      ...WW|WW...
