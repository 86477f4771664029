# The meadow, in which a test can note where all that moves is, and later compare.
include: ../../frames/adventure/meadow.yaml
globals: {Noted: ""}
functions:
  Places:
    locals: {All: ""}
    result: ""
    events:
      - then: |
          (Pip) Set All to All + " " + X + "," + Y
          (Enemy) Set All to All + " " + X + "," + Y
          (Spark) Set All to All + " " + X + "," + Y
          Return All + " " + PlayTicks
  Moved:
    result: 0
    events:
      - then: Return If(Places() <> Noted, 1, 0)
