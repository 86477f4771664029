# The spring reaches its ledge.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (1120, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: right, until: Grounded("Hero") is off, within: 60, played: spring.wav}
  - {until: Y("Hero") < 300, within: 60}
  - {hold: right, until: X("Hero") > 1220, within: 60}
  - {until: Grounded("Hero") is on, within: 120}
  - expect: Y("Hero") = 239
