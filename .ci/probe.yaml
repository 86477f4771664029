# Shows its input as the places of boxes. Its ticks are slow, so any tap is shorter than one.
title: Probe
size: [480, 320]
rate: 5
background: "#000040"
globals: {Steps: -2}
objects:
  Presses: {size: [10, 10], color: "#ff0000"}
  Lamp: {size: [10, 10], color: "#00ff00"}
instances:
  - {object: Presses, at: [0, 280]}
  - {object: Lamp, at: [0, 300]}
events:
  - if: ("Player 1") pressed fire 1
    then: (Presses) Add 10 to X
  - if: ("Player 1") holds fire 1
    then: (Lamp) Set X to 100
    else: (Lamp) Set X to 0
  - if: ("Player 1") pressed fire 2
    then: Start loop "backward" Steps
  - if: On loop "backward"
    then: (Lamp) Add 1 to X
