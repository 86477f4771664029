# A maze, in which the beetles find their way. Beating them all wins the fireflies.
include: ../eventsheets/room.yaml

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground, type: none}
  - {at: [232, 0], image: ../sprites/mouth.png, type: none}

map:
  legend:
    C: {object: Prize, values: {Holds: get jar}}
    G: {object: Gloom, values: {Warns: gloom}}
    S: {object: Sign, values: {Says: warning}}
  rows: |
    TtTTtTTtTTtTtTtG.TtT
    tT*..,....*tTtT..tTt
    T*.......b.T,......t
    t...TtTt.......C..,T
    TtS....T..,........t
    :::....t..TtT..tTt.T
    ::.,...*..t.b....T.t
    Tt..T..*..T..,.p.t.T
    t...t..TtTt......*.t
    T,..T.b...p..TtT.b.T
    t**.....,.........*t
    TTtTTtTTtTTtTTtTTtTT

events:
  - then: Emit 0.06 "Fireflies" at (160, 96)
