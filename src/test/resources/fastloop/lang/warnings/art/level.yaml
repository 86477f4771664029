# With the files beside it, this frame gives each warning of maps and sprite sheets.
map: level.tmj
objects:
  Coin: {size: [8, 8], values: {Door: 0}}
  Bat: {aseprite: bat.json}
  Ship: {sprite: unsaved.yaml}
events:
  - if: Door("Coin") > 0
