# Chain Frost flies 25 every two ticks, and strikes within 100. With no other target it ends.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 31
    always: X("Frost") = 25 * Floor(Tick / 2)
  - ticks: 1
    expect: Hits = "1@32" and HP("Unit") = 8910 and NObjects("Frost") = 0
