# Bushes, chests, doors, and what can be picked up.
qualifiers:
  Pickup: {values: {Scatter: 0, Scatter angle: 0}}

objects:
  Bush: {image: ../sprites/bush.png, type: obstacle, mask: box, hotspot: center}
  Stump: {image: ../sprites/stump.png, hotspot: center, order: -1}
  Sign:
    image: ../sprites/sign.png
    is: [Talker, Standing]
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-7, -11, 14, 11]
  Chest:
    is: [Talker, Standing]
    type: obstacle
    hotspot: bottom-center
    action point: top-center
    hitbox: [-8, -12, 16, 12]
    animations:
      Shut: {strip: ../sprites/chest.png, cell: [16, 18], images: [0]}
      Open: {strip: ../sprites/chest.png, cell: [16, 18], images: [1]}
  # The place where a chest appears when the room's foes are beaten.
  Prize: {size: [16, 16], hotspot: bottom-center, visible: false, values: {Holds: ""}}
  Bars: {image: ../sprites/bars.png, type: obstacle, mask: box, hotspot: center}
  Door: {image: ../sprites/door.png, is: [Barrier], type: obstacle, mask: box}
  Gloom: {size: [32, 28], visible: false, is: [Barrier], type: obstacle}
  Button:
    is: [Pickup, Standing]
    hotspot: center
    hitbox: [-3, -3, 6, 6]
    animations:
      Spin: {strip: ../sprites/button.png, frames: 4}
  Heart: {image: ../sprites/heart.png, is: [Pickup, Standing], hotspot: center, hitbox: [-3, -3, 6, 6]}

particles:
  Leaves:
    {box: [3, 2], random color: ["#a2d66a", "#3f8a52", "#dcf09a"], spin: [-20, 20], life: [20, 36], speed: [0.8, 2.2],
     angle: [20, 160], gravity: 0.09, drag: 0.06, order: 500}
  Glimmer: {size: [1, 3, 1], color: ["#fffaf0", "#ffd45e"], life: [24, 40], speed: 0.15, angle: 90, area: [12, 8]}

functions:
  # So many buttons, and now and then a heart if Wick needs one.
  Drop:
    parameters: {AtX: 0, AtY: 0, Amount: 0}
    events:
      - if: Repeat Amount times
        then: Toss("Button", AtX, AtY)
      - if: Hearts < Most hearts and Random(4) = 0
        then: Toss("Heart", AtX, AtY)

  Toss:
    parameters: {What: "", AtX: 0, AtY: 0}
    events:
      - then: |
          Create ("Pickup") named What at (AtX, AtY)
          (Pickup) Set Scatter angle to Random(360)
          (Pickup) Set Scatter to 1.4
          (Pickup) Tween Scatter to 0 over 18 ticks

events:
  - if: ("Bush") is overlapping ("Slash") and For each ("Bush")
    then: |
      Emit 12 "Leaves" from ("Bush")
      Play sample "../sounds/cut.wav" at pitch RRandom(90, 120) / 100
      Create ("Stump") at (0, 0) from ("Bush")
      Drop(X("Bush"), Y("Bush"), If(Random(3) = 0, 1, 0))
      (Bush) Destroy

  # A pickup scatters, and then flies to Wick if he is near.
  - if: Scatter("Pickup") > 0
    then: (Pickup) Move by (Scatter * Cos(Scatter angle), Scatter * Sin(Scatter angle)) until blocked
  - else if: ("Pickup") is within 28 of ("Wick") and Hearts > 0
    then: (Pickup) Move 2 toward (X("Wick"), Y("Wick") - 3)
    events:
      - if: ("Pickup") is overlapping ("Wick")
        then: (Pickup) Destroy
        events:
          - if: ("Pickup") is a ("Button")
            then: |
              (Button) Add 1 to Buttons
              Play sample "../sounds/button.wav"
          - if: ("Pickup") is a ("Heart")
            then: (Heart) Heal(1)

  - if: On signal "dialogue started" and Says("Chest") = Dialogue line
    then: |
      (Chest) Change animation sequence to "Open"
      (Chest) Set Says to ""

  - then: Emit 0.15 "Glimmer" at (0, -5) from ("Prize")
  - if: NObjects("Foe") = 0 and NObjects("Prize") + NObjects("Bars") > 0
    then: |
      Play sample "../sounds/secret.ogg"
      Emit 10 "Puff" from ("Bars")
      (Bars) Destroy
      Emit 14 "Puff" at (0, -8) from ("Prize")
      Create ("Chest") at (0, 0) from ("Prize")
      (Chest) Set Says to Holds("Prize")
      (Prize) Destroy

  - if: On signal "dialogue signal" and Dialogue signal = "unlock"
    then: |
      Play sample "../sounds/secret.ogg"
      Emit 20 "Puff" at (16, 24) from ("Door")
      (Door) Destroy
  - if: Bag has the key "jar"
    then: (Gloom) Destroy
