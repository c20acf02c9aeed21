# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# This dungeon's texts in English. The other files name them as {@key}.
welcome: "&7Walk through the door to begin."
mode:
  normal: "Normal"
  hard: "&cHard"
card:
  edge: "Keen Edge"
  edge-text: "Deal 20% more damage."
  heart: "Stout Heart"
  heart-text: "Two more hearts."
  haste: "Light Feet"
  haste-text: "Move 15% faster."
  leech: "Leech"
  leech-text: "Heal by 5% of the damage that you deal."
  cleave: "Cleave"
  cleave-text: "Knock back the foes before you, for 10 damage."
  firebolt: "Firebolt"
  firebolt-text: "One foe takes 8 damage, and burns for 3s."
class:
  fighter: "Fighter"
  fighter-text: "Sword and shield, and two more hearts."
  ranger: "Ranger"
  ranger-text: "Carries a bow, and moves 10% faster."
affix:
  volatile: "&cVolatile"
  volatile-text: "Explodes 2 seconds after it dies."
  mending: "&aMending"
  mending-text: "Heals the mobs around it."
flask: "Flask"
event:
  text: "A coin glints at the bottom of a well."
  climb: "Climb down"
  climb-text: "Gold, or whatever guards it."
  leave: "Walk on"
boss:
  name: "&cThe Keeper"
  enraged: "&cThe Keeper calls for help!"
  slam: "&cSlam"
  charge: "&cCharge"
  rain: "&cFalling Stones"
item:
  ember-blade: "Ember Blade"
named-mob:
  keeper: "Keeper"
