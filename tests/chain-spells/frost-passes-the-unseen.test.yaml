# Chain Frost passes by a target that vanishes on the way.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
      Call Add shaman(900, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 19
  - if: Fixed("Enemy") = 1
    do: (Enemy) Make invisible
    ticks: 120
    expect: Victims = "2" and NObjects("Frost") = 0
