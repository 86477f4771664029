# Who hurts whom.
globals:
  Hearts: 0
  Most hearts: 0

objects:
  Bubble:
    hotspot: center
    visible: false             # it shows while the sub has a shield
    order: 3
    animations:
      Wobble: {strip: ../sprites/bubble.png, frames: 4}

functions:
  Hurt the sub:
    events:
      # A hit sweeps the bullets nearby away, so that one mistake does not lead to the next.
      - if: ("Bullet") is within 90 of ("Sub")
        then: |
          Emit 2 "Spark" from ("Bullet")
          (Bullet) Destroy
      - then: |
          Start timer "safe" for 2.5 seconds
          Emit 1 "Pop" from ("Sub")
          Emit 40 "Fizz" from ("Sub")
          Pause the game for 6 ticks
      - if: ("Bubble") is visible
        then: |
          (Bubble) Make invisible
          Play sample "../sounds/pop.wav" at volume 100 and pitch 0.5
        else: |
          Subtract 1 from Hearts
          (Sub) Flash "#ff4860" for 0.3 seconds
          Shake the display by 5 for 0.4 seconds
          Play sample "../sounds/hurt.ogg"
      - if: Hearts = 0
        then: |
          (Sub) Destroy
          Play sample "../sounds/boom.ogg"
          Raise signal "sunk"

events:
  - if: Start of frame
    then: |
      Set Most hearts to 4 + Min(Retries, 4)
      Set Hearts to Most hearts
      (Bubble) Pin at (0, 0)

  - if: Collision between ("Missile") and ("Enemy")
    then: |
      (Missile) Destroy
      Subtract Damage("Missile") from Health("Enemy")
      (Enemy) Flash "#ffffff24" for 9 ticks
      Emit 2 "Spark" from ("Missile")
      Play sample "../sounds/hit.wav"
  - if: |
      Health("Enemy") <= 0
      ("Enemy") is not a ("Boss")
    then: |
      (Enemy) Destroy
      (Enemy) Add 50 * Coins to Score
      (Enemy) Raise signal "popped"
      Emit 1 "Pop" from ("Enemy")
      Emit 6 + 3 * Coins("Enemy") "Fizz" from ("Enemy")
      Play sample "../sounds/pop.wav" at volume 100 and pitch RRandom(85, 125) / 100

  - group: Harm
    events:
      - if: ("Sub") is overlapping ("Danger") and Timer "safe" is not running
        then: Hurt the sub()

  # A close shave scores.
  - if: |
      ("Bullet") is within 11 of ("Sub")
      Only one action when event loops
    then: |
      (Bullet) Add 10 to Score
      Emit 3 "Glitter" from ("Bullet")
      Play sample "../sounds/graze.wav"

  - then: (Sub) Set Opacity to If(TicksLeft("safe") mod 10 >= 5, 0.3, 1)
