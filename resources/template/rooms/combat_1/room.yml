# yaml-language-server: $schema=../../../../schemas/room.schema.json
# A folder in rooms/ is a room. Copy one to add another, or type /cd admin room new <dungeon> <room>.
# rooms/ 下的每个文件夹是一个房间。可以复制文件夹来添加，或输入 /cd admin room new <地牢> <房间>。
type: combat
# The hall is generated: crypt, cellar, sunken, ember, frost, sand, grotto or abyss.
# To build your own, type /cd admin room open <dungeon> combat_1, or put a room.schem beside this file.
# 大厅自动生成，主题有 crypt、cellar、sunken、ember、frost、sand、grotto、abyss。
# 想自己建造，可输入 /cd admin room open <地牢> combat_1，或把 room.schem 放在本文件旁。
theme: crypt
# Each wave comes when the last is gone.
# 上一波清空后出现下一波。
waves:
  - mobs:
      - { type: zombie, count: 3 }
  - mobs:
      - { type: zombie, count: 2 }
      - { type: skeleton }
