# yaml-language-server: $schema=../../schemas/classes.schema.json
# A class lends its weapons, so players can come with empty hands.
# 职业会借出武器，玩家可以空手而来。
classes:
  pilgrim:
    name: "{@pilgrim.name}"
    text: "{@pilgrim.text}"
    items: [iron_sword, shield]
    passive: { max-health: 4 }
  poacher:
    name: "{@poacher.name}"
    text: "{@poacher.text}"
    icon: bow
    items: [bow, arrow, iron_sword]
    passive: { speed: 0.1 }
