# The hearts, the buttons, and a line that names the room.
objects:
  Life:
    layer: HUD
    values: {Life number: 0, X scale: 3, Y scale: 3}
    animations:
      Full: {strip: ../sprites/hearts.png, cell: [10, 8], images: [0]}
      Empty: {strip: ../sprites/hearts.png, cell: [10, 8], images: [1]}
  Purse: {sprite: ../sprites/items.yaml, animation: purse, layer: HUD, values: {X scale: 2, Y scale: 2}}
  Purse count: {text: "", layer: HUD, font size: 24, bold: true, color: "#ffd45e", outline: "#2a1f38"}
  Banner:
    {text: "", layer: HUD, font size: 24, bold: true, color: "#fffaf0", outline: "#2a1f38", align: right}

backdrops:
  - {at: [2, 2], size: [246, 32], corners: 12, color: "#2a1f38b0", layer: HUD, type: none}
instances:
  - {object: Purse, at: [188, 18]}
  - {object: Purse count, at: [206, 1]}
  - {object: Banner, at: [630, 1]}

functions:
  Announce:
    parameters: {Words: ""}
    events:
      - then: |
          (Banner) Set text to Words
          (Banner) Set Opacity to 1
          (Banner) Tween Opacity to 0 over 4 seconds using "expo in"

events:
  # The strip has room for five hearts.
  - if: Start of frame and For Place from 1 to 5
    then: |
      Create ("Life") at (Place * 30 - 24, 6)
      Set Life number to Place
  - if: On signal "room entered"
    then: Announce(Title of Rooms(FrameName$))

  # Shopping and eating happen in a pause.
  - group: Counting
    runs when paused: true
    events:
      - then: |
          (Life) Change animation sequence to If(Life number <= Hearts, "Full", "Empty")
          (Life) Set Opacity to If(Life number <= Most hearts, 1, 0)
          (Purse count) Set text to Buttons
