# A knight who dashes and leaps. Play it with:  ./fastloop run frames/leap.yaml
# The rules are in the included sheet; this file only says what stands where.
title: Leap
rate: 50
size: [3200, 2400]
window: [800, 600]
zoom: 0.25
include: [../eventsheets/leap.yaml]

# Positions on the pinned layers are the window's; on Main they are four times as large.
layers:
  Scenery: {pinned: true}
  Main: {}
  HUD: {pinned: true}

objects:
  Controls:
    text: "Click: leap there          Space: dash          Arrows: walk"
    layer: HUD
    font size: 18
    color: "#f4e8d0"
    align: center

backdrops:
  - {at: [0, 0], image: ../sprites/leap/meadow.png, layer: Scenery, type: none}

instances:
  - {object: Knight, at: [400, 1600]}
  - {object: Mesa, at: [2200, 1300]}
  - {object: Slime, at: [1200, 1280]}
  - {object: Slime, at: [1440, 1360]}
  - {object: Slime, at: [1640, 1840]}
  - {object: Slime, at: [1880, 1920]}
  - {object: Slime, at: [1680, 2080]}
  - {object: Slime, at: [720, 2040]}
  - {object: Slime, at: [2760, 2040]}
  - {object: Controls, at: [400, 564]}
  - {object: Tally, at: [14, 8], layer: HUD}
  - {object: Notice, at: [400, 8], layer: HUD}
