# Turns the level's text into squares and pieces, in the middle of the screen.

include: [legend.yaml, progress.yaml]

globals:
  Square size: 20
  Pond X: 0  # the middle of the top left square
  Pond Y: 0
  Built from: ""

objects:
  Bank: {image: ../sprites/bank.png, nine slice: 6, hotspot: center, order: -1}

functions:
  X of column:
    parameters: {Number: 0}
    result: 0
    events:
      - then: Return Pond X + Number * Square size

  Y of row:
    parameters: {Number: 0}
    result: 0
    events:
      - then: Return Pond Y + Number * Square size

  Place:
    parameters: {Character: "", At column: 0, At row: 0}
    events:
      - if: Grounds has the key Character
        then: Create thing("Square", Character, At column, At row)
      - else if: Pieces has the key Character
        then: |
          Create thing("Square", ".", At column, At row)
          Create thing(Object of Pieces(Character), Character, At column, At row)
        else: Refuse the level("has the unknown character " + Character + " in row " + (At row + 1))

  Refuse the level:
    parameters: {Fault: ""}
    events:
      - then: Stop with the error "the level " + Name of level(Level) + " " + Fault and the help "see the top of eventsheets/levels.yaml"

  Create thing:
    parameters: {Name: "", Character: "", At column: 0, At row: 0}
    events:
      - then: |
          Create ("Thing") named Name at (X of column(At column), Y of row(At row))
          (Thing) Set Kind to Character
          (Thing) Set Column to At column
          (Thing) Set Row to At row

events:
  - if: Start of frame
    locals: {Lines: [], Wide: 0, Tall: 0}
    then: |
      Set Built from to Pond of Levels(Name of level(Level))
      Set Lines to Split(Trim$(Built from), NewLine$)
      Set Wide to Len(Item$(Lines, 0))
      Set Tall to Count(Lines)
      Create ("Bank") at (90, 77)
      (Bank) Set X scale to (Wide * Square size + 8) / Width("Bank")
      (Bank) Set Y scale to (Tall * Square size + 10) / Height("Bank")
      Set Pond X to X("Bank") - (Wide - 1) * Square size / 2
      Set Pond Y to Y("Bank") - (Tall - 1) * Square size / 2 - 1
    events:
      - if: Wide > 8 or Tall > 5
        then: Refuse the level("is larger than 8 by 5")
      - if: |
          For each Line$ in Lines
          Len(Line$) <> Wide
        then: Refuse the level("has rows of different lengths")
      - if: |
          For Down from 0 to Tall - 1
          For Across from 0 to Wide - 1
        then: Place(Mid$(Item$(Lines, Down), Across, 1), Across, Down)
      - if: NObjects("Penguin") <> 1 or NObjects("Egg") = 0
        then: Refuse the level("needs one penguin and at least one egg")
      - if: Count(Split(Built from, "o")) - 1 < NObjects("Egg")
        then: Refuse the level("has fewer nests than eggs")

  # A live reload has changed the level's text.
  - if: Built from <> Pond of Levels(Name of level(Level))
    then: Restart the current frame
