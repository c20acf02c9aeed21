# Cinderdeep's texts in English. Edit any of them; one that you delete falls back on the built-in text.
# Colors: &c or &#rrggbb. Each text knows the {placeholders} that it has here.
# For another language, copy this file to the client's locale code, such as de_DE.yml.

comma: ", "
chat: "&6Cinderdeep &8» &7{text}"
boss-bar: "&c{name} &f{health}&7/{full}"

scoreboard:
  entrance:
    - ""
    - "&7Mode: &f{mode}"
    - "&7Seed: &f{seed}"
    - ""
    - "&eWalk through the door"
  floor:
    - "&f{floor_name}"
    - "&7Floor &f{floor}&7/{floors}"
    - ""
    - "&f{room_name}"
    - "&7Room &f{room}&7/{rooms}"
    - "&7Mobs left: &c{mobs}"

kind:
  start: "&fEntrance"
  combat: "&cCombat"
  elite: "&6Elite"
  reward: "&eReward"
  shop: "&aShop"
  rest: "&bRest"
  event: "&dEvent"
  boss: "&4Boss"
  retreat: "&2Retreat"

floor:
  name: "Floor {floor}"
  entrance: "Entrance"
  endless: "∞"
  of: "&7Floor {floor} of {floors}"
  of-endless: "&7Floor {floor}"
  cleared: "&aFloor cleared: &f{name}"

room:
  entered: "&f{name} &7({room}/{rooms})"
  wave: "&cWave {wave} of {waves}"
  stragglers: "&eThe last monsters are dragged into the open"

door:
  label:
    - "{kind}"
    - "&f{name}"
    - "&7{promise}"
  open: "The way is open. Walk through a door:"
  line: "  &8{side}: {kind} &f{name} &7- {promise}"
  left: "Left"
  middle: "Ahead"
  right: "Right"
  home: "Home"
  building: "&7The next room is taking shape..."
  promise:
    quiet: "No monsters"
    wave: "One wave"
    waves: "{waves} waves"
    elite: "Stronger monsters"
    boss: "The master of this floor"
    retreat: "End the run here"

run:
  starting: "Entering {dungeon}&7 ({mode}&7)..."
  welcome: "&7Walk through the door to begin"
  rejoined: "Your place was held. Welcome back."
  ended-meanwhile: "Your run ended while you were away. Taking you home."
  going-home: "&7Taking you home..."
  ended: "{dungeon}&7: {outcome}"
  summary:
    - "  &7Floors cleared: &f{floors}&7, monsters slain: &f{kills}&7, time: &f{time}"
    - "  &7Mode: &f{mode}&7, seed: &f{seed}"

outcome:
  victory: "&6Victory!"
  retreat: "&aSafe retreat"
  wipe: "&cDefeated"
  left: "You left the run."
  escaped: "You were teleported out, which ends your run."
  barred: "&cAnother plugin refused the teleport. Please tell an admin."
  timed-out: "Your place was held too long."
  stopped: "An admin stopped the run."
  shutdown: "The server or the plugin is restarting."
  fault: "&cAn error ended the run. Your items are safe."

refused:
  drop: "&cYou can't drop items in a dungeon"
  throw: "&cYou can't throw that in a dungeon"
  teleport: "&cNo teleports in a dungeon. Use /cd leave to go home"
  command: "&cThat command is off in a dungeon. &7Use &f/cd leave&7 to go home."
  trespass: "&cYou can't teleport into a dungeon. &7Use &f/cd play&7."
  kept: "Your inventory is full. The item is kept, and comes back as soon as a slot is free."

play:
  choose: "Start a run with &f/cd play <dungeon> [mode] [seed]&7:"
  choice: "  &f{id} &8- &f{name} &7({modes})"
  no-dungeons: "No dungeon is playable. An admin can see why with &f/cd admin check&7."
  already: "&cYou are already in a run. &7Use &f/cd leave&7 first."
  not-playing: "&cYou are in no run."
  party-size: "{dungeon}&c takes {players} players."
  full: "&cThe dungeons are full. &7Try again in a few minutes."

command:
  unknown: "&c\"{word}\" is not known here."
  did-you-mean: "{problem} &7Did you mean &f{word}&7?"
  options: "{problem} &7Choose from: &f{options}"
  usage:
    - "&cThat is not how this command goes:"
    - "{usage}"
  forbidden: "&cYou need the permission {permission}."
  none: "&cYou have permission for none of these commands."
  players-only: "&cOnly a player can do that."
  too-long: "&cA command has at most {words} words of {letters} characters each."
  no-dungeon: "&cThere is no dungeon \"{word}\"."
  broken-dungeon: "&cThe dungeon {id} has an error in its files. &7An admin can see it with &f/cd admin check {id}&7."
  no-mode: "&cThere is no mode \"{word}\"."
  no-run: "&cNo run has the number or the player \"{word}\"."
  bad-seed: "&c\"{word}\" is no seed. &7Use a whole number of up to 18 digits."
  bad-number: "&c\"{word}\" needs a whole number from 1 to {max}."

help:
  heading: "Commands:"
  play: "  &f/cd play <dungeon> [mode] [seed] &8- &7start a run"
  leave: "  &f/cd leave &8- &7give up and go home"
  help: "  &f/cd help &8- &7this list"
  reload: "  &f/cd admin reload &8- &7take up the files, if they have no error"
  check: "  &f/cd admin check [dungeon] &8- &7check the files, and change nothing"
  preview: "  &f/cd admin rogue preview <dungeon> [seed] [floors=10] [players=1] [mode] &8- &7show a run's floors and doors"
  inspect: "  &f/cd admin inspect [player|run] &8- &7the mob you look at, or all mobs of a run"
  runs: "  &f/cd admin runs &8- &7list the runs under way"
  stop: "  &f/cd admin stop <player|run|all> &8- &7end a run, and send its players home"
  status: "  &f/cd admin status &8- &7load, and time per tick"

files:
  reading: "Reading the files..."
  busy: "&cThe files are being read. &7Try again in a moment."
  summary: "{playable} of {dungeons} dungeons playable; errors: {errors}, warnings: {warnings}"
  reloaded: "&aReloaded: &7{summary}. Runs under way keep what they began with."
  refused: "&cNothing was changed, as the files have errors. &7Fix those above, and reload again."
  checked: "Checked: {summary}."
  playable: "{name} is playable. Rooms: {rooms}, warnings: {warnings}."
  unplayable: "This dungeon can't start. Errors: {errors}, warnings: {warnings}."
  failed: "&cNothing was changed: reading the files failed ({detail}). Please report this."
  error:
    - "&cError &f{at}&7: {message}"
    - "&8  {source}"
  warning:
    - "&eWarning &f{at}&7: {message}"
    - "&8  {source}"
  more: "&7...and {count} more in the console."

runs:
  heading: "Runs under way: {runs} of at most {most}"
  line: "  &f#{run} {dungeon} &7{mode}, seed {seed}, floor {floor}, room {room}, mobs {mobs}, {time}: &f{players}"
  stopped: "Runs stopped: {runs}"

status:
  heading: "Version {version}"
  report:
    - "  &7Server: &f{server}&7, MythicMobs: {mythic}"
    - "  &7Dungeons: &f{playable}&7 of {dungeons} playable"
    - "  &7Runs: &f{runs}&7 of {most}, players: &f{players}&7, mobs: &f{mobs}"
    - "  &7Rooms: &f{leased}&7 in use, &f{spare}&7 spare"
    - "  &7Time per tick, last minute: mean &f{mean} ms&7, 99th percentile &f{p99} ms&7, worst &f{worst} ms"
    - "  &7Budget for blocks and spawns: &f{budget} ms&7 a tick"
  found: "&afound"
  missing: "&fnot installed"

preview:
  heading: "{dungeon}&7, mode {mode}&7, seed &f{seed}&7; the door in brackets is taken"
  floor: "&e{floor}. &f{name} &7- level +{level}, health ×{health}, damage ×{damage}, amount ×{amount}"
  step: "   &8{room}: {doors}"
  door: "{kind} &7{room}"
  taken: "&f[{kind} &f{room}]&7"
  mobs: "        &7wave {wave}: {count} {mob}, {figures}"
  strength: "health ×{health}, damage ×{damage}"
  retreat: "   &2A retreat door follows"

inspect:
  heading: "Mobs, as the server has them: {mobs}"
  nothing: "&cYou are looking at no dungeon mob. &7Aim at one, or name a player."
  empty-room: "That room has no mobs right now."
  mob: "  &f{mob}&7: {figures}"
  health: "health &f{health}/{max}&7 (×{factor})"
  damage: "damage &f×{factor}&7"
  armor: "armor &f{armor}&7"
  toughness: "toughness &f{toughness}&7 (the server holds {held})"
  level: "level &f{level}&7"
  glowing: "glowing"
  boss: "boss"
  factors: "    &8health/damage from: {factors}"
  factor: "{name} ×{health}/×{damage}"

factor:
  party: "party"
  mode: "mode"
  floor: "floor"
  elite: "elite"
  boss: "boss"
  room: "room"
  script: "scripts"

log:
  ready: "Ready: {summary}."
  run-ended: "Run #{run} of {dungeon}, seed {seed}, with {players}: {outcome}"
  unknown-mob: "Room {room}: this server has no mob {mob}, so its waves go without. Check the name, or give a MythicMobs mob a `fallback`."
  spawn-refused: "Room {room}: a spawn of {mob} was refused, so its wave went without. Let region and anti-lag plugins allow mobs in the world `cinderdeep`."
  panic: "An internal error ended run #{run}; its players were sent home. Please report this: {detail}"
  fault: "Internal error. Please report this: {detail}"
  defaults: "Could not write the default files ({detail}). Let the server write to plugins/Cinderdeep, and restart."

outage:
  unavailable: "Dungeons are unavailable. An admin will find the reason in the server log."
  unknown-platform: "Cinderdeep can't run: this jar has no native library for {detail}. Use a jar built for this system, or build one on it with ./dev build."
  access-denied: "Cinderdeep can't run: Java denies native access. Add --enable-native-access=ALL-UNNAMED before -jar in the start command, and restart. ({detail})"
  not-writable: "Cinderdeep can't run: its native library can't be unpacked into plugins/Cinderdeep/native, and the temporary folder fails too. Free some disk space, or make that folder writable, and restart. ({detail})"
  not-executable: "Cinderdeep can't run: its folder is mounted noexec, and the temporary folder fails too. Add -Djava.io.tmpdir=<a folder that allows programs> to the start command, and restart. ({detail})"
  not-loadable: "Cinderdeep can't run: this system refuses its native library. The jar may be damaged, or built for a newer or different C library. Get the jar again, or build one on this system with ./dev build. ({detail})"
  not-started: "Cinderdeep can't run: the game failed to start. Restart the server; if that doesn't help, please report this: {detail}"

problem:
  warning: "warning"
  error: "error"
  did-you-mean: "{problem}; did you mean `{word}`?"
  variable: "unknown variable `{name}`; here you can use {known}"
  no-variables: "`{name}` is shown as it is, as no variable is known here; remove the braces"
  file:
    too-large: "this file is over the limit of 1 MiB; shorten it"
    encoding: "this file is not text in UTF-8, UTF-16 or GBK; save it as UTF-8"
    unreadable: "this can't be read ({detail}); check its permissions"
    folder-too-full: "this folder is over the limit of {limit} entries; move some out"
    misnamed: "this file is not read; rename it to `{name}`"
    too-many: "this file has more than {limit} problems; fix these to see the rest"
  yaml:
    syntax: "this is not valid YAML ({detail}); check the indentation, quotes and brackets here and on the line above"
    tab: "a tab is used as indentation; indent with spaces"
    false-space: "a full-width or no-break space stands before or after this key; type an ordinary space"
    wide-colon: "a full-width colon `：` follows this key; write `:` and a space"
    unquoted-color: "YAML reads an unquoted `&` as an anchor, not a color; put the whole text in quotes"
    unquoted-variable: "YAML reads unquoted braces as a map, not a variable; put the whole value in quotes"
    second-document: "all after a second `---` is ignored; remove that line"
    too-deep: "this is nested past the limit of {limit} levels; flatten it"
    too-many-nodes: "with its aliases expanded, this file is over the limit of 100,000 nodes or 16 MiB of text; use fewer"
  key:
    unknown: "unknown key `{key}` is ignored; the keys here are {known}"
    repeated: "`{key}` is set twice, and the last wins; remove one"
    phrase: "`{key}` is no phrase of the plugin; remove it"
    no-phrase: "no file in this dungeon's lang folder has `{key}`; add it there"
  value:
    text: "ignored, as text is needed here; put it in quotes"
    too-long: "ignored, as it is over the limit of {limit} characters; shorten it"
    too-many: "this and what follows is ignored, as the limit is {limit} entries"
    flag: "ignored; write `true` or `false`"
    whole: "ignored; write a whole number from {min} to {max}"
    number: "ignored; write a number from {min} to {max}"
    range: "ignored; write a whole number from {min} to {max}, or a range of them with the lower first, such as `2-3`"
    choice: "`{word}` is ignored; write one of {options}"
    map: "ignored; write `key: value` pairs here, with a space after each colon"
    list: "ignored; write a list here, such as `[a, b]`"
  formula:
    unexpected: "the formula can't be read from `{rest}` on, so the default serves; check for a missing or extra operator"
    unfinished: "the formula breaks off, so the default serves; finish it"
    unclosed: "the formula lacks a `)`, so the default serves; close each bracket"
    function: "unknown function `{name}`, so the default serves; the functions are {known}"
    arguments: "`{name}` gets the wrong number of values, so the default serves; check its commas"
    unusable-on-floor: "this gives {result} on floor {floor} with a party of {players}, so the default formula serves there; keep it finite, and a multiplier above 0"
    unusable-for-party: "this gives {result} for a party of {players}, so the default formula serves there; keep it finite and above 0"
  kind:
    unknown: "unknown kind `{kind}` is skipped; the kinds are {known}"
    no-door: "`{kind}` is no door kind, and is skipped; start and boss rooms have their own doors"
  dungeon:
    id: "this dungeon is skipped, as its name can't be typed in a command; remove the spaces from the folder's name"
    missing: "a dungeon needs a dungeon.yml; create it, even if empty"
    length: "ignored; write a number of floors from 1 to {max}, or `endless`"
    mode-id: "this mode is skipped; name it with one word that is no number"
  floor:
    name-key: "`{key}` is ignored; write a floor's number or `default`"
    unknown-room: "there is no room `{id}`, so it is skipped; name a folder in rooms/"
    no-boss-room: "`{id}` is no boss room, so it is skipped; give it `type: boss`"
    no-boss: "floor {floor} has no boss room, so this dungeon can't start; add a `type: boss` room whose `floors` holds it, or set `boss-pool` or `boss: false` for it in floors.yml"
    no-rooms: "floor {floor} has no room to put behind a door, so another floor's or an empty hall serves; add a room whose `floors` holds it"
    first: "floor {floor} has no {kind} room that may be entered, so its first room is drawn by `types`; add one, raise its `max`, or change `first`"
    first-held-back: "floor {floor} keeps its one {kind} room for `before-boss`, so its first room is drawn by `types`; raise that kind's `max`, or change `first`"
    guarantee-over-max: "floor {floor} reaches its `max` of {kind} before this guarantee is met; raise that `max`, or lower the guarantee"
    before-boss: "floor {floor} has no room of these kinds that may be entered, so its last choice is drawn as usual; add one, or raise its `max`"
    guarantee-no-room: "floor {floor} has no {kind} room that may be entered, so this guarantee can't be kept; add one, or raise its `max`"
    guarantee-too-many: "floor {floor} can't show all these guarantees when its `rooms` is {rooms}; lower them, or raise `rooms` or `doors`"
  room:
    missing: "this room is skipped, as its folder has no room.yml; create it"
    loose: "this file is not read; move it to rooms/{id}/room.yml"
    no-type: "this room is skipped; give it a `type`, such as `type: combat`"
    floors: "ignored; write a floor such as `2`, a range such as `1-3`, `4+`, or a list of those"
    size: "ignored; write `small`, `medium`, `large` or `[width, height, depth]`"
    own-blocks: "this version doesn't read blueprints or schematics, so a generated hall serves; shape it with `theme` and `size`"
    wave-limit: "this wave is over the limit of {limit} mobs, and is trimmed; split it into several"
    more-groups: "this wave has {groups} groups of at least one mob each, but `max-mobs` is {limit}; raise it"
    no-footing: "there is no solid ground with headroom at {at}; choose another `size` or `cover`"
    unreachable: "the door at {at} can't be walked to from the entry; choose another `size` or `cover`"
  mob:
    no-type: "this group is skipped; give it a `type`, such as `type: zombie`"
    unknown: "unknown mob `{name}` is skipped; use a Minecraft id, or `mythic:<name>`"
    item: "unknown item `{name}` is skipped; use a Minecraft id, such as `iron_sword`"
    effect: "unknown effect `{name}` is skipped; use a Minecraft id, such as `speed`"
  script:
    verb: "this line is skipped, as `{verb}` is no known verb; the verbs are {known}"
    unquoted: "this line is skipped, as YAML reads its colon or braces as a map; put it in quotes"
    sound: "this line is skipped; write `sound <key> [volume 0-100] [pitch 0-2]`, such as `sound entity.wither.spawn`"
    delay: "this line is skipped; write ticks, `delay 40`, or seconds, `delay 2s`, up to an hour"
    scale: "this line is skipped; write `rogue scale health=1.2 damage=1.1 level=2`, with multipliers above 0 and a whole level"
