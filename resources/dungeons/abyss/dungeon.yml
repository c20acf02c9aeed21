# {@name} is looked up in this dungeon's lang folder. Plain text works too: name: "&5My Dungeon"
# {@name} 取自本地牢的 lang 文件夹。也可以直接写文字：name: "&5我的地牢"
name: "{@name}"
floors: 3
players: 1-4

# The first is the default. 第一个为默认模式。
modes:
  normal: { name: "{@mode.normal}" }
  hard: { name: "{@mode.hard}", health: 1.5, damage: 1.25 }
  endless: { name: "{@mode.endless}", floors: endless, retreat-every: 5 }

# The share of health regained after each boss. 击败首领后恢复的生命比例。
floor-clear: { heal: 0.5 }
