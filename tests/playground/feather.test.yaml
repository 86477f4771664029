# Only the feather gives a double jump.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (1990, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: fire 1, ticks: 20}
  - {ticks: 1}
  - {hold: fire 1, ticks: 60, never: Y("Hero") < 431 - 105}
  - {hold: right, until: NObjects("Feather") = 0, within: 120, played: feather.wav}
  - {hold: fire 1, ticks: 20}
  - {ticks: 1}
  - {hold: [right, fire 1], until: Grounded("Hero") is on, within: 120}
  - expect: Text$("Callout") = "Double jump!" and Y("Hero") = 271
