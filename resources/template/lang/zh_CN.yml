# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 本地牢的简体中文文本。其他文件用 {@键名} 引用。
welcome: "&7穿过那扇门，开始冒险。"
mode:
  normal: "普通"
  hard: "&c困难"
card:
  edge: "利刃"
  edge-text: "伤害提高 20%。"
  heart: "坚韧之心"
  heart-text: "生命上限增加两颗心。"
  haste: "轻盈步伐"
  haste-text: "移动速度提高 15%。"
  leech: "吸血"
  leech-text: "按造成伤害的 5% 恢复生命。"
  cleave: "顺劈"
  cleave-text: "击退面前的敌人，造成 10 点伤害。"
  firebolt: "火焰箭"
  firebolt-text: "对一个敌人造成 8 点伤害，并使其燃烧 3 秒。"
class:
  fighter: "战士"
  fighter-text: "手持剑盾，生命上限增加两颗心。"
  ranger: "游侠"
  ranger-text: "携带弓箭，移动速度提高 10%。"
affix:
  volatile: "&c易爆"
  volatile-text: "死亡 2 秒后爆炸。"
  mending: "&a愈合"
  mending-text: "治疗身边的怪物。"
flask: "药瓶"
event:
  text: "井底有一枚硬币在闪光。"
  climb: "爬下去"
  climb-text: "也许有金币，也许有守卫。"
  leave: "离开"
boss:
  name: "&c守关者"
  enraged: "&c守关者在呼唤援兵！"
  slam: "&c重击"
  charge: "&c冲锋"
  rain: "&c落石"
item:
  ember-blade: "余烬之刃"
named-mob:
  keeper: "看守"
