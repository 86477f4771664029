# A tap hops, and a held button rises higher than the pillar. The ground is at 431.
frame: ../../frames/playground.yaml
never: Y("Hero") < 431 - 105
steps:
  - {ticks: 2}
  - {hold: fire 1, ticks: 3}
  - until: Y("Hero") <= 431 - 32
    within: 30
  - ticks: 60
    never: Y("Hero") < 431 - 50
  - hold: fire 1
    until: Y("Hero") = 431 - 105
    within: 60
