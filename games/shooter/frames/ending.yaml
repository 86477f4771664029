# The sub comes up at dawn.
include:
  - ../eventsheets/sea.yaml
  - ../eventsheets/menus.yaml
  - ../eventsheets/progress.yaml

objects:
  Sub: {sprite: ../sprites/sub.yaml}
  Sea:
    layer: Water
    animations:
      Roll: {strip: ../sprites/sea.png, frames: 4, speed: 5}

backdrops:
  - {at: [0, 0], image: ../sprites/dawn.png, layer: Water, type: none}

instances:
  - {object: Sea, at: [0, 196]}
  - {object: Sub, at: [96, 380]}
  - {object: Heading, at: [216, 70], text: Air at last!, opacity: 0}
  - {object: Line, at: [216, 130], opacity: 0}

events:
  - if: Start of frame
    then: |
      Set Reached to ""
      Play music "../sounds/calm.ogg"
      (Line) Set text to "Score " + Score + NewLine$ + If(Score >= Best, "Your best yet!", "Best " + Best)
      Set Menu Y to 0.82
      Menu page("Ending")
      Set menu heading("Ending", "Thanks for playing")
      Menu button("Back to title")

      # It rises, leaps, and drops back to float.
      (Sub) Tween Y to 200 over 2 seconds using "quad in"
      Wait 2 seconds
      Splash()
      (Sub) Tween Y to 140 over 0.7 seconds using "quad out"
      (Sub) Tween Angle to -450 over 1.4 seconds
      Wait 0.7 seconds
      (Sub) Tween Y to 198 over 0.7 seconds using "quad in"
      Wait 0.7 seconds
      Splash()
      Play sample "../sounds/clear.ogg"
      (Heading) Tween Opacity to 1 over 1 second
      (Line) Tween Opacity to 1 over 1 second
      Wait 1.5 seconds
      Open menu("Ending")

  - if: Y("Sub") > 204
    then: Emit 1 "Wake" at (0, 13) from ("Sub")
  - if: Y of ("Sub") is not tweening
    then: (Sub) Set Y to 198 + 1.5 * Sin(3 * Tick)

functions:
  Splash:
    events:
      - then: |
          Emit 60 "Spray" from ("Sub")
          Play sample "../sounds/boom.ogg" at volume 60 and pitch 2

particles:
  Spray:
    {size: [3, 2, 1], color: ["#ffffff", "#80ecff"], life: [25, 45], speed: [1, 3.2], angle: [55, 125], gravity: 0.11, area: [14, 0]}
