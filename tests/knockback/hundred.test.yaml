# A hundred slide at once, each with its own start, direction and length.
frame: hundred.yaml
globals: {ReturnSpeed: 0}
never: |
  Abs(X("Imp") - 900 - (HomeX("Imp") - 900) * Stretch(Fixed("Imp") / 2 - 1, Distance(HomeX("Imp"), HomeY("Imp"), 900, 600))) > 0.000001
  Abs(Y("Imp") - 600 - (HomeY("Imp") - 600) * Stretch(Fixed("Imp") / 2 - 1, Distance(HomeX("Imp"), HomeY("Imp"), 900, 600))) > 0.000001
steps:
  - {ticks: 6}
  - {ticks: 34, always: Horizontal("Imp") = "knockback" and NPicked("Imp") = 100}
  - {ticks: 10}
