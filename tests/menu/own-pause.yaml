# A game that pauses by itself, and ends the pause with a Wait.
include: std:menu
globals: {Played: 0}
events:
  - if: Start of frame
    then: |
      Menu pause page("Paused")
      Menu back button("Resume")
  - then: Add 1 to Played
  - if: Tick = 5
    then: |
      Pause the game
      Wait 20 ticks
      Resume the game
