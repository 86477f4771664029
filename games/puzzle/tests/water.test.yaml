# In "Thin Ice", the ice breaks behind the penguin, and a fall into the hole is taken back.
frame: ../frames/pond.yaml
globals: {Level: 9}
steps:
  - {press: left, ticks: 30, played: crack.wav}
  - expect: Ground at(4, 0) = "~" and Column("Penguin") = 1
  - {press: right, ticks: 20, played: splash.wav, expect: '("Penguin") is invisible'}
  - ticks: 50
    expect: |
      ("Penguin") is visible and Column("Penguin") = 1
      Moves = 1 and Ground at(4, 0) = "~"

  # Undo mends the ice.
  - {press: Z, ticks: 10}
  - expect: Ground at(4, 0) = "%" and Column("Penguin") = 5
