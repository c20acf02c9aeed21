# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.last-ember}"
floors: 3+

theme: ember
size: [19, 10, 19]
shape: round
ceiling: cave
cover: braziers

event:
  text: "{@event.last-ember.text}"
  choices:
    - name: "{@event.last-ember.swallow.name}"
      text: "{@event.last-ember.swallow.text}"
      icon: fire_charge
      blood: 12
      run: ["card spark", "card cinder_burst"]
    - name: "{@event.last-ember.warm.name}"
      text: "{@event.last-ember.warm.text}"
      icon: campfire
      run: ["heal 100%", "effect resistance 180s"]
    - { name: "{@event.leave}" }
