# The hero shows what it does, and faces where it goes.
frame: ../../frames/playground.yaml
steps:
  - ticks: 2
    expect: Animation$("Hero") = "Stand"
  - {hold: left, ticks: 5}
  - expect: Animation$("Hero") = "Run" and X scale("Hero") = -1
  - {hold: fire 1, ticks: 5}
  - expect: Animation$("Hero") = "Jump"
  - {hold: fire 1, ticks: 20}
  - expect: Animation$("Hero") = "Fall" and Text$("Callout") = ""
