# MC falls to the floor, and jumps 100 pixels.
frame: ../../frames/platform.yaml
steps:
  - ticks: 40
    expect: Y("MC") = 431
  - hold: fire 1
    until: Y("MC") = 331
    within: 30
  - hold: fire 1
    ticks: 70
    never: Y("MC") < 331
    expect: Y("MC") = 431
