# The knight falls off the mesa's edge at X = 2200, and can neither dash nor walk up it.
frame: ../../frames/leap.yaml
steps:
  - click: [640, 363]  # (2560, 1452) in the frame
    ticks: 86
    expect: Altitude("Knight") = 1000
  - {hold: left}
  - {press: fire 1, ticks: 14}
  - expect: Altitude("Knight") > 0 and Altitude("Knight") < 1000
  - {ticks: 20, expect: Altitude("Knight") = 0}
  - {hold: right}
  - {press: fire 1, ticks: 26}
  - expect: X("Knight") >= 2180 and X("Knight") <= 2200
  - {hold: right, ticks: 20}
  - expect: X("Knight") >= 2192 and X("Knight") <= 2200 and Altitude("Knight") = 0
