# What std:menu and std:dialogue share: a layer, the pause, and one reading of keys, pads and the
# mouse. Of the overlays that are open, the last is shown and has the input.

layers:
  Menus and dialogue: {pinned: true, on top: true}

defaults:
  objects:
    Overlay settings:
      values:
        Overlay scale: 0            # multiplies all looks; 0 fits them from 640 x 360 to the window
        Overlay repeat delay: 0.35  # in seconds, until a held direction repeats
        Overlay repeat time: 0.08
        # These keys come before the controls, so that no rebinding can spoil a menu.
        Overlay keys: {Enter: choose, Space: choose, Escape: back, Up: up, Down: down, Left: left, Right: right}
        Overlay controls: {fire 1: choose, fire 2: back, up: up, down: down, left: left, right: right}

objects:
  Overlay state:
    values:
      Overlay press: ""             # on this tick: up, down, left, right, choose, back, or empty
      Overlay pointer moved: false
      Overlay typing: false         # on: keys are letters, and work no controls

      Overlay stack: []             # the names of those that are open
      Overlay pausers: []           # and of those that pause the game
      Overlay found a pause: false  # the game's own, which closing must not end
      Overlay changed on: -1        # the tick of the last opening, closing or turn of a page
      Overlay held key: ""
      Overlay held control: ""
      Overlay repeats in: 0         # ticks
      Overlay pointer: []           # where it was on the last tick

instances:
  - {object: Overlay settings, at: [0, 0]}
  - {object: Overlay state, at: [0, 0]}

functions:
  Open overlay:
    parameters: {Name: "", Pauses: 0}
    events:
      - if: Overlay stack contains Name
        then: Remove item IndexOf(Overlay stack, Name) from Overlay stack
      - if: Pauses is on and Overlay pausers does not contain Name
        then: Add Name to Overlay pausers
        events:
          # Pausing again would hold up for ever a Wait that is to end the game's own pause.
          - if: Overlay found a pause is off
            then: Pause the game
      - then: |
          Add Name to Overlay stack
          Call Overlay forget the press
          Take the input

  Close overlay:
    parameters: {Name: ""}
    events:
      - if: Overlay stack contains Name
        then: |
          Remove item IndexOf(Overlay stack, Name) from Overlay stack
          Call Overlay forget the press
      - if: Overlay pausers contains Name
        then: Remove item IndexOf(Overlay pausers, Name) from Overlay pausers
        events:
          - if: Count(Overlay pausers) = 0 and Overlay found a pause is off
            then: Resume the game

  # The press that opens or closes one thing must not also work another.
  Overlay forget the press:
    events:
      - then: |
          Set Overlay changed on to Tick
          Set Overlay press to ""
          Set Overlay held key to ""
          Set Overlay held control to ""
          Set Overlay typing off

  Overlay on top:
    result: ""
    events:
      - if: Count(Overlay stack) > 0
        then: Return Item$(Overlay stack, Count(Overlay stack) - 1)

  # The overlay that is to answer this tick's input, if any.
  Overlay at work:
    result: ""
    events:
      - if: Overlay changed on <> Tick and The game is not in a hit-stop
        then: Return Overlay on top()

  # Small windows get more than their share, so that the letters can be read.
  Overlay scale for:
    parameters: {Widest: 0}
    result: 1
    events:
      - if: Overlay scale > 0
        then: Return Overlay scale
      - then: Return Min(Max(Min(Window Width / 640, Window Height / 360), 0.625), Window Width / Widest)

  # Keys and controls are named by texts here, so that a phone gets no buttons for them.
  Overlay read the press:
    result: ""
    events:
      - if: |
          For each Name$ in Keys(Overlay keys)
          Upon pressing Name$
          Overlay typing is off or Name$ <> "Space"
        then: |
          Set Overlay held key to Name$
          Set Overlay held control to ""
          Set Overlay repeats in to Overlay repeat delay * Frame Rate
          Return Entry$(Overlay keys, Name$)
      - if: Overlay typing is on and Repeat while any key is pressed
        then: Set Overlay held control to ""
      - else if: |
          For each Name$ in Keys(Overlay controls)
          Any player pressed Name$
        then: |
          Set Overlay held key to ""
          Set Overlay held control to Name$
          Set Overlay repeats in to Overlay repeat delay * Frame Rate
          Return Entry$(Overlay controls, Name$)
      - then: Return Overlay repeat()

  # A held direction counts as a new press now and then.
  Overlay repeat:
    locals: {Held: ""}
    result: ""
    events:
      - if: Repeat while Overlay held key is pressed
        then: Set Held to Entry$(Overlay keys, Overlay held key)
      - if: |
          Overlay held control <> ""
          Any player holds Overlay held control
        then: Set Held to Entry$(Overlay controls, Overlay held control)
      - if: Held = "" or Held = "choose" or Held = "back"
        then: |
          Set Overlay held key to ""
          Set Overlay held control to ""
          Return ""
      - then: Subtract 1 from Overlay repeats in
      - if: Overlay repeats in <= 0
        then: |
          Set Overlay repeats in to Overlay repeat time * Frame Rate
          Return Held

events:
  - group: Overlay input
    runs when paused: true
    events:
      - if: Count(Overlay pausers) = 0
        then: Set Overlay found a pause to If(The game is paused and The game is not in a hit-stop, 1, 0)
      # The game's own pause has ended, under an overlay that still needs one.
      - else if: Overlay found a pause is on and (The game is not paused or The game is in a hit-stop)
        then: |
          Set Overlay found a pause off
          Pause the game
      - then: Set Overlay press to ""
      - if: Overlay at work() <> ""
        then: Set Overlay press to Overlay read the press()
      # A pointer at rest, like a finger that has lifted, takes the focus from nobody.
      - then: |
          Set Overlay pointer moved to If(Count(Overlay pointer) > 0 and Overlay pointer <> [WindowXMouse, WindowYMouse], 1, 0)
          Set Overlay pointer to [WindowXMouse, WindowYMouse]
