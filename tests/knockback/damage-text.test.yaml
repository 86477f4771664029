# The damage floats up, fades after one second, and is gone at three.
frame: one-imp.yaml
# Only a bash hurts, and it never fails.
globals: {Level: 1, Chance: 100, SwingDamage: 0, ReturnSpeed: 0}
steps:
  - {key: Space}
  - do: (Damage text) Set Y to 500
    ticks: 50
    expect: Opacity("Damage text") = 1 and Y("Damage text") = 450
  - {ticks: 1, expect: Opacity("Damage text") = 0.99}
  - {ticks: 49, expect: Opacity("Damage text") = 0.5}
  - {ticks: 49, expect: Opacity("Damage text") = 0.01}
  - {ticks: 1, expect: NObjects("Damage text") = 0}
