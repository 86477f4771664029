# The course of a stage: its start, its pause, and its two ends. A stage's frame includes this
# sheet, places one Stage, and lists its Waves.
include:
  - sea.yaml
  - menus.yaml
  - progress.yaml
  - effects.yaml
  - steering.yaml
  - weapons.yaml
  - waves.yaml
  - creatures.yaml
  - bosses.yaml
  - bullets.yaml
  - damage.yaml
  - gifts.yaml
  - hud.yaml

objects:
  Stage:
    values:
      Stage name: ""
      Subtitle: ""
      Next frame: ""
      Least power: 1           # nobody starts the stage with less
      Start depth: 0           # in metres
      End depth: 0

events:
  - if: Start of frame
    then: |
      Set Reached to FrameName$
      Set Power to Max(Power, Least power)
      Set Climb to 0.8
      Play music "../sounds/rise.ogg"
      Announce(Stage name, Subtitle)

      Menu pause page("Paused")
      Menu back button("Resume")
      Menu volume sliders()
      Menu button("Back to title")

      Menu page("Sunk!")
      Menu label("Scores")
      Menu button("Try again")
      Menu button("Back to title")

  - if: User clicks with left button on ("Pause button")
    then: Open menu and pause("Paused")

  - if: On signal "sunk"
    then: |
      Fade out the music over 1 second
      Wait 1.5 seconds
      Set menu caption("Scores", "Score " + Score + ", best " + Best)
      Open menu and pause("Sunk!")
  - if: |
      On signal "menu chosen"
      Menu choice = "Try again"
    then: |
      Add 1 to Retries
      Go to(FrameName$)
  # A retry keeps the sub's power, but starts a new score.
  - if: |
      Start of frame
      Retries > 0
    then: Set Score to 0

  - if: On signal "boss beaten"
    then: |
      Add 1000 * Hearts to Score
      Play sample "../sounds/clear.ogg"
      Announce("The way is clear!", "Hearts left: " + Hearts + " × 1000")
      Tween Climb to 8 over 3 seconds using "quad in"
      Wait 3.5 seconds
      Set Retries to 0
      Set Phase to ""
      Go to(Next frame)
