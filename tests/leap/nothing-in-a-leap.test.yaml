# No dash or leap starts during a leap.
frame: ../../frames/leap.yaml
steps:
  - click: [100, 500]  # (400, 2000) in the frame
    ticks: 1
  - hold: fire 1
    expect: Text$("Notice") = "No dash just now!"
  - click: [400, 300]  # (1600, 1200) in the frame
    ticks: 83
    expect: Distance(X("Knight"), Y("Knight"), 400, 2000) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - played: {take-off.wav: 1, refused.wav: 2, land.wav: 1, dash.wav: 0}
