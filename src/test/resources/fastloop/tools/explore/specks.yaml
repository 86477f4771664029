# Random keys seldom hit things so small, so the search must steer at them.
size: [1200, 900]
globals: {Won: 0}
objects:
  Hero: {size: [8, 8], hotspot: center}
  Speck: {size: [4, 4], hotspot: center}
instances:
  - {object: Hero, at: [600, 450]}
events:
  - if: Start of frame and Repeat 5 times
    then: Create ("Speck") at (Random(1200), Random(900))
  - then: (Hero) Move by (3 * StickX("Player 1"), 3 * StickY("Player 1"))
  - if: ("Hero") is overlapping ("Speck")
    then: (Speck) Destroy
  - if: NObjects("Speck") = 0
    then: Set Won to 1
