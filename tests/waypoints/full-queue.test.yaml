# A full queue refuses a click, and a right click empties it.
frame: ../../frames/waypoints.yaml
globals: {MostStops: 2}
steps:
  - {click: [100, 470]}
  - {click: [200, 100]}
  - {click: [300, 100], ticks: 1}
  - expect: [NObjects("Flag") = 2, X("Flag") = 100, X("Flag") = 200]
    played: {plant.wav: 2, full.wav: 1}
  - {click: [10, 10], button: right, ticks: 1, expect: NObjects("Flag") = 0}
  - ticks: 50
    expect: Distance(X("Cat"), Y("Cat"), 385, 470) < 0.000001
