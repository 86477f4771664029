# Level 1: slopes, one-way planks and slimes.
include: [../../eventsheets/adventure.yaml]
map: ../../maps/adventure/meadow.tmx

events:
  - if: Start of frame
    then: |
      Call Announce("1. Clover Meadow")
      Play music "../../sounds/adventure/meadow.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "mine.yaml"
