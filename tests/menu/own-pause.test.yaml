# A menu over the game's own pause neither ends that pause early nor makes it last for ever.
frame: own-pause.yaml
steps:
  - ticks: 8
  - press: Escape
  - {press: Escape, ticks: 5, expect: Menu showing = "" and Played = 5}
  - {until: Played = 10, within: 20}

  # If the pause ends under the menu, the menu pauses a tick later.
  - {do: [Set Played to 0, Restart the current frame], ticks: 9}
  - {press: Escape, ticks: 60, expect: Menu showing = "Paused" and Played <= 7}
  - {press: Escape, until: Played = 20, within: 20}
