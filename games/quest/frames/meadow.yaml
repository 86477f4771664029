# The crossroads, below the tower's locked door.
include: ../eventsheets/room.yaml

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground, type: none}

map:
  legend:
    D: {object: Door, values: {Warns: door}}
    S: {object: Sign, values: {Says: crossroads}}
  rows: |
    TtTTtT###D.###TtTYTT
    tT*,.t###..###t..*tT
    T**.....,::,.....**t
    t...b....::...b....T
    Tt..ooo..::..ooo..tT
    ::....o..::..o,...::
    :::::...::::.....:::
    Tt..,...S::.....,.Tt
    t...tT...::..oo....T
    T*.bY....::...o.b.*t
    t**....,.::.,....**T
    TTtTTtTtT::TtTTtTTtT
