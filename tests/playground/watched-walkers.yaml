# The playground, with a watch on its walkers. Each notes where it landed (A), how it faces (B)
# and how often it has turned (C). One that leaves its height is taken away.
include: ../../frames/playground.yaml
events:
  - if: Tick = 2
    then: |
      (Walker) Set Alterable Value A to Y
      (Walker) Set Alterable Value B to X scale
  - if: Tick > 2 and X scale("Walker") <> Alterable Value B("Walker")
    then: |
      (Walker) Set Alterable Value B to X scale
      (Walker) Add 1 to Alterable Value C
  - if: Tick > 2 and Y("Walker") <> Alterable Value A("Walker")
    then: (Walker) Destroy
