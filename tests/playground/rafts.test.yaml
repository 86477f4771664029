# The raft and the lift carry the hero.
frame: ../../frames/playground.yaml
steps:
  - if: SwingX("Raft") > 0
    do: (Hero) Set position at (40, -1) from ("Raft")
    ticks: 2
    expect: Grounded("Hero") is on
  - ticks: 73
    expect: X("Hero") >= 1538 and X("Hero") <= 1541
  - if: SwingY("Raft") > 0
    do: (Hero) Set position at (X("Raft") + 40, Floor(Y("Raft")) - 1)
    ticks: 2
  - {until: Y("Hero") = 239, within: 600, always: Grounded("Hero") is on}
