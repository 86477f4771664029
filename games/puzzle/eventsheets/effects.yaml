# How a move looks and sounds. Nothing here changes the rules.

include: undo.yaml

particles:
  Spray: {size: [2, 1], color: "#ffffff", life: [12, 22], speed: [0.1, 0.4], area: [8, 4], order: 1}
  Puff: {circle: 2, color: "#ffffff", scale: [1, 0], life: [14, 24], speed: [0.4, 1.1], drag: 0.08, order: 300}
  Shards: {size: 2, color: "#e4f8ff", life: [14, 24], speed: [0.6, 1.4], angle: [30, 150], gravity: 0.1, area: [14, 14], order: 300}
  Drops: {size: [3, 1], color: ["#ffffff", "#3f78c4"], life: [20, 32], speed: [1, 2.4], angle: [55, 125], gravity: 0.14, area: [10, 4], order: 300}
  Sparkle: {pixels: [.x., xxx, .x.], color: "#ffd75e", life: [20, 32], speed: [0.6, 1.2], drag: 0.05, order: 300}

functions:
  # Called for one piece, which is flattened along its course and springs back.
  Squash:
    events:
      - then: |
          (Piece) Set X scale to If(Across of Ways(Course) <> 0, 0.75, 1.15)
          (Piece) Set Y scale to If(Across of Ways(Course) <> 0, 1.15, 0.75)
          (Piece) Tween scale to 1 over 10 ticks using "back out"

events:
  - if: On signal "move started"
    then: Play sample "../sounds/slide.wav"
  - if: On signal "blocked"
    then: |
      Squash()
      Play sample "../sounds/thud.wav" at volume If(Has moved is on, 100, 40)
      Emit 5 "Puff" at (8 * Across of Ways(Course), 8 * Down of Ways(Course)) from ("Piece")
  - if: On signal "bumped"
    then: |
      Squash()
      (Piece) Flash "#ffffff" for 4 ticks
      Play sample "../sounds/knock.wav" at pitch If(Kind("Piece") = "B", 0.7, 1)
  - if: On signal "turned"
    then: Play sample "../sounds/bend.wav"
  - if: On signal "cracked"
    then: |
      Play sample "../sounds/crack.wav"
      Emit 12 "Shards" from ("Piece")
  - if: On signal "splashed"
    then: |
      Play sample "../sounds/splash.wav"
      Emit 24 "Drops" from ("Piece")
      Shake the display by 1 for 0.2 seconds
  - if: On signal "landed softly"
    events:
      - if: Kind("Piece") = "e" and Ground under() = "o"
        then: |
          Play sample "../sounds/nest.wav"
          Emit 10 "Sparkle" from ("Piece")
        else: |
          Play sample "../sounds/snow.wav"
          Emit 8 "Puff" at (0, 5) from ("Piece")
  - if: On signal "went back"
    then: Play sample "../sounds/undo.wav"

  # The pictures follow the state on every tick, so undo needs to know nothing about them.
  - if: Kind("Square") = "." and (Column("Square") + 2 * Row("Square")) mod 5 = 1
    then: (Square) Change animation to "Shiny ice"
    else: (Square) Change animation to Look of Grounds(Kind)
  - then: (Piece) Set Order to Y
  - if: Kind("Piece") = ""
    then: (Piece) Make invisible
    else: (Piece) Make visible
  - if: Timer "step" of ("Piece") is running
    then: Emit 0.8 "Spray" at (0, 7) from ("Piece")

  - group: Poses
    events:
      - if: Timer "step" of ("Penguin") is running
        then: (Penguin) Change animation to "Slide " + Course
        else: (Penguin) Change animation to "Stand"
      - if: Ground at(Column("Egg"), Row("Egg")) = "o"
        then: (Egg) Change animation to "Wobble"
        else: (Egg) Change animation to "Stand"
