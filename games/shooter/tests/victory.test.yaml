frame: ../frames/trench.yaml
globals: {Phase: angler 2}
steps:
  - {until: Fighting("Boss") is on, within: 400}
  - do: |
      Set Hearts to 1
      (Boss) Set Health to 0
    ticks: 140

  # Once the boss is beaten, nothing sinks the sub.
  - do: Create ("Minnow") at (0, 0) from ("Sub")
    until: Score >= 1000 or Hearts = 0
    within: 100
    expect: Hearts = 1

  # The pause menu cannot hold the game in the dark of the fade.
  - ticks: 228
  - {press: P, until: FrameName$ = "reef", within: 10}
  - {ticks: 2, expect: The game is not paused and Phase = ""}
