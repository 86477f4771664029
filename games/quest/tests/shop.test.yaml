# Buying a tart, and eating it from the bag. The press that talks does not swing.
frame: ../frames/village.yaml
globals: {Entry X: 264, Entry Y: 104, Buttons: 12, Hearts: 1, Bag: {needle: 1}, Heard: [snail]}
never: NObjects("Slash") > 0
steps:
  - {ticks: 30, do: Set Dialogue speed to 0}
  - {do: End dialogue(), ticks: 4}
  - {press: fire 1, expect: Dialogue line = "shop"}
  - press: up
  - {press: fire 1, expect: Dialogue line = "too dear" and Buttons = 12}
  - {press: fire 1, ticks: 4}
  - press: fire 1
  - press: down
  - {press: fire 1, expect: Bag has the key "tart" and Buttons = 2}
  - {press: fire 1, ticks: 4}
  - press: fire 2
  - {press: down, expect: Menu focused = "tart" and ("Card") is visible}
  - press: fire 1
  - {press: fire 1, expect: Hearts = 4 and Bag does not have the key "tart"}
