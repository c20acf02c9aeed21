# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: reward
name: "{@room.ice-house}"
floors: [2, 4+]

theme: frost
size: [19, 9, 17]
shape: octagon
ceiling: vault
cover: stores

loot:
  rolls: 2
  table:
    - { weight: 4, run: "heal 30%" }
    - { weight: 3, run: "flask 1" }
    - { weight: 2, run: "gold 20" }
