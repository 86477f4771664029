# N actors walk pixel by pixel, and turn round when a step takes one into another.
globals: {N: 1000, Side: 0}
objects:
  Actor: {size: [16, 16], values: {Way: 1}}
events:
  - if: Start of frame
    then: |
      Set Side to Round(Sqr(N) * 64)
      Start loop "fill" N
  - if: On loop "fill"
    then: |
      Create ("Actor") at (Random(Side), Random(Side))
      Set Way to Random(2) * 2 - 1

  - then: (Actor) Start loop "walk" 3
  - if: On loop "walk"
    then: (Actor) Set X to (X + Way) mod Side
  - if: |
      On loop "walk"
      ("Actor") is overlapping ("Actor")
    then: |
      Stop loop "walk"
      (Actor) Set X to (X - Way) mod Side
      Set Way to -Way
