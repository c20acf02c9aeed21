# yaml-language-server: $schema=../../schemas/trigger.schema.json
run-start: ["message {@porch.enter}"]

# Once for each player. Later wins pay only the crystals of dungeon.yml.
# 每位玩家只有一次。之后通关只获得 dungeon.yml 中的水晶。
first-win: ["give vesper", "message {@ending.gift}"]

run-end: ["if {won} = 1 then message {@ending.quiet}"]
