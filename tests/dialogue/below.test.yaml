# An offer takes a new press from the events above the sheet too, and leaves a held one alone.
frame: below.yaml
steps:
  - {hold: fire 1, ticks: 2}
  - {do: Set Near on, hold: fire 1, ticks: 3, expect: Jumps = 1 and Held = 5}
  - ticks: 1
  - {press: fire 1, ticks: 20, expect: Dialogue open is on and Jumps = 1 and Held = 5}
  - {do: Set Near off, press: fire 1, ticks: 4, expect: Dialogue open is off}
  - {press: fire 1, expect: Jumps = 2}
