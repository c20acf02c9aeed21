# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: reward
name: "{@room.armoury}"
floors: 3+

theme: ember
size: [19, 10, 19]
shape: square
ceiling: gable
cover: statues

loot:
  rolls: 2
  table:
    - { weight: 3, run: "gold 30" }
    - { weight: 2, run: "card common" }
    - { weight: 2, run: "flask 1" }
