# What each character of a level means, and the objects that a pond is made of.

defaults:
  records:
    # A ground may leave out any of these fields.
    Grounds:
      fields:
        Look: Ice    # its animation in sprites/ground.yaml
        Shut: []     # the sides that nothing can cross
        Soft: false  # what slides onto it stops there
        Turns: {}    # the way out, for each way in
        Becomes: ""  # the ground that is left when a piece slides off
      links: [Becomes]

records:
  Grounds:
    ".": {Look: Ice}
    "#": {Look: Rock, Shut: [left, right, up, down]}
    "*": {Look: Snow, Soft: true}
    "o": {Look: Nest, Soft: true}
    "~": {Look: Water}
    "=": {Look: Sunken block}
    "%": {Look: Thin ice, Becomes: "~"}
    # Each of these four characters has the shape of its bend.
    "r": {Look: Bend r, Shut: [up, left], Turns: {up: right, left: down}}
    "7": {Look: Bend 7, Shut: [up, right], Turns: {up: left, right: down}}
    "L": {Look: Bend L, Shut: [down, left], Turns: {down: right, left: up}}
    "J": {Look: Bend J, Shut: [down, right], Turns: {down: left, right: up}}

  # A piece starts on plain ice.
  Pieces:
    "P": {Object: Penguin}
    "e": {Object: Egg}
    "B": {Object: Block}

  Ways:
    right: {Across: 1, Down: 0, Opposite: left}
    left: {Across: -1, Down: 0, Opposite: right}
    up: {Across: 0, Down: -1, Opposite: down}
    down: {Across: 0, Down: 1, Opposite: up}

qualifiers:
  # These three values of every thing are the whole state of a level. "Kind" is a character
  # from above, or "" for a piece that has sunk.
  Thing: {values: {Column: 0, Row: 0, Kind: "", Past columns: [], Past rows: [], Past kinds: []}}

objects:
  Square: {sprite: ../sprites/ground.yaml, is: Thing}
  Penguin: {sprite: ../sprites/penguin.yaml, is: [Thing, Piece]}
  Egg: {sprite: ../sprites/egg.yaml, is: [Thing, Piece]}
  Block: {image: ../sprites/block.png, hotspot: center, is: [Thing, Piece]}

functions:
  # Outside the pond, all is rock.
  Ground at:
    parameters: {At column: 0, At row: 0}
    result: "#"
    events:
      - if: Pick all ("Square") and Column("Square") = At column and Row("Square") = At row
        then: Return Kind("Square")

  # Called for one piece.
  Ground under:
    result: ""
    events:
      - then: Return Ground at(Column("Piece"), Row("Piece"))

  # Called for the piece that stands on the ground.
  Change the ground to:
    parameters: {New kind: ""}
    events:
      - if: Pick all ("Square") and Column("Square") = Column("Piece") and Row("Square") = Row("Piece")
        then: (Square) Set Kind to New kind
