# What the game remembers from frame to frame and from run to run, and the ways between frames.
files: [../frames/*.yaml]

globals:
  Score: 0
  Best: 0
  Power: 1                     # the row of Weapons that the sub fires
  Reached: ""                  # the stage that Continue starts, on the title
  Retries: 0                   # in this stage; each brings a spare heart
  Phase: ""                    # of the boss, once that has come; a retry goes on from there
saved: [Best, Reached]

functions:
  # The game stands still meanwhile, so that nothing else can happen to the sub on the way out.
  Go to:
    parameters: {Name: ""}
    events:
      - then: |
          Close menu()
          Pause the game
          Fade to "#060818" over 0.4 seconds
          Wait 0.4 seconds
          Jump to frame "../frames/" + Name + ".yaml"

events:
  - if: Score > Best
    then: Set Best to Score
