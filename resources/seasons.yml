# yaml-language-server: $schema=schemas/seasons.schema.json
# When a season ends, the rankings are archived and start empty. With 0 days, only /cd admin season end does that.
# 赛季结束时，排行榜会被存档并清空。天数为 0 时，只有 /cd admin season end 会结束赛季。
days: 0

# Paid once, as a season ends. To use these, remove the # before each line.
# 赛季结束时发放一次的奖励。要启用，请删除各行开头的 #。
rewards:
#  - { dungeon: abyss, board: time, places: 1, run: ["crystals 300"] }
#  - { dungeon: abyss, board: time, places: 2-3, run: ["crystals 150"] }
