# The knight lands early on the mesa. Its top is drawn 150 up, so the click aims at Y = 1602, and
# step 80 is the first under its height of 1,000.
frame: ../../frames/leap.yaml
steps:
  - click: [640, 363]  # (2560, 1452) in the frame
    ticks: 79
    expect: Horizontal("Knight") = "leap"
  - {ticks: 1}
  - expect: |
      Horizontal("Knight") = ""
      Distance(X("Knight"), Y("Knight"), 400 + 2160 * 80 / 85, 1600 + 2 * 80 / 85) < 0.000001 and Abs(Altitude("Knight") - 1000) < 0.000001
      Abs(Y("Shadow") - (Y("Knight") - 150)) < 0.000001
    played: {take-off.wav: 1, land.wav: 1}
