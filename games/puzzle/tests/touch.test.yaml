# A returning player uses nothing but a finger.
frame: ../frames/main.yaml
save: {Best: {First Nudge: 3}}
steps:
  - {ticks: 2}
  - {click: [270, 381], expect: FrameName$ = "nests" and Level = 2}

  # One solved level opens the first four, so the fifth is shut.
  - {click: [112, 237], expect: FrameName$ = "nests" and Level = 5}
  - {click: [112, 132], expect: FrameName$ = "pond" and Level = 1}

  # A swipe to the right, the Undo button, and then two taps.
  - {mouse: [200, 400], hold: left button, ticks: 2}
  - {mouse: [240, 405], hold: left button, ticks: 20, expect: Column("Penguin") = 2}
  - {ticks: 1}
  - {click: [96, 500], ticks: 20, expect: Moves = 0}
  - {click: [380, 140], ticks: 20}
  - {click: [270, 320], ticks: 20}
  - expect: Entry(Best, "First Nudge") = 2 and Stars won() = 1
