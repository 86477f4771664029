# Every walker keeps turning, and none falls off its ledge.
frame: watched-walkers.yaml
steps:
  - ticks: 3002
    expect: |
      NObjects("Walker") = 43
      Alterable Value C("Walker") >= 2 and NPicked("Walker") = 43
      Alterable Value C("Walker") <= 60 and NPicked("Walker") = 43
