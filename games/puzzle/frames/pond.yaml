# Plays the level whose number is in "Level". To try one out:
#   fastloop run frames/pond.yaml --set Level=7
# The pond is built afresh whenever you save a change to its rows.

include:
  - ../eventsheets/build.yaml
  - ../eventsheets/slide.yaml
  - ../eventsheets/undo.yaml
  - ../eventsheets/controls.yaml
  - ../eventsheets/effects.yaml
  - ../eventsheets/hud.yaml
  - ../eventsheets/hatch.yaml

backdrops:
  - {at: [0, 0], image: ../sprites/night.png, type: none}
