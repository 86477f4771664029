# The paddle follows the pointer, and the number of bricks changes often but only falls.
include: std:bouncing-ball
size: [320, 300]
globals: {Won: 0, Lives: 3, Score: 0}
objects:
  Ball: {size: [6, 6], is: [Bouncer], values: {BallAngle: 60}}
  Brick: {size: [38, 12], type: obstacle}
  Paddle: {size: [48, 8], hotspot: center, type: obstacle}
backdrops:
  - {at: [-20, -20], size: [360, 20]}
  - {at: [-20, 0], size: [20, 400]}
  - {at: [320, 0], size: [20, 400]}
instances:
  - {object: Ball, at: [100, 200]}
  - {object: Paddle, at: [160, 280]}
events:
  - if: Start of frame and For I from 0 to 23
    then: Create ("Brick") at (I mod 8 * 40, 40 + Floor(I / 8) * 14)
  - then: (Paddle) Set X to XMouse
  - if: |
      On signal "bounced"
      ("Bouncer") is overlapping ("Brick") at offset (BounceX, BounceY)
    then: |
      (Brick) Destroy
      Add 10 to Score
  - if: |
      On signal "bounced"
      ("Bouncer") is overlapping ("Paddle") at offset (BounceX, BounceY)
    then: Set BallAngle to 90 - 2 * (X("Bouncer") - X("Paddle"))
  - if: Y("Ball") > 300
    then: |
      Subtract 1 from Lives
      (Ball) Set position at (100, 200)
      (Ball) Set BallAngle to 60
  - if: Lives = 0
    then: Restart the application
  - if: NObjects("Brick") = 0
    then: Set Won to 1
