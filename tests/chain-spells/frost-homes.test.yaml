# Chain Frost homes on a target that moves.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 8
  - do: (Enemy) Set HomeY to 900
    ticks: 2
    expect: Distance(X("Frost"), Y("Frost"), 120, 615) < 0.000001
