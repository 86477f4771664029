# The knight leaps to the click in 85 ticks, on a parabola 4,000 high, above its shadow.
frame: ../../frames/leap.yaml
steps:
  - click: [300, 540]  # (1200, 2160) in the frame
    ticks: 86
    expect: Distance(X("Knight"), Y("Knight"), 1200, 2160) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - click: [450, 340]  # (1800, 1360) in the frame
    ticks: 85
    always: |
      Distance(X("Knight"), Y("Knight"), 1200 + 600 * (Tick - 86) / 85, 2160 - 800 * (Tick - 86) / 85) < 0.000001
      Abs(Altitude("Knight") - 16000 * (Tick - 86) / 85 * (1 - (Tick - 86) / 85)) < 0.000001
      X("Shadow") = X("Knight") and Y("Shadow") = Y("Knight")
      Distance(X("Body"), Y("Body"), X("Knight"), Y("Knight") - 0.15 * Altitude("Knight")) < 0.000001
      Horizontal("Knight") = If(Tick - 86 < 85, "leap", "")
