type: shop
name: "{@room.bazaar}"
theme: sand
shape: cross
ceiling: vault
cover: colonnade
