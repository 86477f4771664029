# Each step leaves one puff of smoke where it ends.
frame: one-imp.yaml
# Only a bash hurts, and it never fails.
globals: {Level: 1, Chance: 100, SwingDamage: 0, ReturnSpeed: 0}
steps:
  - {press: Space}
  - ticks: 39
    always: X("Smoke") = 1000 + 6 * Floor((Tick - 1) / 2) and NPicked("Smoke") = 1
  - {ticks: 29, expect: NObjects("Smoke") = 0}
