# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 清單會顯示為多行。
name: "&6沉默之鐘"
description: "&7一個短篇故事。鐘聲停了，亡者無法安眠。"
floor: "&6哈羅修道院"
wenna: "&e敲鐘人溫娜"

pilgrim:
  name: "朝聖者"
  text: "一把劍，一面盾，外加兩顆心。"

poacher:
  name: "偷獵者"
  text: "一張弓，一把劍。移動速度提高 10%。"

route:
  up: "向上，越過房梁"
  down: "向下，穿過墓室"

porch:
  name: "門廊"
  goal: "與溫娜交談"
  enter: "&7&o黃昏已至，鐘卻沒響。一位老婦人守在墓旁。右鍵點擊她即可交談。"
  bell: "四十年了，都是我敲鐘送亡者入睡。"
  abbot: "後來院長死了，可他不甘心，把鐘舌拔了去。"
  plea: "找回它，替我敲一回吧。我這膝蓋爬不動樓梯了。"
  secret: "他一輩子沒讀過一本書，要那麼多書架做什麼？"

chapel:
  name: "先賢禮拜堂"
  goal: "閱讀講台，按順序喚醒先賢"
  enter: "&7&o四座神龕：麥捆、鐵砧、書卷、白骨。"
  verse:
    - "&e&o磨坊主比鐵匠來得早。"
    - "&e&o鐵匠不是最後一個。"
    - "&e&o掘墓人緊跟在抄書人之後。"
  miller: "&6磨坊主醒了"
  smith: "&6鐵匠醒了"
  scribe: "&6抄書人醒了"
  digger: "&6掘墓人醒了"
  wrong: "&c順序錯了，燈全滅了。"
  hint: "&7&o地上刻著一行字：「麵包在先，白骨在後。」"

nave:
  name: "中殿"
  enter: "&7&o長椅上坐滿了人。所有的頭都轉了過來。"
  draught: "&7&o書架旁有一絲風，吹動了灰塵。"
  opens: "&e書架向兩邊滑開。"
  diary: "&7&o院長的日記只有一行：「我叫托比亞斯，我怕黑。」"

rafters:
  name: "房梁"
  goal: "越過房梁"
  enter: "&7&o地板多年前就塌了，房梁倒還剩下幾根。"
  plank: "&7&o一塊長木板震落下來，正好搭在缺口上。"

crypt:
  name: "墓室"
  enter: "&7&o每口石棺都敞開著。當心地上的壓力板。"

loft:
  name: "鐘繩閣"
  goal: "擊敗司事，取回鐘舌"
  enter: "你們的墳，我今早就挖好了。"
  breaks: "&e玻璃罩碎了。右鍵點擊鐘舌，把它取走。"
  taken: "&f{player}&e 拿起了鐘舌，它仍在嗡嗡作響。"

sexton:
  name: "&c司事"
  spade: "揮鏟"
  grave: "掘墓"

tower:
  name: "鐘樓"
  enter:
    - "&7&o大鐘就懸在頭頂。準備好後，右鍵點擊紅色的鐘繩。"
    - "&7向入口旁的奉獻桶投入 &640 金幣&7，可換一個藥瓶。"
  alms: "&7&o金幣落下，一個藥瓶滾了出來。"
  too-poor: "&7一個藥瓶要 &640 金幣&7。"

abbot:
  name: "&4無眠的院長"
  wakes: "誰敲的鐘？我還不困。"
  named: "&e你喊出了「托比亞斯」。他一怔，你的攻擊更致命了。"
  calls: "&c「都給我起來！誰也不許睡！」"
  pleads: "&c「再給我一個鐘頭，就一個。」"
  sleeps: "&7&o餘音散盡，院長合上了雙眼。"
  hush: "噤聲"
  rebuke: "訓斥"
  procession: "巡行"
  toll: "喪鐘：先退後進"
  slates: "落瓦"
  peal: "鐘鳴"

ending:
  gift: "&e敲鐘人溫娜&8: &f這是我母親的劍。鐘聲還在的時候，我從沒用上過它。"
  quiet: "&7&o哈羅的亡者一個接一個地躺下了。"

item:
  tongue:
    name: "鐘舌"
    lore: "&7它屬於鐘樓的頂端。"
  vesper:
    name: "晚禱"
    lore: "&7謝你敲響鐘聲，送哈羅的亡者入眠。"
