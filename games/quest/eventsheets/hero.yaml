# Wick the mouse: walking, swinging the needle, getting hurt and fainting.
include: progress.yaml

touch: {fire 1: Poke}

objects:
  Wick:
    sprite: ../sprites/wick.yaml
    is: [TopDown, Standing]
    values: {RunSpeed: 1.4, Acceleration: 0.35, Deceleration: 0.3, Lunge: 1.8, Swing wanted: false}
  # The hitbox is larger than the picture, so that a near miss counts as a hit.
  Slash:
    hotspot: center
    hitbox: [-14, -14, 28, 28]
    order: 400
    animations:
      Swing: {strip: ../sprites/slash.png, frames: 5, speed: 30, loop: false}

instances:
  - {object: Wick, at: [0, 0]}

particles:
  Dust: {circle: 2, color: "#f6e7d2", opacity: [0.6, 0], scale: [0.6, 1], life: [12, 20], speed: [0, 0.2]}

functions:
  Swing:
    events:
      - then: |
          Set Swing wanted off
          Start timer "swing" for 15 ticks
          Play sample "../sounds/swing.wav" at pitch RRandom(90, 115) / 100
          Create ("Slash") at (0, 0) from ("Wick")
          (Slash) Set Angle to Round(Heading / 45) * 45
          Push Wick(Heading, Lunge)

  Push Wick:
    parameters: {Way: 0, Force: 0}
    events:
      - then: |
          (Wick) Set SpeedX to Force * Cos(Way)
          (Wick) Set SpeedY to -Force * Sin(Way)

  Hurt Wick:
    parameters: {FromX: 0, FromY: 0}
    events:
      - if: Timer "safe" is not running and Hearts > 0
        then: |
          Subtract 1 from Hearts
          Start timer "safe" for 1.3 seconds
          Push Wick(Direction(FromX, FromY, X("Wick"), Y("Wick")), 3.5)
          Play sample "../sounds/hurt.wav"
          (Wick) Flash "#ff5050" for 10 ticks
          Shake the display by 3 for 14 ticks
          Pause the game for 6 ticks

  Pose:
    result: Stand
    events:
      - if: Timer "swing" is running
        then: Return "Swing"
      - if: InputX <> 0 or InputY <> 0
        then: Return "Walk"

  Facing:
    result: side
    events:
      - if: Abs(Sin(Heading)) > 0.8
        then: Return If(Sin(Heading) > 0, "up", "down")

events:
  - if: Timer "swing" is not running and Hearts > 0
    then: |
      (Wick) Set InputX to StickX("Player 1")
      (Wick) Set InputY to StickY("Player 1")
    else: |
      (Wick) Set InputX to 0
      (Wick) Set InputY to 0
  - include: std:top-down

  # A press during a swing is kept for the next, so that quick tapping loses none.
  - if: ("Player 1") pressed fire 1 and Bag has the key "needle" and Hearts > 0
    then: Set Swing wanted on
  - if: Swing wanted is on and Timer "swing" is not running
    then: Swing()
  - then: (Slash) Set position at (10 * Cos(Angle), -5 - 10 * Sin(Angle)) from ("Wick")
  - if: Animation of ("Slash") is over
    then: (Slash) Destroy

  - if: NObjects("Held item") = 0
    then: |
      (Wick) Change animation sequence to Pose() + " " + Facing()
      (Wick) Set X scale to If(Cos(Heading) < -0.1, -1, 1)
      (Wick) Set Opacity to If(TicksLeft("safe") mod 8 > 3, 0.3, 1)
  - if: Pose() = "Walk" and Every 12 ticks
    then: Emit 1 "Dust" from ("Wick")

  - if: Hearts = 0 and Only one action when event loops
    then: |
      Forbid pausing()
      Play sample "../sounds/faint.ogg"
      (Wick) Tween Angle to 450 over 0.7 seconds using "quad out"
      Wait 0.8 seconds
      Fade to "#1c1838" over 0.5 seconds
      Wait 0.6 seconds
      (Wick) Set Angle to 0
      Set Hearts to Most hearts
      Enter the room()
      Announce("Up you get, Wick!")
