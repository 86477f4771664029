# Both spells end when no enemy is left at all.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Mana Burn(0, 600)
  - if: Fixed("Enemy") = 1
    do: Call Cast Chain Frost(0, 600)
    ticks: 1
  - do: (Enemy) Destroy
    ticks: 38
    expect: NObjects("Burn") = 0 and NObjects("Frost") = 0
