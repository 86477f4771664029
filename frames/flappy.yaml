# Keep a bird between the water and the storm. Play it with:  ./fastloop run frames/flappy.yaml
# The rules are all in the included sheet; this file only says what stands where.
title: Flappy
size: [640, 480]
rate: 50
background: "#5db0ec"
include: [../eventsheets/flappy.yaml]

# At 100 pixels to a metre, the water is the low mark and the storm hangs 3.5 m above it.
backdrops:
  - {at: [0, 0], image: ../sprites/flappy/sky.png, layer: Sky, type: none}
  - {at: [0, 50], image: ../sprites/flappy/clouds.png, layer: Clouds, type: none}
  - {at: [0, 320], image: ../sprites/flappy/hills.png, layer: Hills, type: none}
  - {at: [0, 0], image: ../sprites/flappy/storm.png, tiled: [640, 64], layer: Edges, type: none}
  - {at: [0, 410], image: ../sprites/flappy/water.png, tiled: [640, 70], layer: Edges, type: none}

instances:
  - {object: Body, at: [150, 260]}
  - {object: Hearts, at: [16, 14]}
  - {object: ScoreLabel, at: [320, 22]}
  - {object: BestLabel, at: [624, 22]}
  - {object: Banner, at: [220, 170]}
  - {object: Help, at: [320, 458]}
