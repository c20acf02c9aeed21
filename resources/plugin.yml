name: Cinderdeep
version: '${version}'
main: dev.cinderdeep.CinderdeepPlugin
api-version: '1.21.4'
description: Roguelike dungeons with floors, doors and bosses.
softdepend:
  [MythicMobs, PlaceholderAPI, Vault,
  # Their events are cancelled in a dungeon.
  WildStacker, StackMob, MyPet, SimplePets,
  # We must hear of a hit after their god mode has cancelled it.
  WorldGuard, CMI,
  # It imports the worlds that are loaded before it.
  Multiverse-Core]
# It saves a quitting player's inventory at the lowest priority, and lent items must be gone by then.
loadbefore: [HuskSync]

commands:
  cinderdeep:
    description: Play and manage Cinderdeep dungeons.
    aliases: [cd]

permissions:
  cinderdeep.player:
    default: true
    children:
      cinderdeep.play: true
      cinderdeep.leave: true
      cinderdeep.help: true
      cinderdeep.daily: true
      cinderdeep.party: true
      cinderdeep.gate: true
      cinderdeep.resume: true
      cinderdeep.cards: true
      cinderdeep.claim: true
      cinderdeep.top: true
      cinderdeep.stats: true
      cinderdeep.shop: true
      cinderdeep.blade: true
      cinderdeep.blade.duel: true
  cinderdeep.admin:
    default: op
    children:
      cinderdeep.admin.reload: true
      cinderdeep.admin.check: true
      cinderdeep.admin.preview: true
      cinderdeep.admin.inspect: true
      cinderdeep.admin.debug: true
      cinderdeep.admin.runs: true
      cinderdeep.admin.stop: true
      cinderdeep.admin.status: true
      cinderdeep.admin.start: true
      cinderdeep.admin.join: true
      cinderdeep.admin.gate: true
      cinderdeep.admin.kick: true
      cinderdeep.admin.spectate: true
      cinderdeep.admin.crystals: true
      cinderdeep.admin.item: true
      cinderdeep.admin.history: true
      cinderdeep.admin.refund: true
      cinderdeep.admin.strike: true
      cinderdeep.admin.stats: true
      cinderdeep.admin.season: true
      cinderdeep.admin.close: true
      cinderdeep.admin.selftest: true
      cinderdeep.admin.scaling: true
      cinderdeep.admin.summon: true
      cinderdeep.admin.blade: true
      cinderdeep.admin.copy: true
      cinderdeep.admin.backup: true
      cinderdeep.admin.export: true
      cinderdeep.admin.rename: true
      cinderdeep.admin.erase: true
      cinderdeep.admin.create: true
      cinderdeep.admin.room: true
      cinderdeep.admin.bypass: true
  cinderdeep.play: { default: false }
  cinderdeep.leave: { default: false }
  cinderdeep.help: { default: false }
  cinderdeep.daily: { default: false }
  cinderdeep.party: { default: false }
  cinderdeep.gate: { default: false }
  cinderdeep.resume: { default: false }
  cinderdeep.cards: { default: false }
  cinderdeep.claim: { default: false }
  cinderdeep.top: { default: false }
  cinderdeep.stats: { default: false }
  cinderdeep.shop: { default: false }
  cinderdeep.blade: { default: false }
  cinderdeep.blade.duel: { default: false }
  cinderdeep.admin.reload: { default: false }
  cinderdeep.admin.check: { default: false }
  cinderdeep.admin.preview: { default: false }
  cinderdeep.admin.inspect: { default: false }
  cinderdeep.admin.debug: { default: false }
  cinderdeep.admin.runs: { default: false }
  cinderdeep.admin.stop: { default: false }
  cinderdeep.admin.status: { default: false }
  cinderdeep.admin.start: { default: false }
  cinderdeep.admin.join: { default: false }
  cinderdeep.admin.gate: { default: false }
  cinderdeep.admin.kick: { default: false }
  cinderdeep.admin.spectate: { default: false }
  cinderdeep.admin.crystals: { default: false }
  cinderdeep.admin.item: { default: false }
  cinderdeep.admin.history: { default: false }
  cinderdeep.admin.refund: { default: false }
  cinderdeep.admin.strike: { default: false }
  cinderdeep.admin.stats: { default: false }
  cinderdeep.admin.season: { default: false }
  cinderdeep.admin.close: { default: false }
  cinderdeep.admin.selftest: { default: false }
  cinderdeep.admin.scaling: { default: false }
  cinderdeep.admin.summon: { default: false }
  cinderdeep.admin.blade: { default: false }
  cinderdeep.admin.copy: { default: false }
  cinderdeep.admin.backup: { default: false }
  cinderdeep.admin.export: { default: false }
  cinderdeep.admin.rename: { default: false }
  cinderdeep.admin.erase: { default: false }
  cinderdeep.admin.create: { default: false }
  cinderdeep.admin.room: { default: false }
  cinderdeep.scaling.exempt: { default: false }
  cinderdeep.admin.bypass: { default: false }
