# A wizard and two squires among shamans, ghosts and golems. The rules are in
# eventsheets/chain-spells.yaml.
title: Chain spells
include: [../eventsheets/chain-spells.yaml]

objects:
  Status: {text: "", layer: HUD, size: [960, 30], font size: 17, bold: true, color: "#ffe9a8", background: "#1c1a2ecc", align: center, vertical align: center}
  Keys: {text: "", layer: HUD, size: [960, 36], font size: 17, background: "#1c1a2ecc", align: center, vertical align: center}

backdrops:
  - {at: [0, 0], image: ../sprites/arena/moor.png, layer: Floor, type: none}

events:
  - then: |
      (Status) Set text to "Golems are immune, and unseen ghosts escape the frost.      Mana Burns: " + NObjects("Burn") + "      Chain Frosts: " + NObjects("Frost")

instances:
  - {object: Status, at: [0, 0]}
  - object: Keys
    at: [0, 564]
    text: "Left click: Mana Burn      Right click: Chain Frost      Space: a storm of both      Arrows or WASD: walk"
  - {object: Marker, at: [0, 0]}
  - {object: Wizard, at: [960, 580]}
  - {object: Squire, at: [830, 640]}
  - {object: Squire, at: [1090, 640]}
  - {object: Shaman, at: [210, 240]}
  - {object: Shaman, at: [270, 430]}
  - {object: Shaman, at: [280, 1000]}
  - {object: Shaman, at: [450, 870]}
  - {object: Shaman, at: [460, 240]}
  - {object: Shaman, at: [550, 430]}
  - {object: Shaman, at: [630, 230]}
  - {object: Shaman, at: [720, 880]}
  - {object: Shaman, at: [930, 970]}
  - {object: Shaman, at: [1100, 330]}
  - {object: Shaman, at: [1320, 810]}
  - {object: Shaman, at: [1370, 270]}
  - {object: Shaman, at: [1370, 510]}
  - {object: Shaman, at: [1370, 1010]}
  - {object: Shaman, at: [1470, 670]}
  - {object: Shaman, at: [1520, 420]}
  - {object: Shaman, at: [1540, 990]}
  - {object: Shaman, at: [1640, 760]}
  - {object: Shaman, at: [1790, 860]}
  - {object: Ghost, at: [130, 870]}
  - {object: Ghost, at: [530, 650]}
  - {object: Ghost, at: [540, 1020]}
  - {object: Ghost, at: [720, 400]}
  - {object: Ghost, at: [1100, 1010]}
  - {object: Ghost, at: [1130, 840]}
  - {object: Golem, at: [200, 670]}
  - {object: Golem, at: [880, 320]}
  - {object: Golem, at: [1540, 250]}
  - {object: Golem, at: [1720, 470]}
  - {object: Golem, at: [1740, 240]}
