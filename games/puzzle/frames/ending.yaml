# The ending: a chick for every egg of the game parades past the penguin.

include: [../eventsheets/screen.yaml, ../eventsheets/progress.yaml]

globals: {Chicks: 0}

objects:
  Penguin: {sprite: ../sprites/penguin.yaml, animation: Cheer}
  Chick: {sprite: ../sprites/egg.yaml, animation: Chick}
  Banner: {text: All hatched!, layer: HUD, font size: 64, bold: true, color: "#ffd75e", outline: "#10132e", align: center}
  Menu settings: {values: {Menu Y: 0.9}}

backdrops:
  - {at: [0, 0], image: ../sprites/shore.png, type: none}

instances:
  - {object: Penguin, at: [90, 77]}
  - {object: Banner, at: [270, 50]}
  - {object: Caption, at: [270, 396]}

events:
  - if: Start of frame
    then: |
      Set Chicks to 0
      Play sample "../sounds/hatch.ogg"
      Menu page("The end")
      Set menu heading("The end", "")
      Menu button("Back to the nests")
      Open menu("The end")
    events:
      # Cutting a pond at each egg gives one part more than it has eggs.
      - if: For each Name$ in Keys(Levels)
        then: Add Count(Split(Pond of Levels(Name$), "e")) - 1 to Chicks
      - if: For N from 1 to Chicks
        then: Create ("Chick") at (Frame Width - 16 * N, 96)
      - then: (Caption) Set text to "All " + Chicks + " chicks are on their feet. Thank you!" + NewLine$ + "[color=#ffd75e]" + Stars won() + " of " + Count(Levels) + " levels at par[/color]"

  - then: |
      (Chick) Add 0.5 to X
      (Chick) Set Y to 96 - 3 * Abs(Sin(X * 12))
  - if: X("Chick") > Frame Width + 12
    then: (Chick) Subtract 16 * Chicks from X

  - if: Every 1.3 seconds
    then: |
      Emit 30 "Confetti" at (RRandom(30, 150), 60)
      Play sample "../sounds/chirp.wav" at volume 60 and pitch RRandom(85, 115) / 100

  - if: On signal "menu chosen"
    then: Jump to frame "nests.yaml"
