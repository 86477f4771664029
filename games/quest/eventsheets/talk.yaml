# How Wick talks to people, signs and chests. What they say is in story.yaml.
include: [std:dialogue, story.yaml]

qualifiers:
  Talker: {values: {Says: ""}}    # Wick stands near and presses the button. A bubble shows at its action point
  Barrier: {values: {Warns: ""}}  # Wick walks up against it

records:
  Voices:
    Gran: {Pitch: 1.25}
    Mr Dawdle: {Pitch: 0.8}
    Sir Puddock: {Pitch: 0.45}
    The Moth King: {Pitch: 0.62}

objects:
  Dialogue settings: {values: {Dialogue speed: 55, Dialogue line length: 50, Dialogue line count: 2, Dialogue margin: 6}}
  Dialogue box: {image: ../sprites/panel.png, nine slice: 8, size: [548, 84]}
  Dialogue text: {size: [548, 84], padding: [20, 11], font size: 22, line spacing: -4, color: "#fffaf0"}
  Dialogue speaker: {font size: 23, color: "#ffd45e", outline: "#2a1f38"}
  Dialogue choice box: {size: [250, 36], color: "#2a1f38f0", outline: "#62478f"}
  Dialogue focus: {size: [250, 36], color: "#9c2f48", outline: "#ffd45e"}
  Dialogue choice text: {font size: 22, color: "#fffaf0"}
  Bubble:
    hotspot: bottom-center
    order: 600
    visible: false
    animations:
      Bob: {strip: ../sprites/bubble.png, frames: 2, speed: 3}

instances:
  - {object: Bubble, at: [0, 0]}

events:
  # One button talks and swings. With a foe near, it always swings.
  - then: (Bubble) Make invisible
  - if: |
      Says("Talker") <> "" and Hearts > 0 and Dialogue open is off
      ("Talker") is within 22 of ("Wick") and not ("Wick") is within 40 of ("Foe")
      Pick ("Talker") with the lowest Distance(X("Talker"), Y("Talker"), X("Wick"), Y("Wick"))
    then: |
      Offer dialogue(Says("Talker"))
      (Bubble) Set position at (X action point("Talker"), Y action point("Talker"))
      (Bubble) Reappear

  - if: |
      ("Wick") is overlapping ("Barrier") at offset (0, -1)
      Only one action when event loops
    then: Start dialogue(Warns("Barrier"))

  # The fields that story.yaml adds to a line.
  - if: On signal "dialogue line"
    locals: {Line: ""}
    then: Set Line to Dialogue line
    events:
      - if: |
          For each Earlier$ in Keys(After of Dialogue(Line))
          Heard contains Earlier$
        then: |
          Start dialogue(Entry$(After of Dialogue(Line), Earlier$))
          Stop repeating
      - else if: Price of Dialogue(Line) > Buttons
        then: Start dialogue("too dear")
      - else if: Always
        then: |
          Subtract Price of Dialogue(Line) from Buttons
          Give up(Takes of Dialogue(Line))
          Receive(Gives of Dialogue(Line))
        events:
          - if: Heard does not contain Line
            then: Add Line to Heard

  - if: On signal "dialogue letter" and Every 4 ticks
    locals: {Who: ""}
    then: Set Who to Speaker of Dialogue(Dialogue line)
    events:
      - if: Voices has the key Who
        then: Play sample "../sounds/blip.wav" at volume 60 and pitch Pitch of Voices(Who) * RRandom(90, 110) / 100
