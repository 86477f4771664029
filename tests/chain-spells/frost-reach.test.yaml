# An enemy one further away takes Chain Frost one more step.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(501, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 50
    expect: Hits = "1@34"
