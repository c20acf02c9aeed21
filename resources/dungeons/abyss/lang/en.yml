# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# A list makes several lines.
name: "&5Abyssal Corridor"

mode:
  normal: "Normal"
  hard: "&cHard"
  endless: "&5Endless"

floor:
  cellars: "&2The Cellars"
  halls: "&3The Drowned Halls"
  throne: "&6The Cinder Throne"
  depth: "&5Depth {floor}"

story:
  descend: "&8&oThe door grinds shut behind you. {floor_name}&8&o lies ahead."
  stirs: "&8&oFar below, something stirs."
  welcome: "&7Gold and blessings last for one run. Spend the one, and stack the other."
  circles: "&7Armour is no help on marked ground. Dodge a big move, and the boss is left open."
  heat: "&6The last of the cold water clings to you, and keeps the heat off."
  deeper: "&5The abyss has learned your ways. Its creatures hit harder."
  fallen: "&8&oThe dark closes in."
  daylight: "&e&oYou had forgotten how bright the day is."
  flasks: "&7Food doesn't heal here. Your flasks must last the whole run."
  secrets: "&7Step around the metal plates. If a block in a wall looks odd, right-click it."
  flask: "&aYou find a flask."

goal:
  turnkey: "Hunt the Turnkey"
  grubs: "Destroy the brood grubs"
  lamp: "Bring embers for the lamps"
  warmth: "Hold the warm circle"
  thief: "Hunt the Pearl Thief"
  sentinel: "Defend the Sentinel"
  beacons: "Race to the beacons"
  cinders: "Survive the cinder rain"
  hearts: "Destroy the slag hearts"
  embers: "Bring the throne's embers"
  herald: "Hunt the Lich's Herald"

room:
  gate: "The Last Gate"
  wine-cellar: "Wine Cellar"
  ossuary: "Ossuary"
  nest: "Spider Nest"
  cistern: "Slimy Cistern"
  mushroom-hollow: "Mushroom Hollow"
  flooded-crypt: "Flooded Crypt"
  tide-gallery: "Tide Gallery"
  frozen-well: "Frozen Well"
  glacier-rift: "Glacier Rift"
  sluice: "The Sluice"
  forge: "Cold Forge"
  ash-court: "Court of Ash"
  sand-vault: "Buried Vault"
  slag-pits: "Slag Pits"
  black-library: "Black Library"
  barracks: "Dead Barracks"
  drowned-guard: "The Drowned Guard"
  rime-kennels: "Rime Kennels"
  coven: "Outcasts' Coven"
  arena: "The Red Arena"
  larder: "Smugglers' Larder"
  pearl-grotto: "Pearl Grotto"
  treasury: "Royal Treasury"
  peddler: "Peddler's Nook"
  ferry: "Ferryman's Wharf"
  bazaar: "Lantern Bazaar"
  campfire: "Delvers' Camp"
  shrine: "Quiet Shrine"
  baths: "Old Baths"
  grinning-skull: "The Grinning Skull"
  prisoner: "The Last Prisoner"
  fairy-ring: "Fairy Ring"
  wishing-well: "Wishing Well"
  frozen-knight: "The Frozen Knight"
  drowned-bell: "The Drowned Bell"
  blood-altar: "Blood Altar"
  bone-dice: "Dead Men's Dice"
  last-ember: "The Last Ember"
  boss-gaoler: "The Gaol"
  boss-brood: "The Brood Cave"
  boss-tide: "The Sunken Altar"
  boss-rime: "The Winter Chapel"
  boss-lich: "The Lich's Throne"
  scullery: "Scullery"
  root-tunnels: "Root Tunnels"
  paupers-graves: "Paupers' Graves"
  powder-store: "Powder Store"
  eel-run: "Eel Run"
  sunken-choir: "Sunken Choir"
  kelp-garden: "Kelp Garden"
  galley-dock: "Galley Dock"
  icicle-nave: "Icicle Nave"
  wolf-den: "Wolf Den"
  frozen-tombs: "Frozen Tombs"
  bellows: "The Bellows"
  mint: "Ruined Mint"
  scarab-court: "Scarab Court"
  archers-walk: "Archers' Walk"
  dune-tombs: "Dune Tombs"
  black-chapel: "Black Chapel"
  void-stair: "Void Stair"
  ice-house: "Ice House"
  armoury: "Sealed Armoury"
  grinder: "Knife Grinder"
  herbalist: "Herbalist's Cave"
  cobbler: "Cobbler's Bench"
  moneylender: "Moneylender's Crypt"
  junk-stall: "Junk Stall"
  ice-carver: "Ice Carver"
  leech-doctor: "Leech Doctor"
  harpooner: "Harpooner's Loft"
  storm-seller: "Storm Seller"
  salvage: "Salvaged Armour"
  fire-eater: "Fire Eater's Booth"
  reliquary: "Relic Seller"
  alchemist: "Alchemist's Kiln"
  curse-broker: "Curse Broker"
  scriptorium: "Scriptorium"
  still: "Brewer's Still"
  guardroom: "Empty Guardroom"
  bunks: "Infested Bunks"
  moss-bed: "Glowmoss Bed"
  thieves-den: "Thieves' Inn"
  hot-spring: "Hot Spring"
  hermitage: "Hermit's Cell"
  barge: "Wrecked Barge"
  almshouse: "Almshouse"
  lotus-pool: "Lotus Pool"
  hearth: "Stokers' Hearth"
  vigil: "Cell of Vigil"
  gladiators: "Gladiators' Quarters"
  bedchamber: "Queen's Bedchamber"
  light-well: "Shaft of Daylight"
  cask: "The Bottomless Cask"
  rat-king: "The Rat King"
  rack: "The Old Rack"
  dead-delver: "The Dead Delver"
  clam: "The Giant Clam"
  siren: "The Siren"
  tax-collector: "The Tax Collector"
  floodgate: "The Floodgate"
  anvil: "The King's Anvil"
  mirror: "The Black Mirror"
  scales: "The Scales"
  empty-seat: "The Pretender's Seat"
  boss-cellarer: "The Great Vat"
  boss-angler: "The Lightless Pool"
  boss-forge: "The Great Foundry"
  boss-hours: "The Sundial"

ware:
  bandages:
    name: "&aBandages"
    text: "Heal half your health."
  brine:
    name: "&bBrine Tonic"
    text: "Four golden hearts for five minutes."
  map:
    name: "&dFortune Teller's Deck"
    text: "Choose one of four blessings."
  flask:
    name: "&cFlask"
    text: "One more flask, to drink when you need it."
  fury:
    name: "&cDraught of Fury"
    text: "Deal 30% more weapon damage for three minutes."
  quicksilver:
    name: "&bQuicksilver"
    text: "Cooldowns are 25% shorter for three minutes."
  basalt:
    name: "&7Basalt Salve"
    text: "Take 25% less from attacks for three minutes."
  page:
    name: "&dLoose Page"
    text: "Choose a blessing from a draft."
  chapter:
    name: "&dForbidden Chapter"
    text: "Another draft, at a higher price."

rest:
  still: "&7A poor bed, but the still may have a flask left in it."
  dry: "&7&oNot a drop."
  guardroom: "&7You hone your weapon: 15% more weapon damage for three minutes."
  bunks: "&7Good beds, once you have cleared out what lives in them."
  moss-bed: "&7The moss heals 20% at once, whatever you choose at the altar."
  thieves-den: "&7The softest beds in the abyss. A fifth of your gold is already gone."
  hot-spring: "&7The warmth stays with you: two golden hearts for five minutes."
  hermitage: "&7The cold clears your head: cooldowns are 20% shorter for three minutes."
  barge: "&7The bunks are damp, but the crew left their wages."
  almshouse: "&7The sisters tend the worst hurt first: below 40% health, you heal 35% at once."
  lotus-pool: "&7The scent mends all wounds at the altar, and dulls you: 15% less weapon damage for two minutes."
  hearth: "&7The heat gets into your blows: burn and bleed deal 50% more for three minutes."
  vigil: "&7No one sleeps well here. You leave with a common blessing."
  gladiators: "&7The walls are scratched with advice: 25% more of your hits are critical for three minutes."
  bedchamber: "&7The queen hid her medicine in these walls. Look for an odd block."
  light-well: "&7You remember the sky. For three minutes, you move 15% faster and abilities deal 15% more."

event:
  leave: "&7Walk on"
  grinning-skull:
    text: ["A skull grins on the altar.", "Its teeth are worn by coins."]
    feed:
      name: "&6Feed it gold"
      text: ["Likely a draft of blessings.", "Else its friends wake."]
      lost: "&7&oIt spits the coin out, and whistles."
    smash:
      name: "&cSmash it"
      text: "Take 30 gold, and fight for it."
  prisoner:
    text: ["\"Let me out,\" says a voice,", "\"and I will teach you a trick.\""]
    bend:
      name: "&cBend the bars"
      text: "Gain Keen Eye."
    pick:
      name: "&ePick the lock"
      text: "Even odds: a draft, or the guards."
      lost: "&7&oThe pick snaps. Boots are coming."
  fairy-ring:
    text: ["Two mushrooms glow in the ring.", "Someone has bitten both."]
    red:
      name: "&cEat the red one"
      text: "Gain Troll Heart, and a bellyache."
    brown:
      name: "&6Eat the brown one"
      text: "Gain a draft, and heavy legs for 30s."
  wishing-well:
    text: "Coins glint under black water."
    wish:
      name: "&6Make a wish"
      text: "Even odds of an epic blessing."
      lost: "&7&oPlop."
    dive:
      name: "&bDive for the coins"
      text: "Take 50 gold. The wishers object."
  frozen-knight:
    text: ["A knight stands in the ice,", "one hand on a pale sword."]
    sword:
      name: "&bGrasp the sword"
      text: "Gain Frostbite and Keen Eye."
    candle:
      name: "&eLight a candle"
      text: "Gain Iron Skin."
  drowned-bell:
    text: ["The bell has not rung for an age.", "The whole abyss would hear it."]
    ring:
      name: "&cRing it"
      text: ["Gain an epic blessing. For the whole", "party, mobs gain 10% health."]
    strip:
      name: "&6Strip its gilding"
      text: "Take 25 gold."
  blood-altar:
    text: "The stone is warm, and thirsty."
    drop:
      name: "&cA few drops"
      text: "Gain Leech."
    bowl:
      name: "&4Fill the bowl"
      text: "Gain Leech and Vampire, with its curse."
  bone-dice:
    text: "Three skeletons make room at the table."
    bet:
      name: "&6Bet 30 gold"
      text: "Even odds of winning 75."
      lost: "&7&oThey rattle with laughter."
    cheat:
      name: "&5Cheat"
      text: ["One in four: a legendary blessing.", "Else they notice."]
      lost: "&7&oA die falls from your sleeve."
  last-ember:
    text: ["One coal still burns", "in the kingdom's hearth."]
    swallow:
      name: "&6Swallow it"
      text: "Gain Spark and Cinder Burst."
    warm:
      name: "&eWarm your hands"
      text: ["Heal fully, and take less damage", "for three minutes."]
  cask:
    text: ["The tap has dripped for a century.", "It smells of plums."]
    drink:
      name: "&5Drink deep"
      text: ["Heal fully. Attack 20% slower", "for two minutes."]
    bottle:
      name: "&6Buy a bottle"
      text: "Gain a flask."
  rat-king:
    text: ["Forty rats share one crown.", "They would like to do business."]
    tribute:
      name: "&6Pay tribute"
      text: "Gain Magpie."
    crown:
      name: "&cSnatch the crown"
      text: "Take 30 gold. They bite."
  rack:
    text: ["\"Builds character,\" says the plaque.", "The ropes are still good."]
    once:
      name: "&eOne turn"
      text: "Gain Light Feet."
    thrice:
      name: "&cThree turns"
      text: "Gain Light Feet and Troll Heart."
  dead-delver:
    text: ["She got this far, with a full pack.", "Something is still watching her."]
    pack:
      name: "&cTake her pack"
      text: "Gain Field Rations, and meet her killers."
    bury:
      name: "&eLay coins on her eyes"
      text: "Gain Devotion."
  clam:
    text: ["A pearl as big as a fist.", "A shell as heavy as a door."]
    reach:
      name: "&6Reach in"
      text: ["Likely 50 gold. Else deal 20% less", "weapon damage for two minutes."]
      lost: "&7&oSnap. That was your sword hand."
    shell:
      name: "&7Break off a spine"
      text: "Gain Bramble."
  siren:
    text: ["She has not had a listener in years.", "The last one is still here."]
    listen:
      name: "&dHear the whole song"
      text: ["Gain a rare blessing. Take 30% more", "from attacks for three minutes."]
    wax:
      name: "&eBuy wax for your ears"
      text: "Gain Meditation."
  tax-collector:
    text: ["Frozen to his desk, he holds out a hand.", "\"How much have you got?\""]
    pay:
      name: "&6Pay all that you have"
      text: "Gain an epic blessing. He takes 45 or more."
    refund:
      name: "&eClaim a refund"
      text: "Even odds: 35 gold, or the bailiffs."
      lost: "&7&o\"This form is a century out of date.\""
  floodgate:
    text: ["One wheel floods the halls below.", "The other drains the vault, and the cells."]
    flood:
      name: "&bFlood the halls"
      text: "For the whole party, mobs lose 4% health."
    drain:
      name: "&6Drain the vault"
      text: ["Take 50 gold. For the whole party,", "mobs deal 5% more damage."]
  anvil:
    text: ["The anvil is still hot.", "There is coal enough for one job."]
    blade:
      name: "&cQuench a blade in blood"
      text: "Gain Whetstone and Serrated Edge."
    plate:
      name: "&6Beat coins into plate"
      text: "Gain Iron Skin and Aegis."
  mirror:
    text: ["Your reflection is doing better than you.", "It offers to trade."]
    trade:
      name: "&5Trade memories"
      text: ["Gain a draft. Cooldowns are 30% longer", "for three minutes."]
    smash:
      name: "&cBreak off a shard"
      text: "Gain Glass Blade, with its curse."
  scales:
    text: ["One pan is gold, and one is red.", "They must balance."]
    sell:
      name: "&cBlood for gold"
      text: "Take 55 gold."
    buy:
      name: "&6Gold for blood"
      text: "Heal fully, and gain a flask."
  empty-seat:
    text: ["A lesser throne, and no one in it.", "The abyss is hard on pretenders."]
    sit:
      name: "&5Sit"
      text: ["Gain a legendary blessing. For the whole", "party, mobs deal 15% more damage."]
    kneel:
      name: "&7Kneel"
      text: "Heal 30%."

mob:
  gaoler: "The Gaoler"
  broodmother: "The Broodmother"
  tidecaller: "The Tidecaller"
  rime-knight: "The Rime Knight"
  lich: "The Lich"
  turnkey: "&cThe Turnkey"
  pearl-thief: "&cThe Pearl Thief"
  herald: "&cThe Lich's Herald"
  grub: "&cBrood Grub"
  slag-heart: "&cSlag Heart"
  sentinel: "&aTemple Sentinel"
  pauper: "Pauper"
  cellarer: "The Cellarer"
  angler: "The Angler"
  forgemaster: "The Forgemaster"
  hourkeeper: "The Hourkeeper"

boss:
  gaoler:
    move:
      stamp: "&cStamp"
      backhand: "&cBackhand"
      hook: "&dHook"
      cell: "&bLock-Up"
      charge: "&cCharge"
      lockdown: "&bLockdown: stay, then step aside"
    greeting: "&c\"Back in your cell.\" Step off the line, or his hook drags you in."
    cells: "&cHe throws the cells open. The middle of a ring is safe."
    frenzy: "&cHe drops his keys and charges!"
  broodmother:
    move:
      eggs: "&fEgg Toss"
      pounce: "&dPounce"
      web: "&fWeb Spray"
      venom: "&dVenom"
      fangs: "&dFangs"
      snare: "&fOrb Web"
    eggs: "&2Her eggs hatch on whoever they hit. Leave the white circles."
    venom: "&2Venom drips from her jaws."
    hunt: "&2She leaves the nest to hunt you herself!"
  tidecaller:
    move:
      flood: "&cFlood Tide: out, then in"
      ebb: "&dEbb Tide: in, then out"
      geysers: "&cGeysers"
      jet: "&dWater Jet"
      breaker: "&cBreaker"
      surge: "&cSurge"
    tide: "&bThe tide comes in two beats. Dodge one, then watch for the next."
    turn: "&bThe tide turns, and the drowned come with it."
    storm: "&bThe whole sea answers him!"
  rime-knight:
    move:
      armour: "&bIce Armour: break it!"
      cuts: "&cTwin Cuts"
      lunge: "&cLunge"
      step: "&5Snow Step"
      shards: "&5Ice Shards"
      icicles: "&cIcicles"
    duel: "&fThe knight salutes you. When he dons ice armour, break it before it bursts."
    squire: "&fHe calls his squire, and fights in earnest."
    hail: "&fHis helm cracks, and the roof with it!"
  lich:
    move:
      drain: "&bSoul Drain"
      kneel: "&cKneel"
      spears: "&fBone Spears"
      harvest: "&bSoul Harvest"
      step: "&cGrave Step"
      curses: "&cThree Curses"
      crown: "&fCrown of Ash"
      cinders: "&cCinders"
      requiem: "&bRequiem: out, then in"
    kneel: "&5\"Kneel.\" Its &baqua&5 spells feed on whoever they catch."
    court: "&5\"Rise, my court.\""
    cinders: "&6The throne burns. Finish it!"
  cellarer:
    move:
      double: "&eDouble Vision: stay in front"
      barrels: "&eBarrels: wait, then step aside"
      flop: "&cBelly Flop"
      dregs: "&dDregs"
      breath: "&cBrandy Breath"
      orders: "&cLast Orders"
    toast: "&6\"Two of you? Good.\" His &eyellow&6 blows land on both sides of you. Hold your ground."
    round: "&6\"Another round!\" A drinking friend wakes."
    sober: "&6He is sobering up. His &cred&6 blows land where he looks!"
  angler:
    move:
      lures: "&eLures"
      glare: "&eGlare"
      jaws: "&cJaws"
      breach: "&cBreach"
      bait: "&cBait and Bite"
    light: "&3A light bobs in the dark. Keep out of the &eyellow&3: he bites harder what he can see."
    catch: "&3He empties his net. The last catch still moves."
    hunger: "&3The lantern gutters. He is all teeth now!"
  forgemaster:
    move:
      pour: "&dPour"
      hammer: "&cHammerfall"
      bellows: "&fBellows"
      tongs: "&fTongs"
      stamp: "&cDrop Forge"
      overflow: "&dOverflow"
      quench: "&fQuench"
    scrap: "&6\"More scrap.\" His &dslag&6 is slow to cool. Lead him to clean ground."
    stoke: "&6\"Stoke the fires!\""
    crack: "&6The crucible cracks. The floor is running out!"
  hourkeeper:
    move:
      hand: "&bHour Hand: walk with it"
      hands: "&bBoth Hands"
      back: "&5Turn Back: the other way"
      noon: "&cStroke of Noon"
      sand: "&cFalling Sand"
      skip: "&cLost Second"
      midnight: "&cStroke of Midnight"
    late: "&e\"You are late.\" His beams turn like a clock. Stay close, and walk with them."
    noon: "&e\"The hour is upon you.\""
    glass: "&eHe turns the glass over. A &5purple&e beam runs backward!"

card:
  lunge:
    name: "Lunge"
    text: ["Dash forward. Foes on a 6-block line", "take 12 damage and 2 bleed for 5s.", "Absorb 4 damage within 1s."]
  whirlwind:
    name: "Whirlwind"
    text: ["Spin for 4s, and move 20% faster. Foes", "within 3 blocks take 5 damage twice a second."]
  whetstone:
    name: "Whetstone"
    text: "Deal 20% more weapon damage."
  keen-eye:
    name: "Keen Eye"
    text: "25% of your hits are critical."
  executioner:
    name: "Executioner"
    text: "Critical hits deal 100% more."
  glass-blade:
    name: "Glass Blade"
    text: "Deal 60% more weapon damage."
    curse: "You have 2 hearts fewer."
  berserker:
    name: "Berserker"
    text: ["Deal 50% more weapon damage,", "and attack 25% faster."]
    curse: "Take 20% more from attacks."
  kingslayer:
    name: "Kingslayer"
    text: ["50% more of your hits are critical,", "and those deal 100% more."]
  flame-breath:
    name: "Flame Breath"
    text: ["Foes in a 7-block cone take", "9 damage, and burn for 4s."]
  meteor:
    name: "Meteor"
    text: ["After 1s, foes within 4 blocks of your aim", "take 32 damage, and burn for 5s."]
  ember-step:
    name: "Ember Step"
    text: ["Dash forward, and leave a fire for 4s.", "Foes that touch it burn for 3s."]
  spark:
    name: "Spark"
    text: ["One hit in three burns for 3s.", "Burn and bleed deal 15% more."]
  cinder-burst:
    name: "Cinder Burst"
    text: ["Kills burst: foes within 3 blocks", "take 4 damage, and burn for 2s."]
  wildfire:
    name: "Wildfire"
    text: ["Hit a burning foe, and all foes", "within 3 blocks of it burn for 3s."]
  aftershock:
    name: "Aftershock"
    text: ["A second after a kill comes", "a wider burst, for 10."]
  cinder-crown:
    name: "Crown of Cinders"
    text: ["Hits scorch foes within 3 blocks of the", "target for 3 damage, and burn them for 2s."]
  rend:
    name: "Rend"
    text: ["Foes in a 4-block cone take 8 damage, plus 3", "for each bleed. Then add 2 bleed for 8s."]
  red-harvest:
    name: "Red Harvest"
    text: ["Foes within 5 blocks take 20 damage and 3 bleed", "for 8s. Heal half a heart for each foe."]
  serrated-edge:
    name: "Serrated Edge"
    text: "Charged hits add 1 bleed for 4s."
  haemorrhage:
    name: "Haemorrhage"
    text: ["Hit a foe with 5 bleed to deal", "18 more damage, and end its bleed."]
  last-stand:
    name: "Last Stand"
    text: ["Below half health, your hits", "deal 4 more damage."]
  leech:
    name: "Leech"
    text: "Heal 2% of your weapon's damage."
  troll-heart:
    name: "Troll Heart"
    text: "Gain 2 hearts."
  feast:
    name: "Feast"
    text: "Kills heal half a heart for each stack."
  vampire:
    name: "Vampire"
    text: "Heal 5% of your weapon's damage."
    curse: "You have 2 hearts fewer."
  blood-pact:
    name: "Blood Pact"
    text: "Every hit deals 5 more damage."
    curse: "Each kill costs you half a heart."
  shield-bash:
    name: "Shield Bash"
    text: ["Knock back foes in a 4-block cone for 15 damage.", "For 3s, taunt all foes and absorb 3 damage."]
  challenge:
    name: "Challenge"
    text: ["Pull in foes within 8 blocks, for 18 damage.", "For 8s, taunt all foes and absorb 10 damage."]
  bull-rush:
    name: "Bull Rush"
    text: ["Dash forward. Knock back foes on", "a 6-block line for 6 damage."]
  retaliation:
    name: "Retaliation"
    text: ["When you are hurt, your cooldowns", "become 2s shorter."]
  iron-skin:
    name: "Iron Skin"
    text: "Take 15% less from attacks."
  bramble:
    name: "Bramble"
    text: "Attackers take 100% of their blow."
  aegis:
    name: "Aegis"
    text: ["Each cast gives a shield that", "absorbs 2 damage within 4s.", "Shields don't add up."]
  tower-shield:
    name: "Tower Shield"
    text: "Take 30% less from attacks."
    curse: "Move 10% slower."
  iron-maiden:
    name: "Iron Maiden"
    text: ["Attackers take 200% of their blow.", "Gain 2 hearts."]
    curse: "Attack 10% slower."
  juggernaut:
    name: "Juggernaut"
    text: ["Gain 3 hearts, and take", "10% less from attacks."]
  ice-lance:
    name: "Ice Lance"
    text: ["The first foe within 18 blocks takes 9 damage,", "or 15 if chilled. Then chill it for 6s."]
  blizzard:
    name: "Blizzard"
    text: ["For 8s, foes within 5 blocks of your aim", "are chilled, and take 5 damage a second."]
  frost-step:
    name: "Frost Step"
    text: ["Chill foes within 4 blocks for 4s,", "and dash forward."]
  frostbite:
    name: "Frostbite"
    text: "Your hits chill for 3s."
  shatter:
    name: "Shatter"
    text: ["Hits on a chilled foe", "deal 4 more damage."]
  cold-snap:
    name: "Cold Snap"
    text: ["Kill a chilled foe: foes within 4 blocks", "take 6 damage, and are chilled for 4s."]
  chain-lightning:
    name: "Chain Lightning"
    text: ["Lightning jumps to 4 foes, up to", "7 blocks a jump, for 12 damage each."]
  cyclone:
    name: "Cyclone"
    text: ["For 5s, drag foes within 6 blocks of your aim", "together, for 6 damage a second."]
  gale-step:
    name: "Gale Step"
    text: ["Dash far forward, and move", "30% faster for 2s."]
  quick-hands:
    name: "Quick Hands"
    text: "Attack 20% faster."
  light-feet:
    name: "Light Feet"
    text: "Move 15% faster."
  momentum:
    name: "Momentum"
    text: ["After a kill, deal 30% more weapon damage", "and move 20% faster for 6s."]
  static:
    name: "Static"
    text: ["Each cast shocks 2 foes, up to", "6 blocks a jump, for 4 damage each."]
  tempest:
    name: "Tempest"
    text: ["Attack 40% faster and move 20% faster.", "Every hit deals 3 more damage."]
  piercing-shot:
    name: "Piercing Shot"
    text: ["Foes on a 20-block line take", "13 damage, and are marked for 4s."]
  harpoon:
    name: "Harpoon"
    text: ["Pull in the first foe within 16 blocks. It", "takes 14 damage, and is marked for 4s."]
  arrow-storm:
    name: "Arrow Storm"
    text: ["Fire 3 fans of arrows, 16 blocks far.", "Each fan deals 13 damage."]
  parting-shot:
    name: "Parting Shot"
    text: ["Leap backward. The first foe within 14 blocks", "takes 4 damage, and is marked for 3s."]
  ambush:
    name: "Ambush"
    text: ["Hit a foe that has over half its health", "to mark it for 3s."]
  next-quarry:
    name: "Next Quarry"
    text: ["Kill a marked foe to mark the next within 10", "blocks for 6s, and cut your cooldowns by 2s."]
  smite:
    name: "Smite"
    text: ["The first foe within 16 blocks takes 16 damage.", "If it hits, you and allies within 8 blocks heal a heart."]
  sanctuary:
    name: "Sanctuary"
    text: ["For 6s, in a circle of radius 4, players heal", "half a heart a second, and foes take 5 damage."]
  sunbeam:
    name: "Sunbeam"
    text: ["A 14-block beam sweeps from left to right.", "Foes take 24 damage, and burn for 4s."]
  devotion:
    name: "Devotion"
    text: "Abilities deal 30% more damage."
  meditation:
    name: "Meditation"
    text: "Cooldowns are 15% shorter."
  war-hymn:
    name: "War Hymn"
    text: ["After you cast, you and allies within 8 blocks", "deal 25% more weapon damage for 4s."]
  coin-toss:
    name: "Coin Toss"
    text: ["Throw a fan of coins, 9 blocks far, for 10 damage,", "plus 1 for each 10 gold you hold, up to 25 in all."]
  magpie:
    name: "Magpie"
    text: "Find 40% more gold."
  bounty:
    name: "Bounty"
    text: "Kills pay 1 gold for each stack."
  usury:
    name: "Usury"
    text: ["After a fight, your gold grows", "by a fifth, up to 30."]
  gilded-blade:
    name: "Gilded Blade"
    text: ["Hits deal 1 more damage for each", "25 gold you hold, up to 8."]
  pauper:
    name: "Vow of Poverty"
    text: ["Deal 40% more weapon damage, and take", "20% less from attacks."]
    curse: "Find 75% less gold."
  thermal-shock:
    name: "Thermal Shock"
    text: ["Hit a foe that is burning and chilled: its burn", "ends in a burst of radius 3, for 12 damage."]
  boiling-blood:
    name: "Boiling Blood"
    text: ["Hits on a burning foe add 1 bleed for 4s.", "Burn and bleed deal 40% more."]
  red-ice:
    name: "Red Ice"
    text: ["Hits on a chilled foe deal", "1.5 more damage for each bleed."]
  blood-scent:
    name: "Blood Scent"
    text: ["Hit a bleeding foe to mark it,", "and to move 15% faster, for 4s."]
  firestorm:
    name: "Firestorm"
    text: ["Each cast burns 4 foes for 4s,", "up to 7 blocks a jump."]
  glacier:
    name: "Glacier"
    text: ["When you are hurt, foes within 4 blocks", "take 5 damage, and are chilled for 4s."]
  pyre:
    name: "Cleansing Pyre"
    text: ["Kill a burning foe: you and allies", "within 8 blocks heal a heart."]
  coup-de-grace:
    name: "Coup de Grace"
    text: ["Hits on a marked foe below half", "its health deal 7 more damage."]
  crusade:
    name: "Crusade"
    text: ["Each cast gives a shield that absorbs 2 damage", "within 4s. While shielded, hits deal 4 more.", "Shields don't add up."]
  thunderhead:
    name: "Thunderhead"
    text: ["Hit a marked foe: it takes 2 more damage,", "and lightning jumps to 3 others for 5 each."]
  blade-dance:
    name: "Blade Dance"
    text: ["For 3s after you cast,", "every hit is critical."]
  oathkeeper:
    name: "Oathkeeper"
    text: ["Hits deal 5 more damage while", "you have at least 75% health."]
  tumble:
    name: "Tumble"
    text: "Dash the way you look."
  rations:
    name: "Field Rations"
    text: "Gain a flask. After a fight, heal 10%."
  collector:
    name: "Collector"
    text: ["Hits deal 1 more damage for each", "3 blessings you hold."]
  phoenix:
    name: "Phoenix Feather"
    text: "Once, rise at once with full health."
  lichs-bargain:
    name: "Lich's Bargain"
    text: ["Deal double weapon damage,", "and heal 2% of it."]
    curse: "You have 4 hearts fewer."
  loaded-dice:
    name: "Loaded Dice"
    text: "One hit in ten deals 12 more damage."
  clean-hands:
    name: "Clean Hands"
    text: ["Kills pay 2 gold while you", "have at least 75% health."]
  hush-money:
    name: "Hush Money"
    text: ["When you are hurt, pay 3 gold for a shield", "that absorbs 3 damage within 3s."]
  all-in:
    name: "All In"
    text: ["40% more of your hits are critical,", "and those deal 100% more."]
    curse: "Deal 20% less weapon damage."
  backdraft:
    name: "Backdraft"
    text: ["Each cast burns foes in", "a 4-block cone for 2s."]
  stoker:
    name: "Stoker"
    text: ["Kill a burning foe to cut", "your cooldowns by 2s."]
  rime-coat:
    name: "Rime Coat"
    text: ["Take 8% less from attacks.", "A foe that hurts you is chilled for 4s."]
  ice-shell:
    name: "Ice Shell"
    text: ["Kill a chilled foe for a shield", "that absorbs 3 damage within 5s."]
  cull:
    name: "Cull"
    text: ["Hits on a foe below a quarter of", "its health deal 5 more damage."]
  blood-trail:
    name: "Blood Trail"
    text: ["Kill a bleeding foe: foes within", "4 blocks get 2 bleed for 6s."]
  overcharge:
    name: "Overcharge"
    text: "Abilities deal 80% more damage."
    curse: "Cooldowns are 30% longer."
  litany:
    name: "Litany"
    text: "Cooldowns are 35% shorter."
    curse: "Abilities deal 25% less damage."
  ground-slam:
    name: "Ground Slam"
    text: ["Foes within 4 blocks take 11 damage, and are", "chilled for 3s. Taunt all foes for 3s."]
  riposte:
    name: "Riposte"
    text: ["Foes in a 4-block cone take 12 damage. Absorb", "4 damage within 1s. For 3s, 50% more", "of your hits are critical."]
  caltrops:
    name: "Caltrops"
    text: ["For 3s, foes within 3 blocks of your aim take", "3 damage a second, and are marked for 2s."]
  halo:
    name: "Halo"
    text: ["Foes within 5 blocks take 11 damage. You and", "allies there absorb 3 damage within 4s."]

family:
  steel: "&fSteel"
  cinder: "&cCinder"
  blood: "&4Blood"
  stone: "&7Stone"
  frost: "&bFrost"
  storm: "&9Storm"
  hunt: "&2Hunt"
  dawn: "&eDawn"
  gold: "&6Gold"

class:
  knight:
    name: "&9Knight"
    text: ["A tank who draws foes away from allies.", "Has 1 more heart, and takes", "2% less from attacks."]
  duellist:
    name: "&cDuellist"
    text: ["Darts in and out. Attacks 10% faster,", "and heals 1% of weapon damage.", "Kills cut cooldowns by 2s."]
  archer:
    name: "&aArcher"
    text: ["Fights from afar. Moves 10% faster,", "and deals 5% more weapon damage.", "Charged hits on a marked foe chill it", "for 2s, and cut cooldowns by 1s."]
  cleric:
    name: "&eCleric"
    text: ["A caster who heals by hitting.", "Abilities deal 30% more damage.", "Has 1 more heart and 1 more flask."]

affix:
  molten:
    name: "&6Molten"
    text: "Leaves pools of fire. Fight outside the circles."
  volatile:
    name: "&cVolatile"
    text: "Explodes 2 seconds after it dies. Step away."
  frigid:
    name: "&bFrigid"
    text: "Its aura chills you. Back off until the circle fades."
  plated:
    name: "&7Plated"
    text: "Its plates absorb the first 12 damage."
  mending:
    name: "&aMending"
    text: "Heals nearby mobs by 15%. Kill it first."
  splitting:
    name: "&2Splitting"
    text: "Two silverfish crawl out when it dies."
  rallying:
    name: "&eRallying"
    text: "Gives nearby mobs Speed II for 4 seconds."
  vortex:
    name: "&3Vortex"
    text: "Its ring drags you in. Stand close, or far away."
  summoner:
    name: "&5Summoner"
    text: "Calls an endermite every 10 seconds."
  blinking:
    name: "&dBlinking"
    text: "Teleports behind you, then marks a slash. Step aside."

unlock:
  reroll:
    name: "&bSecond Thoughts"
    text: "Once a run, draw a draft again."
  gamblers-pack:
    name: "&bGambler's Pack"
    text: ["Adds to your drafts: Loaded Dice, Clean Hands,", "Hush Money and All In."]
  ember-pack:
    name: "&bEmber and Ice Pack"
    text: ["Adds to your drafts: Backdraft, Stoker,", "Rime Coat and Ice Shell."]
  zealots-pack:
    name: "&bZealot's Pack"
    text: ["Adds to your drafts: Cull, Blood Trail,", "Overcharge and Litany."]
  ground-slam:
    name: "&bGround Slam"
    text: ["The Knight may start with Ground Slam.", "It also appears in your drafts."]
  riposte:
    name: "&bRiposte"
    text: ["The Duellist may start with Riposte.", "It also appears in your drafts."]
  caltrops:
    name: "&bCaltrops"
    text: ["The Archer may start with Caltrops.", "It also appears in your drafts."]
  halo:
    name: "&bHalo"
    text: ["The Cleric may start with Halo.", "It also appears in your drafts."]
  wider-draft:
    name: "&bWider Draft"
    text: "Each draft offers one more blessing."
  extra-life:
    name: "&bExtra Life"
    text: "Once a run, rise at once with 25% health."

ascension:
  elites:
    name: "Proud Elites"
    text: ["Elite rooms have a second affix.", "At each ascension, mobs gain 3% health and 6% damage."]
  prices:
    name: "Hard Bargains"
    text: "Shops charge 25% more gold."
  tricks:
    name: "New Tricks"
    text: "Each boss of floor 1 has a new move."
  champions:
    name: "Champions"
    text: "In combat rooms, one mob of each wave has an affix."
  healing:
    name: "Slow Wounds"
    text: "You heal 15% less."
  curse:
    name: "Curse of Doubt"
    text: "When you are hurt, deal 20% less weapon damage for 3s."
  timer:
    name: "The Hourglass"
    text: "After 6 minutes on a floor, its mobs deal 50% more damage."
  drafts:
    name: "Lean Drafts"
    text: "Each draft offers one blessing fewer."
  pauses:
    name: "No Respite"
    text: "Bosses pause 15% less between moves."
  flasks:
    name: "Cracked Flask"
    text: "You start with one flask fewer."
  warnings:
    name: "Short Notice"
    text: "Marked ground strikes 10% sooner."
  rites:
    name: "Last Rites"
    text: "Each boss of floor 3 has a new move."

mutator:
  glass:
    name: "Glass Cannons"
    text: "Mobs, weapons and abilities all deal 50% more damage."
  swarm:
    name: "The Swarm"
    text: "60% more mobs come, with 25% less health."
  sorcery:
    name: "Sorcery"
    text: "Cooldowns and weapon damage are both halved."
  thirst:
    name: "Red Thirst"
    text: ["You start with three flasks fewer.", "Kills heal a quarter of a heart."]
  gold-rush:
    name: "Gold Rush"
    text: ["Find twice the gold.", "When you are hurt, lose 4 gold."]
  tourney:
    name: "The Tourney"
    text: ["In combat rooms, two mobs of each wave have an affix.", "Drafts offer two more blessings."]
  rush:
    name: "The Long Sprint"
    text: ["Move 25% and attack 15% faster.", "After 4 minutes on a floor, its mobs deal 50% more damage."]
  powder:
    name: "Powder Kegs"
    text: ["Mobs have 20% more health.", "Kills burst for 8 damage to foes within 4 blocks."]

achievement:
  first-steps:
    name: "First Steps"
    text: "End a run in which you fought."
  cellars:
    name: "Out of the Cellars"
    text: "Clear floor 1."
  daylight:
    name: "Daylight"
    text: "Win a run."
  knight:
    name: "Bulwark"
    text: "Win as the Knight."
  duellist:
    name: "Last Word"
    text: "Win as the Duellist."
  archer:
    name: "Bullseye"
    text: "Win as the Archer."
  cleric:
    name: "Lightbringer"
    text: "Win as the Cleric."
  hard:
    name: "The Hard Way"
    text: "Win in Hard."
  deep:
    name: "No Bottom"
    text: "Clear 10 floors in one Endless run."
  climber:
    name: "Climber"
    text: "Win at ascension 4 or higher."
  summit:
    name: "The Summit"
    text: "Win at ascension 12."
  grade-s:
    name: "Top Marks"
    text: "Win with the grade S."
  swift:
    name: "In a Hurry"
    text: "Win in under 12 minutes."
  untouched:
    name: "Hard to Hit"
    text: "Win, and take at most 30 hits."
  sober:
    name: "Not a Drop"
    text: "Win without drinking a flask."
  goals:
    name: "Errand Runner"
    text: "Win 4 goals in one run."
  hoarder:
    name: "Miser"
    text: "Win with at least 200 gold left."
  blessed:
    name: "Much Blessed"
    text: "End a run with 14 different blessings."
  medic:
    name: "On Your Feet"
    text: "Revive partners 3 times in one run."
  company:
    name: "Full Company"
    text: "Win in a party of four."
  spearhead:
    name: "Spearhead"
    text: "Win in a party, and deal 60% of its damage."
  daily:
    name: "A Day's Work"
    text: "Win a daily run."
  weekly:
    name: "Strange Week"
    text: "Win a weekly run."
  slayer:
    name: "A Thousand Graves"
    text: "Kill 1,000 mobs, over all your runs."
  so-close:
    name: "So Close"
    text: "Reach the last floor, and fail to win."
