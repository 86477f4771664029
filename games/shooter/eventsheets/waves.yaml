# Sends in the Waves of a stage's frame. A wave's key is the second at which it comes.
defaults:
  records:
    Waves:
      fields:
        Send: ""               # an object of creatures.yaml or bosses.yaml
        At: [108]              # the X of each column; the frame is 216 wide
        Rows: 1                # how many come in each column,
        Gap: 0.25              # and the seconds between them
        Holding: ""            # what a clam gives: an object of gifts.yaml
        Say: ""                # a hint

objects:
  Clock:
    values:
      Seconds: 0
      Last second: 0           # when the boss comes
      To come: []              # the keys of the waves that have not come yet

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
  - if: Start of frame
    then: |
      Set To come to Keys(Waves)
      Set Last second to Val(Item$(To come, Count(To come) - 1))
    events:
      # A retry skips to the boss, if the player had got so far.
      - if: Phase <> ""
        then: |
          Set To come to [Str$(Last second)]
          Set Seconds to Last second - 3

  - if: Count(To come) > 0
    then: Add 1 / Frame Rate to Seconds
    events:
      - if: Seconds >= Val(Item$(To come, 0))
        then: |
          Send wave(Item$(To come, 0))
          Remove item 0 from To come
