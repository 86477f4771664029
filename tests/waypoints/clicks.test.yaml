# The cat walks the clicks in order, and stops.
frame: ../../frames/waypoints.yaml
steps:
  - ticks: 10
    expect: Distance(X("Cat"), Y("Cat"), 400, 470) < 0.000001
  - {click: [100, 470]}
  - {click: [100, 170]}
  - {click: [700, 170], ticks: 1}
  - expect: |
      NObjects("Flag") = 3 and Animation$("Cat") = "Trot"
      X("Flag") = 100 and NPicked("Flag") = 2
  - ticks: 95
    expect: Distance(X("Cat"), Y("Cat"), 100, 470) < 0.000001
  - ticks: 100
    expect: Distance(X("Cat"), Y("Cat"), 100, 170) < 0.000001
  - ticks: 100
    expect: Distance(X("Cat"), Y("Cat"), 400, 170) < 0.000001
  - expect: NObjects("Flag") = 1 and X("Flag") = 700 and Number = 1
  - ticks: 100
    expect: Distance(X("Cat"), Y("Cat"), 700, 170) < 0.000001
  - ticks: 100
    expect: Distance(X("Cat"), Y("Cat"), 700, 170) < 0.000001
  - expect: NObjects("Flag") = 0 and Animation$("Cat") = "Sit"
    played: {plant.wav: 3, reach.wav: 3, full.wav: 0}
  - click: [700, 200]
    ticks: 51
    expect: Distance(X("Cat"), Y("Cat"), 700, 200) < 0.000001
