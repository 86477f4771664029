# A second bash starts a whole new slide.
frame: one-imp.yaml
# Only a bash hurts, and it never fails.
globals: {Level: 1, Chance: 100, SwingDamage: 0, ReturnSpeed: 0}
steps:
  - {press: Space, ticks: 20}
  - {press: Q, ticks: 60}
  - expect: X("Imp") = 1000 + 60 + 120 and HP("Imp") = 250
