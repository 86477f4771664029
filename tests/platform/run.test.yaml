# MC speeds up, slides to a halt, and stops at the wall.
frame: ../../frames/platform.yaml
never: ("MC") is overlapping a backdrop
steps:
  - {hold: right, ticks: 10}
  - expect: X("MC") = 136
  - ticks: 8
    expect: X("MC") = 148
  - {hold: left, ticks: 60}
  - expect: X("MC") = 48
