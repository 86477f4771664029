frame: ../frames/trench.yaml
steps:
  - {key: Left, ticks: 10, expect: Round(X("Sub")) = 86}
  - {key: [D, Space], ticks: 10, expect: Round(X("Sub")) = 96}

  # A finger moves the sub by as much as it drags, and not to where it lands.
  - {mouse: [300, 600], hold: left button, ticks: 2, expect: Round(X("Sub")) = 96 and Y("Sub") = 290}
  - {mouse: [340, 560], hold: left button, expect: Round(X("Sub")) = 121 and Y("Sub") = 265}
  - ticks: 1
  - {mouse: [0, 0], ticks: 2, expect: Round(X("Sub")) = 121}

  # A stick that is pushed halfway gives half the speed.
  - {stick: [0, 0.5], ticks: 10, expect: Round(Y("Sub")) = 276}

  - {click: [28, 28], expect: Menu showing = "Paused"}
  - {press: Enter, expect: Menu showing = ""}
  - {press: P, expect: The game is paused}
