# Saves the directions that were pressed, and whether one is held.
size: [320, 240]
touch: {swipes: true}
globals: {Pressed: "", Held: 0}
saved: [Pressed, Held]
events:
  - {if: ("Player 1") pressed left, then: Set Pressed to Pressed + "L"}
  - {if: ("Player 1") pressed right, then: Set Pressed to Pressed + "R"}
  - {if: ("Player 1") pressed up, then: Set Pressed to Pressed + "U"}
  - {if: ("Player 1") pressed down, then: Set Pressed to Pressed + "D"}
  - {if: ("Player 1") holds right, then: Set Held to 1, else: Set Held to 2}
