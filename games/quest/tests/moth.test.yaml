# Without a candle there is none to give, and a scolded King stays away from supper.
frame: ../frames/loft.yaml
globals: {Entry X: 160, Entry Y: 170}
steps:
  - do: [Set Dialogue speed to 0, Start the fight(), Set King wounds to King health]
    until: Dialogue open is on
    within: 130
    expect: Count(Dialogue choices) = 2
  - press: down
  - {press: fire 1, expect: Dialogue line = "moth scolded"}
  - {press: fire 1, expect: Bag has the key "flame"}
  - {do: Jump to frame "../frames/ending.yaml", ticks: 2, expect: NObjects("Guest") = 0}
