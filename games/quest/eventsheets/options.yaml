# The keys, and the volumes that the title and the pause menu share.
include: look.yaml

players:
  Player 1:
    {left: [Left, A], right: [Right, D], up: [Up, W], down: [Down, S], fire 1: [Z, Space], fire 2: [X, E]}

globals: {Music level: 70, Sound level: 100}
saved: [Music level, Sound level]

functions:
  Build the options:
    events:
      - then: |
          Menu page("Options")
          Menu slider("Music", Music level, 0, 100, 10)
          Menu slider("Sounds", Sound level, 0, 100, 10)
          Menu back button("Back")
          Use the volumes()

  Use the volumes:
    events:
      - then: |
          Set music volume to Music level
          Set sample volume to Sound level

events:
  - if: On signal "menu changed"
    then: |
      Set Music level to Menu item value("Music")
      Set Sound level to Menu item value("Sounds")
      Use the volumes()
      Play sample "../sounds/blip.wav"
  - if: On signal "menu moved"
    then: Play sample "../sounds/blip.wav"
  - if: On signal "menu chosen"
    then: Play sample "../sounds/blip.wav" at pitch 1.5
