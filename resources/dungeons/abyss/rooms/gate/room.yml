type: start
name: "{@room.gate}"
theme: abyss
shape: octagon
ceiling: dome
cover: open
size: small
