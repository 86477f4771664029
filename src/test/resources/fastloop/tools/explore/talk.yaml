# No sentence names the control that starts the talk, and the talk pauses the game.
include: std:dialogue
globals: {Won: 0}
records:
  Dialogue:
    first: {Text: "What has keys but no locks?", Choices: {A door: "", A piano: second}}
    second: {Text: "What has a neck but no head?", Choices: {A goose: "", A bottle: right}}
    right: {Text: You may pass., Signal: open}
events:
  - then: Offer dialogue("first")
  - if: On signal "dialogue signal"
    then: Set Won to 1
