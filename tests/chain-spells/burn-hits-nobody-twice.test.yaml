# Mana Burn hits nobody twice, and stops when nobody is left.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
      Call Add shaman(600, 600, 9000)
      Call Add shaman(700, 600, 9000)
  - if: Fixed("Enemy") = 1
    do: Call Cast Mana Burn(0, 600)
    ticks: 15
  - expect: |
      NObjects("Burn") = 0
      Victims = "123" or Victims = "132"
