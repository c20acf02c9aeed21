# yaml-language-server: $schema=../../schemas/classes.schema.json
# Players choose in the start room. A player who doesn't choose gets the first class.
# 玩家在起始房间选择职业；不选则使用第一个。
classes:
  knight:
    name: "{@class.knight.name}"
    text: "{@class.knight.text}"
    icon: shield
    items: [iron_sword, shield]
    passive: { max-health: 2, damage-taken: -0.02 }
    ability: shield_bash
    leaning: { stone: 3, frost: 2 }

  duellist:
    name: "{@class.duellist.name}"
    text: "{@class.duellist.text}"
    icon: iron_sword
    items: [iron_sword, shield]
    passive: { attack-speed: 0.1, life-steal: 0.01, on-kill: ["recharge 2s"] }
    ability: lunge
    leaning: { blood: 3, steel: 2 }

  archer:
    name: "{@class.archer.name}"
    text: "{@class.archer.text}"
    icon: bow
    items: [bow, arrow, iron_sword]
    passive:
      speed: 0.1
      damage: 0.05
      on-hit:
        - "if {charge} >= 0.8 then if {mark} = 1 then status target chill 2s"
        - "if {charge} >= 0.8 then if {mark} = 1 then recharge 1s"
    ability: piercing_shot
    leaning: { hunt: 3, storm: 2 }

  cleric:
    name: "{@class.cleric.name}"
    text: "{@class.cleric.text}"
    icon: end_rod
    items: [iron_sword, shield]
    passive: { ability-damage: 0.3, flasks: 1, max-health: 2 }
    ability: smite
    leaning: { dawn: 3, cinder: 2 }
