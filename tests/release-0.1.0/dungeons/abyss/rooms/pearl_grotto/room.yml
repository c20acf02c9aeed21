# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: reward
name: "{@room.pearl-grotto}"
floors: [2, 4+]

theme: sunken
size: [21, 10, 19]
shape: cavern
ceiling: cave
ground: pools
cover: spires

loot:
  rolls: 2
  table:
    - { weight: 4, run: "give cooked_salmon 4" }
    - { weight: 3, run: "gold 30" }
    - { weight: 2, run: "give lapis_lazuli 4" }
    - { weight: 1, run: "give nautilus_shell" }
