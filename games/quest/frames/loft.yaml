# The top of the tower. The fight is in eventsheets/moth.yaml.
include: [../eventsheets/room.yaml, ../eventsheets/darkness.yaml, ../eventsheets/moth.yaml]

backdrops:
  - {at: [0, 0], image: ../sprites/flags.png, tiled: [320, 192], layer: Ground, type: none}
  - {at: [0, 0], size: [320, 192], color: "#a8a0d0", layer: Darkness, type: none}
  - {at: [152, 50], image: ../sprites/lamp.png}

map:
  rows: |
    @@@@@@@@@@@@@@@@@@@@
    @##################@
    @i......====......i@
    @.......====.......@
    @........==........@
    @........==........@
    @........==........@
    @........==........@
    @........==........@
    @........==........@
    @i.......==.......i@
    @@@@@@@@@==@@@@@@@@@

instances:
  - {object: Stolen flame, at: [160, 45]}
  - {object: King, at: [160, 112]}
