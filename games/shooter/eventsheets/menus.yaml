# The look of the menus and the words, and the volumes that the title and the pause menu share.
include: std:menu

globals:
  Music level: 70
  Sound level: 80
saved: [Music level, Sound level]

objects:
  # The rows are tall enough for a thumb.
  Overlay settings: {values: {Overlay scale: 1}}
  Menu settings: {values: {Menu Y: 0.62, Menu gap: 8, Menu pause keys: [Escape, Enter, P]}}
  Menu box: {size: [320, 52], corners: 26, color: "#0a0c22d8", outline: "#28386a"}
  Menu focus: {size: [320, 52], corners: 26, color: "#14506a", outline: "#80ecff"}
  Menu heading: {color: "#ffc93c", font size: 40}
  Menu centre text: {font size: 24}
  Menu left text: {font size: 24}
  Menu right text: {font size: 22}
  Menu track: {background: "#4a6090"}
  Menu knob: {circle: 10, color: "#ffffff"}

  Heading:
    {text: "", font size: 40, bold: true, color: "#ffc93c", outline: "#0a0c22", align: center, layer: HUD, is: Notice}
  Line:
    {text: "", font size: 22, bold: true, color: "#d8ecf8", outline: "#0a0c22", align: center, layer: HUD, is: Notice}

functions:
  Menu volume sliders:
    events:
      - then: |
          Menu slider("Music", Music level, 0, 100, 10)
          Menu slider("Sounds", Sound level, 0, 100, 10)
  Apply the volumes:
    events:
      - then: |
          Set music volume to Music level
          Set sample volume to Sound level

events:
  - if: Start of frame
    then: Apply the volumes()
  - if: On signal "menu changed"
    then: |
      Set Music level to Menu item value("Music")
      Set Sound level to Menu item value("Sounds")
      Apply the volumes()
      Play sample "../sounds/menu.wav"
  - if: On signal "menu moved"
    then: Play sample "../sounds/menu.wav"
  - if: On signal "menu chosen"
    then: Play sample "../sounds/menu.wav" at volume 100 and pitch 1.5
    events:
      - if: Menu choice = "Back to title"
        then: Go to("main")
