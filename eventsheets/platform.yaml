# A custom platform movement, made of events alone.
#
# Moving 10 pixels at once could end inside a wall, or skip a thin floor. So a fast loop moves
# one pixel at a time, all within one tick, and takes back the step that meets an obstacle.
# MC always ends up flush with what it hit, whatever its speed and whatever the shape.
#
# To use it, include this sheet in a frame, and place one MC and one Detector there.

objects:
  MC:
    image: ../sprites/mc.png
    mask: box                # all 32x32 pixels are solid, so no corner of the picture can snag
    hotspot: bottom-center   # X and Y are the pixel between its feet
    values:
      MovX: 0                # pixels a tick; right is positive
      MovY: 0                # pixels a tick; down is positive
      Push: 0                # where the player steers: -1 left, 1 right, 0 neither

  # MC never overlaps the floor, so it cannot tell that it stands on it. This strip lies in the
  # row just under its feet, and can. It is see-through; F1 shows it.
  Detector:
    size: [32, 1]
    color: "#00000000"
    mask: box
    hotspot: center

# Every tick runs these from top to bottom. "On loop" events run only when their loop is started.
events:
  - if: Start of frame
    then: (Detector) Set position at (0, 1) from ("MC")

  # ---- Walking ----

  # Left and right together cancel out.
  - if: Always
    then: Set Push to 0
  - if: ("Player 1") holds left
    then: Subtract 1 from Push
  - if: ("Player 1") holds right
    then: Add 1 to Push

  # Acceleration: 0.5 a tick, up to a speed of 4. A scale of -1 mirrors MC to face left.
  - if: Push of ("MC") <> 0
    then: |
      Set MovX to Clamp(MovX + Push * 0.5, -4, 4)
      (MC) Set X scale to Push

  # Friction: 0.5 a tick, and never past a standstill.
  - if: Push of ("MC") = 0
    then: Subtract Clamp(MovX, -0.5, 0.5) from MovX

  # One iteration for each whole pixel of speed. The loop runs right here, to its end.
  - if: MovX of ("MC") <> 0
    then: Start loop "MovX" Abs(MovX)

  # Step one pixel. Sign gives -1 or 1. The detector follows every move.
  - if: On loop "MovX"
    then: |
      (MC) Set X position to X("MC") + Sign(MovX)
      (Detector) Set position at (0, 1) from ("MC")

  # That step went into a wall: cancel the other steps, take this one back, and lose the speed.
  - if: |
      On loop "MovX"
      ("MC") is overlapping a backdrop
    then: |
      Stop loop "MovX"
      (MC) Set X position to X("MC") - Sign(MovX)
      (Detector) Set position at (0, 1) from ("MC")
      Set MovX to 0

  # ---- Falling and jumping ----

  # Gravity: 0.5 a tick, up to a speed of 10.
  - if: MovY of ("MC") < 10
    then: Add 0.5 to MovY

  # A jump is a speed upward, which gravity then wears down: -10 rises 100 pixels.
  # "pressed" is true for one tick, so holding the key jumps once.
  - if: |
      ("Player 1") pressed fire 1
      ("Detector") is overlapping a backdrop
    then: Set MovY to -10

  # The same loop again, up and down. With a loop for each axis, MC slides along a wall
  # instead of sticking to it, and keeps its speed when it lands.
  - if: MovY of ("MC") <> 0
    then: Start loop "MovY" Abs(MovY)

  - if: On loop "MovY"
    then: |
      (MC) Set Y position to Y("MC") + Sign(MovY)
      (Detector) Set position at (0, 1) from ("MC")

  # Floor or ceiling. Step back before zeroing MovY, since its sign says which way is back.
  - if: |
      On loop "MovY"
      ("MC") is overlapping a backdrop
    then: |
      Stop loop "MovY"
      (MC) Set Y position to Y("MC") - Sign(MovY)
      (Detector) Set position at (0, 1) from ("MC")
      Set MovY to 0
