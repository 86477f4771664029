# The knight leaps on the spot, and keeps its heading.
frame: ../../frames/leap.yaml
steps:
  - {hold: down}
  - click: [100, 402]  # (400, 1608) in the frame
    ticks: 42
    expect: Distance(X("Knight"), Y("Knight"), 400, 1608) < 0.000001 and Abs(Altitude("Knight") - 16000 * 42 * 43 / (85 * 85)) < 0.000001
  - ticks: 43
    expect: Distance(X("Knight"), Y("Knight"), 400, 1608) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - played: {take-off.wav: 1, land.wav: 1}
  - hold: fire 1
    expect: Distance(X("Knight"), Y("Knight"), 400, 1628) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
