# The crusher sends the hero back.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (1900, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {until: Text$("Callout") = "Crushed!", within: 600}
  - ticks: 5
    expect: X("Hero") = 1820 and Y("Hero") = 431
