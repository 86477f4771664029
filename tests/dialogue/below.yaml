# The sheet stands below the hero's controls.
globals: {Near: false, Jumps: 0, Held: 0}
records:
  Dialogue:
    hello: {Text: Hello}
events:
  - if: ("Player 1") pressed fire 1
    then: Add 1 to Jumps
  - if: ("Player 1") holds fire 1
    then: Add 1 to Held
  - include: std:dialogue
  - if: Near is on
    then: Offer dialogue("hello")
