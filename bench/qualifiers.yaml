# N shots of two kinds collide with N enemies of three kinds. All of them move.
globals: {N: 1000, Side: 0, Healed: 0}
qualifiers:
  Mover: {values: {VX: 0, VY: 0}}
  Enemy: {values: {HP: 3}}
  Shot: {values: {Damage: 1}}
objects:
  Slime: {size: [16, 12], is: [Enemy, Mover]}
  Bat: {size: [12, 8], is: [Enemy, Mover]}
  Ogre: {size: [32, 32], is: [Enemy, Mover], values: {HP: 9}}
  Arrow: {size: [6, 2], is: [Shot, Mover]}
  Bolt: {size: [4, 4], is: [Shot, Mover], values: {Damage: 2}}
events:
  - if: Start of frame
    then: |
      Set Side to Round(Sqr(N) * 64)
      Start loop "enemies" N / 3
      Start loop "shots" N / 2
      Set VX to Random(7) - 3
      Set VY to Random(7) - 3
  - if: On loop "enemies"
    then: |
      Create ("Slime") at (Random(Side), Random(Side))
      Create ("Bat") at (Random(Side), Random(Side))
      Create ("Ogre") at (Random(Side), Random(Side))
  - if: On loop "shots"
    then: |
      Create ("Arrow") at (Random(Side), Random(Side))
      Create ("Bolt") at (Random(Side), Random(Side))

  - then: (Mover) Set position at ((X + VX) mod Side, (Y + VY) mod Side)
  - if: Collision between ("Shot") and ("Enemy")
    then: Subtract Damage from HP
  - if: |
      HP of ("Enemy") <= 0
      ("Enemy") is a ("Bat")
    then: |
      (Bat) Set HP to 3
      (Bat) Add 1 to Healed
