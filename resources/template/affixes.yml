# yaml-language-server: $schema=../../schemas/affixes.schema.json
# Each elite room draws an affix, and names it on the door. So many mobs of each wave carry the affix.
# 每个精英房抽取一个词缀，并写在门上。carriers 是每波中带词缀的怪物数量。
carriers: 2

affixes:
  volatile:
    name: "{@affix.volatile}"
    text: "{@affix.volatile-text}"
    # Also: on-spawn, on-hit, on-hurt.
    # 还可使用：on-spawn、on-hit、on-hurt。
    on-death: ["blast at=here radius=3 damage=5 warning=2s color=red"]
  mending:
    name: "{@affix.mending}"
    text: "{@affix.mending-text}"
    floors: 2+
    every: 8s
    repeat: ["blast at=self helps=mobs radius=6 particle=heart sound=block.amethyst_block.chime then heal target 15%"]
