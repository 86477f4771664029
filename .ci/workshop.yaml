# Shows its ticks, presses and clicks as the places of boxes. Tests edit a copy of it.
title: Workshop
size: [640, 400]
rate: 10
background: "#000040"
globals: {Steps: -2, Jumps: 0}
saved: [Jumps]
objects:
  Hand: {size: [10, 10], color: "#00ff00"}
  Presses: {size: [10, 10], color: "#ff0000", values: {Tally: 0}}
  Clicks: {size: [10, 10], color: "#ff8000"}
instances:
  - {object: Hand, at: [0, 300]}
  - {object: Presses, at: [0, 320]}
  - {object: Clicks, at: [0, 340]}
events:
  - if: Always
    then: (Hand) Set X to (X + 1) mod 600
  - if: ("Player 1") pressed fire 1
    then:
      - (Presses) Add 10 to X
      - (Presses) Add 1 to Tally
      - Add 1 to Jumps
  - if: User clicks with left button
    then: (Clicks) Add 10 to X
  - if: ("Player 1") pressed fire 2
    then: Start loop "backward" Steps
  - if: On loop "backward"
    then: (Hand) Add 1 to Y
