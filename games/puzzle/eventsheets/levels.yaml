# The levels, in the order of play. To add one, copy a level and give it a new name.
#
#   P  the penguin    .  ice     *  snow        r 7  bends, shaped
#   e  an egg         #  a rock  ~  water       L J  like these characters
#   B  a block        o  a nest  %  thin ice
#
# A pond is a rectangle of up to 8 by 5 squares, with a wall round it. It has one penguin, and a nest
# for each egg. "Par" is the fewest moves that solve it, and earns a star.
# tests/recording.test.yaml plays every level at par, so add a new level's moves there.

records:
  Levels:
    First Nudge:
      Par: 2
      Hint: Swipe, tap or press an arrow key to slide. Bump the egg into the nest.
      Pond: |
        P..#.
        ..e..
        .....
        ..o..

    Go Around:
      Par: 4
      Hint: Rocks stop eggs too. If you get stuck, undo.
      Pond: |
        ....#
        .....
        P.e.#
        ...o.

    Soft Landing:
      Par: 6
      Hint: Snow stops whatever slides onto it.
      Pond: |
        .....o
        ......
        P.e*..
        ...*..
        .....#

    Twins:
      Par: 7
      Hint: One egg passes a bump on to the next.
      Pond: |
        #....#
        ..ee.o
        ......
        ....P.
        ....o.

    Round the Bend:
      Par: 5
      Hint: Bends turn whatever slides into them.
      Pond: |
        ......
        P..#..
        .o.7..
        ..e...
        ...J..

    Bobsleigh:
      Par: 8
      Hint: Penguins can ride the bends too.
      Pond: |
        r..7..
        *..e..
        ......
        #.....
        ...Po.

    Stopgap:
      Par: 6
      Hint: Mind the water. A block of ice will fill a hole.
      Pond: |
        .....#
        .#....
        ..BP..
        ......
        oe~...

    Two Holes:
      Par: 10
      Hint: There is only one block. Which hole needs it?
      Pond: |
        .~*....
        ..e...P
        .#..B..
        ..~...#
        o......

    Thin Ice:
      Par: 8
      Hint: Thin ice can be crossed only once.
      Pond: |
        #...%P
        ......
        .%..e.
        .#...o
        ......

    Break and Mend:
      Par: 11
      Hint: Broken ice can be filled like any hole.
      Pond: |
        ....#..
        o......
        *e.B%..
        ......#
        %...P..

    Musical Nests:
      Par: 11
      Hint: An egg in a nest can be bumped out again.
      Pond: |
        .....*.
        ...oo..
        ..e....
        L.eJP#.
        .......

    Hatch Trick:
      Par: 13
      Hint: Three eggs, and all that you have learnt.
      Pond: |
        .o...o7
        .....Pe
        ....e..
        .B.%.~.
        #o.*e..
