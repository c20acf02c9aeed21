# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: rest
name: "{@room.bunks}"
floors: [1, 4+]

theme: cellar
size: [19, 8, 19]
shape: square
ceiling: flat
cover: stores

rest: { heal: 0.8 }
gold: 0
waves:
  - mobs:
      - { type: silverfish, count: 3 }
triggers:
  room-enter:
    - "message {@rest.bunks}"
