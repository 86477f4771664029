# The first clam sinks straight into the sub's fire, and what it holds comes to the sub.
frame: ../frames/trench.yaml
steps:
  - {until: NObjects("Bolt") = 1, within: 800, expect: Power = 1}
  - {until: Power = 2, within: 400, played: gift.ogg}

  # Neither power nor hearts go past their most.
  - do: |
      Set Power to 6
      Create ("Bolt") at (0, 0) from ("Sub")
      Set Hearts to 4
      Create ("Heart") at (0, 0) from ("Sub")
    ticks: 1
    expect: Power = 6 and Hearts = 4 and NObjects("Gift") = 0
