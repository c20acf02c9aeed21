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
  circles: "&7地上的预警区域无视护甲。躲开大招，首领就会露出破绽。"
  heat: "&6身上未干的寒水替你挡住了热浪。"
  deeper: "&5深渊摸清了你的路数，怪物下手更狠了。"
  fallen: "&8&o黑暗渐渐将你吞没。"
  daylight: "&e&o你都快忘了，阳光原来这么刺眼。"
  flasks: "&7在这里，食物不能恢复生命。药瓶要撑过整场冒险。"
  secrets: "&7绕开地上的金属压力板。墙上若有显眼的方块，不妨右键点一下。"
  flask: "&a你找到了一个药瓶。"

goal:
  turnkey: "猎杀掌钥人"
  grubs: "消灭巢中幼虫"
  lamp: "运送余烬点灯"
  warmth: "守住温暖的圆圈"
  thief: "猎杀窃珠贼"
  sentinel: "保卫神殿哨卫"
  beacons: "奔向各处信标"
  cinders: "撑过火雨"
  hearts: "摧毁熔渣之心"
  embers: "运送王座的余烬"
  herald: "猎杀巫妖的传令官"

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
  scullery: "后厨"
  root-tunnels: "树根地道"
  paupers-graves: "乱葬坑"
  powder-store: "火药库"
  eel-run: "鳗鱼水道"
  sunken-choir: "沉没的唱诗席"
  kelp-garden: "海带园"
  galley-dock: "战船坞"
  icicle-nave: "冰锥中殿"
  wolf-den: "狼穴"
  frozen-tombs: "冰封墓群"
  bellows: "风箱房"
  mint: "废弃铸币厂"
  scarab-court: "圣甲虫庭院"
  archers-walk: "弓手长廊"
  dune-tombs: "沙丘陵墓"
  black-chapel: "黑色礼拜堂"
  void-stair: "虚空阶梯"
  ice-house: "冰窖"
  armoury: "封存的军械库"
  grinder: "磨刀匠"
  herbalist: "草药师的洞穴"
  cobbler: "鞋匠铺"
  moneylender: "放债人的墓室"
  junk-stall: "破烂摊"
  ice-carver: "冰雕匠"
  leech-doctor: "水蛭郎中"
  harpooner: "鱼叉手的阁楼"
  storm-seller: "卖风人"
  salvage: "打捞盔甲铺"
  fire-eater: "吞火人的摊位"
  reliquary: "圣物贩子"
  alchemist: "炼金窑"
  curse-broker: "诅咒掮客"
  scriptorium: "抄经室"
  still: "酿酒坊"
  guardroom: "空荡的值班室"
  bunks: "生虫的床铺"
  moss-bed: "荧光苔床"
  thieves-den: "黑店"
  hot-spring: "温泉"
  hermitage: "隐士的冰室"
  barge: "搁浅的驳船"
  almshouse: "济贫院"
  lotus-pool: "忘忧莲池"
  hearth: "司炉的火塘"
  vigil: "守夜室"
  gladiators: "角斗士的住处"
  bedchamber: "王后的寝宫"
  light-well: "一线天光"
  cask: "无底酒桶"
  rat-king: "鼠王"
  rack: "旧刑架"
  dead-delver: "死去的探险者"
  clam: "巨蚌"
  siren: "海妖"
  tax-collector: "收税官"
  floodgate: "水闸"
  anvil: "国王的铁砧"
  mirror: "黑镜"
  scales: "天平"
  empty-seat: "僭主之座"
  boss-cellarer: "大酒槽"
  boss-angler: "无光深潭"
  boss-forge: "大铸造厂"
  boss-hours: "日晷之厅"

ware:
  bandages:
    name: "&a绷带"
    text: "恢复一半生命。"
  brine:
    name: "&b海盐药酒"
    text: "获得四颗金心，持续五分钟。"
  map:
    name: "&d占卜师的牌"
    text: "从四个祝福中挑选一个。"
  flask:
    name: "&c药瓶"
    text: "多带一个药瓶，需要时再喝。"
  fury:
    name: "&c狂怒药剂"
    text: "武器伤害提高 30%，持续三分钟。"
  quicksilver:
    name: "&b水银药剂"
    text: "冷却缩短 25%，持续三分钟。"
  basalt:
    name: "&7玄武岩药膏"
    text: "受到的攻击伤害降低 25%，持续三分钟。"
  page:
    name: "&d散落的书页"
    text: "获得一次祝福抽选。"
  chapter:
    name: "&d禁忌的篇章"
    text: "再来一次抽选，价钱更高。"

rest:
  still: "&7床铺很差，但蒸馏器里也许还剩一瓶药。"
  dry: "&7&o一滴也不剩了。"
  guardroom: "&7你磨利了武器：武器伤害提高 15%，持续三分钟。"
  bunks: "&7床是好床，只是得先赶走里面的住客。"
  moss-bed: "&7苔藓立即为你恢复 20% 生命，不影响祭坛上的选择。"
  thieves-den: "&7这里有深渊里最软的床。你的金币已经少了五分之一。"
  hot-spring: "&7暖意久久不散：获得两颗金心，持续五分钟。"
  hermitage: "&7寒意让你头脑清醒：冷却缩短 20%，持续三分钟。"
  barge: "&7铺位很潮，好在船员留下了工钱。"
  almshouse: "&7修女先照料重伤者：生命低于 40% 时，立即恢复 35%。"
  lotus-pool: "&7祭坛能治好一切伤痛，花香却令人昏沉：武器伤害降低 15%，持续两分钟。"
  hearth: "&7热力渗入了你的攻击：燃烧和流血的伤害提高 50%，持续三分钟。"
  vigil: "&7在这里谁也睡不安稳，但你悟得了一个普通祝福。"
  gladiators: "&7墙上刻满了前人的心得：暴击率提高 25%，持续三分钟。"
  bedchamber: "&7王后把药藏在了墙里。找找显眼的方块。"
  light-well: "&7你想起了天空。三分钟内，移动速度和技能伤害提高 15%。"

event:
  leave: "&7转身离开"
  grinning-skull:
    text: ["祭坛上的头骨咧着嘴，", "牙齿已被钱币磨平。"]
    feed:
      name: "&6喂它金币"
      text: ["多半能得到一次祝福抽选，", "否则会吵醒它的同伴。"]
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
      text: "获得一次抽选，代价是缓慢 30 秒。"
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
  cask:
    text: ["龙头已经滴了一百年，", "酒里带着李子香。"]
    drink:
      name: "&5开怀痛饮"
      text: ["恢复全部生命，但两分钟内", "攻击速度降低 20%。"]
    bottle:
      name: "&6留钱装一瓶"
      text: "获得一个药瓶。"
  rat-king:
    text: ["四十只老鼠共戴一顶王冠，", "它们想和你做笔生意。"]
    tribute:
      name: "&6献上贡金"
      text: "获得「喜鹊」。"
    crown:
      name: "&c抢走王冠"
      text: "拿走 30 金币。它们会咬人。"
  rack:
    text: ["铭牌上写着“强身健体”。", "绳子还很结实。"]
    once:
      name: "&e转一圈"
      text: "获得「轻步」。"
    thrice:
      name: "&c转三圈"
      text: "获得「轻步」和「巨魔之心」。"
  dead-delver:
    text: ["她背着满满的行囊倒在这里。", "暗处还有东西盯着她。"]
    pack:
      name: "&c拿走行囊"
      text: "获得「行军粮」，并见到凶手。"
    bury:
      name: "&e用钱币为她合眼"
      text: "获得「虔诚」。"
  clam:
    text: ["珍珠大如拳头，", "蚌壳重如城门。"]
    reach:
      name: "&6伸手去拿"
      text: ["多半能得到 50 金币，否则两分钟内", "武器伤害降低 20%。"]
      lost: "&7&o咔嚓。夹住的正是握剑的手。"
    shell:
      name: "&7掰下一根壳刺"
      text: "获得「荆棘」。"
  siren:
    text: ["她已经多年没有听众了。", "上一位还留在这里。"]
    listen:
      name: "&d听完整首歌"
      text: ["获得一个稀有祝福，但三分钟内", "受到的攻击伤害提高 30%。"]
    wax:
      name: "&e买蜡封住耳朵"
      text: "获得「冥想」。"
  tax-collector:
    text: ["他冻在桌前，仍伸着一只手：", "“你身上有多少？”"]
    pay:
      name: "&6倾囊缴税"
      text: "获得一个史诗祝福。至少要交 45 金币。"
    refund:
      name: "&e申请退税"
      text: "一半机会得到 35 金币，一半机会引来差役。"
      lost: "&7&o“这张表一百年前就作废了。”"
  floodgate:
    text: ["一个绞盘能淹没下层，", "另一个会排干金库，也排干牢房。"]
    flood:
      name: "&b水淹下层"
      text: "全队此后遇到的怪物生命降低 4%。"
    drain:
      name: "&6排干金库"
      text: ["拿走 50 金币，但全队此后", "遇到的怪物伤害提高 5%。"]
  anvil:
    text: ["铁砧还是烫的，", "剩下的炭只够打一件东西。"]
    blade:
      name: "&c以血淬刃"
      text: "获得「磨刀石」和「锯齿刃」。"
    plate:
      name: "&6熔金铸甲"
      text: "获得「铁肤」和「庇护」。"
  mirror:
    text: ["镜中的你过得比你好，", "它提议做个交换。"]
    trade:
      name: "&5交换记忆"
      text: ["获得一次抽选，但三分钟内", "冷却延长 30%。"]
    smash:
      name: "&c掰下一块碎片"
      text: "获得带诅咒的「琉璃刃」。"
  scales:
    text: ["一端盛金，一端盛血，", "两端必须持平。"]
    sell:
      name: "&c以血换金"
      text: "获得 55 金币。"
    buy:
      name: "&6以金换血"
      text: "恢复全部生命，并获得一个药瓶。"
  empty-seat:
    text: ["一张小一号的王座，空无一人。", "深渊从不轻饶僭越者。"]
    sit:
      name: "&5坐上去"
      text: ["获得一个传说祝福，但全队此后", "遇到的怪物伤害提高 15%。"]
    kneel:
      name: "&7跪下"
      text: "恢复 30% 生命。"

mob:
  gaoler: "狱卒长"
  broodmother: "蛛母"
  tidecaller: "唤潮者"
  rime-knight: "霜骑士"
  lich: "巫妖"
  turnkey: "&c掌钥人"
  pearl-thief: "&c窃珠贼"
  herald: "&c巫妖的传令官"
  grub: "&c巢中幼虫"
  slag-heart: "&c熔渣之心"
  sentinel: "&a神殿哨卫"
  pauper: "无名尸"
  cellarer: "酒窖总管"
  angler: "提灯渔夫"
  forgemaster: "锻炉之主"
  hourkeeper: "司时者"

boss:
  gaoler:
    move:
      stamp: "&c跺地"
      backhand: "&c横扫"
      hook: "&d钩锁"
      cell: "&b画地为牢"
      charge: "&c冲锋"
      lockdown: "&b封监：先别动，再侧移"
    greeting: "&c“滚回牢里去。”离开直线，否则会被钩锁拖走。"
    cells: "&c他打开了牢门。圆环的中心是安全的。"
    frenzy: "&c他扔下钥匙，猛扑过来！"
  broodmother:
    move:
      eggs: "&f抛卵"
      pounce: "&d飞扑"
      web: "&f喷丝"
      venom: "&d毒液"
      fangs: "&d毒牙"
      snare: "&f天罗地网"
    eggs: "&2她的卵砸中谁，就在谁身上孵化。快离开白色圆圈。"
    venom: "&2毒液从她的口中滴落。"
    hunt: "&2她离开巢穴，亲自来猎杀你了！"
  tidecaller:
    move:
      flood: "&c涨潮：先退后进"
      ebb: "&d退潮：先进后退"
      geysers: "&c涌泉"
      jet: "&d水刃"
      breaker: "&c怒涛"
      surge: "&c激流"
    tide: "&b潮水分两拍，躲过一拍，还有一拍。"
    turn: "&b潮水转向，溺亡者随之而来。"
    storm: "&b整片大海都在回应他！"
  rime-knight:
    move:
      armour: "&b冰甲：打碎它！"
      cuts: "&c二连斩"
      lunge: "&c突刺"
      step: "&5雪影步"
      shards: "&5冰刺"
      icicles: "&c冰锥"
    duel: "&f骑士举剑致意。他披上冰甲时，要赶在冰甲爆开前打碎它。"
    squire: "&f他唤来侍从，开始认真了。"
    hail: "&f头盔碎裂，冰锥随之坠落！"
  lich:
    move:
      drain: "&b汲魂"
      kneel: "&c跪下"
      spears: "&f骨矛"
      harvest: "&b收魂"
      step: "&c幽冥步"
      curses: "&c三重诅咒"
      crown: "&f灰烬之冠"
      cinders: "&c余烬"
      requiem: "&b安魂曲：先退后进"
    kneel: "&5“跪下。”它的&b青色&5法术会吸取命中者的生命。"
    court: "&5“起来吧，我的臣民。”"
    cinders: "&6王座燃起烈火，给它最后一击！"
  cellarer:
    move:
      double: "&e重影：留在正面"
      barrels: "&e滚酒桶：先别动，再侧移"
      flop: "&c醉扑"
      dregs: "&d酒渣"
      breath: "&c喷火酒"
      orders: "&c最后一杯"
    toast: "&6“怎么有两个你？”他的&e黄色&6招式会落在你的两侧，站稳别动。"
    round: "&6“再来一轮！”一位酒友醒了过来。"
    sober: "&6他快酒醒了。&c红色&6招式不会再打偏！"
  angler:
    move:
      lures: "&e诱光"
      glare: "&e眩光"
      jaws: "&c巨口"
      breach: "&c破水而出"
      bait: "&c先诱后咬"
    light: "&3黑暗中晃着一点灯光。别碰&e黄光&3：被照亮的猎物，他咬得更狠。"
    catch: "&3他倒空渔网，上一批猎物还在动。"
    hunger: "&3灯火将熄，他只剩下满口利齿！"
  forgemaster:
    move:
      pour: "&d浇铸"
      hammer: "&c落锤"
      bellows: "&f鼓风"
      tongs: "&f火钳"
      stamp: "&c锻压"
      overflow: "&d熔渣四溢"
      quench: "&f淬火"
    scrap: "&6“又来了废料。”他的&d熔渣&6很久才会冷却，把他引到干净的地方。"
    stoke: "&6“把火烧旺！”"
    crack: "&6坩埚裂开了，能落脚的地方不多了！"
  hourkeeper:
    move:
      hand: "&b时针：跟着它绕圈"
      hands: "&b双针"
      back: "&5倒转：反向绕圈"
      noon: "&c正午钟声"
      sand: "&c流沙"
      skip: "&c偷走一秒"
      midnight: "&c午夜钟声"
    late: "&e“你迟到了。”他的光束像钟一样转动，贴近他，跟着绕圈。"
    noon: "&e“时辰已到。”"
    glass: "&e他翻转了沙漏。&5紫色&e光束会反向转动！"

card:
  lunge:
    name: "突刺"
    text: ["向前突进，对 6 格直线上的敌人造成", "12 点伤害和 2 层流血，持续 5 秒。", "1 秒内吸收 4 点伤害。"]
  whirlwind:
    name: "旋风斩"
    text: ["旋转 4 秒，移动速度提高 20%，每半秒", "对 3 格内的敌人造成 5 点伤害。"]
  whetstone:
    name: "磨刀石"
    text: "武器伤害提高 20%。"
  keen-eye:
    name: "鹰眼"
    text: "暴击率提高 25%。"
  executioner:
    name: "刽子手"
    text: "暴击伤害提高 100%。"
  glass-blade:
    name: "琉璃刃"
    text: "武器伤害提高 60%。"
    curse: "生命上限减少 2 颗心。"
  berserker:
    name: "狂战士"
    text: ["武器伤害提高 50%，", "攻击速度提高 25%。"]
    curse: "受到的攻击伤害提高 20%。"
  kingslayer:
    name: "弑君者"
    text: ["暴击率提高 50%，", "暴击伤害提高 100%。"]
  flame-breath:
    name: "烈焰吐息"
    text: ["对前方 7 格扇形内的敌人造成", "9 点伤害，并使其燃烧 4 秒。"]
  meteor:
    name: "陨星"
    text: ["1 秒后，对瞄准处 4 格内的敌人造成", "32 点伤害，并使其燃烧 5 秒。"]
  ember-step:
    name: "踏火"
    text: ["向前冲刺，在原地留下 4 秒的火焰，", "碰到的敌人燃烧 3 秒。"]
  spark:
    name: "火花"
    text: ["攻击有三分之一的几率使目标燃烧 3 秒。", "燃烧和流血伤害提高 15%。"]
  cinder-burst:
    name: "余烬爆裂"
    text: ["击杀的怪物会爆炸，对 3 格内的敌人", "造成 4 点伤害，并使其燃烧 2 秒。"]
  wildfire:
    name: "野火"
    text: ["攻击燃烧的敌人时，它和 3 格内的", "其他敌人都燃烧 3 秒。"]
  aftershock:
    name: "余震"
    text: ["击杀一秒后再次爆炸，", "范围更大，造成 10 点伤害。"]
  cinder-crown:
    name: "余烬之冠"
    text: ["攻击对目标 3 格内的敌人造成", "3 点伤害，并使其燃烧 2 秒。"]
  rend:
    name: "撕裂"
    text: ["对前方 4 格扇形内的敌人造成 8 点伤害，每层", "流血再加 3 点，随后施加 2 层流血，持续 8 秒。"]
  red-harvest:
    name: "猩红收割"
    text: ["对 5 格内的敌人造成 20 点伤害和 3 层流血，", "持续 8 秒。每命中一个敌人恢复半颗心。"]
  serrated-edge:
    name: "锯齿刃"
    text: "蓄力攻击施加 1 层流血，持续 4 秒。"
  haemorrhage:
    name: "血崩"
    text: ["攻击有 5 层流血的敌人时，", "额外造成 18 点伤害并清除流血。"]
  last-stand:
    name: "背水一战"
    text: ["生命低于一半时，", "攻击额外造成 4 点伤害。"]
  leech:
    name: "水蛭"
    text: "武器伤害的 2% 转化为生命。"
  troll-heart:
    name: "巨魔之心"
    text: "生命上限增加 2 颗心。"
  feast:
    name: "盛宴"
    text: "每次击杀恢复生命，每层半颗心。"
  vampire:
    name: "血族"
    text: "武器伤害的 5% 转化为生命。"
    curse: "生命上限减少 2 颗心。"
  blood-pact:
    name: "血契"
    text: "每次攻击额外造成 5 点伤害。"
    curse: "每次击杀损失半颗心。"
  shield-bash:
    name: "盾击"
    text: ["击退前方 4 格扇形内的敌人，造成 15 点伤害。", "嘲讽所有敌人并吸收 3 点伤害，持续 3 秒。"]
  challenge:
    name: "决战"
    text: ["拉近 8 格内的敌人，造成 18 点伤害。", "嘲讽所有敌人并吸收 10 点伤害，持续 8 秒。"]
  bull-rush:
    name: "蛮牛冲撞"
    text: ["向前冲刺，击退 6 格直线上的敌人，", "造成 6 点伤害。"]
  retaliation:
    name: "以牙还牙"
    text: ["受到伤害时，", "正在进行的冷却缩短 2 秒。"]
  iron-skin:
    name: "铁肤"
    text: "受到的攻击伤害降低 15%。"
  bramble:
    name: "荆棘"
    text: "反弹 100% 的攻击伤害。"
  aegis:
    name: "庇护"
    text: ["每次施放技能获得护盾，", "4 秒内吸收 2 点伤害。护盾不叠加。"]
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
  ice-lance:
    name: "冰枪"
    text: ["对 18 格内的第一个敌人造成 9 点伤害，若已寒冷", "则为 15 点，随后使其寒冷 6 秒。"]
  blizzard:
    name: "暴风雪"
    text: ["使瞄准处 5 格内的敌人寒冷，", "每秒造成 5 点伤害，持续 8 秒。"]
  frost-step:
    name: "踏霜"
    text: ["使 4 格内的敌人寒冷 4 秒，", "并向前冲刺。"]
  frostbite:
    name: "霜噬"
    text: "攻击使目标寒冷 3 秒。"
  shatter:
    name: "碎冰"
    text: ["攻击寒冷的敌人时，", "额外造成 4 点伤害。"]
  cold-snap:
    name: "寒潮"
    text: ["击杀寒冷的敌人时，对 4 格内的敌人", "造成 6 点伤害，并使其寒冷 4 秒。"]
  chain-lightning:
    name: "连锁闪电"
    text: ["闪电在最多 4 个敌人间弹射，", "每次最远 7 格，各造成 12 点伤害。"]
  cyclone:
    name: "龙卷"
    text: ["把瞄准处 6 格内的敌人卷到一起，", "每秒造成 6 点伤害，持续 5 秒。"]
  gale-step:
    name: "疾风步"
    text: ["向前远距离冲刺，", "移动速度提高 30%，持续 2 秒。"]
  quick-hands:
    name: "快手"
    text: "攻击速度提高 20%。"
  light-feet:
    name: "轻步"
    text: "移动速度提高 15%。"
  momentum:
    name: "乘胜追击"
    text: ["击杀后武器伤害提高 30%，", "移动速度提高 20%，持续 6 秒。"]
  static:
    name: "静电"
    text: ["每次施放技能电击最多 2 个敌人，", "每次弹射最远 6 格，各造成 4 点伤害。"]
  tempest:
    name: "风暴"
    text: ["攻击速度提高 40%，移动速度提高 20%，", "每次攻击额外造成 3 点伤害。"]
  piercing-shot:
    name: "穿云箭"
    text: ["对 20 格直线上的敌人造成", "13 点伤害，并标记 4 秒。"]
  harpoon:
    name: "鱼叉"
    text: ["拉近 16 格内的第一个敌人，", "造成 14 点伤害，并标记 4 秒。"]
  arrow-storm:
    name: "万箭齐发"
    text: ["连射 3 轮扇形箭雨，射程 16 格，", "每轮造成 13 点伤害。"]
  parting-shot:
    name: "回马箭"
    text: ["向后跃开，对 14 格内的第一个敌人", "造成 4 点伤害，并标记 3 秒。"]
  ambush:
    name: "伏击"
    text: ["攻击生命高于一半的敌人时，", "将其标记 3 秒。"]
  next-quarry:
    name: "下一个猎物"
    text: ["击杀被标记的敌人时，标记 10 格内的下一个", "敌人 6 秒，并使冷却缩短 2 秒。"]
  smite:
    name: "圣击"
    text: ["对 16 格内的第一个敌人造成 16 点伤害。", "命中时，你和 8 格内的队友恢复 1 颗心。"]
  sanctuary:
    name: "圣域"
    text: ["留下半径 4 格的圣域，持续 6 秒：每秒为", "玩家恢复半颗心，并对敌人造成 5 点伤害。"]
  sunbeam:
    name: "烈阳光束"
    text: ["一道 14 格长的光束从左扫到右，", "造成 24 点伤害，并使敌人燃烧 4 秒。"]
  devotion:
    name: "虔诚"
    text: "技能伤害提高 30%。"
  meditation:
    name: "冥想"
    text: "冷却时间缩短 15%。"
  war-hymn:
    name: "战歌"
    text: ["施放技能后，你和 8 格内的队友", "武器伤害提高 25%，持续 4 秒。"]
  coin-toss:
    name: "乾坤一掷"
    text: ["向前 9 格撒出一把金币，造成 10 点伤害，", "每持有 10 金币再加 1 点，合计最多 25 点。"]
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
    text: ["武器伤害提高 40%，", "受到的攻击伤害降低 20%。"]
    curse: "获得的金币减少 75%。"
  thermal-shock:
    name: "冰火激荡"
    text: ["攻击同时燃烧且寒冷的敌人时，清除其燃烧，", "对 3 格内的敌人造成 12 点伤害。"]
  boiling-blood:
    name: "沸血"
    text: ["攻击燃烧的敌人时施加 1 层流血，持续 4 秒。", "燃烧和流血伤害提高 40%。"]
  red-ice:
    name: "血冰"
    text: ["攻击寒冷的敌人时，", "每层流血额外造成 1.5 点伤害。"]
  blood-scent:
    name: "嗅血"
    text: ["攻击流血的敌人时将其标记，", "并使你的移动速度提高 15%，持续 4 秒。"]
  firestorm:
    name: "火焰风暴"
    text: ["每次施放技能使最多 4 个敌人燃烧 4 秒，", "每次弹射最远 7 格。"]
  glacier:
    name: "冰川"
    text: ["受到伤害时，对 4 格内的敌人造成", "5 点伤害，并使其寒冷 4 秒。"]
  pyre:
    name: "净化之火"
    text: ["击杀燃烧的敌人时，", "你和 8 格内的队友恢复 1 颗心。"]
  coup-de-grace:
    name: "致命一击"
    text: ["攻击被标记且生命低于一半的敌人时，", "额外造成 7 点伤害。"]
  crusade:
    name: "圣战"
    text: ["每次施放技能获得护盾，4 秒内吸收 2 点伤害。", "有护盾时，攻击额外造成 4 点伤害。", "护盾不叠加。"]
  thunderhead:
    name: "引雷"
    text: ["攻击被标记的敌人时额外造成 2 点伤害，", "闪电再弹射到另外 3 个敌人，各造成 5 点伤害。"]
  blade-dance:
    name: "剑舞"
    text: ["施放技能后的 3 秒内，", "攻击必定暴击。"]
  oathkeeper:
    name: "守誓者"
    text: ["生命不低于 75% 时，", "攻击额外造成 5 点伤害。"]
  tumble:
    name: "翻滚"
    text: "朝视线方向冲刺。"
  rations:
    name: "行军粮"
    text: "获得一个药瓶。战斗结束后恢复 10% 生命。"
  collector:
    name: "收藏家"
    text: ["每持有 3 个祝福，", "攻击额外造成 1 点伤害。"]
  phoenix:
    name: "凤凰羽"
    text: "倒下时立即满血复活，每局一次。"
  lichs-bargain:
    name: "巫妖的交易"
    text: ["武器伤害翻倍，", "其中 2% 转化为生命。"]
    curse: "生命上限减少 4 颗心。"
  loaded-dice:
    name: "灌铅骰子"
    text: "攻击有 10% 的几率额外造成 12 点伤害。"
  clean-hands:
    name: "全身而退"
    text: ["生命不低于 75% 时，", "击杀获得 2 金币。"]
  hush-money:
    name: "破财消灾"
    text: ["受到伤害时，花费 3 金币获得护盾，", "3 秒内吸收 3 点伤害。"]
  all-in:
    name: "孤注一掷"
    text: ["暴击率提高 40%，", "暴击伤害提高 100%。"]
    curse: "武器伤害降低 20%。"
  backdraft:
    name: "回燃"
    text: ["每次施放技能，使前方 4 格", "扇形内的敌人燃烧 2 秒。"]
  stoker:
    name: "添柴"
    text: ["击杀燃烧的敌人时，", "冷却缩短 2 秒。"]
  rime-coat:
    name: "霜衣"
    text: ["受到的攻击伤害降低 8%。", "伤害你的敌人寒冷 4 秒。"]
  ice-shell:
    name: "冰壳"
    text: ["击杀寒冷的敌人时获得护盾，", "5 秒内吸收 3 点伤害。"]
  cull:
    name: "补刀"
    text: ["攻击生命低于 25% 的敌人时，", "额外造成 5 点伤害。"]
  blood-trail:
    name: "血溅四方"
    text: ["击杀流血的敌人时，对 4 格内的敌人", "施加 2 层流血，持续 6 秒。"]
  overcharge:
    name: "蓄雷"
    text: "技能伤害提高 80%。"
    curse: "冷却时间延长 30%。"
  litany:
    name: "连祷"
    text: "冷却时间缩短 35%。"
    curse: "技能伤害降低 25%。"
  ground-slam:
    name: "震地"
    text: ["对 4 格内的敌人造成 11 点伤害，使其寒冷 3 秒，", "并嘲讽所有敌人 3 秒。"]
  riposte:
    name: "招架反击"
    text: ["对前方 4 格扇形内的敌人造成 12 点伤害。", "1 秒内吸收 4 点伤害，", "3 秒内暴击率提高 50%。"]
  caltrops:
    name: "铁蒺藜"
    text: ["瞄准处 3 格内的敌人每秒受到 3 点伤害，", "并被标记 2 秒。铁蒺藜持续 3 秒。"]
  halo:
    name: "光环"
    text: ["对 5 格内的敌人造成 11 点伤害。你和范围内的", "队友获得护盾，4 秒内吸收 3 点伤害。"]

family:
  steel: "&f利刃"
  cinder: "&c余烬"
  blood: "&4鲜血"
  stone: "&7磐石"
  frost: "&b寒霜"
  storm: "&9风雷"
  hunt: "&2狩猎"
  dawn: "&e晨曦"
  gold: "&6黄金"

class:
  knight:
    name: "&9骑士"
    text: ["替队友吸引敌人的坦克。", "生命上限增加 1 颗心，", "受到的攻击伤害降低 2%。"]
  duellist:
    name: "&c决斗家"
    text: ["进退如风。攻击速度提高 10%，", "武器伤害的 1% 转化为生命，", "击杀使冷却缩短 2 秒。"]
  archer:
    name: "&a弓箭手"
    text: ["远程作战，移动速度提高 10%，", "武器伤害提高 5%。", "蓄力攻击被标记的敌人时，", "使其寒冷 2 秒，并使冷却缩短 1 秒。"]
  cleric:
    name: "&e牧师"
    text: ["边进攻边治疗的施法者。", "技能伤害提高 30%，", "多 1 颗心和 1 个药瓶。"]

affix:
  molten:
    name: "&6熔火"
    text: "会留下火池，请在圈外作战。"
  volatile:
    name: "&c易爆"
    text: "死亡 2 秒后爆炸，请及时退开。"
  frigid:
    name: "&b霜环"
    text: "光环会使你寒冷，等圆圈消失再靠近。"
  plated:
    name: "&7重甲"
    text: "甲片会吸收最初的 12 点伤害。"
  mending:
    name: "&a愈合"
    text: "为附近的怪物恢复 15% 生命，请优先击杀。"
  splitting:
    name: "&2分裂"
    text: "死亡时钻出两只蠹虫。"
  rallying:
    name: "&e战旗"
    text: "使附近的怪物获得 4 秒迅捷 II。"
  vortex:
    name: "&3漩涡"
    text: "圆环会把你拉过去，请贴近或远离。"
  summoner:
    name: "&5召唤"
    text: "每 10 秒召唤一只末影螨。"
  blinking:
    name: "&d闪现"
    text: "传送到你身后，再预警挥砍，请侧身躲开。"

unlock:
  reroll:
    name: "&b三思"
    text: "每局可以重新抽选一次。"
  gamblers-pack:
    name: "&b赌徒祝福包"
    text: ["你的抽选中会出现：灌铅骰子、全身而退、", "破财消灾和孤注一掷。"]
  ember-pack:
    name: "&b冰火祝福包"
    text: ["你的抽选中会出现：回燃、添柴、", "霜衣和冰壳。"]
  zealots-pack:
    name: "&b狂信者祝福包"
    text: ["你的抽选中会出现：补刀、血溅四方、", "蓄雷和连祷。"]
  ground-slam:
    name: "&b震地"
    text: ["骑士可以选择震地作为初始技能。", "它也会出现在你的抽选中。"]
  riposte:
    name: "&b招架反击"
    text: ["决斗家可以选择招架反击作为初始技能。", "它也会出现在你的抽选中。"]
  caltrops:
    name: "&b铁蒺藜"
    text: ["弓箭手可以选择铁蒺藜作为初始技能。", "它也会出现在你的抽选中。"]
  halo:
    name: "&b光环"
    text: ["牧师可以选择光环作为初始技能。", "它也会出现在你的抽选中。"]
  wider-draft:
    name: "&b博采众长"
    text: "每次抽选多一项祝福可选。"
  extra-life:
    name: "&b额外生命"
    text: "每局一次，倒下时立即以 25% 生命复活。"

ascension:
  elites:
    name: "精英辈出"
    text: ["精英房间多一个词缀。", "每级进阶使怪物生命提高 3%，伤害提高 6%。"]
  prices:
    name: "坐地起价"
    text: "商店的金币价格提高 25%。"
  tricks:
    name: "新的把戏"
    text: "第 1 层的每个首领多一个招式。"
  champions:
    name: "勇士当道"
    text: "战斗房间的每一波中，有一只怪物带有词缀。"
  healing:
    name: "伤口难愈"
    text: "你受到的治疗降低 15%。"
  curse:
    name: "迟疑诅咒"
    text: "受到伤害后，武器伤害降低 20%，持续 3 秒。"
  timer:
    name: "沙漏"
    text: "在一层停留 6 分钟后，该层怪物的伤害提高 50%。"
  drafts:
    name: "恩泽渐薄"
    text: "每次抽选少一项祝福。"
  pauses:
    name: "步步紧逼"
    text: "首领出招的间隔缩短 15%。"
  flasks:
    name: "破裂的药瓶"
    text: "开局少一个药瓶。"
  warnings:
    name: "猝不及防"
    text: "预警时间缩短 10%。"
  rites:
    name: "最后的仪式"
    text: "第 3 层的每个首领多一个招式。"

mutator:
  glass:
    name: "玻璃大炮"
    text: "怪物、武器和技能的伤害都提高 50%。"
  swarm:
    name: "蜂拥而至"
    text: "怪物数量增加 60%，生命降低 25%。"
  sorcery:
    name: "法术横行"
    text: "冷却时间和武器伤害都减半。"
  thirst:
    name: "嗜血"
    text: "开局少三个药瓶，击杀恢复四分之一颗心。"
  gold-rush:
    name: "淘金热"
    text: "获得的金币翻倍，受到伤害时失去 4 金币。"
  tourney:
    name: "比武大会"
    text: ["战斗房间的每一波中，有两只怪物带有词缀。", "每次抽选多两项祝福。"]
  rush:
    name: "争分夺秒"
    text: ["移动速度提高 25%，攻击速度提高 15%。", "在一层停留 4 分钟后，该层怪物的伤害提高 50%。"]
  powder:
    name: "火药桶"
    text: ["怪物生命提高 20%。", "击杀会引发爆炸，对 4 格内的敌人造成 8 点伤害。"]

achievement:
  first-steps:
    name: "初入深渊"
    text: "参加战斗，并结束一局冒险。"
  cellars:
    name: "走出地窖"
    text: "通过第 1 层。"
  daylight:
    name: "重见天日"
    text: "通关一次。"
  knight:
    name: "铜墙铁壁"
    text: "使用骑士通关。"
  duellist:
    name: "一剑封喉"
    text: "使用决斗家通关。"
  archer:
    name: "百步穿杨"
    text: "使用弓箭手通关。"
  cleric:
    name: "光明使者"
    text: "使用牧师通关。"
  hard:
    name: "知难而进"
    text: "通关困难模式。"
  deep:
    name: "深不见底"
    text: "在一局无尽模式中通过 10 层。"
  climber:
    name: "拾级而上"
    text: "通关进阶 4 或更高的进阶。"
  summit:
    name: "登峰造极"
    text: "通关进阶 12。"
  grade-s:
    name: "名列前茅"
    text: "以 S 评级通关。"
  swift:
    name: "速战速决"
    text: "在 12 分钟内通关。"
  untouched:
    name: "身轻如燕"
    text: "通关，且受击不超过 30 次。"
  sober:
    name: "滴水不沾"
    text: "不喝药瓶通关。"
  goals:
    name: "使命必达"
    text: "在一局中达成 4 个目标。"
  hoarder:
    name: "守财奴"
    text: "通关时至少持有 200 金币。"
  blessed:
    name: "福泽深厚"
    text: "一局结束时持有 14 种不同的祝福。"
  medic:
    name: "救死扶伤"
    text: "在一局中救起队友 3 次。"
  company:
    name: "四人同心"
    text: "四人组队通关。"
  spearhead:
    name: "一马当先"
    text: "组队通关，并造成全队 60% 的伤害。"
  daily:
    name: "今日事今日毕"
    text: "通关一次每日挑战。"
  weekly:
    name: "随机应变"
    text: "通关一次每周挑战。"
  slayer:
    name: "千人斩"
    text: "累计击杀 1,000 只怪物。"
  so-close:
    name: "功亏一篑"
    text: "到达最后一层，却未能通关。"
