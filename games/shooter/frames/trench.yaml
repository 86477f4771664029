# Stage 1. waves.yaml says what the fields of a wave mean.
include: ../eventsheets/stage.yaml

records:
  Waves:
    2.5: {Say: "Drag anywhere, or use the arrows.\nThe sub fires by itself."}
    5: {Send: Minnow, At: [70], Rows: 5, Armed: false}
    8: {Send: Minnow, At: [146], Rows: 5, Armed: false}
    9: {Send: Clam, Holding: Bolt, Say: Clams hold power-ups.}
    13: {Send: Minnow, At: [40, 176], Rows: 4, Armed: false}
    16: {Send: Jelly, Say: "Only your blinking light\ncan be hit."}
    20: {Send: Jelly, At: [60, 156]}
    24: {Send: Minnow, At: [30], Rows: 8}
    27: {Send: Minnow, At: [186], Rows: 8}
    29: {Send: Clam, At: [60], Holding: Shield}
    31: {Send: Squid, At: [150]}
    33: {Send: Squid, At: [50, 110]}
    36: {Send: Jelly, At: [40, 108, 176], Say: "Hold Space, or a gamepad's A,\nto steer finely."}
    41: {Send: Minnow, At: [50, 166], Rows: 6}
    43: {Send: Clam, At: [156], Holding: Bolt}
    46: {Send: Puffer}
    50: {Send: Squid, At: [30, 186], Rows: 2, Gap: 1.5}
    54: {Send: Puffer, At: [56, 160]}
    57: {Send: Jelly}
    60: {Send: Minnow, At: [24, 192], Rows: 8}
    63: {Send: Clam, Holding: Heart}
    69: {Send: Angler}

instances:
  - object: Stage
    at: [0, 0]
    values:
      Stage name: The Trench
      Subtitle: Stage 1 of 3
      Next frame: reef
      Start depth: 9000
      End depth: 4000

backdrops:
  - {at: [0, 0], image: ../sprites/trench-water.png, layer: Water, type: none}
  - {at: [0, 0], image: ../sprites/trench-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../sprites/trench-near.png, layer: Near, type: none}
