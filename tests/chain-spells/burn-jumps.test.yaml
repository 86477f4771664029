# Mana Burn jumps four times, a tenth of a second apart, each time from the last enemy.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(100, 600, 300)
      Call Add shaman(700, 600, 300)
      Call Add shaman(1300, 600, 300)
      Call Add shaman(1900, 600, 300)
      Call Add shaman(2500, 600, 300)
      Call Add shaman(3100, 600, 300)
      Call Add shaman(3700, 600, 300)
  - if: Fixed("Enemy") = 1
    do: Call Cast Mana Burn(0, 600)
    ticks: 100
  - expect: |
      Hits = "1@0 2@5 3@10 4@15 5@20" and Frame Rate = 50
      HP("Unit") = 240 and NPicked("Unit") = 5
      HP("Unit") = 300 and NPicked("Unit") = 2
      NObjects("Burn") = 0
