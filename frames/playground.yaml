# All that std:platformer does, from left to right. Play it with:
#   ./fastloop run frames/playground.yaml
title: Platformer playground
size: [2880, 480]
window: [640, 480]
background: "#1d2150"
include: [../eventsheets/playground.yaml]

backdrops:
  - {at: [0, 0], image: ../sprites/sky.png, layer: Sky, type: none}
  - {at: [0, 0], image: ../sprites/ceiling.png, tiled: [2880, 32]}
  - {at: [0, 32], image: ../sprites/wall.png}
  - {at: [2848, 32], image: ../sprites/wall.png}
  - {at: [0, 432], image: ../sprites/floor.png, tiled: [2880, 48]}

  # A hop clears the step; the pillar takes a higher jump.
  - {at: [176, 400], image: ../sprites/playground/step.png}
  - {at: [240, 336], image: ../sprites/playground/pillar.png}
  - {at: [400, 168], image: ../sprites/ledge-long.png}

  # 45 degrees up, and half as steep down.
  - {at: [464, 336], image: ../sprites/playground/hill.png}

  - {at: [840, 368], image: ../sprites/playground/plank.png, tiled: [96, 10], type: platform}
  - {at: [840, 304], image: ../sprites/playground/plank.png, tiled: [96, 10], type: platform}
  - {at: [840, 240], image: ../sprites/playground/plank.png, tiled: [96, 10], type: platform}

  - {at: [992, 176], image: ../sprites/playground/plank.png, tiled: [128, 10], type: platform}
  - {at: [1028, 176], image: ../sprites/playground/ladder.png, tiled: [24, 256], type: ladder}

  # The spring leads to this ledge, and the rafts from it to the next.
  - {at: [1216, 240], image: ../sprites/ledge-long.png}
  - {at: [1584, 240], image: ../sprites/ledge-short.png}

  # Too high for one jump.
  - {at: [2100, 272], image: ../sprites/ledge-short.png}

  # The crowd's pen and its ledges.
  - {at: [2280, 400], image: ../sprites/playground/step.png}
  - {at: [2380, 336], image: ../sprites/ledge-long.png}
  - {at: [2640, 336], image: ../sprites/ledge-long.png}
  - {at: [2480, 252], image: ../sprites/playground/plank.png, tiled: [192, 10], type: platform}
  - {at: [2320, 176], image: ../sprites/ledge-long.png}
  - {at: [2690, 176], image: ../sprites/ledge-long.png}

instances:
  - {object: Hero, at: [96, 431]}
  - {object: Callout, at: [0, 0]}
  - {object: Help, at: [320, 452]}

  - {object: Coil, at: [1170, 431]}
  - {object: Raft, at: [1424, 240], values: {SwingX: 76}}
  - {object: Raft, at: [1688, 330], values: {SwingY: 90, Period: 360}}
  - {object: Crusher, at: [1870, 296], values: {SwingY: 80, Period: 200}}
  - {object: Refuge, at: [1820, 431]}
  - {object: Feather, at: [2040, 410]}

  - {object: Nest, at: [426, 167]}
  - {object: Nest, at: [1016, 175], values: {Walkers: 3}}
  - {object: Nest, at: [2380, 431], values: {Walkers: 14, Spacing: 32}}
  - {object: Nest, at: [2406, 335]}
  - {object: Nest, at: [2666, 335]}
  - {object: Nest, at: [2506, 251], values: {Walkers: 6}}
  - {object: Nest, at: [2346, 175]}
  - {object: Nest, at: [2716, 175]}

  - {object: Heading, at: [112, 204], text: Jump height}
  - {object: Note, at: [112, 226], text: "Tap or hold"}
  - {object: Heading, at: [258, 204], text: Coyote time}
  - {object: Note, at: [258, 226], text: "Jump past the edge"}
  - {object: Heading, at: [420, 204], text: Jump buffer}
  - {object: Note, at: [420, 226], text: "Jump before landing"}
  - {object: Heading, at: [572, 204], text: Slopes}
  - {object: Note, at: [572, 226], text: "Up to 45°"}
  - {object: Heading, at: [880, 150], text: One-way platforms}
  - {object: Note, at: [880, 172], text: "DOWN + SPACE drops through"}
  - {object: Heading, at: [1126, 214], text: Ladder}
  - {object: Note, at: [1126, 236], text: "UP and DOWN climb"}
  - {object: Heading, at: [1170, 340], text: Spring}
  - {object: Note, at: [1170, 362], text: "Step on it"}
  - {object: Heading, at: [1464, 140], text: Moving platform}
  - {object: Note, at: [1464, 162], text: "It carries you"}
  - {object: Heading, at: [1728, 140], text: Lift}
  - {object: Note, at: [1728, 162], text: "Up and down"}
  - {object: Heading, at: [1902, 140], text: Crusher}
  - {object: Note, at: [1902, 162], text: "A solid lift"}
  - {object: Heading, at: [2110, 170], text: Double jump}
  - {object: Note, at: [2110, 192], text: "Off until you take the feather"}
  - {object: Heading, at: [2570, 140], text: Walkers}
  - {object: Note, at: [2570, 162], text: "They turn at ledges. Bounce on them!"}
