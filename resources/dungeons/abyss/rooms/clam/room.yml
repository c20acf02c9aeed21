# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.clam}"
floors: [2, 4+]

theme: sunken
size: [19, 9, 17]
shape: cavern
ceiling: cave
ground: pools
cover: spires

event:
  text: "{@event.clam.text}"
  choices:
    - name: "{@event.clam.reach.name}"
      text: "{@event.clam.reach.text}"
      icon: ender_pearl
      chance: 0.6
      run: ["gold 50"]
      otherwise: ["message {@event.clam.reach.lost}", "boost 120s damage=-0.2"]
    - name: "{@event.clam.shell.name}"
      text: "{@event.clam.shell.text}"
      icon: nautilus_shell
      blood: 4
      run: ["card bramble"]
    - { name: "{@event.leave}" }
