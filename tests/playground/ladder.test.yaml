# The ladder leads up and down.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (1040, 431)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: up, ticks: 20}
  - expect: Animation$("Hero") = "Climb"
  - {hold: up, ticks: 130}
  - expect: Y("Hero") = 175 and Animation$("Hero") = "Stand"
  - {hold: down, ticks: 150}
  - expect: Y("Hero") = 431
