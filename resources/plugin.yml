name: Cinderdeep
version: '${version}'
main: dev.cinderdeep.CinderdeepPlugin
api-version: '1.21.4'
description: Roguelike dungeons with floors, doors and bosses.
softdepend: [MythicMobs]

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
  cinderdeep.admin:
    default: op
    children:
      cinderdeep.admin.reload: true
      cinderdeep.admin.check: true
      cinderdeep.admin.preview: true
      cinderdeep.admin.inspect: true
      cinderdeep.admin.runs: true
      cinderdeep.admin.stop: true
      cinderdeep.admin.status: true
      cinderdeep.admin.bypass: true
  cinderdeep.play: { default: false }
  cinderdeep.leave: { default: false }
  cinderdeep.help: { default: false }
  cinderdeep.admin.reload: { default: false }
  cinderdeep.admin.check: { default: false }
  cinderdeep.admin.preview: { default: false }
  cinderdeep.admin.inspect: { default: false }
  cinderdeep.admin.runs: { default: false }
  cinderdeep.admin.stop: { default: false }
  cinderdeep.admin.status: { default: false }
  cinderdeep.admin.bypass: { default: false }
