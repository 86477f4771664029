# Level 2: ladders, and lifts over lava.
include: [../../eventsheets/adventure.yaml]
size: [1328, 400]

backdrops:
  # Scenery
  - {at: [0, 0], image: ../../sprites/adventure/mine-sky.png, layer: Sky, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/mine-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../../sprites/adventure/mine-near.png, layer: Near, type: none}
  - {at: [12, 330], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [130, 330], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [320, 202], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [410, 202], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [700, 202], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [850, 90], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [1040, 330], image: ../../sprites/adventure/crystal.png, type: none}
  - {at: [1296, 330], image: ../../sprites/adventure/crystal.png, type: none}
  # Ground
  - {at: [0, 352], image: ../../sprites/adventure/mine-ground.png, tiled: [288, 48]}
  - {at: [288, 224], image: ../../sprites/adventure/mine-ground.png, tiled: [160, 176]}
  - {at: [448, 288], image: ../../sprites/adventure/mine-ground.png, tiled: [192, 112]}
  - {at: [640, 224], image: ../../sprites/adventure/mine-ground.png, tiled: [160, 176]}
  - {at: [800, 112], image: ../../sprites/adventure/mine-ground.png, tiled: [160, 288]}
  - {at: [960, 352], image: ../../sprites/adventure/mine-ground.png, tiled: [144, 48]}
  - {at: [1152, 352], image: ../../sprites/adventure/mine-ground.png, tiled: [176, 48]}
  # Ladders and planks
  - {at: [272, 224], image: ../../sprites/adventure/ladder.png, tiled: [16, 128], type: ladder}
  - {at: [960, 112], image: ../../sprites/adventure/ladder.png, tiled: [16, 240], type: ladder}
  - {at: [192, 272], image: ../../sprites/adventure/plank.png, tiled: [64, 7], type: platform}
  - {at: [992, 208], image: ../../sprites/adventure/plank.png, tiled: [48, 7], type: platform}

instances:
  - {object: Pip, at: [48, 351]}
  - {object: Star, at: [1288, 326]}
  - {object: Checkpoint, at: [304, 223]}
  - {object: Checkpoint, at: [664, 223]}
  - {object: Checkpoint, at: [1000, 351]}
  - {object: Lava, at: [448, 244]}
  - {object: Lava, at: [1104, 364]}
  - {object: Heart, at: [1016, 196]}
  - {object: Raft, at: [452, 224], values: {TravelX: 136}}
  - {object: Raft, at: [748, 220], values: {TravelY: -108}}
  - {object: Beetle, at: [232, 351], values: {Range: 32}}
  - {object: Bat, at: [392, 204]}
  - {object: Bat, at: [544, 160]}
  - {object: Beetle, at: [892, 111], values: {Range: 40}}
  - {object: Bat, at: [1216, 330]}
  - {object: Hint, at: [226, 300], text: "Up climbs a ladder"}
  - {object: Hint, at: [740, 176], text: "Ride the lift"}
  - {object: Coin, at: [96, 340]}
  - {object: Coin, at: [116, 340]}
  - {object: Coin, at: [208, 260]}
  - {object: Coin, at: [224, 260]}
  - {object: Coin, at: [240, 260]}
  - {object: Coin, at: [280, 300]}
  - {object: Coin, at: [280, 260]}
  - {object: Coin, at: [504, 208]}
  - {object: Coin, at: [544, 208]}
  - {object: Coin, at: [584, 208]}
  - {object: Coin, at: [772, 160]}
  - {object: Coin, at: [772, 128]}
  - {object: Coin, at: [968, 160]}
  - {object: Coin, at: [968, 200]}
  - {object: Coin, at: [968, 240]}
  - {object: Coin, at: [968, 280]}
  - {object: Coin, at: [1108, 316]}
  - {object: Coin, at: [1128, 304]}
  - {object: Coin, at: [1148, 316]}

events:
  - if: Start of frame
    then: |
      Call Announce("2. Crystal Mine")
      Play music "../../sounds/adventure/mine.ogg"
  - if: On signal "level cleared"
    then: Jump to frame "castle.yaml"
