# Keys, gamepads and taps; a swipe presses a direction. Each way that the player asks for
# waits in a queue, so a quick player loses no move while something is sliding.

include: [screen.yaml, undo.yaml]

globals: {Queue: []}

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
    then: Clear Queue
  - if: On signal "went back"
    then: Clear Queue

  - group: Controls
    events:
      - {if: ("Player 1") pressed left, then: Ask for("left")}
      - {if: ("Player 1") pressed right, then: Ask for("right")}
      - {if: ("Player 1") pressed up, then: Ask for("up")}
      - {if: ("Player 1") pressed down, then: Ask for("down")}

      # A tap on the pond sends the penguin toward the finger.
      - if: |
          On signal "tapped"
          Mouse pointer is over ("Bank")
          Distance(XMouse, YMouse, X("Penguin"), Y("Penguin")) > Square size / 2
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
