# Shows its input as numbers: the X of the white pixel in each row, in the order of GAUGES in page_case.py.
title: Gauges <b>&amp;</b>
size: [320, 240]
background: "#000040"
globals: {Steps: -2}
touch: {fire 1: <i>Jump, "1": Small}
objects:
  Gauge: {size: [1, 1], color: "#ffffff"}
events:
  - if: Start of frame
    then: Start loop "rows" 12
  - if: On loop "rows"
    then: Create ("Gauge") at (0, LoopIndex("rows"))
  - if: Y("Gauge") = 0
    then: (Gauge) Set X to Tick mod 320
  - if: Y("Gauge") = 1
    then: (Gauge) Set X to If(("Player 1") holds left, 1, 0)
  - if: Y("Gauge") = 2
    then: (Gauge) Set X to If(("Player 1") holds right, 1, 0)
  - if: Y("Gauge") = 3
    then: (Gauge) Set X to If(("Player 1") holds up, 1, 0)
  - if: Y("Gauge") = 4
    then: (Gauge) Set X to If(("Player 1") holds fire 1, 1, 0)
  - if: Y("Gauge") = 5 and ("Player 1") pressed fire 1
    then: (Gauge) Add 1 to X
  - if: Y("Gauge") = 6 and Upon pressing "M"
    then: (Gauge) Add 1 to X
  - if: Y("Gauge") = 7
    then: (Gauge) Set X to XMouse
  - if: Y("Gauge") = 8
    then: (Gauge) Set X to YMouse
  - if: Y("Gauge") = 9 and User clicks with left button
    then: (Gauge) Add 1 to X
  - if: Y("Gauge") = 10 and User clicks with right button
    then: |
      (Gauge) Add 1 to X
      Hide the mouse pointer
  - if: Y("Gauge") = 11
    then: (Gauge) Set X to If(User holds left button, 1, 0)
  - if: Upon pressing "1"
    then: Jump to frame "small.yaml"
  - if: Upon pressing "2"
    then: Start loop "<b>backward</b>" Steps
  - if: On loop "<b>backward</b>"
    then: Add 1 to Steps
  - if: Upon pressing "3"
    then: End the application
  - if: Upon pressing "4"
    then: Jump to frame "menu.yaml"
  - if: Upon pressing "5"
    then: Jump to frame "saves.yaml"
  - if: Upon pressing "6"
    then: Jump to frame "sounds.yaml"
  - if: Upon pressing "7"
    then: Jump to frame "boxes.yaml"
  - if: Upon pressing "8"
    then: Jump to frame "zoomed.yaml"
  - if: Upon pressing "9"
    then: Jump to frame "typing.yaml"
  - if: Upon pressing "0"
    then: Jump to frame "analogue.yaml"
  - if: Upon pressing "Home"
    then: Jump to frame "swipes.yaml"
