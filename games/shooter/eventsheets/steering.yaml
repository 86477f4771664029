# The sub, and how keys, a stick and a finger move it.
players:
  Player 1: {left: [Left, A], right: [Right, D], up: [Up, W], down: [Down, S]}

objects:
  Sub:
    sprite: ../sprites/sub.yaml
    hitbox: [-1, -1, 3, 3]     # only the light in the middle can be hit
    order: 2
    parts: [Light, Bubble]
    values:
      Full speed: 2.2
      Careful speed: 1         # while fire 1 is held
      Drag gain: 1.25          # the sub goes a little further than the finger
      Finger X: 0              # where the finger was on the last tick
      Finger Y: 0
  Light:
    hotspot: center
    layer: Bullets
    order: 1
    animations:
      Blink: {strip: ../sprites/core.png, frames: 2, speed: 6}

instances:
  - {object: Sub, at: [108, 290]}

events:
  - if: Start of frame
    then: (Light) Pin at (0, 0)

  - locals: {Pace: 0, Old X: 0}
    then: |
      Set Old X to X("Sub")
      Set Pace to If(("Player 1") holds fire 1, Careful speed, Full speed)
      (Sub) Move by (Pace * StickX("Player 1"), Pace * StickY("Player 1"))
    events:
      # The sub copies the finger's movement from wherever that lands, so the finger never hides it.
      - if: |
          User holds left button
          not User clicks with left button
        then: (Sub) Move by (Drag gain * (XMouse - Finger X), Drag gain * (YMouse - Finger Y))
      - then: |
          (Sub) Set Finger X to XMouse
          (Sub) Set Finger Y to YMouse
          (Sub) Set position at (Clamp(X, 8, Frame Width - 8), Clamp(Y, 36, Frame Height - 14))
          (Sub) Turn toward angle Clamp(6 * (Old X - X), -12, 12) by at most 3
          Emit 0.5 "Wake" at (0, 13) from ("Sub")
