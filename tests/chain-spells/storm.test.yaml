# A storm casts three of each spell, and leaves nothing behind.
frame: ../../frames/chain-spells.yaml
steps:
  - {key: Space, expect: NObjects("Burn") = 3 and NObjects("Frost") = 3}
  - {ticks: 999, expect: NObjects("Burn") + NObjects("Frost") + NObjects("Effect") = 0}
