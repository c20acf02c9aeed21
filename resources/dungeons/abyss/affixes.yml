# yaml-language-server: $schema=../../schemas/affixes.schema.json
# Each elite room draws one affix, which is named on its door. Magenta stands out on the floor of every elite room.
# 每个精英房抽取一个词缀，并写在门上。品红色在所有精英房的地面上都很醒目。
per-room: 1
carriers: 2

affixes:
  molten:
    name: "{@affix.molten.name}"
    text: "{@affix.molten.text}"
    every: 7s
    repeat:
      - "pool at=self radius=2 for=4s every=1s damage=1 warning=30 color=#ff22cc particle=flame sound=block.lava.pop"

  volatile:
    name: "{@affix.volatile.name}"
    text: "{@affix.volatile.text}"
    on-death:
      - "sound entity.creeper.primed"
      - "blast at=here radius=3 damage=5 warning=40 color=#ff22cc"

  frigid:
    name: "{@affix.frigid.name}"
    text: "{@affix.frigid.text}"
    every: 9s
    repeat:
      - "zone radius=3 for=3s every=10 damage=0 warning=30 color=#ff22cc particle=snowflake sound=entity.player.hurt_freeze then status target chill 1s"

  plated:
    name: "{@affix.plated.name}"
    text: "{@affix.plated.text}"
    on-spawn:
      - "shield self 12 1200s"

  mending:
    name: "{@affix.mending.name}"
    text: "{@affix.mending.text}"
    every: 8s
    repeat:
      - "blast at=self helps=mobs radius=6 warning=30 particle=heart sound=block.amethyst_block.chime then heal target 15%"

  splitting:
    name: "{@affix.splitting.name}"
    text: "{@affix.splitting.text}"
    on-death:
      - "spawn silverfish 2"

  rallying:
    name: "{@affix.rallying.name}"
    text: "{@affix.rallying.text}"
    floors: 2+
    every: 10s
    repeat:
      - "blast at=self helps=mobs radius=7 warning=30 particle=crit sound=block.bell.use then effect target speed 4s 2"

  vortex:
    name: "{@affix.vortex.name}"
    text: "{@affix.vortex.text}"
    floors: 2+
    every: 9s
    repeat:
      - "ring at=self radius=8 width=5 damage=2 warning=40 color=#ff22cc then pull 6"

  summoner:
    name: "{@affix.summoner.name}"
    text: "{@affix.summoner.text}"
    floors: 2+
    every: 10s
    repeat:
      - "sound entity.evoker.prepare_summon 0.6"
      - "spawn endermite 1"

  blinking:
    name: "{@affix.blinking.name}"
    text: "{@affix.blinking.text}"
    floors: 2+
    every: 9s
    repeat:
      - "blink players"
      - "cone range=5 angle=70 damage=3 warning=35 color=#ff22cc"
