# Clicks on one spot are all taken.
frame: ../../frames/waypoints.yaml
steps:
  - {click: [400, 470], expect: NObjects("Flag") = 0}
  - {click: [430, 470]}
  - {click: [430, 470]}
  - {click: [430, 500], ticks: 7}
  - expect: NObjects("Flag") = 1 and Number = 1
  - ticks: 20
    expect: Distance(X("Cat"), Y("Cat"), 430, 500) < 0.000001
