# Cut bushes, beaten beetles and an unlocked door are as Wick left them.
frame: ../frames/meadow.yaml
globals: {Entry heading: 90, Entry X: 160, Entry Y: 150}
steps:
  - do: |
      Set entry "needle" in Bag to 1
      (Wick) Set position at (40, 58)
      (Beetle) Set Sight to 0
  - {press: fire 1, ticks: 20, played: cut.wav}
  - {if: X("Beetle") > 160, do: (Beetle) Set Wounds to 2, ticks: 2}
  - expect: &changed NObjects("Stump") = 3 and NObjects("Beetle") = 2
  - do: (Wick) Set position at (10, 100)
  - {hold: left, until: FrameName$ = "pond", within: 40}
  - {hold: right, until: FrameName$ = "meadow", within: 40, expect: *changed}

  - do: [(Foe) Destroy, '(Wick) Set position at (160, 50)']
  - {hold: up, until: Dialogue open is on, within: 30, expect: Dialogue line = "door"}
  - do: [End dialogue(), Start dialogue("get key"), End dialogue()]
  - {hold: down, ticks: 10}
  - {hold: up, until: Dialogue open is on, within: 30, expect: Bag does not have the key "key"}
  - {do: End dialogue(), hold: up, until: FrameName$ = "hall", within: 60}
  - {hold: down, until: FrameName$ = "meadow", within: 60, expect: NObjects("Door") = 0}
