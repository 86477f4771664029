# The knight is stunned in flight, and shows another animation.
frame: ../../frames/leap.yaml
steps:
  - click: [312, 400]  # (1248, 1600) in the frame
    ticks: 1
  - hold: down
    ticks: 83
    always: Stunned = 1 and Animation$("Body") = "Leap" and Y("Knight") = 1600
  - {hold: down, expect: Y("Knight") = 1600}
  - {ticks: 1, expect: Stunned = 0 and Animation$("Body") = "Idle"}
  - hold: down
    expect: Distance(X("Knight"), Y("Knight"), 1248, 1608) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
