# Sends in the Waves of a stage's frame. A wave's key is the second at which it comes, and
# the latest wave must be the boss.
defaults:
  records:
    Waves:
      fields:
        Send: ""               # an object of creatures.yaml or bosses.yaml
        At: [108]              # the X of each column; the frame is 216 wide
        Rows: 1                # how many come in each column,
        Gap: 0.25              # and the seconds between them
        Armed: true            # or else they hold their fire
        Holding: ""            # what a clam gives: an object of gifts.yaml
        Say: ""                # a hint

objects:
  Clock:
    values:
      Elapsed: 0               # in ticks
      Last second: 0           # when the boss comes

instances:
  - {object: Clock, at: [0, 0]}

functions:
  Send wave:
    parameters: {Key: ""}
    events:
      - if: Say of Waves(Key) <> ""
        then: Show hint(Say of Waves(Key))
      - if: |
          Send of Waves(Key) <> ""
          For Row from 0 to Rows of Waves(Key) - 1
          For each Column in At of Waves(Key)
        then: |
          Wait Row * Gap of Waves(Key) seconds
          Create ("Enemy") named Send of Waves(Key) at (Column, -20)
          (Enemy) Set Side to If(Column <= Frame Width / 2, 1, -1)
          (Enemy) Set Prize to Holding of Waves(Key)
        events:
          - if: Armed of Waves(Key) is off
            then: (Enemy) Clear Guns

events:
  - if: Start of frame
    events:
      - if: For each Key$ in Keys(Waves)
        then: Set Last second to Max(Last second, Val(Key$))
      # A retry skips to the boss, if the player had got so far.
      - if: Phase <> ""
        then: Set Elapsed to Round((Last second - 2) * Frame Rate)

  - then: Add 1 to Elapsed
  - if: |
      For each Key$ in Keys(Waves)
      Elapsed = Max(1, Round(Val(Key$) * Frame Rate))
    then: Send wave(Key$)
