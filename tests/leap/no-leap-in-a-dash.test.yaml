# No leap starts during a dash.
frame: ../../frames/leap.yaml
steps:
  - {hold: fire 1}
  - click: [100, 500]  # (400, 2000) in the frame
    ticks: 1
    expect: Text$("Notice") = "No leap just now!" and Stunned = 0
  - ticks: 30
    expect: Distance(X("Knight"), Y("Knight"), 900, 1600) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - played: {dash.wav: 1, refused.wav: 1, take-off.wav: 0}
