# Each mouse button casts its spell on the enemy under the pointer.
frame: field.yaml
steps:
  - do: |
      Call Add shaman(500, 600, 9000)
      Call Add shaman(1500, 600, 9000)
  - do: Create ("Wizard") at (1000, 600)
  - {click: [250, 290]}
  - {click: [750, 290], button: right}
  - {click: [500, 50], ticks: 96}
  - expect: |
      Victims = "12"
      X("Unit") = 500 and HP("Unit") = 9000 - BurnDamage
      X("Unit") = 1500 and HP("Unit") = 9000 - FrostDamage
