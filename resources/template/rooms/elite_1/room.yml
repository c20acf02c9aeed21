# yaml-language-server: $schema=../../../../schemas/room.schema.json
# An elite room's mobs are stronger and glow, and it ends in a draft.
# 精英房的怪物更强并会发光，通过后可抽取祝福。
type: elite
theme: sand
waves:
  - mobs:
      - { type: vindicator }
      - { type: pillager, count: 1-2 }
