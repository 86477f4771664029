# Undo and restart. Before each move, every thing adds its state to its own lists.

include: slide.yaml

globals: {Past moves: []}

functions:
  Remember:
    events:
      - if: Pick all ("Thing")
        then: |
          Add Moves to Past moves
          (Thing) Add Column to Past columns
          (Thing) Add Row to Past rows
          (Thing) Add Kind to Past kinds

  # It also breaks off a slide, so undo works at any moment.
  Go back to:
    parameters: {Moment: 0}
    events:
      - then: |
          Set Moves to Item(Past moves, Moment)
          (Thing) Set Column to Item(Past columns, Moment)
          (Thing) Set Row to Item(Past rows, Moment)
          (Thing) Set Kind to Item$(Past kinds, Moment)
          (Thing) Tween position to (X of column(Column), Y of row(Row)) over 8 ticks using "quad out"
          (Thing) Cancel timer "step"
          Cancel timer "rescue"
          Set Course to ""
          Raise signal "went back"

  Undo:
    locals: {Last: 0}
    events:
      - if: Count(Past moves) > 0
        then: |
          Set Last to Count(Past moves) - 1
          Go back to(Last)
          Remove item Last from Past moves
          (Thing) Remove item Last from Past columns
          (Thing) Remove item Last from Past rows
          (Thing) Remove item Last from Past kinds

  # A restart can be undone too. The middle of a slide is no state to come back to.
  Restart:
    events:
      - if: Course <> ""
        then: Undo()
      - if: Moves > 0
        then: |
          Remember()
          Go back to(0)

events:
  - if: Start of frame
    then: Clear Past moves
  - if: On signal "move started"
    then: Remember()
  - if: Timer "rescue" ends
    then: Undo()
