# yaml-language-server: $schema=../../schemas/mobs.schema.json
# The mobs that the goals in floors.yml name.
# floors.yml 中的目标所用的怪物。
mobs:
  # A hunt gives its marked mob four times this health.
  # hunt 目标中，被标记怪物的生命值是这里的四倍。
  turnkey:
    type: zombie
    name: "{@mob.turnkey}"
    health: 25
    equipment: { head: chainmail_helmet, hand: trial_key }
    every: 8s
    moves:
      - run: ["cone range=4 angle=90 damage=3 warning=40"]

  pearl_thief:
    type: drowned
    name: "{@mob.pearl-thief}"
    health: 30
    equipment: { hand: nautilus_shell }
    every: 7s
    moves:
      - run: ["blink random"]
      - run: ["line range=12 width=2 damage=3 warning=35 color=aqua"]

  herald:
    type: husk
    name: "{@mob.herald}"
    health: 35
    equipment: { head: golden_helmet, hand: golden_sword }
    every: 7s
    moves:
      - run: ["charge range=12 width=2 damage=4 warning=35"]
      - run: ["blast at=self radius=3 damage=4 warning=35"]

  grub: { type: silverfish, name: "{@mob.grub}", scale: 3, health: 25 }

  # A magma cube of size 1 doesn't split when it dies.
  # size 为 1 的岩浆怪死后不会分裂。
  slag_heart: { type: magma_cube, name: "{@mob.slag-heart}", size: 1, scale: 2.5, health: 40 }
