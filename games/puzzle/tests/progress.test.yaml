# A slower solution leaves the best score alone, and "Next" passes over what is solved.
frame: ../frames/pond.yaml
save: {Best: {First Nudge: 2, Go Around: 9}}
always: Entry(Best, "First Nudge") = 2
steps:
  - {press: right, ticks: 15}
  - {press: left, ticks: 15}
  - {press: right, ticks: 15}
  - {press: down, until: Menu showing = "Solved", within: 60}
  - expect: Moves = 4 and NObjects("Star") = 0
  - {press: Enter, expect: Level = 3 and Stars won() = 1}
