# Talk in a box, from the records "Dialogue": typed out, with choices and signals. Begin with
# Start dialogue(key).
#
# To follow a tick, start at the events at the end: they answer the player, and then show
# everything afresh.
include: std:overlay

globals:
  Dialogue words: {}           # {Name} in a line shows the entry "Name"
  Dialogue line: ""            # the key of the present record, or of the last
  Dialogue signal: ""          # its Signal
  Dialogue choice: ""          # the last choice, as it is written in the record

# To restyle any of these objects, declare an object of its name with the keys that differ.
defaults:
  records:
    Dialogue:
      fields: {Speaker: "", Text: "", Next: "", Choices: {}, Signal: ""}
      links: [Next, Choices]
  objects:
    Dialogue settings:
      values:
        Dialogue speed: 45     # characters a second; 0 shows a line at once
        Dialogue pauses: true  # off: the game goes on, without input
        Dialogue control: fire 1  # takes up an offer
        Dialogue line length: 52  # in characters; a longer text than these two allow has pages
        Dialogue line count: 3
        Dialogue margin: 10    # under the box
        Dialogue gap: 4        # between choices
    Dialogue box:
      {size: [496, 92], corners: 8, color: "#14172bf0", outline: "#8f9bd9", outline width: 2, hotspot: center,
       layer: Menus and dialogue, visible: false}
    Dialogue text:
      {text: "", size: [496, 92], padding: [16, 11], font size: 18, markup: true, hotspot: center,
       layer: Menus and dialogue, order: 1, visible: false}
    Dialogue speaker:
      {text: "", font size: 18, bold: true, color: "#ffd966", outline: "#14172b", markup: true,
       vertical align: bottom, layer: Menus and dialogue, order: 1, visible: false}
    Dialogue arrow:
      {pixels: [xxxxxxxxxx, .xxxxxxxx., ..xxxxxx.., ...xxxx..., ....xx....], color: "#ffd966", hotspot: center,
       layer: Menus and dialogue, order: 1, visible: false}
    Dialogue choice box:
      {size: [280, 26], corners: 6, color: "#1f2440f0", outline: "#363e6b", outline width: 2,
       hotspot: center, mask: box, layer: Menus and dialogue, order: 1, visible: false}
    Dialogue focus:
      {size: [280, 26], corners: 6, color: "#3d56c9", outline: "#c4d0ff", outline width: 2,
       hotspot: center, layer: Menus and dialogue, order: 2, visible: false}
    Dialogue choice text:
      {text: "", font size: 16, markup: true, align: center, vertical align: center,
       layer: Menus and dialogue, order: 3, visible: false}

objects:
  Dialogue state:
    values:
      Dialogue open: false
      Dialogue typing: false
      Dialogue next: ""        # on the signal "dialogue line" a game may change this,
      Dialogue choices: {}     # and this

      Dialogue offered: ""
      Dialogue pages: []       # of the present text, those that are still to come
      Dialogue typed: 0        # characters of the present page
      Dialogue lines shown: 0  # if a signal changes this, the game has led the talk elsewhere
      Dialogue focus place: 0
      Dialogue grabbed: -1     # the choice on which the mouse button went down
  Dialogue option:
    parts: [Dialogue choice box, Dialogue choice text]
    values: {Dialogue option place: 0}

instances:
  - {object: Dialogue settings, at: [0, 0]}
  - {object: Dialogue state, at: [0, 0]}
  - {object: Dialogue box, at: [0, 0]}
  - {object: Dialogue text, at: [0, 0]}
  - {object: Dialogue speaker, at: [0, 0]}
  - {object: Dialogue arrow, at: [0, 0]}
  - {object: Dialogue focus, at: [0, 0]}

functions:
  # ---- For the game to call ----

  Start dialogue:
    parameters: {Line: ""}
    links: {Line: Dialogue}
    events:
      - if: Dialogue open is off and Line <> ""
        then: |
          Set Dialogue open on
          Set Dialogue line to Line
          Call Open overlay("dialogue", Dialogue pauses)
          Raise signal "dialogue started"
      - if: Dialogue open is on
        then: Call Dialogue go to(Line)

  # Say it on every tick that the player may talk. The game then does not see the press that talks.
  Offer dialogue:
    parameters: {Line: ""}
    links: {Line: Dialogue}
    locals: {Words: ""}
    events:
      # Reading the record finds a wrong key now, and not at the press.
      - if: Line <> ""
        then: |
          Set Words to Text of Dialogue(Line)
          Take the next press of Dialogue control
      - then: Set Dialogue offered to Line

  End dialogue:
    events:
      - if: Pick all ("Dialogue option")
        then: (Dialogue option) Destroy
      - if: Dialogue open is on
        then: |
          Set Dialogue open off
          Set Dialogue typing off
          Add 1 to Dialogue lines shown
          Call Close overlay("dialogue")
          Call Dialogue show
          Raise signal "dialogue ended"

  # ---- Going from record to record ----

  Dialogue go to:
    parameters: {Line: ""}
    locals: {Turn: 0}
    events:
      - if: Line = ""
        then: |
          Call End dialogue
          Return
      - if: Pick all ("Dialogue option")
        then: (Dialogue option) Destroy
      - then: |
          Set Dialogue next to Next of Dialogue(Line)
          Set Dialogue choices to Choices of Dialogue(Line)
          Set Dialogue signal to Signal of Dialogue(Line)
          Set Dialogue line to Line
          Add 1 to Dialogue lines shown
          Set Turn to Dialogue lines shown
          Call Overlay forget the press
          Raise signal "dialogue line"
      # What answers a signal may end the talk, or lead it elsewhere.
      - if: Dialogue signal <> "" and Turn = Dialogue lines shown
        then: Raise signal "dialogue signal"
      - if: Turn <> Dialogue lines shown
        then: Return
      # A record with nothing to show is passed through.
      - if: Text of Dialogue(Line) = "" and Count(Dialogue choices) = 0
        then: |
          Call Dialogue go to(Dialogue next)
          Return
      - then: |
          Set Dialogue pages to SplitIntoPages(Dialogue filled in(Text of Dialogue(Line)), Dialogue line length, Dialogue line count)
          (Dialogue speaker) Set text to Dialogue filled in(Speaker of Dialogue(Line))
          Set Dialogue focus place to 0
          Set Dialogue grabbed to -1
          Call Dialogue turn the page

  Dialogue turn the page:
    events:
      - then: |
          (Dialogue text) Set text to Item$(Dialogue pages, 0)
          Remove item 0 from Dialogue pages
          Set Dialogue typing on
          Set Dialogue typed to 0
          Call Dialogue type(If(Dialogue speed > 0, 0, Character count("Dialogue text")))
          Call Dialogue show

  # Puts the "Dialogue words" in for each {Name}. They are not searched again, and their brackets
  # are no markup, so they stay text.
  Dialogue filled in:
    parameters: {Written: ""}
    locals: {Filled: "", Opening: "", Ending: 0}
    result: ""
    events:
      - if: For each Piece$ in Split(Written, "{")
        then: Set Ending to Find(Piece$, "}")
        events:
          - if: Opening <> "" and Ending > 0 and Dialogue words has the key Left$(Piece$, Max(Ending, 0))
            then: Set Filled to Filled + EscapeMarkup$(Entry$(Dialogue words, Left$(Piece$, Ending))) + Right$(Piece$, Len(Piece$) - Ending - 1)
            else: Set Filled to Filled + Opening + Piece$
          - then: Set Opening to "{"
      - then: Return Filled

  # Shows more characters. After the last, each choice gets an instance.
  Dialogue type:
    parameters: {Amount: 0}
    events:
      - then: |
          Add Amount to Dialogue typed
          Set Visible characters("Dialogue text") to Floor(Dialogue typed)
      - if: Dialogue typed >= Character count("Dialogue text")
        then: Set Dialogue typing off
        events:
          - if: |
              Dialogue asks() = 1
              For Place from 0 to Count(Dialogue choices) - 1
            then: |
              Create ("Dialogue option") at (0, 0)
              (Dialogue option) Set Dialogue option place to Place
              (Dialogue choice text) Set text to Dialogue filled in(Item$(Keys(Dialogue choices), Place))

  # ---- Answering the player ----

  Dialogue answer:
    parameters: {Press: ""}
    locals: {Before: 0}
    events:
      - if: Dialogue typing is on
        events:
          - if: Press = "choose" or User clicks with left button
            then: |
              Call Dialogue type(Character count("Dialogue text"))
              Return
          - then: |
              Set Before to Floor(Dialogue typed)
              Call Dialogue type(Dialogue speed / Frame Rate)
          - if: Floor(Dialogue typed) > Before
            then: Raise signal "dialogue letter"
      - else if: Dialogue asks() = 1
        then: Call Dialogue answer with a choice(Press)
      - else if: Press = "choose" or User clicks with left button
        events:
          - if: Count(Dialogue pages) > 0
            then: Call Dialogue turn the page
            else: Call Dialogue go to(Dialogue next)

  # The choices come with the last page.
  Dialogue asks:
    result: 0
    events:
      - if: Count(Dialogue pages) = 0 and Count(Dialogue choices) > 0
        then: Return 1

  Dialogue answer with a choice:
    parameters: {Press: ""}
    locals: {Under: -1, Chosen: 0, Line: "", Turn: 0}
    events:
      - if: Mouse pointer is over ("Dialogue choice box")
        then: Set Under to Dialogue option place
      - if: User clicks with left button
        then: Set Dialogue grabbed to Under
      - if: Under >= 0 and (Overlay pointer moved is on or User clicks with left button)
        then: Set Dialogue focus place to Under
      - if: Press = "up" or Press = "down"
        then: Set Dialogue focus place to (Dialogue focus place + If(Press = "up", -1, 1)) mod Count(Dialogue choices)
      - if: not User holds left button
        then: |
          Set Chosen to If(Under >= 0 and Under = Dialogue grabbed, 1, 0)
          Set Dialogue grabbed to -1
      - if: Chosen is on or Press = "choose"
        then: |
          Set Dialogue choice to Item$(Keys(Dialogue choices), Dialogue focus place)
          Set Dialogue next to Entry$(Dialogue choices, Dialogue choice)
          Set Turn to Dialogue lines shown
          Raise signal "dialogue chosen"
        events:
          - if: Turn = Dialogue lines shown
            then: Call Dialogue go to(Dialogue next)

  # ---- Showing ----

  # Hides everything, and then shows what is needed. 512 is the box with its margins.
  Dialogue show:
    locals: {Size: 0}
    events:
      - if: Pick all ("Dialogue option")
        then: |
          (Dialogue choice box) Make invisible
          (Dialogue choice text) Make invisible
      - then: |
          (Dialogue box) Make invisible
          (Dialogue text) Make invisible
          (Dialogue speaker) Make invisible
          (Dialogue arrow) Make invisible
          (Dialogue focus) Make invisible
      - if: Overlay on top() <> "dialogue"
        then: Return
      - then: |
          Set Size to Overlay scale for(512)
          (Dialogue box) Set X scale to Size
          (Dialogue box) Set Y scale to Size
          (Dialogue box) Set position at (Window Width / 2, Window Height - Dialogue margin * Size - Height("Dialogue box") / 2)
          (Dialogue box) Reappear
          (Dialogue text) Set X scale to Size
          (Dialogue text) Set Y scale to Size
          (Dialogue text) Set position at (0, 0) from ("Dialogue box")
          (Dialogue text) Fit the text into Width("Dialogue text") / Size by Height("Dialogue text") / Size
          (Dialogue text) Reappear
          (Dialogue speaker) Set X scale to Size
          (Dialogue speaker) Set Y scale to Size
          (Dialogue speaker) Set position at (Left edge("Dialogue box") + 16 * Size, Top edge("Dialogue box"))
          (Dialogue speaker) Fit the text into Width("Dialogue box") / Size - 32 by Height("Dialogue box") / Size
          (Dialogue speaker) Reappear
      # The arrow bobs.
      - if: Dialogue typing is off and Dialogue asks() = 0
        then: |
          (Dialogue arrow) Set X scale to Size
          (Dialogue arrow) Set Y scale to Size
          (Dialogue arrow) Set position at (Right edge("Dialogue box") - 16 * Size, Bottom edge("Dialogue box") - (12 + 2 * Sin(Tick * 480 / Frame Rate)) * Size)
          (Dialogue arrow) Reappear
      - if: Pick all ("Dialogue option")
        then: Call Dialogue show the choices(Size)

  Dialogue show the choices:
    parameters: {Size: 0}
    locals: {Pitch: 0, Wanted: 0, Bottom: 0, Stretch: 0}
    events:
      - then: |
          (Dialogue focus) Set X scale to 1
          (Dialogue focus) Set Y scale to 1
          (Dialogue choice text) Set Wanted to Max(Wanted, 8 * Character count("Dialogue choice text") + 16)
          Set Bottom to Top edge("Dialogue box")
      # Long choices, at about 8 pixels a character, make all wider. They then keep above the speaker.
      - if: Wanted > Width("Dialogue focus") and Text$("Dialogue speaker") <> ""
        then: Subtract 22 * Size from Bottom
      # Choices that would not fit above the box are made smaller.
      - then: |
          Set Pitch to Height("Dialogue focus") + Dialogue gap
          Set Size to Min(Size, Bottom / (Pitch * Max(1, Count(Dialogue choices))))
          Set Pitch to Floor(Pitch * Size)
          Set Stretch to Max(Size, Min(Wanted * Size, Width("Dialogue box")) / Width("Dialogue focus"))
      - if: Pick all ("Dialogue option")
        then: |
          (Dialogue choice box) Set X scale to Stretch
          (Dialogue choice box) Set Y scale to Size
          (Dialogue choice box) Set X to Right edge("Dialogue box") - Width("Dialogue choice box") / 2
          (Dialogue choice box) Set Y to Bottom - (Count(Dialogue choices) - Dialogue option place - 0.4) * Pitch
          (Dialogue choice box) Reappear
          (Dialogue choice text) Set X scale to Size
          (Dialogue choice text) Set Y scale to Size
          (Dialogue choice text) Set position at (0, 0) from ("Dialogue choice box")
          (Dialogue choice text) Fit the text into Width("Dialogue choice box") / Size - 16 by Height("Dialogue choice box") / Size
          (Dialogue choice text) Reappear
        events:
          - if: Dialogue option place = Dialogue focus place
            then: |
              (Dialogue focus) Set X scale to Stretch
              (Dialogue focus) Set Y scale to Size
              (Dialogue focus) Set position at (0, 0) from ("Dialogue choice box")
              (Dialogue focus) Reappear

events:
  # A slot may be older than the records. A talk ends where its way on is gone.
  - if: On signal "loaded"
    events:
      - if: Dialogue next <> "" and not Dialogue has the key Dialogue next
        then: Set Dialogue next to ""
      - if: |
          For each Dialogue way$ in Keys(Dialogue choices)
          not Dialogue has the key Entry$(Dialogue choices, Dialogue way$)
        then: Set entry Dialogue way$ in Dialogue choices to ""
  - group: Dialogue at work
    runs when paused: true
    events:
      - if: |
          Dialogue offered <> "" and Overlay on top() = "" and Overlay changed on <> Tick
          The game is not paused and Any player pressed Dialogue control
        then: Call Start dialogue(Dialogue offered)
      - then: Set Dialogue offered to ""
      - if: Overlay at work() = "dialogue"
        then: Call Dialogue answer(Overlay press)
      - if: Dialogue open is on
        then: |
          Call Dialogue show
          Take the input
