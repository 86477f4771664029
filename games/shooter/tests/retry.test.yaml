# Continue starts the saved stage. Whoever sinks at a boss goes on from that phase, with a spare heart.
frame: ../frames/main.yaml
save: {Reached: reef, Best: 5}
steps:
  - {ticks: 1, expect: Menu focused = "Continue"}
  - {press: Enter, until: FrameName$ = "reef", within: 60, expect: Power = 2}

  - do: Set Elapsed to Last second * Frame Rate - 1
  - {until: NObjects("Bullet") > 20, within: 400, expect: Phase = "queen 1"}
  - do: (Queen) Set Health to 0
    ticks: 1
    expect: Phase = "queen 2" and NObjects("Bullet") = 0 and NObjects("Coin") > 20

  - ticks: 140
  - do: |
      Set Hearts to 1
      Create ("Bead") at (0, 0) from ("Sub")
  - {until: Menu showing = "Sunk!", within: 120}
  - {press: Escape, expect: Menu showing = "Sunk!" and Menu focused = "Try again"}
  - {press: Enter, until: NObjects("Queen") = 1 and Hearts = 5, within: 300}
  - expect: Phase = "queen 2" and Score = 0 and Best > 400
