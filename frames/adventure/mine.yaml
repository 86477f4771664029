# Level 2: ladders, and lifts over lava.
include: [../../eventsheets/adventure.yaml]
map: ../../maps/adventure/mine.tmx

events:
  - if: Start of frame
    then: |
      Call Announce("2. Crystal Mine")
      Play music "../../sounds/adventure/mine.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "castle.yaml"
