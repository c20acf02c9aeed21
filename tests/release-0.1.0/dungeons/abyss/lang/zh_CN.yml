# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 列表中的每一项各占一行。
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
  welcome: "&7金币和祝福只在本局有效：金币尽管花，祝福尽管叠。"
  circles: "&7地上的光圈无视护甲，看到就快躲开。"
  heat: "&6身上未干的寒水替你挡住了热浪。"
  deeper: "&5深渊摸清了你的路数，怪物下手更狠了。"
  fallen: "&8&o黑暗渐渐将你吞没。"
  daylight: "&e&o你都快忘了，阳光原来这么刺眼。"

room:
  gate: "最后的门扉"
  wine-cellar: "酒窖"
  ossuary: "藏骨堂"
  nest: "蜘蛛巢穴"
  cistern: "黏液水窖"
  mushroom-hollow: "蘑菇洞天"
  flooded-crypt: "浸水墓室"
  tide-gallery: "潮汐长廊"
  frozen-well: "冰封古井"
  glacier-rift: "冰川裂隙"
  sluice: "泄洪闸"
  forge: "熄灭的熔炉"
  ash-court: "灰烬庭院"
  sand-vault: "掩埋的宝库"
  slag-pits: "熔渣坑"
  black-library: "禁书库"
  barracks: "亡者兵营"
  drowned-guard: "溺亡卫队"
  rime-kennels: "霜牢兽栏"
  coven: "流亡者集会"
  arena: "赤色角斗场"
  larder: "走私者的粮仓"
  pearl-grotto: "珍珠洞"
  treasury: "王室金库"
  peddler: "货郎的角落"
  ferry: "摆渡人的码头"
  bazaar: "灯笼集市"
  campfire: "探险者营地"
  shrine: "静谧神龛"
  baths: "古浴场"
  grinning-skull: "咧嘴的头骨"
  prisoner: "最后的囚徒"
  fairy-ring: "蘑菇圈"
  wishing-well: "许愿井"
  frozen-knight: "冰中骑士"
  drowned-bell: "沉钟"
  blood-altar: "鲜血祭坛"
  bone-dice: "亡者赌局"
  last-ember: "最后的火种"
  boss-gaoler: "囚牢"
  boss-brood: "育母洞窟"
  boss-tide: "沉没祭坛"
  boss-rime: "凛冬圣堂"
  boss-lich: "巫妖王座"

ware:
  bandages:
    name: "&a绷带"
    text: "恢复一半生命。"
  brine:
    name: "&b海盐药酒"
    text: "获得四颗金心，持续五分钟。"
  map:
    name: "&d占卜师的牌"
    text: "从三个祝福中挑选一个。"

event:
  leave: "&7转身离开"
  grinning-skull:
    text: ["祭坛上的头骨咧着嘴，", "牙齿已被钱币磨平。"]
    feed:
      name: "&6喂它金币"
      text: ["多半能得到稀有祝福，", "否则会吵醒它的同伴。"]
      lost: "&7&o它吐出金币，吹了声口哨。"
    smash:
      name: "&c砸碎它"
      text: "拿走 30 金币，但免不了一战。"
  prisoner:
    text: ["“放我出去，”有个声音说，", "“我教你一手绝活。”"]
    bend:
      name: "&c掰开铁栏"
      text: "获得「鹰眼」。"
    pick:
      name: "&e撬锁"
      text: "一半机会挑选祝福，一半机会引来守卫。"
      lost: "&7&o铁丝断了，脚步声越来越近。"
  fairy-ring:
    text: ["圈里有两朵发光的蘑菇，", "都被人咬过一口。"]
    red:
      name: "&c吃红的"
      text: "获得「巨魔之心」，代价是肚子疼。"
    brown:
      name: "&6吃棕的"
      text: "随机获得一个祝福，代价是头晕。"
  wishing-well:
    text: "漆黑的水下，钱币闪着微光。"
    wish:
      name: "&6投币许愿"
      text: "有一半机会获得史诗祝福。"
      lost: "&7&o扑通。"
    dive:
      name: "&b下水捞钱"
      text: "捞走 50 金币，许愿的人可不答应。"
  frozen-knight:
    text: ["骑士立在寒冰之中，", "手按一柄苍白的剑。"]
    sword:
      name: "&b握住剑柄"
      text: "获得「霜噬」和「鹰眼」。"
    candle:
      name: "&e点一支蜡烛"
      text: "获得「铁肤」。"
  drowned-bell:
    text: ["这口钟沉寂已久，", "一旦敲响，整个深渊都听得见。"]
    ring:
      name: "&c敲钟"
      text: ["获得一个史诗祝福，但全队", "此后遇到的怪物生命提高 10%。"]
    strip:
      name: "&6刮下镀金"
      text: "获得 25 金币。"
  blood-altar:
    text: "石台温热，渴望着鲜血。"
    drop:
      name: "&c滴几滴血"
      text: "获得「水蛭」。"
    bowl:
      name: "&4以血注满石碗"
      text: "获得「水蛭」和带诅咒的「血族」。"
  bone-dice:
    text: "三具骷髅给你腾了个位置。"
    bet:
      name: "&6押 30 金币"
      text: "有一半机会赢得 75 金币。"
      lost: "&7&o它们笑得骨头直响。"
    cheat:
      name: "&5出千"
      text: ["四分之一的机会获得传说祝福，", "否则当场败露。"]
      lost: "&7&o一颗骰子从你袖口滚了出来。"
  last-ember:
    text: ["王国的炉膛里，", "还有一块炭在燃烧。"]
    swallow:
      name: "&6吞下它"
      text: "获得「火花」和「余烬爆裂」。"
    warm:
      name: "&e烤烤火"
      text: ["恢复全部生命，", "三分钟内受到的伤害降低。"]

mob:
  gaoler: "狱卒长"
  broodmother: "蛛母"
  tidecaller: "唤潮者"
  rime-knight: "霜骑士"
  lich: "巫妖"

boss:
  gaoler:
    slam: "&c狱卒长要跺地了，快退开！"
    cells: "&c他打开了牢门。"
    frenzy: "&c他扔下钥匙，猛扑过来！"
  broodmother:
    eggs: "&2卵囊正在裂开。"
    venom: "&2毒液从洞顶滴落。"
    hunt: "&2她隐去了身形，盯住她的眼睛！"
  tidecaller:
    geysers: "&b水柱从地下喷涌而出。"
    undertow: "&b暗流拖住了你的双腿。"
    wave: "&b巨浪将至，快往墙边跑！"
  rime-knight:
    duel: "&f骑士举剑致意，决斗开始。"
    guard: "&f他发光时有冰甲护体，先去对付侍从。"
    hail: "&f冰甲碎裂，冰锥随之坠落！"
  lich:
    kneel: "&5“跪下。”"
    court: "&5“起来吧，我的臣民。”巫妖躲到了亡灵身后。"
    dark: "&5灯火骤暗，三道诅咒紧追不舍，别停下！"
    cinders: "&6王座燃起烈火，给它最后一击！"

card:
  whetstone:
    name: "磨刀石"
    text: "造成的伤害提高 20%。"
  keen-eye:
    name: "鹰眼"
    text: "暴击率提高 25%。"
  executioner:
    name: "刽子手"
    text: "暴击伤害提高 100%。"
  glass-blade:
    name: "琉璃刃"
    text: "造成的伤害提高 60%。"
    curse: "生命上限减少 2 颗心。"
  berserker:
    name: "狂战士"
    text: ["造成的伤害提高 50%，", "攻击速度提高 25%。"]
    curse: "受到的攻击伤害提高 20%。"
  kingslayer:
    name: "弑君者"
    text: ["暴击率提高 50%，", "暴击伤害提高 100%。"]
  spark:
    name: "火花"
    text: ["攻击有三分之一的几率", "额外造成每层 3 点伤害。"]
  cinder-burst:
    name: "余烬爆裂"
    text: "击杀的怪物会爆炸，造成 6 点伤害。"
  wildfire:
    name: "野火"
    text: ["攻击有三分之一的几率", "灼烧身边的怪物，造成 4 点伤害。"]
  aftershock:
    name: "余震"
    text: ["击杀一秒后再次爆炸，", "范围更大，造成 10 点伤害。"]
  cinder-crown:
    name: "余烬之冠"
    text: ["每次攻击都会灼烧", "身边的怪物，造成 5 点伤害。"]
  leech:
    name: "水蛭"
    text: "造成伤害的 5% 转化为生命。"
  troll-heart:
    name: "巨魔之心"
    text: "生命上限增加 2 颗心。"
  feast:
    name: "盛宴"
    text: "每次击杀恢复生命，每层 1 颗心。"
  vampire:
    name: "血族"
    text: "造成伤害的 15% 转化为生命。"
    curse: "生命上限减少 2 颗心。"
  blood-pact:
    name: "血契"
    text: "每次攻击额外造成 7 点伤害。"
    curse: "每次击杀损失半颗心。"
  iron-skin:
    name: "铁肤"
    text: "受到的攻击伤害降低 15%。"
  bramble:
    name: "荆棘"
    text: "反弹 60% 的攻击伤害。"
  aegis:
    name: "庇护"
    text: ["战斗结束后获得 4 颗金心，", "持续三分钟。"]
  tower-shield:
    name: "塔盾"
    text: "受到的攻击伤害降低 30%。"
    curse: "移动速度降低 10%。"
  iron-maiden:
    name: "铁处女"
    text: ["反弹 200% 的攻击伤害，", "生命上限增加 2 颗心。"]
    curse: "攻击速度降低 10%。"
  juggernaut:
    name: "不动如山"
    text: ["生命上限增加 3 颗心，", "受到的攻击伤害降低 10%。"]
  quick-hands:
    name: "快手"
    text: "攻击速度提高 20%。"
  light-feet:
    name: "轻步"
    text: "移动速度提高 15%。"
  frostbite:
    name: "霜噬"
    text: "攻击会使目标减速。"
  momentum:
    name: "乘胜追击"
    text: ["击杀后获得迅捷和力量，", "持续六秒。"]
  shatter:
    name: "碎冰"
    text: "攻击有四分之一的几率额外造成 12 点伤害。"
  tempest:
    name: "风暴"
    text: ["攻击速度提高 40%，移动速度提高 20%，", "每次攻击额外造成 3 点伤害。"]
  magpie:
    name: "喜鹊"
    text: "获得的金币增加 40%。"
  bounty:
    name: "悬赏"
    text: "每次击杀获得金币，每层 1 枚。"
  usury:
    name: "利滚利"
    text: ["战斗结束后金币增加两成，", "最多 30 枚。"]
  gilded-blade:
    name: "镀金之刃"
    text: ["每持有 25 金币，攻击额外造成", "1 点伤害，最多 8 点。"]
  pauper:
    name: "清贫誓言"
    text: ["造成的伤害提高 40%，", "受到的攻击伤害降低 20%。"]
    curse: "获得的金币减少 75%。"
  rations:
    name: "行军粮"
    text: "战斗结束后恢复 30% 生命和饥饿值。"
  collector:
    name: "收藏家"
    text: ["每持有 3 个祝福，", "攻击额外造成 1 点伤害。"]
  phoenix:
    name: "凤凰羽"
    text: "倒下时立即满血复活，每局一次。"
  lichs-bargain:
    name: "巫妖的交易"
    text: ["造成的伤害翻倍，", "其中 10% 转化为生命。"]
    curse: "生命上限减少 4 颗心。"
