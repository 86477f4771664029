frame: ../frames/trench.yaml
steps:
  # A bullet on the hull is only a close shave.
  - do: Create ("Bead") at (5, 0) from ("Sub")
    ticks: 5
    expect: Hearts = 4 and Score = 10

  # A bullet on the light costs a heart, and the next does nothing for a while.
  - do: Create ("Bead") at (0, 0) from ("Sub")
    ticks: 10
    expect: Hearts = 3 and NObjects("Bullet") = 0
  - do: Create ("Bead") at (0, 0) from ("Sub")
    ticks: 120
    expect: Hearts = 3

  # A shield takes one hit.
  - do: Create ("Shield") at (0, 0) from ("Sub")
  - {ticks: 1, expect: ("Bubble") is visible}
  - {until: ("Bubble") is invisible, within: 60, expect: Hearts = 3}
