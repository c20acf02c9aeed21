# yaml-language-server: $schema=../../schemas/floors.schema.json
# A list within the route is a choice of doors.
# 路线中嵌套的列表是一次选门。
default:
  route:
    - chapel
    - nave
    - [{ room: rafters, name: "{@route.up}" }, { room: crypt, name: "{@route.down}" }]
    - loft
    - tower
  draft: false

names: { "1": "{@floor}" }
