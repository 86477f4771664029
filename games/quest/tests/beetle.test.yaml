# A beetle finds its way round the rocks. If Wick faints, both go back to their places.
frame: ../frames/meadow.yaml
globals: {Entry X: 80, Entry Y: 96, Hearts: 1}
steps:
  - {if: Y("Beetle") > 70 or X("Beetle") > 100, do: (Beetle) Destroy}
  - {until: Hearts = 0, within: 300, never: ("Beetle") is overlapping an obstacle}
  - {until: Hearts = 4, within: 120, expect: X("Wick") = 80 and Y("Beetle") < 70}
