# Level 1: slopes, one-way planks and slimes.
include: [../../eventsheets/adventure.yaml]
size: [1600, 272]

backdrops:
  # Scenery
  - {at: [0, 0], image: ../../sprites/adventure/meadow-sky.png, layer: Sky, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/clouds.png, layer: Far, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/meadow-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/meadow-near.png, layer: Near, type: none}
  - {at: [8, 160], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [196, 160], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [372, 128], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [716, 160], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [1020, 80], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [1470, 160], image: ../../sprites/adventure/tree.png, type: none}
  - {at: [80, 216], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [330, 184], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [540, 216], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [850, 216], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [1230, 152], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [1420, 216], image: ../../sprites/adventure/flowers.png, type: none}
  - {at: [1540, 216], image: ../../sprites/adventure/flowers.png, type: none}
  # Ground
  - {at: [0, 224], image: ../../sprites/adventure/meadow-ground.png, tiled: [256, 48]}
  - {at: [256, 192], image: ../../sprites/adventure/slope-up.png}
  - {at: [320, 192], image: ../../sprites/adventure/meadow-ground.png, tiled: [128, 80]}
  - {at: [448, 192], image: ../../sprites/adventure/slope-down.png}
  - {at: [512, 224], image: ../../sprites/adventure/meadow-ground.png, tiled: [96, 48]}
  - {at: [656, 224], image: ../../sprites/adventure/meadow-ground.png, tiled: [304, 48]}
  - {at: [960, 144], image: ../../sprites/adventure/meadow-ground.png, tiled: [128, 128]}
  - {at: [1216, 160], image: ../../sprites/adventure/meadow-ground.png, tiled: [64, 112]}
  - {at: [1280, 160], image: ../../sprites/adventure/slope-down.png}
  - {at: [1344, 192], image: ../../sprites/adventure/slope-down.png}
  - {at: [1408, 224], image: ../../sprites/adventure/meadow-ground.png, tiled: [192, 48]}
  # One-way planks
  - {at: [352, 152], image: ../../sprites/adventure/plank.png, tiled: [64, 7], type: platform}
  - {at: [896, 184], image: ../../sprites/adventure/plank.png, tiled: [64, 7], type: platform}
  - {at: [912, 144], image: ../../sprites/adventure/plank.png, tiled: [48, 7], type: platform}
  - {at: [1120, 152], image: ../../sprites/adventure/plank.png, tiled: [64, 7], type: platform}

instances:
  - {object: Pip, at: [48, 223]}
  - {object: Star, at: [1560, 200]}
  - {object: Checkpoint, at: [688, 223]}
  - {object: Checkpoint, at: [1236, 159]}
  - {object: Spikes, at: [784, 216]}
  - {object: Spikes, at: [800, 216]}
  - {object: Heart, at: [984, 128]}
  - {object: Slime, at: [384, 191]}
  - {object: Slime, at: [556, 223], values: {Range: 32}}
  - {object: Slime, at: [900, 223], values: {Range: 40}}
  - {object: Slime, at: [1040, 143], values: {Range: 32}}
  - {object: Beetle, at: [1464, 223]}
  - {object: Hint, at: [280, 118], text: "Jump on slimes, or throw with X"}
  - {object: Hint, at: [900, 112], text: "Jump up through planks"}
  - {object: Hint, at: [1440, 168], text: "Never jump on spines!"}
  - {object: Coin, at: [120, 212]}
  - {object: Coin, at: [140, 212]}
  - {object: Coin, at: [160, 212]}
  - {object: Coin, at: [272, 202]}
  - {object: Coin, at: [296, 190]}
  - {object: Coin, at: [368, 140]}
  - {object: Coin, at: [384, 140]}
  - {object: Coin, at: [400, 140]}
  - {object: Coin, at: [612, 188]}
  - {object: Coin, at: [632, 176]}
  - {object: Coin, at: [652, 188]}
  - {object: Coin, at: [780, 184]}
  - {object: Coin, at: [800, 172]}
  - {object: Coin, at: [820, 184]}
  - {object: Coin, at: [928, 170]}
  - {object: Coin, at: [1136, 138]}
  - {object: Coin, at: [1152, 138]}
  - {object: Coin, at: [1168, 138]}
  - {object: Coin, at: [1312, 162]}
  - {object: Coin, at: [1344, 178]}
  - {object: Coin, at: [1376, 194]}

events:
  - if: Start of frame
    then: |
      Call Announce("1. Clover Meadow")
      Play music "../../sounds/adventure/meadow.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "mine.yaml"
