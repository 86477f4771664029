# A hundred imps round the knight. Imp i is bashed on tick 1 + i mod 7, at level 1 + i mod 4.
include: ../../eventsheets/knockback.yaml
instances:
  - {object: Knight, at: [900, 600]}
events:
  - if: Start of frame
    then: Start loop "imps" 100
  - if: On loop "imps"
    then: |
      Create ("Imp") at (675 + LoopIndex("imps") mod 10 * 50, 375 + Floor(LoopIndex("imps") / 10) * 50)
      (Imp) Set HomeX to X
      (Imp) Set HomeY to Y
  - if: Tick = 1 + (Fixed("Target") / 2 - 1) mod 7 and For each ("Target")
    then: |
      Set Level to 1 + (Fixed("Target") / 2 - 1) mod 4
      Call Bash(900, 600)
functions:
  # How many times further from the knight than its home an imp should be by now.
  Stretch:
    parameters: {I: 0, Away: 0}
    result: 0
    events:
      - then: Return 1 + (120 + 30 * (I mod 4)) * Clamp(Floor((Tick - 1 - I mod 7) / 2), 0, 20) / 20 / Away
