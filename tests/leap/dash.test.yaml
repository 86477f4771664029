# The knight dashes straight ahead at 1,000 a second.
frame: ../../frames/leap.yaml
steps:
  - press: fire 1
    ticks: 25
    always: Distance(X("Knight"), Y("Knight"), 400 + 20 * Tick, 1600) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - ticks: 1
    expect: Frame Rate = 50 and Distance(X("Knight"), Y("Knight"), 900, 1600) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
  - {hold: up}
  - {hold: fire 1}
  - {hold: left, ticks: 9}
  - expect: |
      Distance(X("Knight"), Y("Knight"), 900, 1600 - 8 - 200) < 0.000001 and Abs(Altitude("Knight") - 0) < 0.000001
      Animation$("Body") = "Dash"
