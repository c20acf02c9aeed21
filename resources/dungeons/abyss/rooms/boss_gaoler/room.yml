type: boss
name: "{@room.boss-gaoler}"
floors: [1, 4+]
theme: crypt
shape: octagon
ceiling: vault
cover: pillars
waves:
  - mobs:
      - type: zombie
        name: "{@mob.gaoler}"
        boss: true
        health: 80
        equipment: { hand: iron_axe, head: iron_helmet, chest: chainmail_chestplate }
      - { type: zombie, count: 2 }
