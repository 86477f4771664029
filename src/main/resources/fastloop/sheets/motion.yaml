# Motion controllers for any object with "is: [Movable]", seen from above. Times are in ticks.
#
# A unit has a horizontal channel (X and Y) and a vertical one (Altitude), and one controller at a
# time holds each. A controller of your own is a name: take channels with Start motion, move the
# unit while Horizontal or Vertical is that name, and give them back with End motion.

qualifiers:
  Movable:
    values:
      Horizontal: ""       # the controller that holds each channel; "" is free
      Vertical: ""
      Altitude: 0
      Ground: 0            # the height of the ground under it; set it on the signal "motion step"

      # During a signal: which controller it is about, and whether its end came early.
      Motion: ""
      Interrupted: false

      # The way of a knockback, dash or leap, and how many of its steps are done.
      MotionFromX: 0
      MotionFromY: 0
      MotionToX: 0
      MotionToY: 0
      MotionSteps: 0
      MotionStep: 0

      # ---- The controllers' own ----
      MotionInterval: 1
      MotionWait: 0
      LeapBase: 0
      LeapPeak: 0

functions:
  # Gives 1 if every selected unit started.
  Start motion:
    parameters: {Controller: "", NeedsHorizontal: true, NeedsVertical: true}
    locals: {Refused: false}
    result: 0
    events:
      - if: For each ("Movable")
        events:
          - if: Take channels(Controller, NeedsHorizontal, NeedsVertical) is on
            then: Raise signal "motion started"
            else: Set Refused on
      - then: Return If(Refused, 0, 1)

  # For one unit: takes all the channels that it needs and gives 1, or takes none.
  Take channels:
    parameters: {Controller: "", NeedsHorizontal: true, NeedsVertical: true}
    result: 0
    events:
      - then: (Movable) Set Motion to Controller
      - if: NeedsHorizontal is on and Horizontal("Movable") <> "" or NeedsVertical is on and Vertical("Movable") <> ""
        then: Raise signal "motion refused"
        else: |
          (Movable) Set Horizontal to If(NeedsHorizontal, Controller, Horizontal)
          (Movable) Set Vertical to If(NeedsVertical, Controller, Vertical)
          Return 1

  End motion:
    parameters: {Controller: ""}
    events:
      - then: (Movable) Call Free motion(Controller, 0)

  Interrupt motion:
    events:
      - if: For each ("Movable")
        then: Call Free both(Horizontal, Vertical)

  # Both names are read first, since a listener may start something new on a freed channel.
  Free both:
    parameters: {First: "", Second: ""}
    events:
      - then: Call Free motion(First, 1)
      - if: Second <> First
        then: Call Free motion(Second, 1)

  Free motion:
    parameters: {Controller: "", Early: false}
    events:
      - if: |
          Controller <> ""
          Horizontal("Movable") = Controller or Vertical("Movable") = Controller
        then: |
          Set Altitude to If(Controller = "leap", Ground, Altitude)
          Set Horizontal to If(Horizontal = Controller, "", Horizontal)
          Set Vertical to If(Vertical = Controller, "", Vertical)
          Set Motion to Controller
          Set Interrupted to Early
          Raise signal "motion ended"

  # Each of the three controllers is a straight way, covered in equal steps.
  Start way:
    parameters: {Controller: "", ToX: 0, ToY: 0, Steps: 0, Interval: 0, Peak: 0}
    events:
      - if: Take channels(Controller, 1, If(Controller = "leap", 1, 0)) of ("Movable") is on
        then: |
          Set MotionFromX to X
          Set MotionFromY to Y
          Set MotionToX to ToX
          Set MotionToY to ToY
          Set MotionSteps to Max(Round(Steps), 1)
          Set MotionStep to 0
          Set MotionInterval to Interval
          Set MotionWait to 0
          Set LeapBase to Altitude
          Set LeapPeak to Peak
          Raise signal "motion started"

  Knock back:
    parameters: {Degrees: 0, Length: 0, Steps: 0, Interval: 0}
    events:
      - then: (Movable) Call Start way("knockback", X + Length * Cos(Degrees), Y - Length * Sin(Degrees), Steps, Interval, 0)

  Dash:
    parameters: {Degrees: 0, Length: 0, Ticks: 0}
    events:
      - then: (Movable) Call Start way("dash", X + Length * Cos(Degrees), Y - Length * Sin(Degrees), Ticks, 1, 0)

  Leap:
    parameters: {ToX: 0, ToY: 0, Ticks: 0, Peak: 0}
    events:
      - then: (Movable) Call Start way("leap", ToX, ToY, Ticks, 1, Peak)

events:
  - if: Horizontal("Movable") = "knockback" or Horizontal = "dash" or Horizontal = "leap"
    then: Add 1 to MotionWait
    events:
      - if: MotionWait >= MotionInterval and For each ("Movable")
        then: |
          Subtract MotionInterval from MotionWait
          Add 1 to MotionStep
          (Movable) Set X to Lerp(MotionFromX, MotionToX, Min(MotionStep / MotionSteps, 1))
          (Movable) Set Y to Lerp(MotionFromY, MotionToY, Min(MotionStep / MotionSteps, 1))
        events:
          # With d of the way D behind it, a leap is 4H·d/D - 4H·d²/D² high.
          - if: Vertical = "leap"
            then: Set Altitude to LeapBase + 4 * LeapPeak * MotionStep * (MotionSteps - MotionStep) / MotionSteps pow 2
          - then: |
              Set Motion to Horizontal
              Raise signal "motion step"
          # A leap that gets to its goal above the ground falls the rest of the way.
          - if: Vertical = "leap" and 2 * MotionStep > MotionSteps and Altitude <= Ground
            then: Call End motion("leap")
          - if: Motion <> "leap" and Horizontal = Motion and MotionStep >= MotionSteps
            then: Call End motion(Motion)
