# The hero bounces off a walker, on the ledge at 175.
frame: ../../frames/playground.yaml
steps:
  - if: Pick ("Walker") with the lowest Fixed("Walker")
    do: (Hero) Set position at (0, -30) from ("Walker")
    ticks: 20
    expect: Y("Hero") < 175 - 50
