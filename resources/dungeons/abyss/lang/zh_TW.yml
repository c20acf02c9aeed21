# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 清單中的每一項各佔一行。
name: "&5深淵迴廊"

mode:
  normal: "普通"
  hard: "&c困難"
  endless: "&5無盡"

floor:
  cellars: "&2荒廢地窖"
  halls: "&3沉沒殿堂"
  throne: "&6餘燼王座"
  depth: "&5深淵 第 {floor} 層"

story:
  descend: "&8&o身後的門轟然合上，前方是{floor_name}&8&o。"
  stirs: "&8&o深處有什麼東西甦醒了。"
  welcome: "&7金幣和祝福只在本局有效：金幣儘管花，祝福儘管疊。"
  circles: "&7地上的預警區域無視護甲。躲開大招，首領就會露出破綻。"
  heat: "&6身上未乾的寒水替你擋住了熱浪。"
  deeper: "&5深淵摸清了你的路數，怪物下手更狠了。"
  fallen: "&8&o黑暗漸漸將你吞沒。"
  daylight: "&e&o你都快忘了，陽光原來這麼刺眼。"
  flasks: "&7在這裡，食物不能恢復生命。藥瓶要撐過整場冒險。"
  secrets: "&7繞開地上的金屬壓力板。牆上若有顯眼的方塊，不妨右鍵點一下。"
  flask: "&a你找到了一個藥瓶。"

goal:
  turnkey: "獵殺掌鑰人"
  grubs: "消滅巢中幼蟲"
  lamp: "運送餘燼點燈"
  warmth: "守住溫暖的圓圈"
  thief: "獵殺竊珠賊"
  sentinel: "保衛神殿哨衛"
  beacons: "奔向各處烽火台"
  cinders: "撐過火雨"
  hearts: "摧毀熔渣之心"
  embers: "運送王座的餘燼"
  herald: "獵殺巫妖的傳令官"

room:
  gate: "最後的門扉"
  wine-cellar: "酒窖"
  ossuary: "藏骨堂"
  nest: "蜘蛛巢穴"
  cistern: "史萊姆水窖"
  mushroom-hollow: "蘑菇洞天"
  flooded-crypt: "浸水墓室"
  tide-gallery: "潮汐長廊"
  frozen-well: "冰封古井"
  glacier-rift: "冰川裂隙"
  sluice: "洩洪閘"
  forge: "熄滅的熔爐"
  ash-court: "灰燼庭院"
  sand-vault: "掩埋的寶庫"
  slag-pits: "熔渣坑"
  black-library: "禁書庫"
  barracks: "亡者兵營"
  drowned-guard: "溺亡衛隊"
  rime-kennels: "霜牢獸欄"
  coven: "流亡者集會"
  arena: "赤色競技場"
  larder: "走私者的糧倉"
  pearl-grotto: "珍珠洞"
  treasury: "王室金庫"
  peddler: "小販的角落"
  ferry: "擺渡人的碼頭"
  bazaar: "燈籠市集"
  campfire: "探險者營地"
  shrine: "靜謐神龕"
  baths: "古浴場"
  grinning-skull: "咧嘴的頭骨"
  prisoner: "最後的囚徒"
  fairy-ring: "蘑菇圈"
  wishing-well: "許願井"
  frozen-knight: "冰中騎士"
  drowned-bell: "沉鐘"
  blood-altar: "鮮血祭壇"
  bone-dice: "亡者賭局"
  last-ember: "最後的火種"
  boss-gaoler: "囚牢"
  boss-brood: "育母洞窟"
  boss-tide: "沉沒祭壇"
  boss-rime: "凜冬聖堂"
  boss-lich: "巫妖王座"
  scullery: "後廚"
  root-tunnels: "樹根地道"
  paupers-graves: "亂葬坑"
  powder-store: "火藥庫"
  eel-run: "鰻魚水道"
  sunken-choir: "沉沒的唱詩席"
  kelp-garden: "海帶園"
  galley-dock: "戰船塢"
  icicle-nave: "冰錐中殿"
  wolf-den: "狼穴"
  frozen-tombs: "冰封墓群"
  bellows: "風箱房"
  mint: "廢棄鑄幣廠"
  scarab-court: "聖甲蟲庭院"
  archers-walk: "弓手長廊"
  dune-tombs: "沙丘陵墓"
  black-chapel: "黑色禮拜堂"
  void-stair: "虛空階梯"
  ice-house: "冰窖"
  armoury: "封存的軍械庫"
  grinder: "磨刀匠"
  herbalist: "草藥師的洞穴"
  cobbler: "鞋匠鋪"
  moneylender: "放債人的墓室"
  junk-stall: "破爛攤"
  ice-carver: "冰雕匠"
  leech-doctor: "水蛭郎中"
  harpooner: "魚叉手的閣樓"
  storm-seller: "賣風人"
  salvage: "打撈盔甲鋪"
  fire-eater: "吞火人的攤位"
  reliquary: "聖物販子"
  alchemist: "鍊金窯"
  curse-broker: "詛咒掮客"
  scriptorium: "抄經室"
  still: "釀酒坊"
  guardroom: "空蕩的值班室"
  bunks: "生蟲的床鋪"
  moss-bed: "螢光苔床"
  thieves-den: "黑店"
  hot-spring: "溫泉"
  hermitage: "隱士的冰室"
  barge: "擱淺的駁船"
  almshouse: "濟貧院"
  lotus-pool: "忘憂蓮池"
  hearth: "司爐的火塘"
  vigil: "守夜室"
  gladiators: "角鬥士的住處"
  bedchamber: "王后的寢宮"
  light-well: "一線天光"
  cask: "無底酒桶"
  rat-king: "鼠王"
  rack: "舊刑架"
  dead-delver: "死去的探險者"
  clam: "巨蚌"
  siren: "海妖"
  tax-collector: "收稅官"
  floodgate: "水閘"
  anvil: "國王的鐵砧"
  mirror: "黑鏡"
  scales: "天平"
  empty-seat: "僭主之座"
  boss-cellarer: "大酒槽"
  boss-angler: "無光深潭"
  boss-forge: "大鑄造廠"
  boss-hours: "日晷之廳"

ware:
  bandages:
    name: "&a繃帶"
    text: "恢復一半生命。"
  brine:
    name: "&b海鹽藥酒"
    text: "獲得四顆金心，持續五分鐘。"
  map:
    name: "&d占卜師的牌"
    text: "從四個祝福中挑選一個。"
  flask:
    name: "&c藥瓶"
    text: "多帶一個藥瓶，需要時再喝。"
  fury:
    name: "&c狂怒藥劑"
    text: "武器傷害提高 30%，持續三分鐘。"
  quicksilver:
    name: "&b水銀藥劑"
    text: "冷卻縮短 25%，持續三分鐘。"
  basalt:
    name: "&7玄武岩藥膏"
    text: "受到的攻擊傷害降低 25%，持續三分鐘。"
  page:
    name: "&d散落的書頁"
    text: "獲得一次祝福抽選。"
  chapter:
    name: "&d禁忌的篇章"
    text: "再來一次抽選，價錢更高。"

rest:
  still: "&7床鋪很差，但蒸餾器裡也許還剩一瓶藥。"
  dry: "&7&o一滴也不剩了。"
  guardroom: "&7你磨利了武器：武器傷害提高 15%，持續三分鐘。"
  bunks: "&7床是好床，只是得先趕走裡面的住客。"
  moss-bed: "&7苔蘚立即為你恢復 20% 生命，不影響祭壇上的選擇。"
  thieves-den: "&7這裡有深淵裡最軟的床。你的金幣已經少了五分之一。"
  hot-spring: "&7暖意久久不散：獲得兩顆金心，持續五分鐘。"
  hermitage: "&7寒意讓你頭腦清醒：冷卻縮短 20%，持續三分鐘。"
  barge: "&7鋪位很潮，好在船員留下了工錢。"
  almshouse: "&7修女先照料重傷者：生命低於 40% 時，立即恢復 35%。"
  lotus-pool: "&7祭壇能治好一切傷痛，花香卻令人昏沉：武器傷害降低 15%，持續兩分鐘。"
  hearth: "&7熱力滲入了你的攻擊：燃燒和流血的傷害提高 50%，持續三分鐘。"
  vigil: "&7在這裡誰也睡不安穩，但你悟得了一個普通祝福。"
  gladiators: "&7牆上刻滿了前人的心得：爆擊率提高 25%，持續三分鐘。"
  bedchamber: "&7王后把藥藏在了牆裡。找找顯眼的方塊。"
  light-well: "&7你想起了天空。三分鐘內，移動速度和技能傷害提高 15%。"

event:
  leave: "&7轉身離開"
  grinning-skull:
    text: ["祭壇上的頭骨咧著嘴，", "牙齒已被錢幣磨平。"]
    feed:
      name: "&6餵它金幣"
      text: ["多半能得到一次祝福抽選，", "否則會吵醒它的同伴。"]
      lost: "&7&o它吐出金幣，吹了聲口哨。"
    smash:
      name: "&c砸碎它"
      text: "拿走 30 金幣，但免不了一戰。"
  prisoner:
    text: ["「放我出去，」有個聲音說，", "「我教你一手絕活。」"]
    bend:
      name: "&c掰開鐵欄"
      text: "獲得「鷹眼」。"
    pick:
      name: "&e撬鎖"
      text: "一半機會挑選祝福，一半機會引來守衛。"
      lost: "&7&o鐵絲斷了，腳步聲越來越近。"
  fairy-ring:
    text: ["圈裡有兩朵發光的蘑菇，", "都被人咬過一口。"]
    red:
      name: "&c吃紅色的"
      text: "獲得「巨魔之心」，代價是肚子痛。"
    brown:
      name: "&6吃棕色的"
      text: "獲得一次抽選，代價是緩速 30 秒。"
  wishing-well:
    text: "漆黑的水下，錢幣閃著微光。"
    wish:
      name: "&6投幣許願"
      text: "有一半機會獲得史詩祝福。"
      lost: "&7&o撲通。"
    dive:
      name: "&b下水撈錢"
      text: "撈走 50 金幣，許願的人可不答應。"
  frozen-knight:
    text: ["騎士立在寒冰之中，", "手按一柄蒼白的劍。"]
    sword:
      name: "&b握住劍柄"
      text: "獲得「霜噬」和「鷹眼」。"
    candle:
      name: "&e點一支蠟燭"
      text: "獲得「鐵膚」。"
  drowned-bell:
    text: ["這口鐘沉寂已久，", "一旦敲響，整個深淵都聽得見。"]
    ring:
      name: "&c敲鐘"
      text: ["獲得一個史詩祝福，但全隊", "此後遇到的怪物生命提高 10%。"]
    strip:
      name: "&6刮下鍍金"
      text: "獲得 25 金幣。"
  blood-altar:
    text: "石台溫熱，渴望著鮮血。"
    drop:
      name: "&c滴幾滴血"
      text: "獲得「水蛭」。"
    bowl:
      name: "&4以血注滿石碗"
      text: "獲得「水蛭」和帶詛咒的「血族」。"
  bone-dice:
    text: "三具骷髏給你騰了個位置。"
    bet:
      name: "&6押 30 金幣"
      text: "有一半機會贏得 75 金幣。"
      lost: "&7&o它們笑得骨頭直響。"
    cheat:
      name: "&5出千"
      text: ["四分之一的機會獲得傳說祝福，", "否則當場敗露。"]
      lost: "&7&o一顆骰子從你袖口滾了出來。"
  last-ember:
    text: ["王國的爐膛裡，", "還有一塊炭在燃燒。"]
    swallow:
      name: "&6吞下它"
      text: "獲得「火花」和「餘燼爆裂」。"
    warm:
      name: "&e烤烤火"
      text: ["恢復全部生命，", "三分鐘內受到的傷害降低。"]
  cask:
    text: ["龍頭已經滴了一百年，", "酒裡帶著李子香。"]
    drink:
      name: "&5開懷痛飲"
      text: ["恢復全部生命，但兩分鐘內", "攻擊速度降低 20%。"]
    bottle:
      name: "&6留錢裝一瓶"
      text: "獲得一個藥瓶。"
  rat-king:
    text: ["四十隻老鼠共戴一頂王冠，", "它們想和你做筆生意。"]
    tribute:
      name: "&6獻上貢金"
      text: "獲得「喜鵲」。"
    crown:
      name: "&c搶走王冠"
      text: "拿走 30 金幣。它們會咬人。"
  rack:
    text: ["銘牌上寫著「強身健體」。", "繩子還很結實。"]
    once:
      name: "&e轉一圈"
      text: "獲得「輕步」。"
    thrice:
      name: "&c轉三圈"
      text: "獲得「輕步」和「巨魔之心」。"
  dead-delver:
    text: ["她背著滿滿的行囊倒在這裡。", "暗處還有東西盯著她。"]
    pack:
      name: "&c拿走行囊"
      text: "獲得「行軍糧」，並見到兇手。"
    bury:
      name: "&e用錢幣為她闔眼"
      text: "獲得「虔誠」。"
  clam:
    text: ["珍珠大如拳頭，", "蚌殼重如城門。"]
    reach:
      name: "&6伸手去拿"
      text: ["多半能得到 50 金幣，否則兩分鐘內", "武器傷害降低 20%。"]
      lost: "&7&o喀嚓。夾住的正是握劍的手。"
    shell:
      name: "&7掰下一根殼刺"
      text: "獲得「荊棘」。"
  siren:
    text: ["她已經多年沒有聽眾了。", "上一位還留在這裡。"]
    listen:
      name: "&d聽完整首歌"
      text: ["獲得一個稀有祝福，但三分鐘內", "受到的攻擊傷害提高 30%。"]
    wax:
      name: "&e買蠟封住耳朵"
      text: "獲得「冥想」。"
  tax-collector:
    text: ["他凍在桌前，仍伸著一隻手：", "「你身上有多少？」"]
    pay:
      name: "&6傾囊繳稅"
      text: "獲得一個史詩祝福。至少要交 45 金幣。"
    refund:
      name: "&e申請退稅"
      text: "一半機會得到 35 金幣，一半機會引來差役。"
      lost: "&7&o「這張表一百年前就作廢了。」"
  floodgate:
    text: ["一個絞盤能淹沒下層，", "另一個會排乾金庫，也排乾牢房。"]
    flood:
      name: "&b水淹下層"
      text: "全隊此後遇到的怪物生命降低 4%。"
    drain:
      name: "&6排乾金庫"
      text: ["拿走 50 金幣，但全隊此後", "遇到的怪物傷害提高 5%。"]
  anvil:
    text: ["鐵砧還是燙的，", "剩下的炭只夠打一件東西。"]
    blade:
      name: "&c以血淬刃"
      text: "獲得「磨刀石」和「鋸齒刃」。"
    plate:
      name: "&6熔金鑄甲"
      text: "獲得「鐵膚」和「庇護」。"
  mirror:
    text: ["鏡中的你過得比你好，", "它提議做個交換。"]
    trade:
      name: "&5交換記憶"
      text: ["獲得一次抽選，但三分鐘內", "冷卻延長 30%。"]
    smash:
      name: "&c掰下一塊碎片"
      text: "獲得帶詛咒的「琉璃刃」。"
  scales:
    text: ["一端盛金，一端盛血，", "兩端必須持平。"]
    sell:
      name: "&c以血換金"
      text: "獲得 55 金幣。"
    buy:
      name: "&6以金換血"
      text: "恢復全部生命，並獲得一個藥瓶。"
  empty-seat:
    text: ["一張小一號的王座，空無一人。", "深淵從不輕饒僭越者。"]
    sit:
      name: "&5坐上去"
      text: ["獲得一個傳說祝福，但全隊此後", "遇到的怪物傷害提高 15%。"]
    kneel:
      name: "&7跪下"
      text: "恢復 30% 生命。"

mob:
  gaoler: "獄卒長"
  broodmother: "蛛母"
  tidecaller: "喚潮者"
  rime-knight: "霜騎士"
  lich: "巫妖"
  turnkey: "&c掌鑰人"
  pearl-thief: "&c竊珠賊"
  herald: "&c巫妖的傳令官"
  grub: "&c巢中幼蟲"
  slag-heart: "&c熔渣之心"
  sentinel: "&a神殿哨衛"
  pauper: "無名屍"
  cellarer: "酒窖總管"
  angler: "提燈漁夫"
  forgemaster: "鍛爐之主"
  hourkeeper: "司時者"

boss:
  gaoler:
    move:
      stamp: "&c跺地"
      backhand: "&c橫掃"
      hook: "&d鉤鎖"
      cell: "&b畫地為牢"
      charge: "&c衝鋒"
      lockdown: "&b封監：先別動，再側移"
    greeting: "&c「滾回牢裡去。」離開直線，否則會被鉤鎖拖走。"
    cells: "&c他打開了牢門。圓環的中心是安全的。"
    frenzy: "&c他扔下鑰匙，猛撲過來！"
  broodmother:
    move:
      eggs: "&f拋卵"
      pounce: "&d飛撲"
      web: "&f噴絲"
      venom: "&d毒液"
      fangs: "&d毒牙"
      snare: "&f天羅地網"
    eggs: "&2她的卵砸中誰，就在誰身上孵化。快離開白色圓圈。"
    venom: "&2毒液從她的口中滴落。"
    hunt: "&2她離開巢穴，親自來獵殺你了！"
  tidecaller:
    move:
      flood: "&c漲潮：先退後進"
      ebb: "&d退潮：先進後退"
      geysers: "&c湧泉"
      jet: "&d水刃"
      breaker: "&c怒濤"
      surge: "&c激流"
    tide: "&b潮水分兩拍，躲過一拍，還有一拍。"
    turn: "&b潮水轉向，溺亡者隨之而來。"
    storm: "&b整片大海都在回應他！"
  rime-knight:
    move:
      armour: "&b冰甲：打碎它！"
      cuts: "&c二連斬"
      lunge: "&c突刺"
      step: "&5雪影步"
      shards: "&5冰刺"
      icicles: "&c冰錐"
    duel: "&f騎士舉劍致意。他披上冰甲時，要趕在冰甲爆開前打碎它。"
    squire: "&f他喚來侍從，開始認真了。"
    hail: "&f頭盔碎裂，冰錐隨之墜落！"
  lich:
    move:
      drain: "&b汲魂"
      kneel: "&c跪下"
      spears: "&f骨矛"
      harvest: "&b收魂"
      step: "&c幽冥步"
      curses: "&c三重詛咒"
      crown: "&f灰燼之冠"
      cinders: "&c餘燼"
      requiem: "&b安魂曲：先退後進"
    kneel: "&5「跪下。」它的&b青色&5法術會吸取命中者的生命。"
    court: "&5「起來吧，我的臣民。」"
    cinders: "&6王座燃起烈火，給它最後一擊！"
  cellarer:
    move:
      double: "&e重影：留在正面"
      barrels: "&e滾酒桶：先別動，再側移"
      flop: "&c醉撲"
      dregs: "&d酒渣"
      breath: "&c噴火酒"
      orders: "&c最後一杯"
    toast: "&6「怎麼有兩個你？」他的&e黃色&6招式會落在你的兩側，站穩別動。"
    round: "&6「再來一輪！」一位酒友醒了過來。"
    sober: "&6他快酒醒了。&c紅色&6招式不會再打偏！"
  angler:
    move:
      lures: "&e誘光"
      glare: "&e眩光"
      jaws: "&c巨口"
      breach: "&c破水而出"
      bait: "&c先誘後咬"
    light: "&3黑暗中晃著一點燈光。別碰&e黃光&3：被照亮的獵物，他咬得更狠。"
    catch: "&3他倒空漁網，上一批獵物還在動。"
    hunger: "&3燈火將熄，他只剩下滿口利齒！"
  forgemaster:
    move:
      pour: "&d澆鑄"
      hammer: "&c落錘"
      bellows: "&f鼓風"
      tongs: "&f火鉗"
      stamp: "&c鍛壓"
      overflow: "&d熔渣四溢"
      quench: "&f淬火"
    scrap: "&6「又來了廢料。」他的&d熔渣&6很久才會冷卻，把他引到乾淨的地方。"
    stoke: "&6「把火燒旺！」"
    crack: "&6坩堝裂開了，能落腳的地方不多了！"
  hourkeeper:
    move:
      hand: "&b時針：跟著它繞圈"
      hands: "&b雙針"
      back: "&5倒轉：反向繞圈"
      noon: "&c正午鐘聲"
      sand: "&c流沙"
      skip: "&c偷走一秒"
      midnight: "&c午夜鐘聲"
    late: "&e「你遲到了。」他的光束像鐘一樣轉動，貼近他，跟著繞圈。"
    noon: "&e「時辰已到。」"
    glass: "&e他翻轉了沙漏。&5紫色&e光束會反向轉動！"

card:
  lunge:
    name: "突刺"
    text: ["向前突進，對 6 格直線上的敵人造成", "12 點傷害和 2 層流血，持續 5 秒。", "1 秒內吸收 4 點傷害。"]
  whirlwind:
    name: "旋風斬"
    text: ["旋轉 4 秒，移動速度提高 20%，每半秒", "對 3 格內的敵人造成 5 點傷害。"]
  whetstone:
    name: "磨刀石"
    text: "武器傷害提高 20%。"
  keen-eye:
    name: "鷹眼"
    text: "爆擊率提高 25%。"
  executioner:
    name: "劊子手"
    text: "爆擊傷害提高 100%。"
  glass-blade:
    name: "琉璃刃"
    text: "武器傷害提高 60%。"
    curse: "生命上限減少 2 顆心。"
  berserker:
    name: "狂戰士"
    text: ["武器傷害提高 50%，", "攻擊速度提高 25%。"]
    curse: "受到的攻擊傷害提高 20%。"
  kingslayer:
    name: "弒君者"
    text: ["爆擊率提高 50%，", "爆擊傷害提高 100%。"]
  flame-breath:
    name: "烈焰吐息"
    text: ["對前方 7 格扇形內的敵人造成", "9 點傷害，並使其燃燒 4 秒。"]
  meteor:
    name: "隕星"
    text: ["1 秒後，對瞄準處 4 格內的敵人造成", "32 點傷害，並使其燃燒 5 秒。"]
  ember-step:
    name: "踏火"
    text: ["向前衝刺，在原地留下 4 秒的火焰，", "碰到的敵人燃燒 3 秒。"]
  spark:
    name: "火花"
    text: ["攻擊有三分之一的機率使目標燃燒 3 秒。", "燃燒和流血傷害提高 15%。"]
  cinder-burst:
    name: "餘燼爆裂"
    text: ["擊殺的怪物會爆炸，對 3 格內的敵人", "造成 4 點傷害，並使其燃燒 2 秒。"]
  wildfire:
    name: "野火"
    text: ["攻擊燃燒的敵人時，它和 3 格內的", "其他敵人都燃燒 3 秒。"]
  aftershock:
    name: "餘震"
    text: ["擊殺一秒後再次爆炸，", "範圍更大，造成 10 點傷害。"]
  cinder-crown:
    name: "餘燼之冠"
    text: ["攻擊對目標 3 格內的敵人造成", "3 點傷害，並使其燃燒 2 秒。"]
  rend:
    name: "撕裂"
    text: ["對前方 4 格扇形內的敵人造成 8 點傷害，每層", "流血再加 3 點，隨後施加 2 層流血，持續 8 秒。"]
  red-harvest:
    name: "猩紅收割"
    text: ["對 5 格內的敵人造成 20 點傷害和 3 層流血，", "持續 8 秒。每命中一個敵人恢復半顆心。"]
  serrated-edge:
    name: "鋸齒刃"
    text: "蓄力攻擊施加 1 層流血，持續 4 秒。"
  haemorrhage:
    name: "血崩"
    text: ["攻擊有 5 層流血的敵人時，", "額外造成 18 點傷害並清除流血。"]
  last-stand:
    name: "背水一戰"
    text: ["生命低於一半時，", "攻擊額外造成 4 點傷害。"]
  leech:
    name: "水蛭"
    text: "武器傷害的 2% 轉化為生命。"
  troll-heart:
    name: "巨魔之心"
    text: "生命上限增加 2 顆心。"
  feast:
    name: "盛宴"
    text: "每次擊殺恢復生命，每層半顆心。"
  vampire:
    name: "血族"
    text: "武器傷害的 5% 轉化為生命。"
    curse: "生命上限減少 2 顆心。"
  blood-pact:
    name: "血契"
    text: "每次攻擊額外造成 5 點傷害。"
    curse: "每次擊殺損失半顆心。"
  shield-bash:
    name: "盾擊"
    text: ["擊退前方 4 格扇形內的敵人，造成 15 點傷害。", "嘲諷所有敵人並吸收 3 點傷害，持續 3 秒。"]
  challenge:
    name: "決戰"
    text: ["拉近 8 格內的敵人，造成 18 點傷害。", "嘲諷所有敵人並吸收 10 點傷害，持續 8 秒。"]
  bull-rush:
    name: "蠻牛衝撞"
    text: ["向前衝刺，擊退 6 格直線上的敵人，", "造成 6 點傷害。"]
  retaliation:
    name: "以牙還牙"
    text: ["受到傷害時，", "正在進行的冷卻縮短 2 秒。"]
  iron-skin:
    name: "鐵膚"
    text: "受到的攻擊傷害降低 15%。"
  bramble:
    name: "荊棘"
    text: "反彈 100% 的攻擊傷害。"
  aegis:
    name: "庇護"
    text: ["每次施放技能獲得護盾，", "4 秒內吸收 2 點傷害。護盾不疊加。"]
  tower-shield:
    name: "塔盾"
    text: "受到的攻擊傷害降低 30%。"
    curse: "移動速度降低 10%。"
  iron-maiden:
    name: "鐵處女"
    text: ["反彈 200% 的攻擊傷害，", "生命上限增加 2 顆心。"]
    curse: "攻擊速度降低 10%。"
  juggernaut:
    name: "不動如山"
    text: ["生命上限增加 3 顆心，", "受到的攻擊傷害降低 10%。"]
  ice-lance:
    name: "冰槍"
    text: ["對 18 格內的第一個敵人造成 9 點傷害，若已寒冷", "則為 15 點，隨後使其寒冷 6 秒。"]
  blizzard:
    name: "暴風雪"
    text: ["使瞄準處 5 格內的敵人寒冷，", "每秒造成 5 點傷害，持續 8 秒。"]
  frost-step:
    name: "踏霜"
    text: ["使 4 格內的敵人寒冷 4 秒，", "並向前衝刺。"]
  frostbite:
    name: "霜噬"
    text: "攻擊使目標寒冷 3 秒。"
  shatter:
    name: "碎冰"
    text: ["攻擊寒冷的敵人時，", "額外造成 4 點傷害。"]
  cold-snap:
    name: "寒潮"
    text: ["擊殺寒冷的敵人時，對 4 格內的敵人", "造成 6 點傷害，並使其寒冷 4 秒。"]
  chain-lightning:
    name: "連鎖閃電"
    text: ["閃電在最多 4 個敵人間彈射，", "每次最遠 7 格，各造成 12 點傷害。"]
  cyclone:
    name: "龍捲"
    text: ["把瞄準處 6 格內的敵人捲到一起，", "每秒造成 6 點傷害，持續 5 秒。"]
  gale-step:
    name: "疾風步"
    text: ["向前遠距離衝刺，", "移動速度提高 30%，持續 2 秒。"]
  quick-hands:
    name: "快手"
    text: "攻擊速度提高 20%。"
  light-feet:
    name: "輕步"
    text: "移動速度提高 15%。"
  momentum:
    name: "乘勝追擊"
    text: ["擊殺後武器傷害提高 30%，", "移動速度提高 20%，持續 6 秒。"]
  static:
    name: "靜電"
    text: ["每次施放技能電擊最多 2 個敵人，", "每次彈射最遠 6 格，各造成 4 點傷害。"]
  tempest:
    name: "風暴"
    text: ["攻擊速度提高 40%，移動速度提高 20%，", "每次攻擊額外造成 3 點傷害。"]
  piercing-shot:
    name: "穿雲箭"
    text: ["對 20 格直線上的敵人造成", "13 點傷害，並標記 4 秒。"]
  harpoon:
    name: "魚叉"
    text: ["拉近 16 格內的第一個敵人，", "造成 14 點傷害，並標記 4 秒。"]
  arrow-storm:
    name: "萬箭齊發"
    text: ["連射 3 輪扇形箭雨，射程 16 格，", "每輪造成 13 點傷害。"]
  parting-shot:
    name: "回馬箭"
    text: ["向後躍開，對 14 格內的第一個敵人", "造成 4 點傷害，並標記 3 秒。"]
  ambush:
    name: "伏擊"
    text: ["攻擊生命高於一半的敵人時，", "將其標記 3 秒。"]
  next-quarry:
    name: "下一個獵物"
    text: ["擊殺被標記的敵人時，標記 10 格內的下一個", "敵人 6 秒，並使冷卻縮短 2 秒。"]
  smite:
    name: "聖擊"
    text: ["對 16 格內的第一個敵人造成 16 點傷害。", "命中時，你和 8 格內的隊友恢復 1 顆心。"]
  sanctuary:
    name: "聖域"
    text: ["留下半徑 4 格的聖域，持續 6 秒：每秒為", "玩家恢復半顆心，並對敵人造成 5 點傷害。"]
  sunbeam:
    name: "烈陽光束"
    text: ["一道 14 格長的光束從左掃到右，", "造成 24 點傷害，並使敵人燃燒 4 秒。"]
  devotion:
    name: "虔誠"
    text: "技能傷害提高 30%。"
  meditation:
    name: "冥想"
    text: "冷卻時間縮短 15%。"
  war-hymn:
    name: "戰歌"
    text: ["施放技能後，你和 8 格內的隊友", "武器傷害提高 25%，持續 4 秒。"]
  coin-toss:
    name: "乾坤一擲"
    text: ["向前 9 格撒出一把金幣，造成 10 點傷害，", "每持有 10 金幣再加 1 點，合計最多 25 點。"]
  magpie:
    name: "喜鵲"
    text: "獲得的金幣增加 40%。"
  bounty:
    name: "懸賞"
    text: "每次擊殺獲得金幣，每層 1 枚。"
  usury:
    name: "利滾利"
    text: ["戰鬥結束後金幣增加兩成，", "最多 30 枚。"]
  gilded-blade:
    name: "鍍金之刃"
    text: ["每持有 25 金幣，攻擊額外造成", "1 點傷害，最多 8 點。"]
  pauper:
    name: "清貧誓言"
    text: ["武器傷害提高 40%，", "受到的攻擊傷害降低 20%。"]
    curse: "獲得的金幣減少 75%。"
  thermal-shock:
    name: "冰火激盪"
    text: ["攻擊同時燃燒且寒冷的敵人時，清除其燃燒，", "對 3 格內的敵人造成 12 點傷害。"]
  boiling-blood:
    name: "沸血"
    text: ["攻擊燃燒的敵人時施加 1 層流血，持續 4 秒。", "燃燒和流血傷害提高 40%。"]
  red-ice:
    name: "血冰"
    text: ["攻擊寒冷的敵人時，", "每層流血額外造成 1.5 點傷害。"]
  blood-scent:
    name: "嗅血"
    text: ["攻擊流血的敵人時將其標記，", "並使你的移動速度提高 15%，持續 4 秒。"]
  firestorm:
    name: "火焰風暴"
    text: ["每次施放技能使最多 4 個敵人燃燒 4 秒，", "每次彈射最遠 7 格。"]
  glacier:
    name: "冰川"
    text: ["受到傷害時，對 4 格內的敵人造成", "5 點傷害，並使其寒冷 4 秒。"]
  pyre:
    name: "淨化之火"
    text: ["擊殺燃燒的敵人時，", "你和 8 格內的隊友恢復 1 顆心。"]
  coup-de-grace:
    name: "致命一擊"
    text: ["攻擊被標記且生命低於一半的敵人時，", "額外造成 7 點傷害。"]
  crusade:
    name: "聖戰"
    text: ["每次施放技能獲得護盾，4 秒內吸收 2 點傷害。", "有護盾時，攻擊額外造成 4 點傷害。", "護盾不疊加。"]
  thunderhead:
    name: "引雷"
    text: ["攻擊被標記的敵人時額外造成 2 點傷害，", "閃電再彈射到另外 3 個敵人，各造成 5 點傷害。"]
  blade-dance:
    name: "劍舞"
    text: ["施放技能後的 3 秒內，", "攻擊必定爆擊。"]
  oathkeeper:
    name: "守誓者"
    text: ["生命不低於 75% 時，", "攻擊額外造成 5 點傷害。"]
  tumble:
    name: "翻滾"
    text: "朝視線方向衝刺。"
  rations:
    name: "行軍糧"
    text: "獲得一個藥瓶。戰鬥結束後恢復 10% 生命。"
  collector:
    name: "收藏家"
    text: ["每持有 3 個祝福，", "攻擊額外造成 1 點傷害。"]
  phoenix:
    name: "鳳凰羽"
    text: "倒下時立即滿血復活，每局一次。"
  lichs-bargain:
    name: "巫妖的交易"
    text: ["武器傷害翻倍，", "其中 2% 轉化為生命。"]
    curse: "生命上限減少 4 顆心。"
  loaded-dice:
    name: "灌鉛骰子"
    text: "攻擊有 10% 的機率額外造成 12 點傷害。"
  clean-hands:
    name: "全身而退"
    text: ["生命不低於 75% 時，", "擊殺獲得 2 金幣。"]
  hush-money:
    name: "破財消災"
    text: ["受到傷害時，花費 3 金幣獲得護盾，", "3 秒內吸收 3 點傷害。"]
  all-in:
    name: "孤注一擲"
    text: ["爆擊率提高 40%，", "爆擊傷害提高 100%。"]
    curse: "武器傷害降低 20%。"
  backdraft:
    name: "回燃"
    text: ["每次施放技能，使前方 4 格", "扇形內的敵人燃燒 2 秒。"]
  stoker:
    name: "添柴"
    text: ["擊殺燃燒的敵人時，", "冷卻縮短 2 秒。"]
  rime-coat:
    name: "霜衣"
    text: ["受到的攻擊傷害降低 8%。", "傷害你的敵人寒冷 4 秒。"]
  ice-shell:
    name: "冰殼"
    text: ["擊殺寒冷的敵人時獲得護盾，", "5 秒內吸收 3 點傷害。"]
  cull:
    name: "補刀"
    text: ["攻擊生命低於 25% 的敵人時，", "額外造成 5 點傷害。"]
  blood-trail:
    name: "血濺四方"
    text: ["擊殺流血的敵人時，對 4 格內的敵人", "施加 2 層流血，持續 6 秒。"]
  overcharge:
    name: "蓄雷"
    text: "技能傷害提高 80%。"
    curse: "冷卻時間延長 30%。"
  litany:
    name: "連禱"
    text: "冷卻時間縮短 35%。"
    curse: "技能傷害降低 25%。"
  ground-slam:
    name: "震地"
    text: ["對 4 格內的敵人造成 11 點傷害，使其寒冷 3 秒，", "並嘲諷所有敵人 3 秒。"]
  riposte:
    name: "招架反擊"
    text: ["對前方 4 格扇形內的敵人造成 12 點傷害。", "1 秒內吸收 4 點傷害，", "3 秒內爆擊率提高 50%。"]
  caltrops:
    name: "鐵蒺藜"
    text: ["瞄準處 3 格內的敵人每秒受到 3 點傷害，", "並被標記 2 秒。鐵蒺藜持續 3 秒。"]
  halo:
    name: "光環"
    text: ["對 5 格內的敵人造成 11 點傷害。你和範圍內的", "隊友獲得護盾，4 秒內吸收 3 點傷害。"]

family:
  steel: "&f利刃"
  cinder: "&c餘燼"
  blood: "&4鮮血"
  stone: "&7磐石"
  frost: "&b寒霜"
  storm: "&9風雷"
  hunt: "&2狩獵"
  dawn: "&e晨曦"
  gold: "&6黃金"

class:
  knight:
    name: "&9騎士"
    text: ["替隊友吸引敵人的坦克。", "生命上限增加 1 顆心，", "受到的攻擊傷害降低 2%。"]
  duellist:
    name: "&c決鬥家"
    text: ["進退如風。攻擊速度提高 10%，", "武器傷害的 1% 轉化為生命，", "擊殺使冷卻縮短 2 秒。"]
  archer:
    name: "&a弓箭手"
    text: ["遠程作戰，移動速度提高 10%，", "武器傷害提高 5%。", "蓄力攻擊被標記的敵人時，", "使其寒冷 2 秒，並使冷卻縮短 1 秒。"]
  cleric:
    name: "&e牧師"
    text: ["邊進攻邊治療的施法者。", "技能傷害提高 30%，", "多 1 顆心和 1 個藥瓶。"]

affix:
  molten:
    name: "&6熔火"
    text: "會留下火池，請在圈外作戰。"
  volatile:
    name: "&c易爆"
    text: "死亡 2 秒後爆炸，請及時退開。"
  frigid:
    name: "&b霜環"
    text: "光環會使你寒冷，等圓圈消失再靠近。"
  plated:
    name: "&7重甲"
    text: "甲片會吸收最初的 12 點傷害。"
  mending:
    name: "&a癒合"
    text: "為附近的怪物恢復 15% 生命，請優先擊殺。"
  splitting:
    name: "&2分裂"
    text: "死亡時鑽出兩隻蠹魚。"
  rallying:
    name: "&e戰旗"
    text: "使附近的怪物獲得 4 秒加速 II。"
  vortex:
    name: "&3漩渦"
    text: "圓環會把你拉過去，請貼近或遠離。"
  summoner:
    name: "&5召喚"
    text: "每 10 秒召喚一隻終界蟎。"
  blinking:
    name: "&d閃現"
    text: "傳送到你身後，再預警揮砍，請側身躲開。"

unlock:
  reroll:
    name: "&b三思"
    text: "每局可以重新抽選一次。"
  gamblers-pack:
    name: "&b賭徒祝福包"
    text: ["你的抽選中會出現：灌鉛骰子、全身而退、", "破財消災和孤注一擲。"]
  ember-pack:
    name: "&b冰火祝福包"
    text: ["你的抽選中會出現：回燃、添柴、", "霜衣和冰殼。"]
  zealots-pack:
    name: "&b狂信者祝福包"
    text: ["你的抽選中會出現：補刀、血濺四方、", "蓄雷和連禱。"]
  ground-slam:
    name: "&b震地"
    text: ["騎士可以選擇震地作為初始技能。", "它也會出現在你的抽選中。"]
  riposte:
    name: "&b招架反擊"
    text: ["決鬥家可以選擇招架反擊作為初始技能。", "它也會出現在你的抽選中。"]
  caltrops:
    name: "&b鐵蒺藜"
    text: ["弓箭手可以選擇鐵蒺藜作為初始技能。", "它也會出現在你的抽選中。"]
  halo:
    name: "&b光環"
    text: ["牧師可以選擇光環作為初始技能。", "它也會出現在你的抽選中。"]
  wider-draft:
    name: "&b博采眾長"
    text: "每次抽選多一項祝福可選。"
  extra-life:
    name: "&b額外生命"
    text: "每局一次，倒下時立即以 25% 生命復活。"

ascension:
  elites:
    name: "菁英輩出"
    text: ["菁英房間多一個詞綴。", "每級進階使怪物生命提高 3%，傷害提高 6%。"]
  prices:
    name: "坐地起價"
    text: "商店的金幣價格提高 25%。"
  tricks:
    name: "新的把戲"
    text: "第 1 層的每個首領多一個招式。"
  champions:
    name: "勇士當道"
    text: "戰鬥房間的每一波中，有一隻怪物帶有詞綴。"
  healing:
    name: "傷口難愈"
    text: "你受到的治療降低 15%。"
  curse:
    name: "遲疑詛咒"
    text: "受到傷害後，武器傷害降低 20%，持續 3 秒。"
  timer:
    name: "沙漏"
    text: "在一層停留 6 分鐘後，該層怪物的傷害提高 50%。"
  drafts:
    name: "恩澤漸薄"
    text: "每次抽選少一項祝福。"
  pauses:
    name: "步步緊逼"
    text: "首領出招的間隔縮短 15%。"
  flasks:
    name: "破裂的藥瓶"
    text: "開局少一個藥瓶。"
  warnings:
    name: "猝不及防"
    text: "預警時間縮短 10%。"
  rites:
    name: "最後的儀式"
    text: "第 3 層的每個首領多一個招式。"

mutator:
  glass:
    name: "玻璃大砲"
    text: "怪物、武器和技能的傷害都提高 50%。"
  swarm:
    name: "蜂擁而至"
    text: "怪物數量增加 60%，生命降低 25%。"
  sorcery:
    name: "法術橫行"
    text: "冷卻時間和武器傷害都減半。"
  thirst:
    name: "嗜血"
    text: "開局少三個藥瓶，擊殺恢復四分之一顆心。"
  gold-rush:
    name: "淘金熱"
    text: "獲得的金幣翻倍，受到傷害時失去 4 金幣。"
  tourney:
    name: "比武大會"
    text: ["戰鬥房間的每一波中，有兩隻怪物帶有詞綴。", "每次抽選多兩項祝福。"]
  rush:
    name: "爭分奪秒"
    text: ["移動速度提高 25%，攻擊速度提高 15%。", "在一層停留 4 分鐘後，該層怪物的傷害提高 50%。"]
  powder:
    name: "火藥桶"
    text: ["怪物生命提高 20%。", "擊殺會引發爆炸，對 4 格內的敵人造成 8 點傷害。"]

achievement:
  first-steps:
    name: "初入深淵"
    text: "參加戰鬥，並結束一局冒險。"
  cellars:
    name: "走出地窖"
    text: "通過第 1 層。"
  daylight:
    name: "重見天日"
    text: "通關一次。"
  knight:
    name: "銅牆鐵壁"
    text: "使用騎士通關。"
  duellist:
    name: "一劍封喉"
    text: "使用決鬥家通關。"
  archer:
    name: "百步穿楊"
    text: "使用弓箭手通關。"
  cleric:
    name: "光明使者"
    text: "使用牧師通關。"
  hard:
    name: "知難而進"
    text: "通關困難模式。"
  deep:
    name: "深不見底"
    text: "在一局無盡模式中通過 10 層。"
  climber:
    name: "拾級而上"
    text: "通關進階 4 或更高的進階。"
  summit:
    name: "登峰造極"
    text: "通關進階 12。"
  grade-s:
    name: "名列前茅"
    text: "以 S 評級通關。"
  swift:
    name: "速戰速決"
    text: "在 12 分鐘內通關。"
  untouched:
    name: "身輕如燕"
    text: "通關，且受擊不超過 30 次。"
  sober:
    name: "滴水不沾"
    text: "不喝藥瓶通關。"
  goals:
    name: "使命必達"
    text: "在一局中達成 4 個目標。"
  hoarder:
    name: "守財奴"
    text: "通關時至少持有 200 金幣。"
  blessed:
    name: "福澤深厚"
    text: "一局結束時持有 14 種不同的祝福。"
  medic:
    name: "救死扶傷"
    text: "在一局中救起隊友 3 次。"
  company:
    name: "四人同心"
    text: "四人組隊通關。"
  spearhead:
    name: "一馬當先"
    text: "組隊通關，並造成全隊 60% 的傷害。"
  daily:
    name: "今日事今日畢"
    text: "通關一次每日挑戰。"
  weekly:
    name: "隨機應變"
    text: "通關一次每週挑戰。"
  slayer:
    name: "千人斬"
    text: "累計擊殺 1,000 隻怪物。"
  so-close:
    name: "功虧一簣"
    text: "到達最後一層，卻未能通關。"
