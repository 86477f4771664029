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

  # The sub copies a finger's movement from wherever that lands, so the finger never hides it.
  - locals: {Pace: 0, Across: 0, Down: 0}
    then: |
      Set Pace to If(("Player 1") holds fire 1, Careful speed, Full speed)
      Set Across to Pace * StickX("Player 1") + Drag gain * DragX(left button)
      Set Down to Pace * StickY("Player 1") + Drag gain * DragY(left button)
      (Sub) Set X to Clamp(X + Across, 8, Frame Width - 8)
      (Sub) Set Y to Clamp(Y + Down, 36, Frame Height - 14)
      (Sub) Turn toward angle Clamp(-6 * Across, -12, 12) by at most 3
      Emit 0.5 "Wake" at (0, 13) from ("Sub")
