# In "Stopgap", undo and restart bring back a block that has sunk.
frame: ../frames/pond.yaml
globals: {Level: 7}
steps:
  - {press: right, ticks: 20}
  - {press: up, ticks: 20}
  - {press: left, ticks: 20}
  - {press: down, ticks: 20}
  - expect: Ground at(2, 4) = "=" and ("Block") is invisible

  - {press: R, ticks: 10}
  - expect: Ground at(2, 4) = "~" and ("Block") is visible and Moves = 0

  # The restart itself can be undone.
  - {press: Z, ticks: 10}
  - expect: Ground at(2, 4) = "=" and Moves = 4

  # A held key goes all the way back, and no further.
  - {hold: Z, ticks: 90}
  - expect: Moves = 0 and Column("Penguin") = 3 and Row("Penguin") = 2 and Row("Block") = 2

  # Undo breaks off a slide.
  - {press: right, ticks: 3}
  - {press: Z, ticks: 30}
  - expect: Moves = 0 and Column("Penguin") = 3 and X("Penguin") = X of column(3)
