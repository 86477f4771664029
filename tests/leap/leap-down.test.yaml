# A leap off raised ground comes all the way down.
frame: ../../frames/leap.yaml
steps:
  - click: [640, 363]  # (2560, 1452) in the frame
    ticks: 86
    expect: Altitude("Knight") = 1000
  - click: [250, 400]  # (1000, 1600) in the frame
    ticks: 84
    expect: Altitude("Knight") >= 1 and Altitude("Knight") <= 200
  - ticks: 1
    expect: Distance(X("Knight"), Y("Knight"), 1000, 1600) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
