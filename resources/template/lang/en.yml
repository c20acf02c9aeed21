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
  leech-text: "Heal by 10% of the damage that you deal."
event:
  text: "A coin glints at the bottom of a well."
  climb: "Climb down"
  climb-text: "Gold, or whatever guards it."
  leave: "Walk on"
boss:
  name: "&cThe Keeper"
  enraged: "&cThe Keeper calls for help!"
