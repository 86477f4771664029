# The last fight. The Moth King goes from mood to mood. He is out of the needle's reach in the air,
# but a batted spore finds him there.
defaults:
  records:
    Moods:
      fields: {Lasts: 0, Then: ""}  # in seconds; with no "Then", he stays in the mood
      links: [Then]
records:
  Moods:
    waiting: {Looks: Calm, Lift: 10}
    circling: {Looks: Fly, Lift: 22, Lasts: 4, Then: stalking}
    stalking: {Looks: Fly, Lift: 34, Lasts: 1.5, Then: aiming}
    aiming: {Looks: Dive, Lift: 44, Lasts: 0.45, Then: diving}
    diving: {Looks: Dive, Lift: 0, Lasts: 0.15, Then: dazed}
    dazed: {Looks: Dazed, Lift: 0, Lasts: 1.8, Then: circling}
    beaten: {Looks: Sorry, Lift: 0}

objects:
  # The King himself is his shadow on the floor. His picture flies above it.
  King:
    image: ../sprites/shadow.png
    is: [Talker]
    hotspot: center
    action point: [14, -28]
    hitbox: [-12, -12, 24, 18]
    parts: [King picture]
    values: {Mood: waiting, Altitude: 10, King health: 36, King wounds: 0}
  King picture: {sprite: ../sprites/moth.yaml}
  King bar:
    {counter: bar, size: [300, 14], corners: 5, color: "#d3b8f0", background: "#2a1f38", outline: "#fffaf0",
     outline width: 2, hotspot: center, layer: HUD, visible: false}
  Stolen flame: {sprite: ../sprites/items.yaml, animation: flame, is: [Standing], parts: [Flame glow]}
  Flame glow: {image: ../sprites/glow.png, hotspot: center, layer: Darkness, blend: add, values: {X scale: 0.7, Y scale: 0.7}}

instances:
  - {object: King bar, at: [320, 368]}

functions:
  Change mood:
    parameters: {New: ""}
    links: {New: Moods}
    events:
      - then: |
          Set Mood to New
          Start timer "mood" for Lasts of Moods(New) seconds
          (King) Tween Altitude to Lift of Moods(New) over 9 ticks
          (King picture) Change animation sequence to Looks of Moods(New)

  Start the fight:
    events:
      - then: |
          Set King wounds to 0
          (King) Set position at (X at creation("King"), Y at creation("King"))
          (King bar) Reappear
          Play music "../sounds/moth.ogg"
          Change mood("circling")

  Wound the King:
    events:
      - then: |
          Add 1 to King wounds
          (King picture) Flash "#ffffff" for 6 ticks
          Impact(X("King"), Y("King") - Altitude - 16)

  # With half his health gone, he spits more.
  Furious:
    result: 0
    events:
      - if: King wounds >= King health / 2
        then: Return 1

events:
  - if: Mood = "waiting" and Y("Wick") < 140
    then: Start dialogue("moth")
  - if: On signal "dialogue signal" and Dialogue signal = "fight"
    then: Start the fight()
  # Whoever faints or runs away starts again.
  - if: On signal "room entered" and Then of Moods(Mood) <> ""
    then: Start the fight()

  - if: Timer "mood" ends and Then of Moods(Mood) <> ""
    then: Change mood(Then of Moods(Mood))
    events:
      - if: Mood = "aiming"
        then: Play sample "../sounds/screech.ogg"
      - if: Mood = "dazed"
        then: |
          Play sample "../sounds/thud.wav"
          Shake the display by 4 for 20 ticks
          Emit 20 "Puff" from ("King")
        events:
          - if: ("King") is overlapping ("Wick")
            then: Hurt Wick(X("King"), Y("King"))
      - if: Mood = "circling" and Furious() = 1 and For Way from 0 to 315 by 45
        then: Spit(X("King") + 12 * Cos(Way), Y("King") - 12 * Sin(Way), Way)

  - if: Mood = "circling"
    then: (King) Move 1.6 toward (160 + 100 * Sin(TicksLeft("mood") * 1.2), 84)
    events:
      - if: Every 1.2 seconds and For Spread from -1 - Furious() to 1 + Furious()
        then: Spit(X("King"), Y("King") - 16, Direction(X("King"), Y("King") - 12, X("Wick"), Y("Wick")) + 26 * Spread)
  - if: Mood = "stalking"
    then: (King) Move 1.7 toward (X("Wick"), Clamp(Y("Wick"), 60, 168))
  - if: Mood = "aiming" or Mood = "diving"
    then: Draw a circle at (X("King"), Y("King") - 3) with radius 16 in "#ffd45e" with thickness 2

  - if: Collision between ("Slash") and ("King") and Mood = "dazed"
    then: Wound the King()
  - if: Batted is on and Mood <> "beaten"
    then: (Spore) Set Course to Direction(X, Y, X("King"), Y("King") - Altitude - 16)
    events:
      - if: ("Spore") is overlapping ("King picture") and For each ("Spore")
        then: |
          Wound the King()
          (Spore) Destroy

  - if: King wounds >= King health and Mood <> "beaten" and Hearts > 0
    then: |
      Change mood("beaten")
      (Spore) Destroy
      (King bar) Make invisible
      Fade out the music over 1 second
      Play sample "../sounds/thud.wav"
      Shake the display by 5 for 40 ticks
      Emit 50 "Puff" at (0, -16) from ("King")
      (King) Tween position to (132, 84) over 2 seconds using "sine in out"
      Wait 2 seconds
      Play music "../sounds/home.ogg"
      Start dialogue("moth beaten")
  - if: On signal "dialogue line"
    events:
      - if: Dialogue line = "moth beaten" and Bag does not have the key "candle"
        then: Remove entry "Have my candle." from Dialogue choices
      - if: Dialogue line = "get flame"
        then: |
          (Stolen flame) Destroy
          (King) Set Says to "moth after"

  - then: |
      (King picture) Pin at (0, -Altitude)
      (King picture) Set Order to Y("King") + Altitude
      (King bar) Set Counter to 100 - 100 * King wounds / King health
      Emit 0.2 "Embers" from ("Stolen flame")
