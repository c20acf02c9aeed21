# yaml-language-server: $schema=../../schemas/cards.schema.json
# Blessings last for one run. Each family starts with common cards, and `requires` opens its stronger ones.
# 祝福只在本局有效。每个流派从普通祝福起步，再通过 requires 解锁更强的祝福。
draft: { when: [boss, elite, reward], choices: 3, seconds: 60 }
rarities: { common: 50, rare: 32, epic: 14, legendary: 4 }
pity: { after: 2, rarity: epic }

cards:
  # Steel: harder and surer hits. 利刃：打得更狠、更准。
  whetstone:
    name: "{@card.whetstone.name}"
    text: "{@card.whetstone.text}"
    icon: flint
    stacks: 4
    effects: { damage: 0.2 }
  keen_eye:
    name: "{@card.keen-eye.name}"
    text: "{@card.keen-eye.text}"
    icon: spyglass
    stacks: 3
    effects: { crit-chance: 0.25 }
  executioner:
    name: "{@card.executioner.name}"
    text: "{@card.executioner.text}"
    icon: iron_axe
    rarity: rare
    stacks: 2
    requires: [keen_eye]
    effects: { crit-damage: 1 }
  glass_blade:
    name: "{@card.glass-blade.name}"
    text: "{@card.glass-blade.text}"
    icon: glass
    rarity: rare
    effects: { damage: 0.6 }
    curse: { text: "{@card.glass-blade.curse}", effects: { max-health: -4 } }
  berserker:
    name: "{@card.berserker.name}"
    text: "{@card.berserker.text}"
    icon: netherite_axe
    rarity: epic
    requires: [whetstone]
    effects: { damage: 0.5, attack-speed: 0.25 }
    curse: { text: "{@card.berserker.curse}", effects: { damage-taken: 0.2 } }
  kingslayer:
    name: "{@card.kingslayer.name}"
    text: "{@card.kingslayer.text}"
    icon: netherite_sword
    rarity: legendary
    requires: [keen_eye, whetstone]
    effects: { crit-chance: 0.5, crit-damage: 1 }

  # Cinder: blasts that clear a crowd. 余烬：用爆炸清场。
  spark:
    name: "{@card.spark.name}"
    text: "{@card.spark.text}"
    icon: blaze_powder
    stacks: 3
    effects: { on-hit: ["chance 33% damage target 3*{stacks}"] }
  cinder_burst:
    name: "{@card.cinder-burst.name}"
    text: "{@card.cinder-burst.text}"
    icon: fire_charge
    rarity: rare
    effects: { on-kill: ["blast at=here hurts=mobs radius=3 damage=6 warning=0"] }
  wildfire:
    name: "{@card.wildfire.name}"
    text: "{@card.wildfire.text}"
    icon: campfire
    rarity: rare
    requires: [spark]
    effects: { on-hit: ["chance 33% blast at=here hurts=mobs radius=4 damage=4 warning=0"] }
  aftershock:
    name: "{@card.aftershock.name}"
    text: "{@card.aftershock.text}"
    icon: tnt
    rarity: epic
    requires: [cinder_burst]
    effects: { on-kill: ["blast at=here hurts=mobs radius=5 damage=10 warning=20"] }
  cinder_crown:
    name: "{@card.cinder-crown.name}"
    text: "{@card.cinder-crown.text}"
    icon: golden_helmet
    rarity: legendary
    requires: [spark, cinder_burst]
    effects: { on-hit: ["blast at=here hurts=mobs radius=4 damage=5 warning=0"] }

  # Blood: heal by fighting. 鲜血：以战养战。
  leech:
    name: "{@card.leech.name}"
    text: "{@card.leech.text}"
    icon: spider_eye
    stacks: 3
    effects: { life-steal: 0.05 }
  troll_heart:
    name: "{@card.troll-heart.name}"
    text: "{@card.troll-heart.text}"
    icon: beetroot
    stacks: 3
    effects: { max-health: 4 }
  feast:
    name: "{@card.feast.name}"
    text: "{@card.feast.text}"
    icon: cooked_beef
    rarity: rare
    stacks: 2
    effects: { on-kill: ["heal 2*{stacks}"] }
  vampire:
    name: "{@card.vampire.name}"
    text: "{@card.vampire.text}"
    icon: ghast_tear
    rarity: epic
    requires: [leech]
    effects: { life-steal: 0.15 }
    curse: { text: "{@card.vampire.curse}", effects: { max-health: -4 } }
  blood_pact:
    name: "{@card.blood-pact.name}"
    text: "{@card.blood-pact.text}"
    icon: redstone
    rarity: epic
    requires: [troll_heart]
    effects: { on-hit: ["damage target 7"] }
    curse: { text: "{@card.blood-pact.curse}", effects: { on-kill: ["damage 1"] } }

  # Stone: let them break on you. 磐石：让敌人撞得头破血流。
  iron_skin:
    name: "{@card.iron-skin.name}"
    text: "{@card.iron-skin.text}"
    icon: iron_ingot
    stacks: 3
    effects: { damage-taken: -0.15 }
  bramble:
    name: "{@card.bramble.name}"
    text: "{@card.bramble.text}"
    icon: sweet_berries
    stacks: 3
    effects: { thorns: 0.6 }
  aegis:
    name: "{@card.aegis.name}"
    text: "{@card.aegis.text}"
    icon: golden_apple
    rarity: rare
    effects: { on-clear: ["effect absorption 180s 2"] }
  tower_shield:
    name: "{@card.tower-shield.name}"
    text: "{@card.tower-shield.text}"
    icon: shield
    rarity: rare
    effects: { damage-taken: -0.3 }
    curse: { text: "{@card.tower-shield.curse}", effects: { speed: -0.1 } }
  iron_maiden:
    name: "{@card.iron-maiden.name}"
    text: "{@card.iron-maiden.text}"
    icon: pointed_dripstone
    rarity: rare
    requires: [bramble]
    effects: { thorns: 2, max-health: 4 }
    curse: { text: "{@card.iron-maiden.curse}", effects: { attack-speed: -0.1 } }
  juggernaut:
    name: "{@card.juggernaut.name}"
    text: "{@card.juggernaut.text}"
    icon: anvil
    rarity: epic
    requires: [iron_skin]
    effects: { max-health: 6, damage-taken: -0.1 }

  # Frost and wind: be quicker than they are. 风霜：比敌人更快。
  quick_hands:
    name: "{@card.quick-hands.name}"
    text: "{@card.quick-hands.text}"
    icon: sugar
    stacks: 3
    effects: { attack-speed: 0.2 }
  light_feet:
    name: "{@card.light-feet.name}"
    text: "{@card.light-feet.text}"
    icon: feather
    stacks: 2
    effects: { speed: 0.15 }
  frostbite:
    name: "{@card.frostbite.name}"
    text: "{@card.frostbite.text}"
    icon: snowball
    effects: { on-hit: ["effect target slowness 3s 2"] }
  momentum:
    name: "{@card.momentum.name}"
    text: "{@card.momentum.text}"
    icon: rabbit_foot
    rarity: rare
    effects: { on-kill: ["effect speed 6s", "effect strength 6s"] }
  shatter:
    name: "{@card.shatter.name}"
    text: "{@card.shatter.text}"
    icon: blue_ice
    rarity: epic
    requires: [frostbite]
    effects: { on-hit: ["chance 25% damage target 12"] }
  tempest:
    name: "{@card.tempest.name}"
    text: "{@card.tempest.text}"
    icon: wind_charge
    rarity: legendary
    requires: [quick_hands]
    effects: { attack-speed: 0.4, speed: 0.2, on-hit: ["damage target 3"] }

  # Gold: spend it, or hoard it as a weapon. 黄金：花掉，或者攒成武器。
  magpie:
    name: "{@card.magpie.name}"
    text: "{@card.magpie.text}"
    icon: gold_nugget
    stacks: 3
    effects: { gold: 0.4 }
  bounty:
    name: "{@card.bounty.name}"
    text: "{@card.bounty.text}"
    icon: name_tag
    stacks: 2
    effects: { on-kill: ["gold {stacks}"] }
  usury:
    name: "{@card.usury.name}"
    text: "{@card.usury.text}"
    icon: gold_ingot
    rarity: rare
    effects: { on-clear: ["gold min(30,{gold}/5)"] }
  gilded_blade:
    name: "{@card.gilded-blade.name}"
    text: "{@card.gilded-blade.text}"
    icon: golden_sword
    rarity: rare
    requires: [magpie]
    effects: { on-hit: ["damage target min(8,{gold}/25)"] }
  pauper:
    name: "{@card.pauper.name}"
    text: "{@card.pauper.text}"
    icon: bowl
    rarity: epic
    effects: { damage: 0.4, damage-taken: -0.2 }
    curse: { text: "{@card.pauper.curse}", effects: { gold: -0.75 } }

  # For any build. 通用。
  rations:
    name: "{@card.rations.name}"
    text: "{@card.rations.text}"
    icon: bread
    effects: { heal-on-clear: 0.3, on-clear: ["effect saturation 4"] }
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
    effects: { damage: 1, life-steal: 0.1 }
    curse: { text: "{@card.lichs-bargain.curse}", effects: { max-health: -8 } }
