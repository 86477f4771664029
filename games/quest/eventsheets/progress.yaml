# How far the player has got. A slot holds these globals, and every room as it was left.
globals:
  Slot: 1
  Hearts: 4
  Most hearts: 4
  Buttons: 0
  Bag: {}            # how many of each item
  Heard: []          # the keys of all the dialogue so far, which is what the story goes by
  Seconds played: 0
  Summaries: {}      # a line about each slot, for the title

# A saved global is outside the slots, so the title can read it without loading one.
saved: [Summaries]

functions:
  Time played:
    result: ""
    events:
      - then: Return Floor(Seconds played / 60) + ":" + Pad$(Seconds played mod 60, 2)
