# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# 本地城的繁體中文文字。其他檔案用 {@鍵名} 引用。
welcome: "&7穿過那扇門，開始冒險。"
mode:
  normal: "普通"
  hard: "&c困難"
card:
  edge: "利刃"
  edge-text: "傷害提高 20%。"
  heart: "堅韌之心"
  heart-text: "生命上限增加兩顆心。"
  haste: "輕盈步伐"
  haste-text: "移動速度提高 15%。"
  leech: "吸血"
  leech-text: "依造成傷害的 5% 恢復生命。"
  cleave: "順劈"
  cleave-text: "擊退面前的敵人，造成 10 點傷害。"
  firebolt: "火焰箭"
  firebolt-text: "對一個敵人造成 8 點傷害，並使其燃燒 3 秒。"
class:
  fighter: "戰士"
  fighter-text: "手持劍盾，生命上限增加兩顆心。"
  ranger: "遊俠"
  ranger-text: "攜帶弓箭，移動速度提高 10%。"
affix:
  volatile: "&c易爆"
  volatile-text: "死亡 2 秒後爆炸。"
  mending: "&a癒合"
  mending-text: "治療身邊的怪物。"
flask: "藥瓶"
event:
  text: "井底有一枚硬幣在閃光。"
  climb: "爬下去"
  climb-text: "也許有金幣，也許有守衛。"
  leave: "離開"
boss:
  name: "&c守關者"
  enraged: "&c守關者在呼喚援兵！"
  slam: "&c重擊"
  charge: "&c衝鋒"
  rain: "&c落石"
item:
  ember-blade: "餘燼之刃"
named-mob:
  keeper: "看守"
