# Only the digits of the three dials tell one board from another.
globals: {Won: 0}
objects:
  Dial: {size: [40, 60], values: {Digit: 0, Right: 0}}
  Handle: {size: [60, 20]}
instances:
  - {object: Dial, at: [100, 100], values: {Right: 7}}
  - {object: Dial, at: [160, 100], values: {Right: 3}}
  - {object: Dial, at: [220, 100], values: {Right: 9}}
  - {object: Handle, at: [180, 200]}
events:
  - if: User clicks with left button on ("Dial")
    then: (Dial) Set Digit to (Digit + 1) mod 10
  - if: User clicks with left button on ("Handle") and Digit("Dial") = Right("Dial") and NPicked("Dial") = 3
    then: Set Won to 1
