# N guards each look up one of N posts by its number, on every tick.
globals: {N: 10000}
objects:
  Guard: {values: {Next: 0}}
  Post: {values: {Number: 0}}
events:
  - if: Start of frame
    then: Start loop "fill" N
  - if: On loop "fill"
    then: |
      Create ("Post") at (Random(1000), Random(1000))
      Set Number to LoopIndex("fill")
      Create ("Guard") at (0, 0)
      Set Next to Random(N)

  - if: Next("Guard") = Number("Post")
    then: |
      (Guard) Set position at (0, 0) from ("Post")
      Set Next to (Next + 1) mod N
