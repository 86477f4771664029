# A returning player uses nothing but a finger.
frame: ../frames/main.yaml
save: {Best: {First Nudge: 3}}
steps:
  - {ticks: 2}
  - {click: [270, 381], expect: FrameName$ = "nests" and Level = 2}

  # One solved level opens the first four, so the fifth is shut.
  - {click: [112, 237], expect: FrameName$ = "nests" and Level = 5}
  - {click: [112, 132], expect: FrameName$ = "pond" and Level = 1}

  # A swipe is the mouse and a direction. This one stays on the Undo button, and does not work it.
  - {mouse: [60, 500], hold: left button, ticks: 2}
  - {mouse: [120, 505], hold: [left button, right], ticks: 5}
  - {ticks: 20, expect: Column("Penguin") = 2}

  # A tap on Undo, and then two on the pond.
  - {click: [96, 500], ticks: 20, expect: Moves = 0}
  - {click: [380, 140], ticks: 20}
  - {click: [270, 320], ticks: 20}
  - expect: Entry(Best, "First Nudge") = 2 and Stars won() = 1
