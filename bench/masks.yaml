# N rings with a gap spin and drift among N / 10 resting ones.
globals: {N: 1000, Side: 0, Touches: 0}
objects:
  Spinner:
    hotspot: center
    values: {VX: 0, VY: 0, X scale: 3, Y scale: 3}
    pixels: &ring |
      ..xxxx..
      .x....x.
      x......x
      x.......
      x.......
      x......x
      .x....x.
      ..xxxx..
  Hoop: {pixels: *ring, hotspot: center, values: {X scale: 6, Y scale: 6, Angle: 30}}
events:
  - if: Start of frame
    then: |
      Set Side to Round(Sqr(N) * 48)
      Start loop "spinners" N
      Start loop "hoops" N / 10
  - if: On loop "spinners"
    then: |
      Create ("Spinner") at (Random(Side), Random(Side))
      Set VX to Random(5) - 2
      Set VY to Random(5) - 2
      Set Angle to Random(360)
  - if: On loop "hoops"
    then: Create ("Hoop") at (Random(Side), Random(Side))

  - then: |
      (Spinner) Set position at ((X + VX) mod Side, (Y + VY) mod Side)
      (Spinner) Set Angle to (Angle + 3) mod 360
  - if: ("Spinner") is overlapping ("Hoop")
    then: (Spinner) Add 1 to Touches
