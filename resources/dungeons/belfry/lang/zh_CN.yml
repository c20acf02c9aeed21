# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 列表会显示为多行。
name: "&6沉默之钟"
description: "&7一个短篇故事。钟声停了，亡者无法安眠。"
floor: "&6哈罗修道院"
wenna: "&e敲钟人温娜"

pilgrim:
  name: "朝圣者"
  text: "一把剑，一面盾，外加两颗心。"

poacher:
  name: "偷猎者"
  text: "一张弓，一把剑。移动速度提高 10%。"

route:
  up: "向上，越过房梁"
  down: "向下，穿过墓室"

porch:
  name: "门廊"
  goal: "与温娜交谈"
  enter: "&7&o黄昏已至，钟却没响。一位老妇人守在墓旁。右键点击她即可交谈。"
  bell: "四十年了，都是我敲钟送亡者入睡。"
  abbot: "后来院长死了，可他不甘心，把钟舌拔了去。"
  plea: "找回它，替我敲一回吧。我这膝盖爬不动楼梯了。"
  secret: "他一辈子没读过一本书，要那么多书架做什么？"

chapel:
  name: "先贤礼拜堂"
  goal: "阅读讲台，按顺序唤醒先贤"
  enter: "&7&o四座神龛：麦捆、铁砧、书卷、白骨。"
  verse:
    - "&e&o磨坊主比铁匠来得早。"
    - "&e&o铁匠不是最后一个。"
    - "&e&o掘墓人紧跟在抄书人之后。"
  miller: "&6磨坊主醒了"
  smith: "&6铁匠醒了"
  scribe: "&6抄书人醒了"
  digger: "&6掘墓人醒了"
  wrong: "&c顺序错了，灯全灭了。"
  hint: "&7&o地上刻着一行字：“面包在先，白骨在后。”"

nave:
  name: "中殿"
  enter: "&7&o长椅上坐满了人。所有的头都转了过来。"
  draught: "&7&o书架旁有一丝风，吹动了灰尘。"
  opens: "&e书架向两边滑开。"
  diary: "&7&o院长的日记只有一行：“我叫托比亚斯，我怕黑。”"

rafters:
  name: "房梁"
  goal: "越过房梁"
  enter: "&7&o地板多年前就塌了，房梁倒还剩下几根。"
  plank: "&7&o一块长木板震落下来，正好搭在缺口上。"

crypt:
  name: "墓室"
  enter: "&7&o每口石棺都敞开着。当心地上的压力板。"

loft:
  name: "钟绳阁"
  goal: "击败司事，取回钟舌"
  enter: "你们的坟，我今早就挖好了。"
  breaks: "&e玻璃罩碎了。右键点击钟舌，把它取走。"
  taken: "&f{player}&e 拿起了钟舌，它仍在嗡嗡作响。"

sexton:
  name: "&c司事"
  spade: "挥铲"
  grave: "掘墓"

tower:
  name: "钟楼"
  enter:
    - "&7&o大钟就悬在头顶。准备好后，右键点击红色的钟绳。"
    - "&7向入口旁的奉献桶投入 &640 金币&7，可换一个药瓶。"
  alms: "&7&o金币落下，一个药瓶滚了出来。"
  too-poor: "&7一个药瓶要 &640 金币&7。"

abbot:
  name: "&4无眠的院长"
  wakes: "谁敲的钟？我还不困。"
  named: "&e你喊出了“托比亚斯”。他一怔，你的攻击更致命了。"
  calls: "&c“都给我起来！谁也不许睡！”"
  pleads: "&c“再给我一个钟头，就一个。”"
  sleeps: "&7&o余音散尽，院长合上了双眼。"
  hush: "噤声"
  rebuke: "训斥"
  procession: "巡行"
  toll: "丧钟：先退后进"
  slates: "落瓦"
  peal: "钟鸣"

ending:
  gift: "&e敲钟人温娜&8: &f这是我母亲的剑。钟声还在的时候，我从没用上过它。"
  quiet: "&7&o哈罗的亡者一个接一个地躺下了。"

item:
  tongue:
    name: "钟舌"
    lore: "&7它属于钟楼的顶端。"
  vesper:
    name: "晚祷"
    lore: "&7谢你敲响钟声，送哈罗的亡者入眠。"
