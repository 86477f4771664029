# What knockback.yaml and chain-spells.yaml share: a hero who walks, and units that are hurt, fall
# and rise again. It is seen from above at half size, so a pixel of the window is 2 of the frame.

size: [1920, 1200]
window: [960, 600]
zoom: 0.5
rate: 50

layers:
  Floor: {}
  Main: {}
  Air: {}
  HUD: {pinned: true}

players:
  Player 1: {left: [Left, A], right: [Right, D], up: [Up, W], down: [Down, S]}

globals:
  RiseSeconds: 8         # how long the dead lie
  SideMargin: 40         # nobody gets nearer to an edge of the frame than these
  TopMargin: 150
  BottomMargin: 100

qualifiers:
  Hero: {}
  Unit:
    values:
      HP: 300
      MaxHP: 300
      BarHeight: 70
      HomeX: 0
      HomeY: 0
    parts: [Health bar]

objects:
  Health bar:
    counter: bar
    size: [48, 6]
    hotspot: center
    color: "#ff5a5a"
    background: "#1c1a2e"
    layer: Air
    visible: false

functions:
  Hurt:
    parameters: {Amount: 0}
    events:
      - if: HP("Unit") > 0
        then: Set HP to Max(HP - Amount, 0)
        events:
          - if: HP = 0
            then: |
              (Unit) Change animation to "Dead"
              (Unit) Start timer "rise" for RiseSeconds seconds

  Inside X:
    parameters: {At: 0}
    result: 0
    events:
      - then: Return Clamp(At, SideMargin, Frame Width - SideMargin)

  Inside Y:
    parameters: {At: 0}
    result: 0
    events:
      - then: Return Clamp(At, TopMargin, Frame Height - BottomMargin)

events:
  - if: Start of frame
    then: |
      (Unit) Set HomeX to X
      (Unit) Set HomeY to Y
      (Health bar) Pin at (0, -BarHeight("Unit"))

  - group: Walking
    events:
      - then: |
          (TopDown) Set InputX to If(("Player 1") holds right, 1, 0) - If(("Player 1") holds left, 1, 0)
          (TopDown) Set InputY to If(("Player 1") holds down, 1, 0) - If(("Player 1") holds up, 1, 0)
      - include: std:top-down
      - then: |
          (Hero) Set position at (Inside X(X), Inside Y(Y))
          (Hero) Set Order to Y
      - if: InputX("Hero") <> 0
        then: (Hero) Set X scale to InputX
      - if: InputX("Hero") <> 0 or InputY("Hero") <> 0
        then: (Hero) Change animation to "Walk"
        else: (Hero) Change animation to "Stand"

  - group: Units
    events:
      - if: Timer "rise" of ("Unit") ends
        then: |
          Set HP to MaxHP
          (Unit) Change animation to "Alive"
      - then: |
          (Unit) Set Order to Y
          (Health bar) Make invisible
      # Only the wounded show a bar.
      - if: |
          HP("Unit") > 0 and HP("Unit") < MaxHP("Unit")
          ("Unit") is visible
        then: |
          (Health bar) Set Counter to 100 * HP("Unit") / MaxHP("Unit")
          (Health bar) Reappear
