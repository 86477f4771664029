# Stage 3. waves.yaml says what the fields of a wave mean.
include: ../eventsheets/stage.yaml

records:
  Waves:
    3: {Send: Manta, At: [60]}
    6: {Send: Manta, At: [156]}
    8: {Send: Minnow, At: [20, 60, 156, 196], Rows: 6}
    12: {Send: Puffer, At: [40, 108, 176]}
    15: {Send: Clam, At: [150], Holding: Bolt}
    18: {Send: Squid, At: [30, 82, 134, 186], Rows: 2, Gap: 1.5}
    22: {Send: Manta, At: [30, 186], Rows: 2, Gap: 3}
    28: {Send: Jelly, At: [30, 82, 134, 186]}
    30: {Send: Starfish}
    33: {Send: Clam, At: [60], Holding: Heart}
    36: {Send: Minnow, At: [30, 186], Rows: 14}
    39: {Send: Starfish, At: [44, 172]}
    42: {Send: Manta}
    47: {Send: Clam, Holding: Bolt}
    49: {Send: Squid, At: [24, 108, 192], Rows: 3, Gap: 1.2}
    53: {Send: Puffer, At: [70, 146]}
    55: {Send: Manta, At: [24, 192]}
    58: {Send: Jelly, At: [40, 108, 176], Rows: 2, Gap: 2}
    64: {Send: Clam, At: [80], Holding: Heart}
    65: {Send: Clam, At: [136], Holding: Shield}
    71: {Send: Kraken}

instances:
  - object: Stage
    at: [0, 0]
    values:
      Stage name: The Kelp Forest
      Subtitle: Stage 3 of 3
      Next frame: ending
      Least power: 4
      Start depth: 800
      End depth: 20

backdrops:
  - {at: [0, 0], image: ../sprites/kelp-water.png, layer: Water, type: none}
  - {at: [0, 0], image: ../sprites/kelp-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../sprites/kelp-near.png, layer: Near, type: none}
