# yaml-language-server: $schema=../../schemas/mobs.schema.json
mobs:
  sexton:
    type: husk
    name: "{@sexton.name}"
    health: 150
    scale: 1.25
    equipment: { hand: iron_shovel, head: leather_helmet }
    every: 6s
    moves:
      - { name: "{@sexton.spade}", range: 0-6, opens: 2s, run: ["cone range=5 angle=100 damage=4 warning=2s color=red"] }
      - { name: "{@sexton.grave}", run: ["blast at=players radius=2.5 damage=3 warning=2s color=purple then status chill 2s"] }
  # His moves are the phases of rooms/tower. 他的招式见 rooms/tower 的 phases。
  abbot:
    type: vindicator
    name: "{@abbot.name}"
    health: 480
    scale: 1.4
    attributes: { attack_damage: 4, movement_speed: 0.27 }
    equipment: { hand: blaze_rod }
