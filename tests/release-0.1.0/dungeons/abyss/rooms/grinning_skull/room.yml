# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Each player chooses for themselves. `otherwise` runs when `chance` fails.
# 每位玩家各自选择；chance 判定失败时执行 otherwise。
type: event
name: "{@room.grinning-skull}"
floors: [1, 4+]

theme: crypt
size: [19, 9, 19]
shape: octagon
ceiling: dome
cover: tombs

event:
  text: "{@event.grinning-skull.text}"
  choices:
    - name: "{@event.grinning-skull.feed.name}"
      text: "{@event.grinning-skull.feed.text}"
      icon: gold_ingot
      price: 10
      chance: 0.7
      run: ["card rare"]
      otherwise: ["message {@event.grinning-skull.feed.lost}", "spawn skeleton 2"]
    - name: "{@event.grinning-skull.smash.name}"
      text: "{@event.grinning-skull.smash.text}"
      icon: iron_pickaxe
      run: ["gold 30", "spawn skeleton 3"]
    - { name: "{@event.leave}" }
