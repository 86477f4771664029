# Raised ground counts only past half way.
frame: tall-mesa.yaml
steps:
  - click: [275, 400]  # (1100, 1600) in the frame
    ticks: 42
    expect: Horizontal("Knight") = "leap"
  - {ticks: 1}
  - expect: |
      Horizontal("Knight") = ""
      Distance(X("Knight"), Y("Knight"), 400 + 700 * 43 / 85, 1600) < 0.000001 and Abs(Altitude("Knight") - 5000) < 0.000001
