# Pausing during the fade between rooms does not hold Wick up.
frame: ../frames/pond.yaml
globals: {Entry X: 310, Entry Y: 100}
steps:
  - {hold: right, until: The game is paused, within: 30}
  - {press: P, until: FrameName$ = "meadow", within: 30}
  - {hold: left, until: FrameName$ = "pond", within: 40}
  - {hold: left, ticks: 20, expect: X("Wick") < 300 and Menu showing = ""}
