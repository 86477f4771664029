# Each step fells the trees within 200. They grow again.
frame: one-imp.yaml
# Only a bash hurts, and it never fails.
globals: {Level: 1, Chance: 100, SwingDamage: 0, ReturnSpeed: 0}
steps:
  - press: Space
    ticks: 41
    always: |
      Y("Tree") = 800 and Standing = If(Tick < 21, 1, 0)
      X("Tree") = 1320 and Standing = If(Tick < 41, 1, 0)
      Y("Tree") = 801 and Standing = 1
      X("Tree") = 1321 and Standing = 1
  - {ticks: 500, expect: Standing("Tree") = 1 and NPicked("Tree") = 4}
