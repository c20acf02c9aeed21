# Written for these tests, in LevelledMobs' format.
defaults:
  chance: 0.25
  nomultiplier: true
drop-table:
  silk:
    - COBWEB:
        amount: 2-4
        minLevel: 5
ZOMBIE:
  - GOLD_NUGGET
  - DIAMOND:
      permission: patron
  - IRON_HELMET:
      chance: 0
      equipped: 0.5
  - customCommand:
      command: 'eco give %player% %mob-lvl%'
      chance: 1
      maxLevel: 20
  - customCommand:
      command: 'eco give %player% %ranged_pay%'
SKELETON:
  - overall-chance: 0.5
  - EMERALD: { groupid: gems, chance: 0.5 }
  - AMETHYST_SHARD: { groupid: gems, chance: 0.2 }
WITCH:
  - override: true
  - NETHERITE_INGOT
