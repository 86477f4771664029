# Pip and the Fallen Stars: the title screen. The levels and the ending are in adventure/.
include: [../eventsheets/adventure/night.yaml]

instances:
  - {object: Heading, at: [320, 50], text: Pip and the Fallen Stars}
  - {object: Line, at: [320, 112], text: Three stars fell in the night. Bring them home!}
  - {object: Prompt, at: [320, 180], text: Press Enter or Space}
  - {object: Line, at: [320, 334], text: "Arrows: run and climb      Space: jump      X: throw      Esc: pause"}
  - {object: Star, at: [90, -20]}
  - {object: Star, at: [220, -110]}
  - {object: Star, at: [330, -200]}

events:
  # The stars fall behind the words, again and again.
  - then: (Star) Move by (-0.3, 0.9)
  - if: Y("Star") > 250
    then: (Star) Move by (90, -270)

  - if: Upon pressing "Enter" or ("Player 1") pressed fire 1
    then: |
      Reset the globals
      Jump to frame "adventure/meadow.yaml"
