# Squashed slimes count once, and come back.
frame: ../../frames/leap.yaml
steps:
  - click: [430, 485]  # (1720, 1940) in the frame
    ticks: 86
  - click: [430, 485]  # (1720, 1940) in the frame
    ticks: 86
  - click: [430, 485]  # (1720, 1940) in the frame
    ticks: 86
  - expect: |
      Squashed = 3
      HP("Slime") = 0 and NPicked("Slime") = 3
      HP("Slime") = 100 and NPicked("Slime") = 4
  - ticks: 165
    expect: HP("Slime") = 100 and NPicked("Slime") = 7
