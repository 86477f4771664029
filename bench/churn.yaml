# N sparks are created each second, and each is destroyed a second later or when it meets a wall.
rate: 50
globals: {N: 5000, Side: 0}
objects:
  Spark: {size: [2, 2], values: {Age: 0, VX: 0}}
  Wall: {size: [8, 32]}
events:
  - if: Start of frame
    then: |
      Set Side to Round(Sqr(N) * 32)
      Start loop "walls" N / 50
  - if: On loop "walls"
    then: Create ("Wall") at (Random(Side), Random(Side))

  - then: Start loop "sparks" N / 50
  - if: On loop "sparks"
    then: |
      Create ("Spark") at (Random(Side), Random(Side))
      Set VX to Random(5) - 2
  - then: |
      (Spark) Add VX to X
      Add 1 to Age
  - if: Age >= 50 or ("Spark") is overlapping ("Wall")
    then: (Spark) Destroy
