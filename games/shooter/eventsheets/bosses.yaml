# A boss is an enemy that goes through Phases.
defaults:
  records:
    Phases:
      fields:
        Toughness: 100         # the damage that ends the phase
        Attacks: []            # rows of patterns.yaml
        Sway: 0                # how far the boss swims to each side
        Gives: ""              # an object of gifts.yaml, when the phase ends
        Then: ""               # the next phase, if there is one
      links: [Then]

records:
  Phases:
    angler 1: {Toughness: 240, Attacks: [bite, glow], Sway: 40, Gives: Heart, Then: angler 2}
    angler 2: {Toughness: 300, Attacks: [lure, snap], Sway: 20}
    queen 1: {Toughness: 340, Attacks: [veil, snap], Sway: 45, Then: queen 2}
    queen 2: {Toughness: 420, Attacks: [petals, thorns], Sway: 0, Gives: Heart, Then: queen 3}
    queen 3: {Toughness: 360, Attacks: [rain, sceptre], Sway: 15}
    kraken 1: {Toughness: 480, Attacks: [arms, sceptre], Sway: 20, Gives: Heart, Then: kraken 2}
    kraken 2: {Toughness: 520, Attacks: [whirlpool, snap], Sway: 0, Gives: Bolt, Then: kraken 3}
    kraken 3: {Toughness: 520, Attacks: [blots, beak], Sway: 45, Gives: Shield, Then: kraken 4}
    kraken 4: {Toughness: 700, Attacks: [storm, undertow], Sway: 10}

qualifiers:
  Boss: {values: {Title: "", First phase: "", Fighting: false}}

objects:
  Angler:
    is: [Enemy, Boss, Danger]
    values: {Title: The Angler, First phase: angler 1, Muzzle: 12}
    hotspot: [46, 52]
    animations:
      Swim: {strip: ../sprites/angler.png, frames: 6, speed: 8}
  Queen:
    is: [Enemy, Boss, Danger]
    values: {Title: The Jelly Queen, First phase: queen 1, Muzzle: 24}
    hotspot: [44, 46]
    hitbox: [-34, -30, 69, 44]
    animations:
      Swim: {strip: ../sprites/queen.png, frames: 6, speed: 7}
  Kraken:
    is: [Enemy, Boss, Danger]
    values: {Title: The Kraken, First phase: kraken 1, Muzzle: 26}
    hotspot: [85, 66]
    hitbox: [-40, -50, 81, 66]
    animations:
      Swim: {strip: ../sprites/kraken.png, frames: 8, speed: 8}

functions:
  Begin the phase:
    events:
      - then: |
          (Boss) Tween position to (Frame Width / 2, 104) over 2 seconds using "sine in out"
          Wait 2 seconds
          (Boss) Set Health to Toughness of Phases(Phase)
          (Boss) Set Guns to Attacks of Phases(Phase)
          (Boss) Set Age to 0
          (Boss) Set Fighting on

  Blow up:
    events:
      # Nothing may sink a sub that has won.
      - then: |
          Deactivate group "Harm"
          Fade out the music over 1.5 seconds
      - if: For Burst from 1 to 18
        then: |
          Wait 6 * Burst ticks
          Emit 1 "Pop" at (RRandom(-36, 36), RRandom(-36, 24)) from ("Boss")
          (Boss) Flash "#ffffff80" for 2 ticks
          Play sample "../sounds/pop.wav" at volume 80 and pitch 0.6 + Burst / 20
      - then: |
          Wait 2 seconds
          Emit 200 "Fizz" from ("Boss")
          Emit 80 "Glitter" from ("Boss")
          Shake the display by 7 for 1 second
          Play sample "../sounds/boom.ogg" at volume 100 and pitch 0.7
          (Boss) Destroy
          Wait 1 second
          Raise signal "boss beaten"

events:
  - if: |
      NObjects("Boss") > 0
      Run this event once
    then: |
      (Boss) Set Y to -60
      Announce(Title("Boss"), "is in the way!")
      Fade out the music over 1 second
      Play sample "../sounds/sonar.ogg"
      Wait 1 second
      Play music "../sounds/boss.ogg"
      (Boss) Begin the phase()
    events:
      # After a retry, the phase is the one that sank the sub.
      - if: Phase = ""
        then: Set Phase to First phase("Boss")

  - if: Fighting("Boss") is on
    then: (Boss) Set position at (Frame Width / 2 + Sway of Phases(Phase) * Sin(0.7 * Age), 104 + 4 * Sin(2 * Age))

  - if: Fighting("Boss") is on and Health("Boss") <= 0
    then: |
      (Boss) Set Fighting off
      (Boss) Clear Guns
      (Boss) Flash "#ffffff" for 0.2 seconds
      Emit 60 "Fizz" from ("Boss")
      Shake the display by 4 for 0.6 seconds
      Play sample "../sounds/boom.ogg"
      Turn the bullets into coins()
      Start timer "safe" for 2 seconds
      Pause the game for 8 ticks
    events:
      - if: Gives of Phases(Phase) <> ""
        then: |
          Create ("Gift") named Gives of Phases(Phase) at (0, 0) from ("Boss")
          (Gift) Set Pull to 0.1
      - if: Then of Phases(Phase) <> ""
        then: |
          Set Phase to Then of Phases(Phase)
          (Boss) Begin the phase()
        else: (Boss) Blow up()
