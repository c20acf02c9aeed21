# yaml-language-server: $schema=../../schemas/mobs.schema.json
# Name a mob by its id in a wave's `type`, or in `spawn`.
# 在波次的 type 或 spawn 中，用 ID 引用怪物。
mobs:
  keeper:
    type: husk
    name: "&6{@named-mob.keeper}"
    health: 40
    equipment: { hand: ember_blade }
    moves:
      - { run: "cone range=5 damage=4", opens: 2 }
    drops:
      - { item: ember_blade, chance: 5% }
