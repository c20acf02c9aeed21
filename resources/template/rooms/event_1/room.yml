# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
theme: sunken
# Two to four choices.
# 两到四个选项。
event:
  text: "{@event.text}"
  choices:
    - name: "{@event.climb}"
      text: "{@event.climb-text}"
      icon: ladder
      chance: 0.7
      run: ["gold 30"]
      otherwise: ["spawn drowned 2"]
    - { name: "{@event.leave}" }
