# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.prisoner}"
floors: [1, 4+]

theme: crypt
size: [19, 7, 19]
shape: square
ceiling: flat
cover: cages

event:
  text: "{@event.prisoner.text}"
  choices:
    - name: "{@event.prisoner.bend.name}"
      text: "{@event.prisoner.bend.text}"
      icon: iron_bars
      blood: 6
      run: ["card keen_eye"]
    - name: "{@event.prisoner.pick.name}"
      text: "{@event.prisoner.pick.text}"
      icon: tripwire_hook
      chance: 0.5
      run: ["draft"]
      otherwise: ["message {@event.prisoner.pick.lost}", "spawn zombie 3"]
    - { name: "{@event.leave}" }
