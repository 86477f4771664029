# The rules. One piece slides at a time, a square at a time. When it meets another piece it
# stops, and the other slides on. The signals are answered in undo.yaml, effects.yaml and hatch.yaml.

include: build.yaml

globals:
  Step ticks: 4     # how long a piece takes for a square
  Moves: 0
  Course: ""        # the way that the slide is going, or "" while all is at rest
  Has moved: false  # a push that shifts nothing is no move

functions:
  Start a move:
    parameters: {Way: ""}
    events:
      - then: |
          Set Course to Way
          Set Has moved off
          (Penguin) Slide on()

  # This and the functions below are called for one piece.
  Slide on:
    locals: {Next column: 0, Next row: 0}
    events:
      - then: |
          Set Next column to Column("Piece") + Across of Ways(Course)
          Set Next row to Row("Piece") + Down of Ways(Course)
      - if: Shut of Grounds(Ground under()) contains Course or Shut of Grounds(Ground at(Next column, Next row)) contains Opposite of Ways(Course)
        then: |
          Raise signal "blocked"
          Come to rest()
          Return
      - if: Pick all ("Piece") and Column("Piece") = Next column and Row("Piece") = Next row and Kind("Piece") <> ""
        then: |
          Raise signal "bumped"
          (Piece) Slide on()
          Return
      - then: Step to(Next column, Next row)

  Step to:
    parameters: {Next column: 0, Next row: 0}
    events:
      - if: Has moved is off
        then: |
          Raise signal "move started"
          Set Has moved on
          Add 1 to Moves
      - if: Becomes of Grounds(Ground under()) <> ""
        then: |
          Change the ground to(Becomes of Grounds(Ground under()))
          Raise signal "cracked"
      - then: |
          (Piece) Set Column to Next column
          (Piece) Set Row to Next row
          (Piece) Tween position to (X of column(Column), Y of row(Row)) over Step ticks ticks
          (Piece) Start timer "step" for Step ticks ticks

  Arrive:
    locals: {Ground: ""}
    events:
      - then: Set Ground to Ground under()
      - if: Turns of Grounds(Ground) has the key Course
        then: |
          Set Course to Entry$(Turns of Grounds(Ground), Course)
          Raise signal "turned"
      - if: Ground = "~"
        then: Sink()
      - else if: Soft of Grounds(Ground) is on
        then: |
          Raise signal "landed softly"
          Come to rest()
        else: Slide on()

  # A block fills the hole. For anything else, the move is taken back.
  Sink:
    events:
      - then: |
          (Piece) Set Kind to ""
          Raise signal "splashed"
      - if: ("Piece") is a ("Block")
        then: |
          Change the ground to("=")
          Come to rest()
        else: Start timer "rescue" for 0.6 seconds

  Come to rest:
    events:
      - then: |
          Set Course to ""
          Raise signal "came to rest"

events:
  - if: Start of frame
    then: |
      Set Moves to 0
      Set Course to ""

  - if: Timer "step" of ("Piece") ends
    then: (Piece) Arrive()
