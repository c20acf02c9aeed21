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
  circles: "&7Armour is no help in a marked circle. Step out before it strikes."
  heat: "&6The last of the cold water clings to you, and keeps the heat off."
  deeper: "&5The abyss has learned your ways. Its creatures hit harder."
  fallen: "&8&oThe dark closes in."
  daylight: "&e&oYou had forgotten how bright the day is."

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

ware:
  bandages:
    name: "&aBandages"
    text: "Heal half your health."
  brine:
    name: "&bBrine Tonic"
    text: "Four golden hearts for five minutes."
  map:
    name: "&dFortune Teller's Deck"
    text: "Choose one of three blessings."

event:
  leave: "&7Walk on"
  grinning-skull:
    text: ["A skull grins on the altar.", "Its teeth are worn by coins."]
    feed:
      name: "&6Feed it gold"
      text: ["Likely a rare blessing.", "Else its friends wake."]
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
      text: "Gain any blessing, and a dizzy head."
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

mob:
  gaoler: "The Gaoler"
  broodmother: "The Broodmother"
  tidecaller: "The Tidecaller"
  rime-knight: "The Rime Knight"
  lich: "The Lich"

boss:
  gaoler:
    slam: "&cThe Gaoler stamps the ground. Back off when he does!"
    cells: "&cHe throws the cells open."
    frenzy: "&cHe drops his keys and charges!"
  broodmother:
    eggs: "&2The egg sacs are splitting."
    venom: "&2Venom drips from the roof."
    hunt: "&2She fades from sight. Watch for her eyes!"
  tidecaller:
    geysers: "&bGeysers burst through the floor."
    undertow: "&bThe undertow drags at your legs."
    wave: "&bThe great wave gathers. Run for the walls!"
  rime-knight:
    duel: "&fThe knight salutes you, and begins to circle."
    guard: "&fWhile he glows, ice turns your blade. Deal with his squires."
    hail: "&fHis armour cracks, and the roof with it!"
  lich:
    kneel: "&5\"Kneel.\""
    court: "&5\"Rise, my court.\" The Lich hides behind its dead."
    dark: "&5The lamps gutter. Three curses follow your steps: keep moving!"
    cinders: "&6The throne burns. Finish it!"

card:
  whetstone:
    name: "Whetstone"
    text: "Deal 20% more damage."
  keen-eye:
    name: "Keen Eye"
    text: "25% of your hits are critical."
  executioner:
    name: "Executioner"
    text: "Critical hits deal 100% more."
  glass-blade:
    name: "Glass Blade"
    text: "Deal 60% more damage."
    curse: "You have 2 hearts fewer."
  berserker:
    name: "Berserker"
    text: ["Deal 50% more damage,", "and attack 25% faster."]
    curse: "Take 20% more from attacks."
  kingslayer:
    name: "Kingslayer"
    text: ["50% more of your hits are critical,", "and those deal 100% more."]
  spark:
    name: "Spark"
    text: ["One hit in three deals 3 more", "damage for each stack."]
  cinder-burst:
    name: "Cinder Burst"
    text: "Kills burst for 6 damage."
  wildfire:
    name: "Wildfire"
    text: ["One hit in three scorches", "all around you for 4."]
  aftershock:
    name: "Aftershock"
    text: ["A second after a kill comes", "a wider burst, for 10."]
  cinder-crown:
    name: "Crown of Cinders"
    text: ["Every hit scorches", "all around you for 5."]
  leech:
    name: "Leech"
    text: "Heal 5% of the damage you deal."
  troll-heart:
    name: "Troll Heart"
    text: "Gain 2 hearts."
  feast:
    name: "Feast"
    text: "Kills heal a heart for each stack."
  vampire:
    name: "Vampire"
    text: "Heal 15% of the damage you deal."
    curse: "You have 2 hearts fewer."
  blood-pact:
    name: "Blood Pact"
    text: "Every hit deals 7 more damage."
    curse: "Each kill costs you half a heart."
  iron-skin:
    name: "Iron Skin"
    text: "Take 15% less from attacks."
  bramble:
    name: "Bramble"
    text: "Attackers take 60% of their blow."
  aegis:
    name: "Aegis"
    text: ["After a fight, gain 4 golden", "hearts for three minutes."]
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
  quick-hands:
    name: "Quick Hands"
    text: "Attack 20% faster."
  light-feet:
    name: "Light Feet"
    text: "Move 15% faster."
  frostbite:
    name: "Frostbite"
    text: "Your hits slow their target."
  momentum:
    name: "Momentum"
    text: ["Kills give Speed and Strength", "for six seconds."]
  shatter:
    name: "Shatter"
    text: "One hit in four deals 12 more damage."
  tempest:
    name: "Tempest"
    text: ["Attack 40% faster and move 20% faster.", "Every hit deals 3 more damage."]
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
    text: ["Deal 40% more damage, and take", "20% less from attacks."]
    curse: "Find 75% less gold."
  rations:
    name: "Field Rations"
    text: "After a fight, heal 30% and eat."
  collector:
    name: "Collector"
    text: ["Hits deal 1 more damage for each", "3 blessings you hold."]
  phoenix:
    name: "Phoenix Feather"
    text: "Once, rise at once with full health."
  lichs-bargain:
    name: "Lich's Bargain"
    text: ["Deal double damage, and heal", "10% of it."]
    curse: "You have 4 hearts fewer."
