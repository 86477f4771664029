# Stage 2. waves.yaml says what the fields of a wave mean.
include: ../eventsheets/stage.yaml

records:
  Waves:
    3: {Send: Jelly, At: [40, 108, 176]}
    6: {Send: Jelly, At: [74, 142]}
    9: {Send: Minnow, At: [30, 186], Rows: 8}
    12: {Send: Starfish}
    16: {Send: Clam, At: [50], Holding: Bolt}
    18: {Send: Squid, At: [40, 108, 176]}
    21: {Send: Squid, At: [74, 142]}
    23: {Send: Puffer, At: [50, 166]}
    26: {Send: Minnow, At: [20, 60], Rows: 7}
    29: {Send: Minnow, At: [156, 196], Rows: 7}
    32: {Send: Starfish, At: [56, 160]}
    37: {Send: Clam, Holding: Shield}
    41: {Send: Jelly, At: [30, 82, 134, 186], Rows: 2, Gap: 2.5}
    47: {Send: Squid, At: [24, 192], Rows: 3, Gap: 1}
    49: {Send: Clam, At: [166], Holding: Bolt}
    52: {Send: Starfish}
    53: {Send: Puffer, At: [36, 180]}
    59: {Send: Minnow, At: [40, 176], Rows: 10}
    62: {Send: Clam, Holding: Heart}
    68: {Send: Queen}

instances:
  - object: Stage
    at: [0, 0]
    values:
      Stage name: The Midnight Reef
      Subtitle: Stage 2 of 3
      Next frame: kelp
      Least power: 2
      Start depth: 4000
      End depth: 800

backdrops:
  - {at: [0, 0], image: ../sprites/reef-water.png, layer: Water, type: none}
  - {at: [0, 0], image: ../sprites/reef-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../sprites/reef-near.png, layer: Near, type: none}
