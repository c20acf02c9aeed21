# yaml-language-server: $schema=../../schemas/cards.schema.json
# Blessings last for one run. A card with a `slot` is an ability, and replaces the ability in that slot.
# 祝福只在本次冒险中有效。带 slot 的祝福是技能，会替换同一槽位的技能。
# No ability is epic or legendary, so an event that gives those rarities doesn't replace a player's ability.
# 技能都不是史诗或传说，因此事件赠送这两种稀有度时，不会顶掉玩家的技能。
draft: { when: [boss, elite, reward], choices: 3, seconds: 60 }
rarities: { common: 42, rare: 38, epic: 16, legendary: 4 }
pity: { after: 2, rarity: epic }

families:
  steel: "{@family.steel}"
  cinder: "{@family.cinder}"
  blood: "{@family.blood}"
  stone: "{@family.stone}"
  frost: "{@family.frost}"
  storm: "{@family.storm}"
  hunt: "{@family.hunt}"
  dawn: "{@family.dawn}"
  gold: "{@family.gold}"

cards:
  # Steel: harder and surer hits.
  # 利刃：打得更狠、更准。
  lunge:
    name: "{@card.lunge.name}"
    text: "{@card.lunge.text}"
    icon: iron_sword
    family: steel
    slot: skill
    cooldown: 6s
    effects:
      on-use:
        - "line range=6 width=2 damage=12 particle=sweep_attack sound=entity.player.attack.sweep then status target bleed 5s; status target bleed 5s"
        - "dash 4"
        - "shield 4 1s"
  whirlwind:
    name: "{@card.whirlwind.name}"
    text: "{@card.whirlwind.text}"
    icon: diamond_sword
    family: steel
    rarity: rare
    slot: ultimate
    cooldown: 35s
    effects:
      on-use:
        - "zone radius=3 for=4s every=10 damage=5 sound=entity.player.attack.sweep"
        - "boost 4s speed=0.2"
  whetstone:
    name: "{@card.whetstone.name}"
    text: "{@card.whetstone.text}"
    icon: flint
    family: steel
    stacks: 4
    effects: { damage: 0.2 }
  keen_eye:
    name: "{@card.keen-eye.name}"
    text: "{@card.keen-eye.text}"
    icon: spyglass
    family: steel
    stacks: 3
    effects: { crit-chance: 0.25 }
  executioner:
    name: "{@card.executioner.name}"
    text: "{@card.executioner.text}"
    icon: iron_axe
    family: steel
    rarity: rare
    stacks: 2
    requires: [keen_eye]
    effects: { crit-damage: 1 }
  glass_blade:
    name: "{@card.glass-blade.name}"
    text: "{@card.glass-blade.text}"
    icon: glass
    family: steel
    rarity: rare
    effects: { damage: 0.6 }
    curse: { text: "{@card.glass-blade.curse}", effects: { max-health: -4 } }
  berserker:
    name: "{@card.berserker.name}"
    text: "{@card.berserker.text}"
    icon: netherite_axe
    family: steel
    rarity: epic
    requires: [whetstone]
    effects: { damage: 0.5, attack-speed: 0.25 }
    curse: { text: "{@card.berserker.curse}", effects: { damage-taken: 0.2 } }
  kingslayer:
    name: "{@card.kingslayer.name}"
    text: "{@card.kingslayer.text}"
    icon: netherite_sword
    family: steel
    rarity: legendary
    requires: [keen_eye, whetstone]
    effects: { crit-chance: 0.5, crit-damage: 1 }

  # Cinder: burn, and blasts that clear a crowd.
  # 余烬：点燃敌人，再用爆炸清场。
  flame_breath:
    name: "{@card.flame-breath.name}"
    text: "{@card.flame-breath.text}"
    icon: blaze_rod
    family: cinder
    slot: skill
    cooldown: 7s
    effects:
      on-use:
        - "cone range=7 angle=60 damage=9 particle=flame sound=entity.blaze.shoot then status target burn 4s"
  meteor:
    name: "{@card.meteor.name}"
    text: "{@card.meteor.text}"
    icon: magma_block
    family: cinder
    rarity: rare
    slot: ultimate
    cooldown: 40s
    effects: { on-use: ["blast at=aim hurts=mobs radius=4 damage=32 warning=20 then status target burn 5s"] }
  ember_step:
    name: "{@card.ember-step.name}"
    text: "{@card.ember-step.text}"
    icon: magma_cream
    family: cinder
    slot: dash
    cooldown: 7s
    effects:
      on-use:
        - "pool at=self radius=2.5 for=4s every=10 damage=0 particle=flame sound=item.firecharge.use then status target burn 3s"
        - "dash 6"
  spark:
    name: "{@card.spark.name}"
    text: "{@card.spark.text}"
    icon: blaze_powder
    family: cinder
    stacks: 3
    effects: { status-damage: 0.15, on-hit: ["chance 33% status target burn 3s"] }
  cinder_burst:
    name: "{@card.cinder-burst.name}"
    text: "{@card.cinder-burst.text}"
    icon: fire_charge
    family: cinder
    rarity: rare
    effects: { on-kill: ["blast at=here hurts=mobs warning=0 radius=3 damage=4 then status target burn 2s"] }
  wildfire:
    name: "{@card.wildfire.name}"
    text: "{@card.wildfire.text}"
    icon: campfire
    family: cinder
    rarity: rare
    requires: [spark]
    effects:
      on-hit:
        - "if {burn} = 1 then blast at=target hurts=mobs warning=0 radius=3 damage=0 particle=flame sound=item.firecharge.use then status target burn 3s"
  aftershock:
    name: "{@card.aftershock.name}"
    text: "{@card.aftershock.text}"
    icon: tnt
    family: cinder
    rarity: epic
    requires: [cinder_burst]
    effects: { on-kill: ["blast at=here hurts=mobs radius=5 damage=10 warning=20"] }
  cinder_crown:
    name: "{@card.cinder-crown.name}"
    text: "{@card.cinder-crown.text}"
    icon: golden_helmet
    family: cinder
    rarity: legendary
    requires: [spark, cinder_burst]
    effects:
      on-hit:
        - "blast at=target hurts=mobs warning=0 radius=3 damage=3 particle=flame sound=item.firecharge.use then status target burn 2s"

  # Blood: bleed, and healing by fighting.
  # 鲜血：让敌人流血，以战养战。
  rend:
    name: "{@card.rend.name}"
    text: "{@card.rend.text}"
    icon: shears
    family: blood
    slot: skill
    cooldown: 6s
    effects:
      on-use:
        - "cone range=4 angle=120 damage=0 then damage target 8+3*{bleed}; status target bleed 8s; status target bleed 8s"
  red_harvest:
    name: "{@card.red-harvest.name}"
    text: "{@card.red-harvest.text}"
    icon: netherite_hoe
    family: blood
    rarity: rare
    slot: ultimate
    cooldown: 45s
    effects:
      on-use:
        - "blast at=self hurts=mobs warning=0 radius=5 damage=20 particle=sweep_attack sound=entity.player.attack.sweep then heal 1; status target bleed 8s; status target bleed 8s; status target bleed 8s"
  serrated_edge:
    name: "{@card.serrated-edge.name}"
    text: "{@card.serrated-edge.text}"
    icon: prismarine_shard
    family: blood
    effects: { on-hit: ["if {charge} >= 0.8 then status target bleed 4s"] }
  haemorrhage:
    name: "{@card.haemorrhage.name}"
    text: "{@card.haemorrhage.text}"
    icon: nether_wart
    family: blood
    rarity: epic
    requires: [serrated_edge]
    effects: { on-hit: ["if {bleed} >= 5 then damage target 18", "if {bleed} >= 5 then status target bleed 0"] }
  last_stand:
    name: "{@card.last-stand.name}"
    text: "{@card.last-stand.text}"
    icon: cracked_stone_bricks
    family: blood
    rarity: rare
    requires-families: [blood]
    effects: { on-hit: ["if {health} < 0.5 then damage target 4"] }
  leech:
    name: "{@card.leech.name}"
    text: "{@card.leech.text}"
    icon: spider_eye
    family: blood
    stacks: 3
    effects: { life-steal: 0.02 }
  troll_heart:
    name: "{@card.troll-heart.name}"
    text: "{@card.troll-heart.text}"
    icon: beetroot
    family: blood
    stacks: 3
    effects: { max-health: 4 }
  feast:
    name: "{@card.feast.name}"
    text: "{@card.feast.text}"
    icon: cooked_beef
    family: blood
    rarity: rare
    stacks: 2
    effects: { on-kill: ["heal {stacks}"] }
  vampire:
    name: "{@card.vampire.name}"
    text: "{@card.vampire.text}"
    icon: ghast_tear
    family: blood
    rarity: epic
    requires: [leech]
    effects: { life-steal: 0.05 }
    curse: { text: "{@card.vampire.curse}", effects: { max-health: -4 } }
  blood_pact:
    name: "{@card.blood-pact.name}"
    text: "{@card.blood-pact.text}"
    icon: redstone
    family: blood
    rarity: epic
    requires: [troll_heart]
    effects: { on-hit: ["damage target 5"] }
    curse: { text: "{@card.blood-pact.curse}", effects: { on-kill: ["damage 1"] } }

  # Stone: shields, and foes that break on you.
  # 磐石：撑起护盾，让敌人撞得头破血流。
  shield_bash:
    name: "{@card.shield-bash.name}"
    text: "{@card.shield-bash.text}"
    icon: shield
    family: stone
    slot: skill
    cooldown: 7s
    effects:
      on-use:
        - "cone range=4 angle=110 damage=15 sound=item.shield.block then push 3"
        - "shield 3 3s"
        - "taunt 3s"
  challenge:
    name: "{@card.challenge.name}"
    text: "{@card.challenge.text}"
    icon: bell
    family: stone
    rarity: rare
    slot: ultimate
    cooldown: 40s
    effects:
      on-use:
        - "blast at=self hurts=mobs warning=0 radius=8 damage=18 particle=crit sound=block.bell.use then pull 7"
        - "shield 10 8s"
        - "taunt 8s"
  bull_rush:
    name: "{@card.bull-rush.name}"
    text: "{@card.bull-rush.text}"
    icon: goat_horn
    family: stone
    slot: dash
    cooldown: 8s
    effects:
      on-use:
        - "line range=6 width=3 damage=6 particle=cloud sound=entity.goat.ram_impact then push 5"
        - "dash 6"
  retaliation:
    name: "{@card.retaliation.name}"
    text: "{@card.retaliation.text}"
    icon: mace
    family: stone
    rarity: rare
    requires-families: [stone]
    effects: { on-hurt: ["recharge 2s"] }
  iron_skin:
    name: "{@card.iron-skin.name}"
    text: "{@card.iron-skin.text}"
    icon: iron_ingot
    family: stone
    stacks: 3
    effects: { damage-taken: -0.15 }
  bramble:
    name: "{@card.bramble.name}"
    text: "{@card.bramble.text}"
    icon: sweet_berries
    family: stone
    stacks: 3
    effects: { thorns: 1 }
  aegis:
    name: "{@card.aegis.name}"
    text: "{@card.aegis.text}"
    icon: golden_apple
    family: stone
    rarity: rare
    effects: { on-cast: ["shield 2 4s"] }
  tower_shield:
    name: "{@card.tower-shield.name}"
    text: "{@card.tower-shield.text}"
    icon: shield
    family: stone
    rarity: rare
    effects: { damage-taken: -0.3 }
    curse: { text: "{@card.tower-shield.curse}", effects: { speed: -0.1 } }
  iron_maiden:
    name: "{@card.iron-maiden.name}"
    text: "{@card.iron-maiden.text}"
    icon: pointed_dripstone
    family: stone
    rarity: rare
    requires: [bramble]
    effects: { thorns: 2, max-health: 4 }
    curse: { text: "{@card.iron-maiden.curse}", effects: { attack-speed: -0.1 } }
  juggernaut:
    name: "{@card.juggernaut.name}"
    text: "{@card.juggernaut.text}"
    icon: anvil
    family: stone
    rarity: epic
    requires: [iron_skin]
    effects: { max-health: 6, damage-taken: -0.1 }

  # Frost: chill a foe, then break it.
  # 寒霜：先冻住，再击碎。
  ice_lance:
    name: "{@card.ice-lance.name}"
    text: "{@card.ice-lance.text}"
    icon: packed_ice
    family: frost
    slot: skill
    cooldown: 5s
    effects:
      on-use:
        - "bolt range=18 damage=0 particle=snowflake sound=block.glass.break then damage target 9+6*{chill}; status target chill 6s"
  blizzard:
    name: "{@card.blizzard.name}"
    text: "{@card.blizzard.text}"
    icon: powder_snow_bucket
    family: frost
    rarity: rare
    slot: ultimate
    cooldown: 40s
    effects:
      on-use:
        - "pool at=aim radius=5 for=8s every=1s damage=5 particle=snowflake sound=entity.player.hurt_freeze then status target chill 2s"
  frost_step:
    name: "{@card.frost-step.name}"
    text: "{@card.frost-step.text}"
    icon: ice
    family: frost
    slot: dash
    cooldown: 7s
    effects:
      on-use:
        - "blast at=self hurts=mobs warning=0 radius=4 damage=0 particle=snowflake sound=block.glass.break then status target chill 4s"
        - "dash 6"
  frostbite:
    name: "{@card.frostbite.name}"
    text: "{@card.frostbite.text}"
    icon: snowball
    family: frost
    effects: { on-hit: ["status target chill 3s"] }
  shatter:
    name: "{@card.shatter.name}"
    text: "{@card.shatter.text}"
    icon: blue_ice
    family: frost
    rarity: epic
    requires-families: [frost]
    effects: { on-hit: ["if {chill} = 1 then damage target 4"] }
  cold_snap:
    name: "{@card.cold-snap.name}"
    text: "{@card.cold-snap.text}"
    icon: snow_block
    family: frost
    rarity: rare
    requires-families: [frost]
    effects:
      on-kill:
        - "if {chill} = 1 then blast at=here hurts=mobs warning=0 radius=4 damage=6 particle=snowflake sound=block.glass.break then status target chill 4s"

  # Storm: move fast, and cast often.
  # 风雷：跑得快，技能放得勤。
  chain_lightning:
    name: "{@card.chain-lightning.name}"
    text: "{@card.chain-lightning.text}"
    icon: lightning_rod
    family: storm
    slot: skill
    cooldown: 6s
    effects: { on-use: ["chain range=7 count=4 damage=12"] }
  cyclone:
    name: "{@card.cyclone.name}"
    text: "{@card.cyclone.text}"
    icon: breeze_rod
    family: storm
    rarity: rare
    slot: ultimate
    cooldown: 35s
    effects:
      on-use:
        - "pool at=aim radius=6 for=5s every=1s damage=6 particle=cloud sound=entity.breeze.wind_burst then pull 4"
  gale_step:
    name: "{@card.gale-step.name}"
    text: "{@card.gale-step.text}"
    icon: phantom_membrane
    family: storm
    slot: dash
    cooldown: 4s
    effects: { on-use: ["dash 8", "boost 2s speed=0.3", "sound entity.breeze.jump"] }
  quick_hands:
    name: "{@card.quick-hands.name}"
    text: "{@card.quick-hands.text}"
    icon: sugar
    family: storm
    stacks: 3
    effects: { attack-speed: 0.2 }
  light_feet:
    name: "{@card.light-feet.name}"
    text: "{@card.light-feet.text}"
    icon: feather
    family: storm
    stacks: 2
    effects: { speed: 0.15 }
  momentum:
    name: "{@card.momentum.name}"
    text: "{@card.momentum.text}"
    icon: rabbit_foot
    family: storm
    rarity: rare
    effects: { on-kill: ["boost 6s damage=0.3 speed=0.2"] }
  static:
    name: "{@card.static.name}"
    text: "{@card.static.text}"
    icon: copper_ingot
    family: storm
    rarity: rare
    requires-families: [storm]
    effects: { on-cast: ["chain range=6 count=2 damage=4"] }
  tempest:
    name: "{@card.tempest.name}"
    text: "{@card.tempest.text}"
    icon: wind_charge
    family: storm
    rarity: legendary
    requires: [quick_hands]
    effects: { attack-speed: 0.4, speed: 0.2, on-hit: ["damage target 3"] }

  # Hunt: mark a foe, and keep your distance.
  # 狩猎：标记猎物，保持距离。
  piercing_shot:
    name: "{@card.piercing-shot.name}"
    text: "{@card.piercing-shot.text}"
    icon: spectral_arrow
    family: hunt
    slot: skill
    cooldown: 7s
    effects:
      on-use:
        - "line range=20 width=1.5 damage=13 particle=crit sound=item.crossbow.shoot then status target mark 4s"
  harpoon:
    name: "{@card.harpoon.name}"
    text: "{@card.harpoon.text}"
    icon: trident
    family: hunt
    slot: skill
    cooldown: 6s
    effects:
      on-use:
        - "bolt range=16 damage=14 particle=crit sound=item.trident.throw then pull 14; status target mark 4s"
  arrow_storm:
    name: "{@card.arrow-storm.name}"
    text: "{@card.arrow-storm.text}"
    icon: crossbow
    family: hunt
    rarity: rare
    slot: ultimate
    cooldown: 35s
    effects:
      on-use:
        - "volley range=16 width=1.5 count=7 angle=60 damage=13"
        - "delay 12"
        - "volley range=16 width=1.5 count=7 angle=60 damage=13"
        - "delay 12"
        - "volley range=16 width=1.5 count=7 angle=60 damage=13"
  parting_shot:
    name: "{@card.parting-shot.name}"
    text: "{@card.parting-shot.text}"
    icon: bow
    family: hunt
    slot: dash
    cooldown: 6s
    effects:
      on-use:
        - "bolt range=14 damage=4 particle=crit sound=entity.arrow.shoot then status target mark 3s"
        - "dash -6"
  ambush:
    name: "{@card.ambush.name}"
    text: "{@card.ambush.text}"
    icon: target
    family: hunt
    effects: { on-hit: ["if {target_health} > 0.5 then status target mark 3s"] }
  next_quarry:
    name: "{@card.next-quarry.name}"
    text: "{@card.next-quarry.text}"
    icon: compass
    family: hunt
    rarity: rare
    requires-families: [hunt]
    effects:
      on-kill:
        - "if {mark} = 1 then chain range=10 count=1 damage=0 then status target mark 6s"
        - "if {mark} = 1 then recharge 2s"

  # Dawn: stronger abilities, and care for the party.
  # 晨曦：强化技能，照顾队友。
  smite:
    name: "{@card.smite.name}"
    text: "{@card.smite.text}"
    icon: end_rod
    family: dawn
    slot: skill
    cooldown: 8s
    effects:
      on-use:
        - "bolt range=16 width=2 damage=16 particle=end_rod then blast at=self radius=8 helps=players warning=0 particle=heart sound=block.amethyst_block.chime then heal 2"
  sanctuary:
    name: "{@card.sanctuary.name}"
    text: "{@card.sanctuary.text}"
    icon: beacon
    family: dawn
    rarity: rare
    slot: ultimate
    cooldown: 60s
    effects:
      on-use:
        - "pool at=self radius=4 for=6s every=1s helps=players warning=0 particle=heart sound=block.amethyst_block.chime then heal 1"
        - "pool at=self radius=4 for=6s every=1s damage=5 particle=end_rod sound=block.beacon.activate"
  sunbeam:
    name: "{@card.sunbeam.name}"
    text: "{@card.sunbeam.text}"
    icon: sunflower
    family: dawn
    rarity: rare
    slot: ultimate
    cooldown: 35s
    effects: { on-use: ["beam range=14 width=2 turn=-60 sweep=120 for=18 damage=24 then status target burn 4s"] }
  devotion:
    name: "{@card.devotion.name}"
    text: "{@card.devotion.text}"
    icon: candle
    family: dawn
    stacks: 3
    effects: { ability-damage: 0.3 }
  meditation:
    name: "{@card.meditation.name}"
    text: "{@card.meditation.text}"
    icon: clock
    family: dawn
    stacks: 3
    effects: { cooldown: -0.15 }
  war_hymn:
    name: "{@card.war-hymn.name}"
    text: "{@card.war-hymn.text}"
    icon: note_block
    family: dawn
    rarity: rare
    requires-families: [dawn]
    effects:
      on-cast:
        - "blast at=self radius=8 helps=players warning=0 particle=happy_villager sound=block.note_block.chime then boost 4s damage=0.25"

  # Gold: spend it, or hoard it as a weapon.
  # 黄金：花掉，或者攒成武器。
  coin_toss:
    name: "{@card.coin-toss.name}"
    text: "{@card.coin-toss.text}"
    icon: raw_gold
    family: gold
    slot: skill
    cooldown: 6s
    effects:
      on-use:
        - "volley range=9 width=1.5 count=5 angle=50 damage=min(25,10+{gold}/10) sound=block.chain.break"
  magpie:
    name: "{@card.magpie.name}"
    text: "{@card.magpie.text}"
    icon: gold_nugget
    family: gold
    stacks: 3
    effects: { gold: 0.4 }
  bounty:
    name: "{@card.bounty.name}"
    text: "{@card.bounty.text}"
    icon: name_tag
    family: gold
    stacks: 2
    effects: { on-kill: ["gold {stacks}"] }
  usury:
    name: "{@card.usury.name}"
    text: "{@card.usury.text}"
    icon: gold_ingot
    family: gold
    rarity: rare
    effects: { on-clear: ["gold min(30,{gold}/5)"] }
  gilded_blade:
    name: "{@card.gilded-blade.name}"
    text: "{@card.gilded-blade.text}"
    icon: golden_sword
    family: gold
    rarity: rare
    requires: [magpie]
    effects: { on-hit: ["damage target min(8,{gold}/25)"] }
  pauper:
    name: "{@card.pauper.name}"
    text: "{@card.pauper.text}"
    icon: bowl
    family: gold
    rarity: epic
    effects: { damage: 0.4, damage-taken: -0.2 }
    curse: { text: "{@card.pauper.curse}", effects: { gold: -0.75 } }

  # These need a card of each of two families.
  # 以下祝福需要同时持有两个流派的祝福。
  thermal_shock:
    name: "{@card.thermal-shock.name}"
    text: "{@card.thermal-shock.text}"
    icon: obsidian
    rarity: epic
    requires-families: [cinder, frost]
    effects:
      on-hit:
        - "if {burn} + {chill} = 2 then blast at=target hurts=mobs warning=0 radius=3 damage=12"
        - "if {burn} + {chill} = 2 then status target burn 0"
  boiling_blood:
    name: "{@card.boiling-blood.name}"
    text: "{@card.boiling-blood.text}"
    icon: lava_bucket
    rarity: epic
    requires-families: [cinder, blood]
    effects: { status-damage: 0.4, on-hit: ["if {burn} = 1 then status target bleed 4s"] }
  red_ice:
    name: "{@card.red-ice.name}"
    text: "{@card.red-ice.text}"
    icon: red_stained_glass
    rarity: epic
    requires-families: [frost, blood]
    effects: { on-hit: ["if {chill} * {bleed} > 0 then damage target 1.5*{bleed}"] }
  blood_scent:
    name: "{@card.blood-scent.name}"
    text: "{@card.blood-scent.text}"
    icon: bone
    rarity: epic
    requires-families: [hunt, blood]
    effects: { on-hit: ["if {bleed} > 0 then status target mark 4s", "if {bleed} > 0 then boost 4s speed=0.15"] }
  firestorm:
    name: "{@card.firestorm.name}"
    text: "{@card.firestorm.text}"
    icon: firework_star
    rarity: epic
    requires-families: [cinder, storm]
    effects: { on-cast: ["chain range=7 count=4 damage=0 particle=flame then status target burn 4s"] }
  glacier:
    name: "{@card.glacier.name}"
    text: "{@card.glacier.text}"
    icon: light_blue_glazed_terracotta
    rarity: epic
    requires-families: [stone, frost]
    effects:
      on-hurt:
        - "blast at=self hurts=mobs warning=0 radius=4 damage=5 particle=snowflake sound=block.glass.break then status target chill 4s"
  pyre:
    name: "{@card.pyre.name}"
    text: "{@card.pyre.text}"
    icon: soul_campfire
    rarity: epic
    requires-families: [dawn, cinder]
    effects:
      on-kill:
        - "if {burn} = 1 then blast at=self radius=8 helps=players warning=0 particle=heart sound=block.amethyst_block.chime then heal 2"
  coup_de_grace:
    name: "{@card.coup-de-grace.name}"
    text: "{@card.coup-de-grace.text}"
    icon: diamond_axe
    rarity: epic
    requires-families: [steel, hunt]
    effects: { on-hit: ["if {mark} = 1 then if {target_health} < 0.5 then damage target 7"] }
  crusade:
    name: "{@card.crusade.name}"
    text: "{@card.crusade.text}"
    icon: white_banner
    rarity: epic
    requires-families: [stone, dawn]
    effects: { on-cast: ["shield 2 4s"], on-hit: ["if {shield} > 0 then damage target 4"] }
  thunderhead:
    name: "{@card.thunderhead.name}"
    text: "{@card.thunderhead.text}"
    icon: amethyst_shard
    rarity: epic
    requires-families: [storm, hunt]
    effects: { on-hit: ["if {mark} = 1 then damage target 2", "if {mark} = 1 then chain range=6 count=3 damage=5"] }
  blade_dance:
    name: "{@card.blade-dance.name}"
    text: "{@card.blade-dance.text}"
    icon: rabbit_hide
    rarity: epic
    requires-families: [steel, storm]
    effects: { on-cast: ["boost 3s crit-chance=1"] }
  oathkeeper:
    name: "{@card.oathkeeper.name}"
    text: "{@card.oathkeeper.text}"
    icon: chainmail_chestplate
    rarity: epic
    requires-families: [stone, steel]
    effects: { on-hit: ["if {health} >= 0.75 then damage target 5"] }

  # For any build. trigger.yml gives every player Tumble.
  # 通用。trigger.yml 会把「翻滚」发给每位玩家。
  tumble:
    name: "{@card.tumble.name}"
    text: "{@card.tumble.text}"
    icon: leather_boots
    slot: dash
    cooldown: 6s
    effects: { on-use: ["dash 5", "sound entity.breeze.jump 0.6 1.4"] }
  rations:
    name: "{@card.rations.name}"
    text: "{@card.rations.text}"
    icon: bread
    effects: { flasks: 1, heal-on-clear: 0.1 }
  collector:
    name: "{@card.collector.name}"
    text: "{@card.collector.text}"
    icon: bookshelf
    rarity: epic
    effects: { on-hit: ["damage target {cards}/3"] }
  phoenix:
    name: "{@card.phoenix.name}"
    text: "{@card.phoenix.text}"
    icon: totem_of_undying
    rarity: legendary
    effects: { revive: true }
  lichs_bargain:
    name: "{@card.lichs-bargain.name}"
    text: "{@card.lichs-bargain.text}"
    icon: wither_skeleton_skull
    rarity: legendary
    effects: { damage: 1, life-steal: 0.02 }
    curse: { text: "{@card.lichs-bargain.curse}", effects: { max-health: -8 } }

  # The cards below are drawn only for players who bought them in shop.yml.
  # 以下祝福须先在 shop.yml 的商店中购买，才会被抽到。
  loaded_dice:
    name: "{@card.loaded-dice.name}"
    text: "{@card.loaded-dice.text}"
    icon: bone_block
    family: gold
    effects: { on-hit: ["chance 10% damage target 12"] }
  clean_hands:
    name: "{@card.clean-hands.name}"
    text: "{@card.clean-hands.text}"
    icon: white_carpet
    family: gold
    effects: { on-kill: ["if {health} >= 0.75 then gold 2"] }
  hush_money:
    name: "{@card.hush-money.name}"
    text: "{@card.hush-money.text}"
    icon: gold_block
    family: gold
    rarity: rare
    effects: { on-hurt: ["if {gold} >= 3 then shield 3 3s", "if {gold} >= 3 then gold -3"] }
  all_in:
    name: "{@card.all-in.name}"
    text: "{@card.all-in.text}"
    icon: golden_axe
    family: steel
    rarity: rare
    effects: { crit-chance: 0.4, crit-damage: 1 }
    curse: { text: "{@card.all-in.curse}", effects: { damage: -0.2 } }
  backdraft:
    name: "{@card.backdraft.name}"
    text: "{@card.backdraft.text}"
    icon: flint_and_steel
    family: cinder
    effects:
      on-cast:
        - "cone range=4 angle=90 damage=0 particle=flame sound=item.firecharge.use then status target burn 2s"
  stoker:
    name: "{@card.stoker.name}"
    text: "{@card.stoker.text}"
    icon: coal
    family: cinder
    rarity: rare
    requires-families: [cinder]
    effects: { on-kill: ["if {burn} = 1 then recharge 2s"] }
  rime_coat:
    name: "{@card.rime-coat.name}"
    text: "{@card.rime-coat.text}"
    icon: leather_chestplate
    family: frost
    effects: { damage-taken: -0.08, on-hurt: ["status target chill 4s"] }
  ice_shell:
    name: "{@card.ice-shell.name}"
    text: "{@card.ice-shell.text}"
    icon: turtle_scute
    family: frost
    rarity: rare
    requires-families: [frost]
    effects: { on-kill: ["if {chill} = 1 then shield 3 5s"] }
  cull:
    name: "{@card.cull.name}"
    text: "{@card.cull.text}"
    icon: stone_axe
    family: hunt
    effects: { on-hit: ["if {target_health} < 0.25 then damage target 5"] }
  blood_trail:
    name: "{@card.blood-trail.name}"
    text: "{@card.blood-trail.text}"
    icon: red_dye
    family: blood
    rarity: rare
    requires-families: [blood]
    effects:
      on-kill:
        - "if {bleed} > 0 then blast at=here hurts=mobs warning=0 radius=4 damage=0 particle=crit sound=entity.player.attack.sweep then status target bleed 6s; status target bleed 6s"
  overcharge:
    name: "{@card.overcharge.name}"
    text: "{@card.overcharge.text}"
    icon: copper_block
    family: storm
    rarity: rare
    effects: { ability-damage: 0.8 }
    curse: { text: "{@card.overcharge.curse}", effects: { cooldown: 0.3 } }
  litany:
    name: "{@card.litany.name}"
    text: "{@card.litany.text}"
    icon: book
    family: dawn
    rarity: rare
    effects: { cooldown: -0.35 }
    curse: { text: "{@card.litany.curse}", effects: { ability-damage: -0.25 } }
  ground_slam:
    name: "{@card.ground-slam.name}"
    text: "{@card.ground-slam.text}"
    icon: cobbled_deepslate
    family: stone
    slot: skill
    cooldown: 7s
    effects:
      on-use:
        - "blast at=self hurts=mobs warning=0 radius=4 damage=11 particle=cloud sound=block.anvil.land then status target chill 3s"
        - "taunt 3s"
  riposte:
    name: "{@card.riposte.name}"
    text: "{@card.riposte.text}"
    icon: stone_sword
    family: steel
    slot: skill
    cooldown: 6s
    effects:
      on-use:
        - "cone range=4 angle=60 damage=12 particle=sweep_attack sound=entity.player.attack.crit"
        - "shield 4 1s"
        - "boost 3s crit-chance=0.5"
  caltrops:
    name: "{@card.caltrops.name}"
    text: "{@card.caltrops.text}"
    icon: iron_nugget
    family: hunt
    slot: skill
    cooldown: 8s
    effects:
      on-use:
        - "pool at=aim radius=3 for=3s every=1s damage=3 particle=crit sound=block.chain.break then status target mark 2s"
  halo:
    name: "{@card.halo.name}"
    text: "{@card.halo.text}"
    icon: glowstone_dust
    family: dawn
    slot: skill
    cooldown: 8s
    effects:
      on-use:
        - "blast at=self hurts=mobs warning=0 radius=5 damage=11 particle=end_rod sound=block.beacon.activate"
        - "blast at=self helps=players warning=0 radius=5 particle=happy_villager sound=block.amethyst_block.chime then shield 3 4s"
