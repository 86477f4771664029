# The King's guards. The bars lift when all are beaten.
include: [../eventsheets/room.yaml, ../eventsheets/darkness.yaml]

backdrops:
  - {at: [0, 0], image: ../sprites/flags.png, tiled: [320, 192], layer: Ground, type: none}
  - {at: [0, 0], size: [320, 192], color: "#9890c4", layer: Darkness, type: none}

map:
  legend:
    C: {object: Prize, values: {Holds: get tart}}
  rows: |
    @@@@@@@@@==@@@@@@@@@
    @########||########@
    @.p.....i==i.....p.@
    @........==..C.....@
    @..@@.s..==..s.@@..@
    @..##....==....##..@
    @.b......==......b.@
    @..@@....==....@@..@
    @..##....==....##..@
    @........==........@
    @i.......==.......i@
    @@@@@@@@@==@@@@@@@@@
