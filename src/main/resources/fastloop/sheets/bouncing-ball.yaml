# Any object with "is: [Bouncer]" flies straight and bounces off obstacles, objects of that type
# included.

qualifiers:
  Bouncer:
    values:
      BallSpeed: 4         # pixels a tick
      BallAngle: 45        # 0 is right and 90 is up
      BallDrag: 0          # the speed that it loses on each tick

      # During the signal "bounced", what it hit lies at this offset.
      BounceX: 0
      BounceY: 0

events:
  # A paddle may have moved into it. It looks right, up, left and down, ever further, for a way out.
  - if: ("Bouncer") is overlapping an obstacle
    then: (Bouncer) Start loop "ball out" 1024
  - if: On loop "ball out"
    then: |
      (Bouncer) Set BounceX to Cos(90 * LoopIndex("ball out")) * Floor(LoopIndex("ball out") / 4 + 1)
      (Bouncer) Set BounceY to -Sin(90 * LoopIndex("ball out")) * Floor(LoopIndex("ball out") / 4 + 1)
    events:
      - if: ("Bouncer") is not overlapping an obstacle at offset (BounceX, BounceY)
        then: |
          (Bouncer) Move by (BounceX, BounceY)
          Stop loop "ball out"

  - then: (Bouncer) Move by (BallSpeed * Cos(BallAngle), 0) until blocked
  - if: ("Bouncer") is blocked on the left or ("Bouncer") is blocked on the right
    then: |
      Set BounceX to Sign(BallSpeed * Cos(BallAngle))
      Set BounceY to 0
      Set BallAngle to (180 - BallAngle) mod 360
      (Bouncer) Raise signal "bounced"

  - then: (Bouncer) Move by (0, -BallSpeed * Sin(BallAngle)) until blocked
  - if: ("Bouncer") is blocked above or ("Bouncer") is blocked below
    then: |
      Set BounceX to 0
      Set BounceY to -Sign(BallSpeed * Sin(BallAngle))
      Set BallAngle to -BallAngle mod 360
      (Bouncer) Raise signal "bounced"

  - then: (Bouncer) Subtract Clamp(BallSpeed, -BallDrag, BallDrag) from BallSpeed
