# yaml-language-server: $schema=../../schemas/dungeon.schema.json
# {@name} is looked up in this dungeon's lang folder. Plain text works too: name: "&5My Dungeon"
# {@name} 取自本地牢的 lang 文件夹。也可以直接写文字：name: "&5我的地牢"
name: "{@name}"
floors: 3
players: 1-4
icon: crying_obsidian

# The first is the default. 第一个为默认模式。
modes:
  normal: { name: "{@mode.normal}" }
  hard: { name: "{@mode.hard}", health: 1.5, damage: 1.25, rewards: 1.5 }
  endless: { name: "{@mode.endless}", floors: endless, retreat-every: 5 }

# For each player after each boss. min() keeps a deep endless run from paying ever more.
# 每位玩家击败首领后的奖励。min() 让无尽模式的奖励不会无限增长。
floor-clear:
  crystals: "min(5 + 2 * {floor}, 25)"
  heal: 0.5
  rewards:
    - "give iron_ingot min({floor},3)"
    - "give experience_bottle 2"
    - "if {floor} >= 3 then chance 25% give diamond"
