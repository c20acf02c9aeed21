type: elite
name: "{@room.barracks}"
theme: crypt
shape: square
ceiling: vault
cover: colonnade
waves:
  - mobs:
      - { type: zombie, count: 3, equipment: { hand: iron_sword, head: iron_helmet } }
  - mobs:
      - { type: skeleton, count: 2, equipment: { head: chainmail_helmet } }
      - { type: zombie, count: 2 }
