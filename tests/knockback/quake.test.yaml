# A quake slides all the imps, and the field recovers.
frame: ../../frames/knockback.yaml
steps:
  - {key: 4}
  - {press: Q, ticks: 40}
  - expect: |
      Horizontal("Imp") = "knockback" and HP("Imp") = 200 and NPicked("Imp") = 100
      Standing("Tree") = 0
      Standing("Tree") = 1
  - {ticks: 559}
  - expect: |
      X("Imp") = HomeX("Imp") and NPicked("Imp") = 100
      NObjects("Smoke") + NObjects("Damage text") = 0
