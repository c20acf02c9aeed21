name: Guild
version: '1'
main: org.example.guild.Guild
api-version: '1.21'
description: Uses Cinderdeep's API, for tests.
depend: [Cinderdeep]

commands:
  guild:
    usage: |
      /<command> start <UUID> <dungeon> [mode]
      /<command> run <UUID>
      /<command> stats <UUID>
      /<command> crystals <UUID> <change> [from this many threads]
      /<command> provide <name> <works or throws>
      /<command> disable <plugin>
      /<command> veto <true or false>
      /<command> on <event> <console command to run once, inside the event>
