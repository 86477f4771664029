# The pause menu switches the music, and quits.
frame: ../../frames/adventure.yaml
steps:
  - {press: Enter, expect: FrameName$ = "meadow"}
  - {press: Escape}
  - {press: down}
  - {press: down}
  - {press: Enter, expect: MusicVolume = 0}
  - {press: Enter, expect: MusicVolume = 100}
  - {press: up}
  - {press: up}
  - {press: up}
  - {press: Enter, expect: FrameName$ = "adventure"}
