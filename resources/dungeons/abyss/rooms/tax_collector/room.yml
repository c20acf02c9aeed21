# yaml-language-server: $schema=../../../../schemas/room.schema.json
type: event
name: "{@room.tax-collector}"
floors: [2, 4+]

theme: frost
size: [17, 10, 17]
shape: square
ceiling: vault
cover: stalls

event:
  text: "{@event.tax-collector.text}"
  choices:
    - name: "{@event.tax-collector.pay.name}"
      text: "{@event.tax-collector.pay.text}"
      icon: gold_block
      price: "max(45, {gold})"
      run: ["card epic"]
    - name: "{@event.tax-collector.refund.name}"
      text: "{@event.tax-collector.refund.text}"
      icon: writable_book
      chance: 0.5
      run: ["gold 35"]
      otherwise: ["message {@event.tax-collector.refund.lost}", "spawn stray 2"]
    - { name: "{@event.leave}" }
