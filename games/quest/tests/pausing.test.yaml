# The pause menu neither cuts a talk short nor opens under a fade.
frame: ../frames/loft.yaml
globals: {Entry X: 160, Entry Y: 170, Bag: {tart: 1}}
steps:
  - {ticks: 1, do: Start dialogue("moth beaten")}
  - press: P
  - {press: down, expect: Menu focused = "Options"}
  - {press: P, expect: Dialogue line = "moth beaten"}
  - {do: End dialogue(), ticks: 3}

  - {do: Set Hearts to 0, ticks: 80}
  - {press: P, until: Hearts = 4, within: 10}

  # The bag opens on the very tick on which Wick would leave.
  - {do: (Wick) Set Y to 196, press: fire 2, ticks: 20, expect: Menu showing = "Bag" and FrameName$ = "loft"}
  - {press: fire 2, ticks: 3}
  - {press: P, until: FrameName$ = "hall", within: 10, never: Menu showing <> ""}
  - {press: P, expect: Menu showing = "Paused"}
