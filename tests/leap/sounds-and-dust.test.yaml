# A leap has a sound at each end, and dust that clears.
frame: ../../frames/leap.yaml
steps:
  - click: [200, 400]  # (800, 1600) in the frame
    ticks: 1
  - played: {take-off.wav: 1}
  - {ticks: 83, not played: [take-off.wav, land.wav], never: NObjects("Dust") > 0}
  - {ticks: 1, played: land.wav, expect: NObjects("Dust") = 12}
  - {ticks: 25, expect: NObjects("Dust") = 0}
