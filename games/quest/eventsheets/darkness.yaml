# A dark room, lit by braziers and by what Wick carries.
objects:
  Glow: {image: ../sprites/glow.png, hotspot: center, layer: Darkness, blend: add}
  Wick's glow: {image: ../sprites/glow.png, hotspot: center, layer: Darkness, blend: add}

instances:
  - {object: Wick's glow, at: [0, 0]}

events:
  - if: Start of frame
    then: Create ("Glow") at (0, -14) from ("Brazier")
  - group: Lights
    runs when paused: true
    events:
      - then: |
          (Wick's glow) Set position at (0, -6) from ("Wick")
          (Wick's glow) Set scale to 1 + Sin(Tick * 3) / 40
          (Glow) Set scale to 0.7 + Sin(Tick * 7 + X) / 60
