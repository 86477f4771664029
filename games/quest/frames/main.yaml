# The Borrowed Flame: Wick the mouse gets the village's fire back from the Moth King. This frame is
# the title, with its three slots. The others are the eight rooms and the ending. In eventsheets/:
#
#   room.yaml      what every room includes, and the ways between rooms
#   legend.yaml    the characters with which rooms are drawn
#   story.yaml     everything that is said        talk.yaml      how talking works
#   hero.yaml      Wick and the needle            people.yaml    the neighbours
#   foes.yaml      beetles, spiders, puffcaps     moth.yaml      the last fight
#   things.yaml    bushes, chests and doors       bag.yaml       the items
#   progress.yaml  what a slot holds              darkness.yaml  the light in dark rooms
#   hud.yaml, pause.yaml, options.yaml and look.yaml are the screen and the menus.
title: The Borrowed Flame
include: [../eventsheets/options.yaml, ../eventsheets/progress.yaml]
size: [320, 192]

touch: {Escape: false}

globals: {Slot to erase: 0}

objects:
  Title: {text: The Borrowed Flame, layer: HUD, font size: 52, bold: true, color: "#ffd45e", outline: "#2a1f38", align: center}
  Load error:
    text: ""
    layer: HUD
    size: [620, 60]
    hotspot: bottom-center
    font size: 20
    color: "#f6e7d2"
    outline: "#2a1f38"
    align: center
    vertical align: bottom
  Wick: {sprite: ../sprites/wick.yaml, animation: Stand side}

backdrops:
  - {at: [0, 0], image: ../sprites/night.png, layer: Ground}
instances:
  - {object: Title, at: [320, 14]}
  - {object: Load error, at: [320, 378]}
  - {object: Wick, at: [34, 166]}

functions:
  # Rows are named "1" to "3" for playing and "-1" to "-3" for erasing, so Val gives the slot.
  Build the slots:
    events:
      - then: |
          Menu page("Slots")
          Set menu heading("Slots", "")
      - if: For Number from 1 to 3
        then: Slot row(Str$(Number), Number)
      - then: |
          Menu button("Erase a game")
          Enable menu item("Erase a game", Count(Summaries))
          Menu button("Options")
          Menu page("Erase a game")
      - if: For Number from 1 to 3 and Slot Number exists
        then: Slot row(Str$(-Number), Number)
      - then: Menu back button("Back")

  Slot row:
    parameters: {Name: "", Number: 0}
    events:
      - then: |
          Menu button(Name)
          Set menu caption(Name, Number + " · " + If(Slot Number exists, Entry$(Summaries, Number), "New game"))

events:
  - if: Start of frame
    then: |
      Play music "../sounds/deep.ogg"
      Fade in over 20 ticks
      Set Menu Y to 0.58
      Build the options()
      Menu page("Erase it for good?")
      Menu back button("Keep it")
      Menu button("Erase it")
      Build the slots()
      Open menu("Slots")
  - then: Emit 0.1 "Fireflies" at (160, 150)

  - if: On signal "menu chosen"
    events:
      - if: Val(Menu choice) > 0
        then: |
          Set Slot to Val(Menu choice)
          Close menu()
          Fade to "#1c1838" over 15 ticks
          Wait 15 ticks
        events:
          - if: Slot Slot exists
            then: Load the game from slot Slot
            else: Jump to frame "village.yaml"
      - else if: Val(Menu choice) < 0
        then: |
          Set Slot to erase to -Val(Menu choice)
          Set menu heading("Erase it for good?", "Erase game " + Slot to erase + " for good?")
          Open menu("Erase it for good?")
      - else if: Menu choice = "Erase it"
        then: |
          Delete slot Slot to erase
          Remove entry Slot to erase from Summaries
          Close menu()
          Build the slots()
          Open menu("Slots")

  - if: On signal "load failed"
    then: |
      (Load error) Set text to SlotError$
      Fade in over 15 ticks
      Open menu("Slots")
