# The hill is crossed both ways without leaving the ground.
frame: ../../frames/playground.yaml
never: Y("Hero") < 335
steps:
  - do: (Hero) Set position at (440, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: right, until: Y("Hero") = 335, within: 200, always: Grounded("Hero") is on}
  - {hold: right, until: X("Hero") > 820, within: 200, always: Grounded("Hero") is on}
  - {hold: left, until: X("Hero") < 440, within: 200, always: Grounded("Hero") is on}
