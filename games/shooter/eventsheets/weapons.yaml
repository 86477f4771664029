# The sub fires by itself. Each Power is a row of Weapons, with the angles of what it fires.
records:
  Weapons:
    1: {Shots: [89, 91], Torpedoes: []}
    2: {Shots: [85, 90, 95], Torpedoes: []}
    3: {Shots: [85, 90, 95], Torpedoes: [30, 150]}
    4: {Shots: [82, 88, 92, 98], Torpedoes: [30, 150]}
    5: {Shots: [78, 86, 90, 94, 102], Torpedoes: [30, 150]}
    6: {Shots: [78, 86, 90, 94, 102], Torpedoes: [0, 45, 135, 180]}

qualifiers:
  Missile: {values: {Thrust: 0, Damage: 0}}

objects:
  Shot: {image: ../sprites/shot.png, hotspot: center, hitbox: [-3, -5, 7, 10], is: Missile, values: {Thrust: 7, Damage: 1}}
  Torpedo: {image: ../sprites/torpedo.png, hotspot: center, is: Missile, values: {Thrust: 4, Damage: 2}}

events:
  - if: |
      NObjects("Sub") > 0
      Every 8 ticks
    then: Play sample "../sounds/shot.wav"
    events:
      - if: For each Way in Shots of Weapons(Power)
        then: |
          Create ("Shot") at (Clamp(90 - Way, -3, 3) * 2, -6) from ("Sub")
          (Shot) Set Angle to Way
  - if: |
      Every 40 ticks
      For each Way in Torpedoes of Weapons(Power)
    then: |
      Create ("Torpedo") at (0, 0) from ("Sub")
      (Torpedo) Set Angle to Way

  # A torpedo seeks the nearest enemy, or else leaves by the top.
  - if: For each ("Torpedo")
    then: Emit 0.3 "Wake" from ("Torpedo")
    events:
      - if: |
          ("Enemy") is in the play area
          Pick ("Enemy") with the lowest Distance(X("Enemy"), Y("Enemy"), X("Torpedo"), Y("Torpedo"))
        then: (Torpedo) Turn toward (X("Enemy"), Y("Enemy")) by at most 7
        else: (Torpedo) Turn toward angle 90 by at most 7

  - then: (Missile) Move Thrust at angle Angle
  - if: ("Missile") is out of the play area
    then: (Missile) Destroy
