# A secret, with a heart to win.
include: ../eventsheets/room.yaml

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground, type: none}

map:
  legend:
    C: {object: Prize, values: {Holds: get thimble}}
  rows: |
    YTYYtYYYTYYtYYYTYYtY
    YY**,.YY,..,YY.,**YY
    t**..............**Y
    Y..p....,..,....p..t
    Y......,.C..,......Y
    T,..o...,..,...o..,Y
    Y..b...............T
    Y.....***..........Y
    t,.p..***..Y.......Y
    Y*...b.....Y.,...,*t
    YY**,.....YY....**YY
    YtYYYTYYtYYYTY..YYYY

events:
  - then: Emit 0.1 "Fireflies" at (160, 96)
