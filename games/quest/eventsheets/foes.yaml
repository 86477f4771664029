# Beetles, spiders and puffcaps, and the spores that can be batted back.
qualifiers:
  Foe: {values: {Health: 0, Wounds: 0, Loot: 2, Push: 0, Push angle: 0}}
  Chaser: {values: {Pace: 0, Sight: 90, Awake: false}}

objects:
  Beetle:
    is: [Foe, Chaser, Standing]
    values: {Health: 2, Pace: 0.6}
    hotspot: [9, 14]
    hitbox: [-5, -8, 10, 9]
    animations:
      Walk: {strip: ../sprites/beetle.png, frames: 2, speed: 8}
  Spider:
    is: [Foe, Chaser, Standing]
    values: {Health: 3, Pace: 0.75, Loot: 3, Pounce range: 44, Pounce force: 5}
    hotspot: [11, 15]
    hitbox: [-5, -8, 10, 9]
    animations:
      Walk: {strip: ../sprites/spider.png, cell: [22, 18], images: [0, 1]}
      Crouch: {strip: ../sprites/spider.png, cell: [22, 18], images: [2]}
  Puffcap:
    is: [Foe, Standing]
    values: {Health: 2, Range: 130}
    hotspot: [10, 17]
    hitbox: [-5, -8, 10, 9]
    animations:
      Sway: {strip: ../sprites/puffcap.png, cell: [20, 20], images: [0, 1], speed: 3}
      Spit: {strip: ../sprites/puffcap.png, cell: [20, 20], images: [1, {image: 2, hold: 5}], loop: false}
  Spore:
    values: {Course: 0, Spore speed: 1.3, Batted: false}
    hotspot: center
    hitbox: [-2, -2, 4, 4]
    order: 400
    animations:
      Fly: {strip: ../sprites/spore.png, frames: 2}

particles:
  Sparks: {size: [3, 1], color: ["#fffaf0", "#ffd45e"], life: [8, 16], speed: [1, 3], drag: 0.1, order: 500}
  Puff:
    {circle: 4, color: ["#fffaf0", "#d3b8f0"], scale: [1, 0], opacity: 1, life: [16, 30], speed: [0.4, 1.6], drag: 0.08,
     order: 500}

functions:
  # The jolt of any blow that lands.
  Impact:
    parameters: {AtX: 0, AtY: 0}
    events:
      - then: |
          Emit 8 "Sparks" at (AtX, AtY)
          Play sample "../sounds/hit.wav" at pitch RRandom(90, 110) / 100
          Shake the display by 1.5 for 8 ticks
          Pause the game for 4 ticks

  Strike:
    parameters: {Damage: 0}
    events:
      - then: |
          (Foe) Add Damage to Wounds
          (Foe) Set Push to 4
          (Foe) Set Push angle to Direction(X("Wick"), Y("Wick"), X, Y)
          (Foe) Start timer "stunned" for 20 ticks
          (Foe) Flash "#ffffff" for 8 ticks
          Impact(X("Foe"), Y("Foe") - 6)

  Spit:
    parameters: {AtX: 0, AtY: 0, Way: 0}
    events:
      - then: |
          Create ("Spore") at (AtX, AtY)
          (Spore) Set Course to Way
          Play sample "../sounds/spit.wav"

events:
  # The beaten stay beaten. The others go back to their places, so that none waits in a doorway.
  - if: On signal "room entered"
    then: |
      (Foe) Set position at (X at creation("Foe"), Y at creation("Foe"))
      (Foe) Set Wounds to 0
      (Chaser) Set Awake off
      (Spore) Destroy

  # A chaser that has noticed Wick finds its way round trees and walls.
  - if: ("Chaser") is within Sight("Chaser") of ("Wick")
    then: Set Awake on
  - if: Awake is on and Push("Chaser") < 0.3 and Animation "Crouch" of ("Chaser") is not playing
    then: |
      (Chaser) Move Pace toward ("Wick") around obstacles
      (Chaser) Set X scale to If(X("Wick") < X, -1, 1)
  - then: |
      (Chaser) Keep 14 away from ("Chaser")
      (Chaser) Move by (Push * Cos(Push angle), -Push * Sin(Push angle)) until blocked
      (Foe) Set Push to Max(Push - 0.25, 0)

  # A spider crouches first, which gives time to step aside or to strike.
  - if: |
      ("Spider") is within Pounce range of ("Wick") and ("Spider") can see ("Wick")
      Timer "rest" of ("Spider") is not running
    then: |
      (Spider) Start timer "rest" for 2 seconds
      (Spider) Change animation sequence to "Crouch"
      (Spider) Set Push angle to Direction(X, Y, X("Wick"), Y("Wick"))
      Wait 0.5 seconds
      (Spider) Change animation sequence to "Walk"
    events:
      - if: Timer "stunned" of ("Spider") is not running
        then: (Spider) Set Push to Pounce force

  - if: |
      ("Puffcap") is within Range of ("Wick") and ("Puffcap") can see ("Wick")
      Timer "rest" of ("Puffcap") is not running
    then: |
      (Puffcap) Start timer "rest" for 2.4 seconds
      (Puffcap) Change animation sequence to "Spit"
  - if: Animation "Spit" of ("Puffcap") is over
    then: |
      (Puffcap) Change animation sequence to "Sway"
      (Puffcap) Spit(X, Y - 4, Direction(X, Y, X("Wick"), Y("Wick")))

  - then: (Spore) Move Spore speed at angle Course
  - if: ("Spore") is overlapping ("Slash") and Batted is off
    then: |
      (Spore) Set Batted on
      (Spore) Add 180 to Course
      (Spore) Set Spore speed to 3.5
      (Spore) Flash "#ffd45e" for 3 seconds
      Play sample "../sounds/parry.wav"
      Pause the game for 3 ticks
  - if: Batted is on and ("Spore") is overlapping ("Foe")
    then: |
      (Foe) Strike(2)
      (Spore) Destroy
  - if: Batted is off and ("Spore") is overlapping ("Wick")
    then: |
      Hurt Wick(X("Spore"), Y("Spore"))
      (Spore) Destroy
  - if: ("Spore") is overlapping an obstacle or ("Spore") is out of the play area
    then: |
      Emit 2 "Puff" from ("Spore")
      (Spore) Destroy

  - if: Collision between ("Slash") and ("Foe")
    then: (Foe) Strike(1)
  - if: ("Foe") is overlapping ("Wick") and Timer "stunned" of ("Foe") is not running
    then: Hurt Wick(X("Foe"), Y("Foe"))

  # A beaten foe reels back before it bursts.
  - if: Wounds("Foe") >= Health("Foe") and Push("Foe") < 2
    then: |
      Emit 10 "Puff" at (0, -5) from ("Foe")
      Play sample "../sounds/pop.wav"
      (Foe) Drop(X, Y - 4, Loot)
      (Foe) Destroy
