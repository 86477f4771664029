# Fires the Guns of every enemy, and moves the bullets.
include: patterns.yaml

defaults:
  records:
    Patterns:
      fields:
        Fires: Bead            # one of the objects below
        Speed: 1               # in pixels a tick
        Ways: 1                # the bullets of one volley,
        Arc: 360               # which share this many degrees
        Aimed: false           # at the sub, or else downward
        Spin: 0                # degrees a tick by which the gun turns
        Sweep: 0               # degrees by which it swings to each side
        Curl: 0                # degrees a tick by which a bullet turns, at first
        Cycle: 60              # ticks until the pattern starts again
        Volleys: 1             # in one cycle,
        Beat: 1                # and the ticks between them

qualifiers:
  Bullet: {values: {Course: 0, Velocity: 0, Bend: 0}}

# The hitboxes are smaller than the pictures, so that a near miss is a miss.
objects:
  Bead:
    {is: [Bullet, Danger], layer: Bullets, hotspot: center, hitbox: [-1, -1, 3, 3],
     animations: {Glow: {strip: ../sprites/bead.png, frames: 2}}}
  Ember:
    {is: [Bullet, Danger], layer: Bullets, hotspot: center, hitbox: [-1, -1, 3, 3],
     animations: {Glow: {strip: ../sprites/ember.png, frames: 2}}}
  Orb:
    {is: [Bullet, Danger], layer: Bullets, hotspot: center, hitbox: [-2, -2, 5, 5],
     animations: {Glow: {strip: ../sprites/orb.png, frames: 2}}}
  Spine:
    {is: [Bullet, Danger], layer: Bullets, hotspot: center, hitbox: [-1, -1, 3, 3], image: ../sprites/spine.png}

functions:
  # One volley of one enemy.
  Fire:
    parameters: {Gun: ""}
    locals: {Aim: 270, Step: 0}
    events:
      - if: Aimed of Patterns(Gun) is on
        then: Set Aim to Direction(X("Enemy"), Y("Enemy"), X("Sub"), Y("Sub"))
      - then: |
          Add Spin of Patterns(Gun) * Age * Side + Sweep of Patterns(Gun) * Sin(1.5 * Age) to Aim
          Set Step to Arc of Patterns(Gun) / Ways of Patterns(Gun)
          Subtract Step * (Ways of Patterns(Gun) - 1) / 2 from Aim
          Play sample "../sounds/spit.wav"
      - if: For Way from 0 to Ways of Patterns(Gun) - 1
        then: |
          Create ("Bullet") named Fires of Patterns(Gun) at (0, 0) from ("Enemy")
          (Bullet) Set Course to Aim + Way * Step
          (Bullet) Move Muzzle("Enemy") at angle Course
          (Bullet) Set Velocity to Speed of Patterns(Gun)
          (Bullet) Set Bend to Curl of Patterns(Gun)

events:
  # To be fair, nothing fires from out of sight, from low down, or at point-blank range.
  - if: |
      Y("Enemy") > 20 and Y("Enemy") < 230
      ("Enemy") is not within 40 of ("Sub")
      For each Gun$ in Guns("Enemy")
      Age mod Cycle of Patterns(Gun$) < Volleys of Patterns(Gun$) * Beat of Patterns(Gun$)
      Age mod Cycle of Patterns(Gun$) mod Beat of Patterns(Gun$) = 0
    then: (Enemy) Call Fire(Gun$)

  # A curl wears off, so that every bullet leaves in the end.
  - then: |
      (Bullet) Move Velocity at angle Course
      (Bullet) Add Bend to Course
      (Bullet) Set Bend to Bend * 0.995
      (Spine) Set Angle to Course
  - if: ("Bullet") is out of the play area
    then: (Bullet) Destroy
