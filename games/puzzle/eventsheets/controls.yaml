# Keys, gamepads, swipes and taps. Each way that the player asks for waits in a queue, so a
# quick player loses no move while something is sliding.

include: [screen.yaml, undo.yaml]

globals:
  Queue: []
  Swipe length: 24  # in pixels of the window
  Touching: false   # the finger is down, and has not swiped yet
  Touch X: 0
  Touch Y: 0

functions:
  Ask for:
    parameters: {Way: ""}
    events:
      - if: Count(Queue) < 2
        then: Add Way to Queue

  Nearest way:
    parameters: {DX: 0, DY: 0}
    result: ""
    events:
      - if: Abs(DX) > Abs(DY)
        then: Return If(DX > 0, "right", "left")
        else: Return If(DY > 0, "down", "up")

events:
  - if: Start of frame
    then: |
      Clear Queue
      Set Touching off
  - if: On signal "went back"
    then: Clear Queue

  - group: Controls
    events:
      - if: |
          For each Way$ in Keys(Ways)
          Any player pressed Way$
        then: Ask for(Way$)

      - if: User clicks with left button and not Mouse pointer is over ("Button")
        then: |
          Set Touching on
          Set Touch X to WindowXMouse
          Set Touch Y to WindowYMouse
      - if: Touching is on and Distance(Touch X, Touch Y, WindowXMouse, WindowYMouse) >= Swipe length
        then: |
          Set Touching off
          Ask for(Nearest way(WindowXMouse - Touch X, WindowYMouse - Touch Y))
      # A tap on the pond sends the penguin toward the finger.
      - if: Touching is on and not User holds left button
        then: Set Touching off
        events:
          - if: Mouse pointer is over ("Bank") and Distance(XMouse, YMouse, X("Penguin"), Y("Penguin")) > Square size / 2
            then: Ask for(Nearest way(XMouse - X("Penguin"), YMouse - Y("Penguin")))

      # Undo repeats while its key is held.
      - if: ("Player 1") pressed fire 2
        then: |
          Undo()
          Start timer "undo again" for 0.4 seconds
      - if: ("Player 1") holds fire 2 and Timer "undo again" ends
        then: |
          Undo()
          Start timer "undo again" for 0.15 seconds
      - if: ("Player 1") pressed fire 3
        then: Restart()

      # After an undo, the pieces first glide back to their squares.
      - if: Course = "" and Count(Queue) > 0 and not Position of ("Penguin") is tweening
        then: |
          Start a move(Item$(Queue, 0))
          Remove item 0 from Queue
