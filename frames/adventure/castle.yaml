# Level 3: springs, clouds, and the King, who has the last star.
include: [../../eventsheets/adventure.yaml]
map: ../../maps/adventure/castle.tmx

events:
  - if: Start of frame
    then: |
      Call Announce("3. Cloud Castle")
      Play music "../../sounds/adventure/castle.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "ending.yaml"
