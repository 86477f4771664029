# The creatures, and how each one swims. Their Guns are rows of patterns.yaml.
qualifiers:
  Enemy:
    values:
      Health: 1
      Coins: 1                 # how many it leaves
      Guns: []
      Muzzle: 4                # how far from its middle the bullets start
      Age: 0                   # in ticks
      Side: 1                  # 1 if it came in on the left, and -1 on the right
      Prize: ""

objects:
  Minnow:
    is: [Enemy, Danger]
    values: {Health: 2, Guns: [spit], Angle: 270}
    hotspot: center
    animations:
      Swim: {strip: ../sprites/minnow.png, frames: 4, speed: 14}
  Jelly:
    is: [Enemy, Danger]
    values: {Health: 16, Coins: 3, Guns: [ring]}
    hotspot: [12, 11]
    animations:
      Swim: {strip: ../sprites/jelly.png, frames: 6, speed: 6}
  Squid:
    is: [Enemy, Danger]
    values: {Health: 7, Coins: 2, Guns: [ink], Angle: 270}
    hotspot: center
    animations:
      Swim: {strip: ../sprites/squid.png, frames: 4, speed: 12}
  Puffer:
    is: [Enemy, Danger]
    values: {Health: 40, Coins: 5, Guns: [spines]}
    hotspot: center
    animations:
      Swim: {strip: ../sprites/puffer.png, frames: 4}
      Puff: {strip: ../sprites/puffer-full.png, frames: 4, speed: 20}
  Starfish:
    is: [Enemy, Danger]
    values: {Health: 75, Coins: 8, Guns: [pinwheel]}
    hotspot: center
    animations:
      Spin: {strip: ../sprites/starfish.png, frames: 8, speed: 20}
  Manta:
    is: [Enemy, Danger]
    values: {Health: 60, Coins: 6, Guns: [wings]}
    hotspot: [23, 22]
    animations:
      Swim: {strip: ../sprites/manta.png, frames: 6, speed: 8}
  Clam:
    is: Enemy                  # no Danger, so it is harmless to touch
    values: {Health: 4, Coins: 0}
    hotspot: center
    animations:
      Snap: {strip: ../sprites/clam.png, frames: 4, speed: 6}

events:
  - then: (Enemy) Add 1 to Age

  # Minnows dive, and curl away to the other side.
  - then: (Minnow) Move 1.7 at angle Angle
  - if: Age("Minnow") > 50 and Age("Minnow") < 130
    then: (Minnow) Add 0.9 * Side to Angle

  # Jellies sink in pulses.
  - then: (Jelly) Move by (0.25 * Side * Cos(2 * Age), 0.5 + 0.5 * Sin(6 * Age))

  # A squid stops, takes aim, and darts.
  - if: Age("Squid") < 40
    then: (Squid) Add (40 - Age) / 8 to Y
  - else if: Age("Squid") < 85
    then: (Squid) Turn toward (X("Sub"), Y("Sub")) by at most 3
  - else if: Age("Squid") >= 100
    then: (Squid) Move 3.2 at angle Angle

  # A puffer stops and swells just before each volley.
  - if: (Age("Puffer") + 25) mod Cycle of Patterns("spines") < 60 and Age("Puffer") > 60
    then: (Puffer) Change animation to "Puff"
    else: |
      (Puffer) Change animation to "Swim"
      (Puffer) Add 0.9 to Y

  # A starfish holds its place for a while, and then rolls off.
  - if: Age("Starfish") < 80
    then: (Starfish) Add (80 - Age) / 28 to Y
  - if: Age("Starfish") > 420
    then: (Starfish) Move by (-0.8 * Side, 0.3)

  # Mantas glide from side to side.
  - then: (Manta) Move by (0.9 * Side * Sin(Age), 0.55)

  - then: (Clam) Add 0.6 to Y

  - if: |
      ("Enemy") is out of the play area
      Age("Enemy") > 90
      ("Enemy") is not a ("Boss")
    then: (Enemy) Destroy
