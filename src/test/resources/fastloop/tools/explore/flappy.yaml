# Each point needs a narrow gap, so the search must go on from its highest score.
size: [320, 480]
globals: {Won: 0, Score: 0, Gap: 0, Best: 0}
saved: [Best]
objects:
  Bird: {size: [24, 18], hotspot: center, values: {VY: 0}}
  Pipe: {size: [50, 400], color: "#0a0", values: {Counted: false}}
instances:
  - {object: Bird, at: [80, 240]}
events:
  - if: Start of frame
    then: Set Score to 0
  - then: |
      (Bird) Add 0.4 to VY
      (Bird) Add VY to Y
      (Pipe) Subtract 2 from X
  - if: Upon pressing "Space" or User clicks with left button
    then: (Bird) Set VY to -6.5
  - if: Every 100 ticks
    then: |
      Set Gap to 80 + Random(220)
      Create ("Pipe") at (320, Gap - 400)
      (Pipe) Set Counted on
      Create ("Pipe") at (320, Gap + 110)
  - if: X("Pipe") < 20 and Counted("Pipe") is off
    then: |
      (Pipe) Set Counted on
      Add 1 to Score
      Set Best to Max(Best, Score)
  - if: X("Pipe") < -50
    then: (Pipe) Destroy
  - if: ("Bird") is overlapping ("Pipe") or Y("Bird") > 480 or Y("Bird") < 0
    then: Restart the current frame
  - if: Score >= 4
    then: Set Won to 1
