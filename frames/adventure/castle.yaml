# Level 3: springs, clouds, and the King, who has the last star.
include: [../../eventsheets/adventure.yaml]
size: [1360, 400]

backdrops:
  # Scenery
  - {at: [0, 0], image: ../../sprites/adventure/castle-sky.png, layer: Sky, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/towers.png, layer: Far, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/cloud-sea.png, layer: Near, type: none}
  - {at: [12, 308], image: ../../sprites/adventure/banner.png, type: none}
  - {at: [300, 212], image: ../../sprites/adventure/banner.png, type: none}
  - {at: [950, 132], image: ../../sprites/adventure/banner.png, type: none}
  - {at: [1040, 164], image: ../../sprites/adventure/banner.png, type: none}
  - {at: [1176, 164], image: ../../sprites/adventure/banner.png, type: none}
  - {at: [1310, 164], image: ../../sprites/adventure/banner.png, type: none}
  # Ramparts
  - {at: [0, 352], image: ../../sprites/adventure/rampart.png, tiled: [176, 32]}
  - {at: [192, 256], image: ../../sprites/adventure/rampart.png, tiled: [144, 32]}
  - {at: [464, 256], image: ../../sprites/adventure/rampart.png, tiled: [144, 32]}
  - {at: [880, 176], image: ../../sprites/adventure/rampart.png, tiled: [96, 32]}
  - {at: [1024, 208], image: ../../sprites/adventure/rampart.png, tiled: [336, 32]}
  - {at: [1344, 48], image: ../../sprites/adventure/bricks.png, tiled: [16, 160]}
  # One-way clouds
  - {at: [368, 256], image: ../../sprites/adventure/cloud.png, type: platform}
  - {at: [624, 160], image: ../../sprites/adventure/cloud.png, type: platform}
  - {at: [1072, 164], image: ../../sprites/adventure/cloud.png, type: platform}
  - {at: [1232, 164], image: ../../sprites/adventure/cloud.png, type: platform}

instances:
  - {object: Pip, at: [48, 351]}
  - {object: Checkpoint, at: [484, 255]}
  - {object: Checkpoint, at: [912, 175]}
  - {object: Coil, at: [152, 351]}
  - {object: Coil, at: [588, 255]}
  - {object: Heart, at: [1264, 150]}
  - {object: Raft, at: [696, 160], values: {TravelX: 128}}
  - {object: Slime, at: [290, 255], values: {Range: 32}}
  - {object: Bat, at: [400, 200]}
  - {object: Beetle, at: [544, 255], values: {Range: 20}}
  - {object: Bat, at: [784, 104]}
  - {object: King, at: [1184, 207]}
  - {object: Hint, at: [88, 304], text: "Springs throw you high"}
  - {object: Hint, at: [944, 112], text: "The King has the last star"}
  - {object: Coin, at: [152, 300]}
  - {object: Coin, at: [156, 270]}
  - {object: Coin, at: [168, 240]}
  - {object: Coin, at: [384, 242]}
  - {object: Coin, at: [400, 242]}
  - {object: Coin, at: [416, 242]}
  - {object: Coin, at: [590, 200]}
  - {object: Coin, at: [596, 170]}
  - {object: Coin, at: [610, 140]}
  - {object: Coin, at: [744, 146]}
  - {object: Coin, at: [784, 146]}
  - {object: Coin, at: [824, 146]}
  - {object: Coin, at: [1088, 150]}
  - {object: Coin, at: [1104, 150]}
  - {object: Coin, at: [1120, 150]}

events:
  - if: Start of frame
    then: |
      Call Announce("3. Cloud Castle")
      Play music "../../sounds/adventure/castle.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "ending.yaml"
