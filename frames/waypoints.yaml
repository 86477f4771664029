# A guard on its round, and a cat that goes where you click.
# Play it with:  ./fastloop run frames/waypoints.yaml
# The rules are in the included sheet; this file only says what stands where.
title: Waypoints
size: [800, 600]
include: [../eventsheets/waypoints.yaml]
touch: {right button: Clear}

objects:
  Controls:
    text: "Click: add a stop      Right click: clear them      Up, Down: guard's speed      Left, Right: guard's reach"
    color: "#f4e8d0"
    align: center

backdrops:
  - {at: [0, 0], image: ../sprites/waypoints/garden.png, type: none}

instances:
  # The guard visits the posts in this order.
  - {object: Post, at: [400, 92]}
  - {object: Post, at: [660, 140]}
  - {object: Post, at: [680, 420]}
  - {object: Post, at: [400, 320]}
  - {object: Post, at: [124, 428]}
  - {object: Post, at: [140, 140]}
  - {object: Reach, at: [400, 92]}
  - {object: Guard, at: [140, 140]}
  - {object: Cat, at: [400, 470]}
  - {object: Readout, at: [400, 554]}
  - {object: Controls, at: [400, 575]}
