# A jump just after a ledge and one just before landing both work, and are named.
frame: ../../frames/playground.yaml
steps:
  - do: (Hero) Set position at (280, 335)
    ticks: 2
    expect: Grounded("Hero") is on
  - {hold: right, until: Grounded("Hero") is off, within: 60}
  - {hold: right, ticks: 3}
  - {hold: fire 1, ticks: 10}
  - expect: Y("Hero") < 300 and Text$("Callout") = "Coyote time!"
  - {until: Y("Hero") > 400, within: 120}
  - {hold: fire 1, ticks: 15}
  - expect: Y("Hero") < 380 and Text$("Callout") = "Buffered jump!"
