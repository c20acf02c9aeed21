# yaml-language-server: $schema=../../../schemas/dungeon-lang.schema.json
# A list makes several lines.
name: "&6The Silent Bell"
description: "&7A short story. The bell has stopped, and the dead can't sleep."
floor: "&6Harrow Abbey"
wenna: "&eWenna the Ringer"

pilgrim:
  name: "Pilgrim"
  text: "A sword, a shield and two more hearts."

poacher:
  name: "Poacher"
  text: "A bow and a sword. You move 10% faster."

route:
  up: "Up, over the rafters"
  down: "Down, through the crypt"

porch:
  name: "The Porch"
  goal: "Talk to Wenna"
  enter: "&7&oDusk, and no bell. An old woman waits by the graves. Right-click her to talk."
  bell: "Forty years I rang the dead to sleep."
  abbot: "Then the Abbot died, and he wasn't ready. He tore out the bell's tongue."
  plea: "Find it, and ring for me. My knees won't take the stairs."
  secret: "He never read a book in his life. So why all those shelves?"

chapel:
  name: "The Founders' Chapel"
  goal: "Read the lectern, and wake the founders in order"
  enter: "&7&oFour shrines: a sheaf, an anvil, books and bones."
  verse:
    - "&e&oThe Miller came before the Smith."
    - "&e&oThe Smith was not the last."
    - "&e&oThe Digger came right after the Scribe."
  miller: "&6The Miller wakes"
  smith: "&6The Smith wakes"
  scribe: "&6The Scribe wakes"
  digger: "&6The Digger wakes"
  wrong: "&cOut of turn. The lamps go dark."
  hint: "&7&oScratched into the floor: \"Bread first. Bones last.\""

nave:
  name: "The Nave"
  enter: "&7&oThe pews are full. Every head turns."
  draught: "&7&oA draught stirs the dust by the bookshelves."
  opens: "&eThe shelves slide apart."
  diary: "&7&oThe Abbot's diary has one line: \"My name is Tobias, and I am afraid of the dark.\""

rafters:
  name: "The Rafters"
  goal: "Cross the rafters"
  enter: "&7&oThe floor fell in years ago. The beams mostly stayed."
  plank: "&7&oA long plank shakes loose, and lands across the gaps."

crypt:
  name: "The Crypt"
  enter: "&7&oEvery tomb is open. Mind the plates in the floor."

loft:
  name: "The Ringing Loft"
  goal: "Beat the Sexton, and take the bell's tongue"
  enter: "I dug your graves this morning."
  breaks: "&eThe glass case shatters. Right-click the tongue to take it."
  taken: "&f{player}&e lifts the bell's tongue. It is still humming."

sexton:
  name: "&cThe Sexton"
  spade: "Spade"
  grave: "Open Grave"

tower:
  name: "The Belfry"
  enter:
    - "&7&oThe great bell hangs overhead. Right-click its red rope when you are ready."
    - "&7The alms barrel by the entrance gives a flask for &640 gold&7."
  alms: "&7&oThe coins drop. A flask rolls out."
  too-poor: "&7A flask costs &640 gold&7."

abbot:
  name: "&4The Sleepless Abbot"
  wakes: "Who rang? I am not tired."
  named: "&eYou call him Tobias. He falters, and your blows bite deeper."
  calls: "&c\"Up, all of you! No one sleeps!\""
  pleads: "&c\"One more hour. Only one.\""
  sleeps: "&7&oThe last note fades. The Abbot closes his eyes."
  hush: "Hush"
  rebuke: "Rebuke"
  procession: "Procession"
  toll: "Toll: out, then in"
  slates: "Falling Slates"
  peal: "Peal"

ending:
  gift: "&eWenna the Ringer&8: &fMy mother's sword. I never needed it while the bell rang."
  quiet: "&7&oOne by one, the dead of Harrow lie down."

item:
  tongue:
    name: "The Bell's Tongue"
    lore: "&7It belongs at the top of the tower."
  vesper:
    name: "Vesper"
    lore: "&7For ringing the dead of Harrow to sleep."
