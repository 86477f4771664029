# A bash does 50 damage, and slides 150 away in 20 equal steps, two ticks apart.
frame: slant.yaml
# Only a bash hurts, and it never fails.
globals: {Level: 2, Chance: 100, SwingDamage: 0, ReturnSpeed: 0}
steps:
  - press: Space
    ticks: 50
    always: |
      Abs(X("Imp") - (840 - 0.6 * 150 * Min(Floor((Tick - 1) / 2), 20) / 20)) < 0.000001
      Abs(Y("Imp") - (680 + 0.8 * 150 * Min(Floor((Tick - 1) / 2), 20) / 20)) < 0.000001
    expect: HP("Imp") = 250 and Text$("Damage text") = "50" and Frame Rate = 50
