# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Where a run begins.
# 冒险的起点。
type: start
theme: cellar
