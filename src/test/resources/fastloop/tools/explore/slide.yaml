# The pieces are of one object, and differ only in a number. The cursor is not a player.
globals: {Won: 0, GapX: 128, GapY: 64, Old: 0}
objects:
  Piece: {size: [60, 60], values: {Home: 0}}
  Cursor: {size: [4, 4]}
instances:
  - {object: Piece, at: [0, 0], values: {Home: 3}}
  - {object: Piece, at: [64, 0], values: {Home: 4}}
  - {object: Piece, at: [128, 0], values: {Home: 2}}
  - {object: Piece, at: [0, 64], values: {Home: 0}}
  - {object: Piece, at: [64, 64], values: {Home: 1}}
  - {object: Cursor, at: [0, 0]}
events:
  - then: (Cursor) Set position at (XMouse, YMouse)
  - if: |
      User clicks with left button on ("Piece")
      Abs(X("Piece") - GapX) + Abs(Y("Piece") - GapY) = 64
    then: |
      Set Old to X("Piece")
      (Piece) Set X to GapX
      Set GapX to Old
      Set Old to Y("Piece")
      (Piece) Set Y to GapY
      Set GapY to Old
  - if: X("Piece") / 64 + 3 * Y("Piece") / 64 = Home("Piece") and NPicked("Piece") = 5
    then: Set Won to 1
