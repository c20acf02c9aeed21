# yaml-language-server: $schema=../../../../schemas/room.schema.json
# floors.yml makes the mobs of an elite room stronger. Its loot comes on top of the draft.
# 精英房的怪物由 floors.yml 统一加强；战利品之外还有一次祝福选择。
type: elite
name: "{@room.barracks}"
floors: [1, 4+]

theme: cellar
size: [21, 12, 25]
shape: square
ceiling: gable
cover: colonnade

waves:
  - mobs:
      - { type: zombie, count: 2, equipment: { hand: wooden_sword, head: iron_helmet } }
  - mobs:
      - { type: skeleton, count: 2, equipment: { head: chainmail_helmet } }
      - { type: zombie, count: 1 }

loot:
  table:
    - { weight: 3, run: "card common" }
    - { weight: 1, run: "card rare" }
    - { weight: 2, run: "crystals 2" }
