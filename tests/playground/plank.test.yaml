# A plank is jumped through and dropped through.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (880, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: fire 1, ticks: 60}
  - expect: Y("Hero") = 367
  - {ticks: 1}
  - {hold: [down, fire 1], ticks: 30}
  - expect: Y("Hero") = 431
