# The texts and buttons round the pond, and the pause menu.

include: [screen.yaml, undo.yaml]

objects:
  Score: {text: "", layer: HUD, markup: true, font size: 24, bold: true, outline: "#10132e", align: right, vertical align: center}
  Menu settings: {values: {Menu pause keys: [Escape, Enter, P]}}

instances:
  - {object: Heading, at: [16, 30]}
  - {object: Score, at: [524, 31]}
  - {object: Caption, at: [270, 432]}
  - {object: Button, at: [96, 500], text: "Undo  [color=#9fabe0]Z[/color]", values: {Job: undo}}
  - {object: Button, at: [270, 500], text: "Restart  [color=#9fabe0]R[/color]", values: {Job: restart}}
  - {object: Button, at: [444, 500], text: "Menu  [color=#9fabe0]P[/color]", values: {Job: menu}}

events:
  - if: Start of frame
    then: |
      (Heading) Set text to "[color=#ffd75e]" + Level + "[/color]  " + Name of level(Level)
      (Caption) Set text to Hint of Levels(Name of level(Level))
      Menu pause page("Paused")
      Menu back button("Resume")
      Menu button("Choose a level")
      Add volume sliders()

  - then: (Score) Set text to "Moves " + Moves + "   [color=#ffd75e]Par " + Par of level(Level) + "[/color]"

  - if: On signal "button pressed"
    events:
      - if: Job = "undo"
        then: Undo()
      - if: Job = "restart"
        then: Restart()
      - if: Job = "menu"
        then: Open menu("Paused")

  - if: |
      On signal "menu chosen"
      Menu choice = "Choose a level"
    then: Jump to frame "../frames/nests.yaml"
