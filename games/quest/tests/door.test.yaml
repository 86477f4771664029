# The tower's door takes the key, and then stays open.
frame: ../frames/meadow.yaml
globals: {Entry heading: 90, Entry X: 160, Entry Y: 50}
steps:
  - do: (Foe) Destroy
  - {hold: up, until: Dialogue open is on, within: 30, expect: Dialogue line = "door"}
  - do: [End dialogue(), Start dialogue("get key"), End dialogue()]
  - {hold: down, ticks: 10}
  - {hold: up, until: Dialogue open is on, within: 30, expect: Bag does not have the key "key"}
  - do: End dialogue()
  - {hold: up, until: FrameName$ = "hall", within: 60}
  - {hold: down, until: FrameName$ = "meadow", within: 60, expect: NObjects("Door") = 0}
