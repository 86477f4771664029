# The saved scores, and which levels are open. Levels are numbered from 1.

include: levels.yaml

globals:
  Level: 1     # the level that is being played or chosen
  Best: {}     # the fewest moves, by the level's name, so that levels can be reordered
saved: [Best]

functions:
  Name of level:
    parameters: {Number: 0}
    result: ""
    events:
      - then: Return Item$(Keys(Levels), Number - 1)

  # 0 for a level that is not solved.
  Best of level:
    parameters: {Number: 0}
    result: 0
    events:
      - then: Return Entry(Best, Name of level(Number))

  Par of level:
    parameters: {Number: 0}
    result: 0
    events:
      - then: Return Par of Levels(Name of level(Number))

  Has a star:
    parameters: {Number: 0}
    result: false
    events:
      - if: Best of level(Number) > 0 and Best of level(Number) <= Par of level(Number)
        then: Return 1

  # Three unsolved levels are open, so that one hard level stops nobody.
  Is open:
    parameters: {Number: 0}
    result: false
    events:
      - if: Number <= Levels solved() + 3 or Best of level(Number) > 0
        then: Return 1

  Levels solved:
    locals: {Total: 0}
    result: 0
    events:
      - if: For Number from 1 to Count(Levels)
        then: Add Sign(Best of level(Number)) to Total
      - then: Return Total

  Stars won:
    locals: {Total: 0}
    result: 0
    events:
      - if: For Number from 1 to Count(Levels)
        then: Add Has a star(Number) to Total
      - then: Return Total

  # The search goes round to level 1. When all are solved, the answer is simply the next level.
  Next unsolved level:
    parameters: {After: 0}
    locals: {Number: 0}
    result: 0
    events:
      - if: For Step from 0 to Count(Levels) - 1
        then: Set Number to (After + Step) mod Count(Levels) + 1
        events:
          - if: Best of level(Number) = 0 and Is open(Number) is on
            then: Return Number
      - then: Return After mod Count(Levels) + 1
