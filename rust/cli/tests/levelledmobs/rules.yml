# Written for these tests, in LevelledMobs' format.
presets:
  rings:
    strategies:
      distance-from-origin:
        buffer-distance: 100
        ringed-tiers: 50
        enable-height-modifier: true
        transition-y-height: 60
        y-height-period: 10
        level-multiplier: 0.5
  tough:
    settings:
      attribute-modifier:
        max-health: 2.0
        item-drop: 1.0
        follow-range: 0.5
  spare:
    settings:
      maxLevel: 3
mob-groups:
  crawlers: [SPIDER, CAVE_SPIDER]
default-rule:
  use-preset: rings, tough
  conditions:
    worlds:
      excluded-list: [lobby]
  settings:
    minLevel: 1
    maxLevel: 40
    use-custom-item-drops-for-mobs: true
    nametag: '%tiered%[%mob-lvl%] %displayname%'
    tiered-coloring:
      1-9: '&a'
      20-29: '&c'
      default: '&7'
    maximum-death-in-chunk-threshold: 12
    chunk-max-cooldown-seconds: 5m
custom-rules:
  - custom-rule: Mines
    conditions:
      worlds: mines
    strategies:
      y-coordinate:
        start-height: 50
        end-height: -50
    settings:
      construct-level: '%y-coordinate% + 2'
  - custom-rule: Crawlers
    conditions:
      entities:
        included-groups: [crawlers]
    settings:
      maxLevel: 10
      use-droptable-id: silk
  - custom-rule: Patrons
    conditions:
      permission: patron
    settings:
      minLevel: 30
  - custom-rule: Arena
    conditions:
      worlds: [arena]
    modifiers:
      player-variable-mod:
        player-variable-scale: 0.5
        player-variable-tiers:
          0-9: 4
          10-19: 8
          default: 20
        output-cap: 15
    settings:
      construct-level: '%player-variable-mod%'
      use-custom-item-drops-for-mobs: false
file-version: 5
