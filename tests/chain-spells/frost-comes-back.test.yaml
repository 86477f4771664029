# Chain Frost may come back, and ends after seven strikes.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
      Call Add shaman(900, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 500
    expect: Victims = "1212121" and NObjects("Frost") = 0
