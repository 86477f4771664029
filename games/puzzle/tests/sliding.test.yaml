# In "Soft Landing", a bump is passed on, and snow stops both the egg and the penguin.
frame: ../frames/pond.yaml
globals: {Level: 3}
steps:
  # A push against the edge is no move.
  - {press: left, ticks: 20, expect: Moves = 0}
  - {press: right, ticks: 30, played: [knock.wav, snow.wav]}
  - expect: Column("Penguin") = 1 and Column("Egg") = 3 and Moves = 1
  - {press: right, ticks: 30, expect: Column("Penguin") = 2 and Column("Egg") = 5}

  # A press during a slide waits for its turn.
  - {press: right}
  - {press: down, ticks: 30}
  - expect: Column("Penguin") = 3 and Row("Penguin") = 3 and Moves = 4
