# Wick's neighbours, and the soup.
objects:
  Gran:
    is: [Talker, Standing]
    values: {Says: gran}
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-8, -12, 16, 12]
    animations:
      Idle: {strip: ../sprites/gran.png, frames: 2, speed: 2}
  Snail:
    is: [Talker, Standing]
    values: {Says: snail}
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-12, -12, 24, 12]
    animations:
      Idle: {strip: ../sprites/snail.png, frames: 2, speed: 1}
  Toad:
    is: [Talker, Standing]
    values: {Says: toad}
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-12, -12, 24, 12]
    animations:
      Bare: {strip: ../sprites/toad.png, cell: [28, 29], images: [0, 1], speed: 2}
      Hatted: {strip: ../sprites/toad.png, cell: [28, 29], images: [2, 3], speed: 2}
  Pot:
    is: [Talker, Standing]
    values: {Says: pot}
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-8, -12, 16, 12]
    animations:
      Cold: {strip: ../sprites/pot.png, cell: [22, 26], images: [0]}
      Hot: {strip: ../sprites/pot.png, cell: [22, 26], images: [1, 2, 3], speed: 8}
