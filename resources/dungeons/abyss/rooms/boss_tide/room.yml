type: boss
name: "{@room.boss-tide}"
floors: [2, 4+]
theme: sunken
shape: round
ceiling: dome
cover: dais
waves:
  - mobs:
      - { type: drowned, count: 3 }
  - mobs:
      - type: drowned
        name: "{@mob.tidecaller}"
        boss: true
        health: 110
        equipment: { hand: iron_sword, head: turtle_helmet }
        effects: { speed: 1 }
      - { type: bogged, count: 2 }
