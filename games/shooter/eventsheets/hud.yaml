# The hearts, the score, the depth, the boss's health, and words that come and go.
objects:
  Life:
    layer: HUD
    values: {Number: 0, X scale: 2, Y scale: 2}
    animations:
      Full: {image: ../sprites/life.png}
      Lost: {image: ../sprites/life-lost.png}
  Points: {counter: digits, digits: 6, font size: 22, bold: true, outline: "#0a0c22", layer: HUD}
  Depth: {text: "", font size: 20, bold: true, color: "#80ecff", outline: "#0a0c22", align: right, layer: HUD}
  Pause button:
    image: ../sprites/pause.png
    hitbox: [-10, -12, 56, 60] # larger than it looks, for a thumb
    layer: HUD
    values: {X scale: 2, Y scale: 2}
  Boss bar:
    {counter: bar, size: [400, 10], corners: 5, color: "#ff4860", background: "#0a0c22", outline: "#d8ecf8",
     value: 0, maximum: 1, visible: false, layer: HUD}
  Hint: {text: "", font size: 22, bold: true, outline: "#0a0c22", align: center, layer: HUD, is: Notice}

instances:
  - {object: Pause button, at: [10, 12]}
  - {object: Points, at: [56, 28]}
  - {object: Depth, at: [420, 8]}
  - {object: Boss bar, at: [16, 62]}
  - {object: Heading, at: [216, 310]}
  - {object: Line, at: [216, 362]}
  - {object: Hint, at: [216, 420], opacity: 0}

functions:
  Announce:
    parameters: {Large: "", Small: ""}
    events:
      - then: |
          (Heading) Set text to Large
          (Line) Set text to Small
          (Heading) Set Visible characters to 0
          (Heading) Tween Visible characters to Len(Large) over 0.4 seconds
          Start timer "announcement" for 3 seconds
  Show hint:
    parameters: {Words: ""}
    events:
      - then: |
          (Hint) Set text to Words
          Start timer "hint" for 4.5 seconds

events:
  - if: |
      Start of frame
      For Place from 1 to Most hearts
    then: |
      Create ("Life") at (28 + 24 * Place, 4)
      (Life) Set Number to Place

  - then: |
      (Life) Change animation to If(Number <= Hearts, "Full", "Lost")
      (Points) Set Counter to Score
      (Depth) Set text to Round(Lerp(Start depth, End depth, Min(Elapsed / Frame Rate / Last second, 1))) + " m"
      (Heading) Set Opacity to TicksLeft("announcement") / 20
      (Line) Set Opacity to TicksLeft("announcement") / 20
      (Hint) Set Opacity to TicksLeft("hint") / 20

  - then: (Boss bar) Make invisible
  - if: Fighting("Boss") is on
    then: |
      (Boss bar) Make visible
      (Boss bar) Set Counter to Lerp(Counter, Health("Boss") / Toughness of Phases(Phase), 0.15)

  # A menu needs the room of the words.
  - if: On signal "menu opened"
    then: (Notice) Make invisible
  - if: On signal "menu closed"
    then: (Notice) Make visible
