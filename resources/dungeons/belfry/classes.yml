# yaml-language-server: $schema=../../schemas/classes.schema.json
# The only class lends a weapon to those who come with empty hands.
# 唯一的职业，为空手而来的玩家借出武器。
classes:
  pilgrim:
    name: "{@pilgrim.name}"
    text: "{@pilgrim.text}"
    items: [iron_sword, shield]
