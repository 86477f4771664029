# Mana Burn goes on from an enemy that it kills.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 1)
      Call Add shaman(900, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Mana Burn(0, 600)
    ticks: 50
    expect: Victims = "12"
