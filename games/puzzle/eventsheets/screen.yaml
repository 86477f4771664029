# What all frames share: the window, keys and taps, the music, and the look of buttons and menus.

include: std:menu

# A square suits a phone held either way. Pinned layers are measured in the window's pixels.
size: [180, 180]
window: [540, 540]
zoom: 3
background: "#10132e"
layers:
  HUD: {pinned: true}

players:
  Player 1:
    left: [Left, A]
    right: [Right, D]
    up: [Up, W]
    down: [Down, S]
    fire 1: Space
    fire 2: [Z, Backspace]  # undo
    fire 3: R               # restart

# On a phone, swipes are the directions. The picture has buttons of its own for all else.
touch: {swipes: true, buttons: false}

globals:
  Music level: 60
  Sound level: 80
  Tapping: false  # a finger or the mouse is down, and has not swiped
saved: [Music level, Sound level]

objects:
  Heading: {text: "", layer: HUD, markup: true, font size: 28, bold: true, outline: "#10132e", vertical align: center}
  Caption:
    {text: "", layer: HUD, markup: true, font size: 23, color: "#dfe8ff", outline: "#10132e",
     size: [510, 64], hotspot: center, align: center, vertical align: center}
  Button:
    {text: "", layer: HUD, markup: true, font size: 24, bold: true, size: [164, 60], hotspot: center,
     background: "#363c7a", border: "#5a66b0", border width: 3, corners: 14,
     align: center, vertical align: center, values: {Job: ""}}

  Overlay settings: {values: {Overlay scale: 1}}
  Menu box: {size: [340, 54], corners: 14, color: "#363c7a", outline: "#5a66b0", outline width: 3, smooth: true}
  Menu focus: {size: [340, 54], corners: 14, color: "#c93a55", outline: "#ffd0c8", outline width: 3, smooth: true}
  Menu heading: {font size: 44, size: [500, 70]}
  Menu centre text: {font size: 26}
  Menu left text: {font size: 24}
  Menu right text: {font size: 22}
  Menu track: {size: [130, 8]}
  Menu knob: {circle: 11, color: "#ffffff", smooth: true}

particles:
  Snowfall:
    {size: 1, color: "#dfe8ff", opacity: [0, 0.8, 0.8, 0], area: [220, 200], order: 500,
     life: [3 seconds, 5 seconds], speed: [0.1, 0.25], angle: [235, 265]}
  Confetti:
    {box: [3, 2], random color: ["#e8485a", "#ffd75e", "#4fe8b0", "#ffffff"], spin: [-15, 15], order: 500,
     life: [50, 80], speed: [1, 3], angle: [50, 130], gravity: 0.06, drag: 0.04}

functions:
  Add volume sliders:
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
    then: |
      Apply the volumes()
      Play music "../sounds/waltz.ogg"
      Fade in over 0.3 seconds

  - then: Emit 0.15 "Snowfall" at (100, 70)

  # A tap counts when the finger lifts, so that a swipe may start on a button.
  - if: User clicks with left button
    then: Set Tapping on
  - if: |
      For each Way$ in ["left", "right", "up", "down"]
      Any player pressed Way$
    then: Set Tapping off
  - if: Tapping is on and User releases left button
    then: |
      Set Tapping off
      Raise signal "tapped"
  - if: |
      On signal "tapped"
      Mouse pointer is over ("Button")
    then: |
      (Button) Set scale to 0.9
      (Button) Tween scale to 1 over 0.2 seconds using "back out"
      (Button) Raise signal "button pressed"

  - if: On signal "menu moved"
    then: Play sample "../sounds/tick.wav"
  - if: On signal "menu chosen"
    then: Play sample "../sounds/tick.wav" at pitch 1.5
  - if: On signal "menu changed"
    events:
      - if: Menu choice = "Music"
        then: Set Music level to Menu value
      - if: Menu choice = "Sounds"
        then: Set Sound level to Menu value
      - then: |
          Apply the volumes()
          Play sample "../sounds/tick.wav"
