# Hatch Trick: a penguin slides on ice, and bumps eggs into their nests.
#
#   frames/main.yaml           this title
#   frames/nests.yaml          the level menu
#   frames/pond.yaml           plays any level
#   frames/ending.yaml         the parade of chicks
#
#   eventsheets/levels.yaml    the levels, drawn as text: add yours there
#   eventsheets/legend.yaml    what each character of a level means
#   eventsheets/build.yaml     turns a level's text into squares and pieces
#   eventsheets/slide.yaml     the rules
#   eventsheets/undo.yaml      undo and restart
#   eventsheets/controls.yaml  what keys, gamepads, swipes and taps do
#   eventsheets/effects.yaml   the sounds, animations and particles of a move
#   eventsheets/hud.yaml       the texts and buttons round the pond, and the pause menu
#   eventsheets/hatch.yaml     the end of a level
#   eventsheets/progress.yaml  the saved scores, and which levels are open
#   eventsheets/screen.yaml    what all frames share: the window, keys, taps, music and looks

title: Hatch Trick
include: [../eventsheets/screen.yaml, ../eventsheets/progress.yaml]

objects:
  Logo: {image: ../sprites/logo.png, hotspot: center}
  Penguin: {sprite: ../sprites/penguin.yaml}
  Egg: {sprite: ../sprites/egg.yaml}
  Menu settings: {values: {Menu Y: 0.815}}

backdrops:
  - {at: [0, 0], image: ../sprites/shore.png, type: none}
  - {at: [120, 85], image: ../sprites/nest.png, type: none}

instances:
  - {object: Logo, at: [90, -30]}
  - {object: Penguin, at: [-20, 93], animation: Slide right}
  - {object: Egg, at: [70, 94]}

events:
  - if: Start of frame
    then: |
      Menu page("Title")
      Set menu heading("Title", "")
      Menu button("Play")
      Add volume sliders()
      Open menu("Title")

  # The title shows the whole idea of the game.
  - if: Start of frame
    then: |
      (Logo) Tween Y to 38 over 1 second using "bounce out"
      (Penguin) Tween X to 54 over 1 second using "quad in"
      Wait 1 second
      Play sample "../sounds/knock.wav"
      (Penguin) Change animation to "Stand"
      (Egg) Tween X to 130 over 0.7 seconds using "quad out"
      Wait 0.7 seconds
      (Egg) Change animation to "Wobble"

  # A new player has no level to choose yet.
  - if: |
      On signal "menu chosen"
      Menu choice = "Play"
    events:
      - if: Levels solved() = 0
        then: Jump to frame "pond.yaml"
        else: |
          Set Level to Next unsolved level(0)
          Jump to frame "nests.yaml"
