# The hitbox is the same in every picture, so that none can snag on a wall.
hotspot: bottom-center
hitbox: [-8, -35, 16, 36]
animations:
  Stand: {strip: hero.png, frames: 11, images: [0, 1, 0, 1, 0, 1, 2, 1], speed: 3}
  Run: {strip: hero.png, frames: 11, images: [3, 4, 5, 6], speed: 12}
  Jump: {strip: hero.png, frames: 11, images: [7]}
  Fall: {strip: hero.png, frames: 11, images: [8]}
  Climb: {strip: hero.png, frames: 11, images: [9, 10], speed: 8}
