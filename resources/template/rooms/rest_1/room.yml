# yaml-language-server: $schema=../../../../schemas/room.schema.json
# Heal, or strengthen one blessing.
# 恢复生命，或强化一个祝福。
type: rest
theme: frost
rest: { heal: 0.5 }
