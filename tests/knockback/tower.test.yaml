# A structure is attacked, but never bashed.
frame: tower.yaml
globals: {Chance: 100}
steps:
  - {key: Space}
  - {press: Q, ticks: 19}
  - expect: X("Tower") = 1000 and HP("Tower") = 295 and NObjects("Damage text") = 0
