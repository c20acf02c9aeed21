# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: combat
name: "{@room.eel-run}"
floors: [2, 4+]

theme: sunken
size: [23, 11, 29]
shape: square
ceiling: gable
ground: canals
cover: ruins

waves:
  - mobs:
      - { type: silverfish, count: 4, effects: { speed: 1 } }
      - { type: drowned, count: 2 }
  - mobs:
      - { type: guardian, count: 1, health: 20 }
      - { type: drowned, count: 3 }
