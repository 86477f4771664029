# The end of a level: when every egg lies in a nest, the score is saved and the eggs hatch.

include: [controls.yaml, effects.yaml, hud.yaml]

globals: {Ending is next: false}

objects:
  Star: {image: ../sprites/star.png, hotspot: center, order: 400}

particles:
  Shell: {size: 2, color: "#fff3d6", life: [24, 36], speed: [1, 2], angle: [40, 140], gravity: 0.1, order: 300}

functions:
  # The ending comes when the last unsolved level is solved, and again after the final level.
  Save the score:
    locals: {Old best: 0}
    events:
      - then: Set Old best to Best of level(Level)
      - if: Old best = 0 or Moves < Old best
        then: Set entry Name of level(Level) in Best to Moves
      - if: Levels solved() = Count(Levels) and (Old best = 0 or Level = Count(Levels))
        then: Set Ending is next on
        else: Set Ending is next off

events:
  - if: Start of frame
    then: |
      Menu page("Solved")
      Set menu heading("Solved", "")
      Menu button("Next")
      Menu button("Play it again")

  - if: |
      On signal "came to rest"
      Pick all ("Egg") and Ground at(Column("Egg"), Row("Egg")) = "o"
      NPicked("Egg") = NObjects("Egg")
      Pick all ("Penguin")
    then: |
      Save the score()
      Deactivate group "Controls"
      Deactivate group "Poses"
      (Button) Destroy
      (Caption) Destroy
      (Egg) Change animation to "Crack"
      Wait 0.5 seconds
      (Egg) Change animation to "Hatched"
      (Penguin) Change animation to "Cheer"
      Emit 12 "Shell" from ("Egg")
      Play sample "../sounds/chirp.wav"
      Play sample "../sounds/hatch.ogg"
      (Heading) Set text to If(Moves <= Par of level(Level), "[color=#ffd75e]Perfect![/color]", "Hatched!")
      Set Menu Y to 0.875
      Open menu("Solved")
    events:
      - if: Moves <= Par of level(Level)
        then: |
          Emit 40 "Confetti" from ("Egg")
          Create ("Star") at (0, 0) from ("Egg")
          (Star) Tween Y to Y - 16 over 0.5 seconds using "back out"

  - if: On signal "menu chosen"
    events:
      - if: Menu choice = "Play it again"
        then: Restart the current frame
      - else if: Menu choice = "Next" and Ending is next is on
        then: Jump to frame "../frames/ending.yaml"
      - else if: Menu choice = "Next"
        then: |
          Set Level to Next unsolved level(Level)
          Restart the current frame
