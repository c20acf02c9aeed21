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
  leech-text: "按造成伤害的 10% 恢复生命。"
event:
  text: "井底有一枚硬币在闪光。"
  climb: "爬下去"
  climb-text: "也许有金币，也许有守卫。"
  leave: "离开"
boss:
  name: "&c守关者"
  enraged: "&c守关者在呼唤援兵！"
