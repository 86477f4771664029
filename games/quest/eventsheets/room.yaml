# What every room includes: the rules, and the ways from room to room.
include: [legend.yaml, talk.yaml, hero.yaml, foes.yaml, things.yaml, bag.yaml, hud.yaml, pause.yaml]

# This one line makes the rooms remember their chests, bushes, foes and doors.
persistent: true

files: [../frames/*.yaml, ../sounds/*.ogg]

# A room is the frame with the name of its key, and plays the file in sounds/ that Tune names.
#
#           loft
#   glade   hall     burrow
#   pond    meadow   thicket
#           village
defaults:
  records:
    Rooms:
      fields: {North: "", South: "", West: "", East: ""}
      links: [North, South, West, East]
records:
  Rooms:
    village: {Title: Hearth Hollow, Tune: home, North: meadow}
    meadow: {Title: Beetle Meadow, Tune: wild, North: hall, South: village, West: pond, East: thicket}
    pond: {Title: Puddock Pond, Tune: home, North: glade, East: meadow}
    glade: {Title: Hidden Glade, Tune: wild, South: pond}
    thicket: {Title: The Thicket, Tune: wild, North: burrow, West: meadow}
    burrow: {Title: Old Burrow, Tune: deep, South: thicket}
    hall: {Title: Tower Hall, Tune: deep, North: loft, South: meadow}
    loft: {Title: Lamp Loft, Tune: deep, South: hall}

# Where Wick comes into the next room, and wakes after fainting.
globals: {Entry X: 132, Entry Y: 112, Entry heading: 180}

functions:
  Enter the room:
    events:
      - then: |
          (Wick) Set position at (Entry X, Entry Y)
          (Wick) Set Heading to Entry heading
          Push Wick(0, 0)
          Allow pausing()
          Play music "../sounds/" + Tune of Rooms(FrameName$) + ".ogg"
          Fade in over 12 ticks
          Raise signal "room entered"
          Save()

  Leave for:
    parameters: {Room: "", AtX: 0, AtY: 0}
    events:
      - then: |
          Set Entry X to AtX
          Set Entry Y to AtY
          Set Entry heading to Heading("Wick")
          Fade to the frame(Room, 8)

  Fade to the frame:
    parameters: {Name: "", Length: 0}
    events:
      - then: |
          Forbid pausing()
          Pause the game
          Fade to "#1c1838" over Length ticks
          Wait Length ticks
          Resume the game
          Jump to frame "../frames/" + Name + ".yaml"

  Save:
    events:
      - then: |
          Set entry Slot in Summaries to Title of Rooms(FrameName$) + " · " + Count(Bag) + If(Count(Bag) = 1, " item · ", " items · ") + Time played()
          Save the game to slot Slot

events:
  - if: Start of frame
    then: Enter the room()
  - if: Return to frame
    then: Enter the room()
  - if: On signal "loaded"
    then: Fade in over 20 ticks
  - if: On signal "save failed"
    then: Announce("The game could not be saved")

  - if: Hearts > 0 and Menu showing = ""
    events:
      - if: Y("Wick") < 8
        then: Leave for(North of Rooms(FrameName$), X("Wick"), Frame Height - 4)
      - else if: Y("Wick") > Frame Height + 2
        then: Leave for(South of Rooms(FrameName$), X("Wick"), 18)
      - else if: X("Wick") < 2
        then: Leave for(West of Rooms(FrameName$), Frame Width - 10, Y("Wick"))
      - else if: X("Wick") > Frame Width - 2
        then: Leave for(East of Rooms(FrameName$), 10, Y("Wick"))

  # Talking counts as play, though it pauses the game.
  - group: The clock
    runs when paused: true
    events:
      - if: Menu showing = "" and Every 1 second
        then: Add 1 to Seconds played

  # What stands lower on the screen is in front.
  - then: (Standing) Set Order to Y
