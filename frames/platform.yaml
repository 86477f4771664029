# A room to run and jump in. Play it with:  ./fastloop run frames/platform.yaml
# The movement is all in the included sheet; this file only says what stands where.
title: Fastloop platform movement
size: [640, 480]
background: "#1d2150"
include: [../eventsheets/platform.yaml]
touch: {fire 1: Jump}

# Drawn in this order. "at" is the top left corner, and Y grows downward.
backdrops:
  # "type: none" is scenery. A backdrop with no type is an obstacle.
  - {at: [0, 0], image: ../sprites/sky.png, type: none}

  - {at: [0, 0], image: ../sprites/ceiling.png}
  - {at: [0, 32], image: ../sprites/wall.png}
  - {at: [608, 32], image: ../sprites/wall.png}
  - {at: [0, 432], image: ../sprites/floor.png}
  - {at: [176, 452], image: ../sprites/keys.png, type: none}

  # A jump rises 100 px, so no ledge is more than that above the one before.
  - {at: [272, 344], image: ../sprites/ledge-short.png}
  - {at: [432, 264], image: ../sprites/ledge-long.png}
  - {at: [272, 184], image: ../sprites/ledge-short.png}
  - {at: [80, 136], image: ../sprites/ledge-long.png}
  - {at: [448, 112], image: ../sprites/ledge-short.png}

  # Only its visible pixels are solid. Stand on it and press F1.
  - {at: [420, 348], image: ../sprites/rock.png}

# "at" is where the object's hotspot goes.
instances:
  - {object: MC, at: [112, 320]}
  - {object: Detector, at: [112, 321]}
