# The window, the layers and the water that every frame shares. A frame brings its own pictures
# for the layers Water, Far and Near.
size: [216, 360]
window: [432, 720]
zoom: 2

# A finger drags the sub and taps the menus, so a phone needs no buttons.
touch: false

layers:
  Water: {}
  Far: {wrap: [0, 360]}
  Near: {wrap: [0, 360]}
  Main: {}
  Bullets: {}                  # in front of every effect, so that nothing hides a danger
  HUD: {pinned: true}          # in the window's pixels, which are half as large

globals:
  Climb: 0.8                   # how fast the cliffs go by

particles:
  Speck:
    {size: 1, color: "#86a4c8", opacity: [0, 0.5, 0.5, 0], life: [60, 140],
     speed: [0.4, 1.2], angle: 270, area: [216, 400], layer: Near}
  Wake:
    {circle: 2.5, color: "#80ecff", scale: [0.4, 0.8, 0.3], opacity: [0.5, 0],
     life: [18, 36], speed: [0.6, 1.3], angle: [255, 285], area: [4, 0], order: -1}

events:
  - if: Start of frame
    then: Fade in over 0.5 seconds
  - then: |
      Scroll layer "Far" by (0, Climb / 2)
      Scroll layer "Near" by (0, Climb)
      Emit 0.4 "Speck" at (Frame Width / 2, 140)
