# Slots are apart from each other, keep the rooms that Wick is not in, and can be erased.
frame: ../frames/main.yaml
steps:
  - {press: Enter, until: FrameName$ = "village", within: 30}
  - do: [(Bush) Destroy, Set Buttons to 7, Jump to frame "../frames/meadow.yaml"]
    ticks: 3
  - press: P
  - press: up
  - {press: Enter, expect: 'Entry$(Summaries, 1) = "Beetle Meadow · 0 items · 0:00"'}

  - press: down
  - {press: Enter, until: FrameName$ = "village", within: 30, expect: Buttons = 0 and NObjects("Bush") > 0}
  - press: P
  - press: up
  - press: Enter

  - {press: Enter, until: FrameName$ = "meadow", within: 30, expect: Buttons = 7}
  - {ticks: 1, expect: The game is not paused}
  - {do: Jump to frame "../frames/village.yaml", ticks: 3, expect: NObjects("Bush") = 0}

  - {do: Restart the application, ticks: 2}
  - do: Focus menu item("Erase a game")
  - press: Enter
  - press: Enter
  - press: down
  - {press: Enter, expect: Slot 1 does not exist and Slot 2 exists and Count(Summaries) = 1}
