# The level menu. Each level is a nest: empty while it is shut, with an egg when it is open, with
# a chick when it is solved, and with a star for par. There is room for 20.

include: [../eventsheets/screen.yaml, ../eventsheets/progress.yaml]

globals: {Per row: 4}

objects:
  Card:
    {size: [30, 30], corners: 4, color: "#363c7a", outline: "#5a66b0", hotspot: center,
     values: {Number: 0}, parts: [Nest, Egg, Star, Label]}
  Nest: {image: ../sprites/nest.png, hotspot: center}
  Egg: {sprite: ../sprites/egg.yaml}
  Star: {image: ../sprites/star.png, hotspot: center, order: 2}
  Label: {text: "", font size: 8, bold: true, outline: "#10132e", order: 2}
  Cursor: {size: [32, 32], corners: 5, color: "#00000000", outline: "#ffd75e", outline width: 2, hotspot: center, order: 1}

backdrops:
  - {at: [0, 0], image: ../sprites/night.png, type: none}

instances:
  - {object: Heading, at: [16, 30]}
  - {object: Caption, at: [270, 446]}
  - {object: Button, at: [270, 502], text: Back}
  - {object: Cursor, at: [90, 76]}

functions:
  Add card:
    parameters: {For level: 0}
    locals: {Row count: 0, Across: 0, Down: 0}
    events:
      - then: |
          Set Row count to Ceil(Count(Levels) / Per row)
          Set Across to (For level - 1) mod Per row - (Per row - 1) / 2
          Set Down to Floor((For level - 1) / Per row) - (Row count - 1) / 2
          Create ("Card") at (90 + Across * 35, 79 + Down * If(Row count > 3, 31, 35))
          (Card) Set Number to For level
          (Nest) Pin at (0, 2)
          (Egg) Pin at (0, 2)
          (Star) Pin at (10, -10)
          (Label) Pin at (-13, -15)
          (Label) Set text to For level
        events:
          - if: Has a star(For level) is off
            then: (Star) Make invisible
          - if: Best of level(For level) > 0
            then: (Egg) Change animation to "Hatched"
          - if: Is open(For level) is off
            then: |
              (Egg) Make invisible
              (Card) Set Opacity to 0.4
              (Nest) Set Opacity to 0.3
              (Label) Set Opacity to 0.5

  Point at:
    parameters: {Wanted: 0}
    events:
      - if: Wanted >= 1 and Wanted <= Count(Levels) and Wanted <> Level
        then: |
          Set Level to Wanted
          Play sample "../sounds/tick.wav"

  Play the level:
    events:
      - if: Is open(Level) is on
        then: Jump to frame "pond.yaml"
        else: Play sample "../sounds/thud.wav"

events:
  - if: Start of frame
    then: |
      Set Per row to If(Count(Levels) > 12, 5, 4)
      (Heading) Set text to Levels solved() + " of " + Count(Levels) + " hatched   [color=#ffd75e]" + Stars won() + " at par[/color]"
    events:
      - if: For N from 1 to Count(Levels)
        then: Add card(N)

  - if: ("Player 1") pressed left
    then: Point at(Level - 1)
  - if: ("Player 1") pressed right
    then: Point at(Level + 1)
  - if: ("Player 1") pressed up
    then: Point at(Level - Per row)
  - if: ("Player 1") pressed down
    then: Point at(Level + Per row)
  - if: ("Player 1") pressed fire 1 or Upon pressing "Enter"
    then: Play the level()
  - if: |
      On signal "tapped"
      Mouse pointer is over ("Card")
    then: |
      Point at(Number("Card"))
      Play the level()

  - if: ("Player 1") pressed fire 2 or Upon pressing "Escape"
    then: Restart the application
  - if: On signal "button pressed"
    then: Restart the application

  - if: Number("Card") = Level
    then: (Cursor) Set position at (0, 0) from ("Card")
  - if: Is open(Level) is off
    then: (Caption) Set text to "Solve another level to open this one"
  - else if: Best of level(Level) = 0
    then: (Caption) Set text to Name of level(Level) + "   [color=#ffd75e]Par " + Par of level(Level) + "[/color]"
    else: (Caption) Set text to Name of level(Level) + "   Best " + Best of level(Level) + "   [color=#ffd75e]Par " + Par of level(Level) + "[/color]"
