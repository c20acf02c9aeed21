type: boss
name: "{@room.boss-lich}"
floors: 3+
theme: abyss
shape: cross
ceiling: dome
cover: colonnade
waves:
  - mobs:
      - { type: skeleton, count: 2 }
      - { type: wither_skeleton, count: 1 }
  - mobs:
      - type: wither_skeleton
        name: "{@mob.lich}"
        boss: true
        health: 150
        equipment: { hand: golden_sword, head: golden_helmet }
      - { type: skeleton, count: 2 }
