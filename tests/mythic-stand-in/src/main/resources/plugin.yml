name: MythicMobs
version: 5.0.0-stand-in
main: io.lumine.mythic.bukkit.MythicBukkit
api-version: '1.21'
description: A stand-in for tests. It is not MythicMobs.

commands:
  mythicmobs:
    aliases: [mm]
    permission: mythicmobs.admin
    usage: |
      /<command> list
      /<command> spawn <type> <level> <at player or UUID>
      /<command> damage <caster's type or UUID> <player or UUID> <amount>
      /<command> summon <caster's type or UUID> <type>
