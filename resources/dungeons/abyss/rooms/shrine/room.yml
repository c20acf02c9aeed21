type: rest
name: "{@room.shrine}"
theme: frost
shape: round
ceiling: dome
cover: dais
