# The ending: the stars go back to the sky.
include: [../../eventsheets/adventure/night.yaml]

objects:
  Tally: {text: "", font size: 20, bold: true, outline: "#261c36", align: center, layer: Words}

instances:
  - {object: Heading, at: [320, 84], text: The stars are home!}
  - {object: Tally, at: [320, 146]}
  - {object: Prompt, at: [320, 200], text: Press Enter}
  - {object: Line, at: [320, 334], text: The end. Thank you for playing!}
  - {object: Star, at: [100, 170]}
  - {object: Star, at: [160, 150]}
  - {object: Star, at: [220, 190]}

events:
  - if: Start of frame
    then: |
      (Tally) Set text to "Coins: " + Coins + "      Time: " + Time played() + "      Faints: " + Faints
  - then: |
      (Star) Set Y to Lerp(Y, 24, 0.02)
      (Pip) Set Y to 151 - Max(0, 14 * Sin(Tick * 7))
  - if: Upon pressing "Enter"
    then: Jump to frame "../adventure.yaml"
