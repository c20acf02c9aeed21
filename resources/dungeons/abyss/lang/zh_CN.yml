name: "&5深渊回廊"

mode:
  normal: "普通"
  hard: "&c困难"
  endless: "&5无尽"

floor:
  cellars: "&2荒废地窖"
  halls: "&3沉没殿堂"
  throne: "&6余烬王座"
  depth: "&5深渊 第 {floor} 层"

story:
  descend: "&8&o身后的门轰然合上，前方是{floor_name}&8&o。"
  stirs: "&8&o深处有什么东西苏醒了。"

room:
  gate: "最后的门扉"
  wine-cellar: "酒窖"
  ossuary: "藏骨堂"
  nest: "蜘蛛巢穴"
  cistern: "黏液水窖"
  flooded-crypt: "浸水墓室"
  tide-gallery: "潮汐长廊"
  frozen-well: "冰封古井"
  forge: "熄灭的熔炉"
  ash-court: "灰烬庭院"
  sand-vault: "掩埋的宝库"
  barracks: "亡者兵营"
  coven: "流亡者集会"
  shrine: "静谧神龛"
  bazaar: "灯笼集市"
  boss-gaoler: "囚牢"
  boss-tide: "沉没祭坛"
  boss-lich: "巫妖王座"

mob:
  gaoler: "狱卒长"
  tidecaller: "唤潮者"
  lich: "巫妖"
