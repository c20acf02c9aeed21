# yaml-language-server: $schema=../../schemas/classes.schema.json
# Players choose a class in the start room. Delete this file to play without classes.
# 玩家在起始房间选择职业。不需要职业时，删除本文件即可。
classes:
  fighter:
    name: "{@class.fighter}"
    text: "{@class.fighter-text}"
    icon: iron_sword
    # Lent for the run to a player who has none.
    # 玩家没有时借给他，仅限本次冒险。
    items: [iron_sword, shield]
    # The same keys as a card's effects.
    # 写法与祝福的 effects 相同。
    passive: { max-health: 4 }
    # A card from cards.yml.
    # cards.yml 中的祝福。
    ability: cleave
  ranger:
    name: "{@class.ranger}"
    text: "{@class.ranger-text}"
    icon: bow
    items: [bow, arrow, iron_sword]
    passive: { speed: 0.1 }
    ability: firebolt
