# Supper. Whether the Moth King comes depends on what Wick said to him.
include: [../eventsheets/options.yaml, ../eventsheets/progress.yaml, ../eventsheets/people.yaml]
size: [320, 192]

touch: {Escape: false}

objects:
  Wick: {sprite: ../sprites/wick.yaml, animation: Cheer}
  Guest: {sprite: ../sprites/moth.yaml}
  Candle: {sprite: ../sprites/items.yaml, animation: candle, visible: false}
  Firelight: {image: ../sprites/glow.png, hotspot: center, layer: Darkness, blend: add}
  Heading: {text: Supper at last, layer: HUD, font size: 40, bold: true, color: "#ffd45e", outline: "#2a1f38", align: center}
  Last words:
    {text: "", layer: HUD, size: [600, 70], hotspot: top-center, font size: 23, color: "#fffaf0", outline: "#2a1f38",
     align: center, visible characters: 0}

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground}
  - {at: [22, 72], image: ../sprites/house.png}
  - {at: [250, 80], image: ../sprites/house.png}
  - {at: [0, 0], size: [320, 192], color: "#4c4488", layer: Darkness}
instances:
  - {object: Guest, at: [198, 116]}
  - {object: Candle, at: [198, 112]}
  - {object: Gran, at: [138, 116]}
  - {object: Pot, at: [160, 130], animation: Hot}
  - {object: Toad, at: [114, 138], animation: Hatted}
  - {object: Snail, at: [212, 146]}
  - {object: Wick, at: [140, 146]}
  - {object: Firelight, at: [160, 120]}
  - {object: Heading, at: [320, 6]}
  - {object: Last words, at: [320, 62]}

events:
  - if: Start of frame
    then: |
      Play music "../sounds/home.ogg"
      Fade in over 1 second
      Set entry Slot in Summaries to "Supper at last · " + Time played()
    events:
      - if: Heard contains "moth candle"
        then: |
          (Last words) Set text to "The Moth King brought his own candle, and flew home in the dark for the very first time."
          (Candle) Reappear
      - else if: Heard contains "moth invited" or Heard contains "moth relents"
        then: (Last words) Set text to "The Moth King had three bowls, and fell asleep by the fire. He has come every night since."
        else: |
          (Last words) Set text to "The soup was very good. But Wick kept looking up at the dark tower, and set one bowl aside."
          (Guest) Destroy
      - then: |
          Wait 5 seconds
          (Heading) Set text to "The end, in " + Time played()
          Set Menu Y to 0.9
          Menu page("The end")
          Set menu heading("The end", "")
          Menu button("Back to the title")
          Open menu("The end")
  - if: On signal "menu chosen"
    then: Restart the application

  - then: |
      (Last words) Add 0.6 to Visible characters
      (Firelight) Set scale to 1.2 + Sin(Tick * 6) / 40
      (Wick) Set Y to Y at creation("Wick") - Max(0, 5 * Sin(Tick * 7))
      Emit 0.3 "Embers" at (0, -16) from ("Pot")
      Emit 0.1 "Fireflies" at (160, 96)
