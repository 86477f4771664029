# Menus for the mouse, a finger, keys and pads. Build pages with Menu page and the functions after
# it, show one with Open menu, and answer the signals "menu chosen" and "menu changed".
#
# Each item is one instance of "Menu row". The rows of the open page have a place, counted from 0.
# To follow a tick, start at the events at the end: they number the rows, answer the player, and
# then show everything afresh.
include: std:overlay

globals:
  Menu choice: ""              # during those signals: the item's name,
  Menu value: 0                # the number of a slider or a toggle,
  Menu text: ""                # and the text of a field
  Menu bindings: ""            # the player's keys, kept between runs
saved: [Menu bindings]

touch: {Escape: Menu}

# To restyle any of these, declare an object of its name with the keys that differ.
defaults:
  objects:
    Menu settings:
      values:
        Menu X: 0.5            # where the menu's middle is, as a share of the window
        Menu Y: 0.5
        Menu gap: 5            # between rows
        Menu inset: 14         # from a row's ends to its texts
        Menu pause keys: [Escape, Enter]
        Menu on word: "On"
        Menu off word: "Off"
        Menu key prompt: Press a key
    Menu shade: {size: [16, 16], color: "#0b0d1ab8", layer: Menus and dialogue, visible: false}
    Menu heading:
      {text: "", size: [600, 52], hotspot: center, font size: 34, bold: true, outline: "#14172b", wrap: false,
       align: center, vertical align: center, layer: Menus and dialogue, visible: false}
    Menu box:
      {size: [300, 28], corners: 6, color: "#1f2440f0", outline: "#363e6b", outline width: 2,
       hotspot: center, mask: box, layer: Menus and dialogue, order: 1}
    Menu focus:
      {size: [300, 28], corners: 6, color: "#3d56c9", outline: "#c4d0ff", outline width: 2,
       hotspot: center, layer: Menus and dialogue, order: 2, visible: false}
    Menu centre text:
      {text: "", font size: 16, bold: true, outline: "#14172b", align: center, vertical align: center,
       layer: Menus and dialogue, order: 4}
    Menu left text:
      {text: "", font size: 16, bold: true, outline: "#14172b", vertical align: center,
       layer: Menus and dialogue, order: 4}
    Menu right text:
      {text: "", font size: 16, color: "#ffd966", bold: true, outline: "#14172b", align: right,
       vertical align: center, layer: Menus and dialogue, order: 4}
    Menu track:
      {counter: bar, size: [104, 4], color: "#ffd966", background: "#0b0d1a", hotspot: center,
       layer: Menus and dialogue, order: 3}
    Menu knob: {circle: 6, color: "#ffffff", hotspot: center, layer: Menus and dialogue, order: 4}
    Menu arrow:
      {pixels: [xxxxxxxxxxxx, .xxxxxxxxxx., ..xxxxxxxx.., ...xxxxxx..., ....xxxx...., .....xx.....],
       color: "#ffffff", hotspot: center, layer: Menus and dialogue, order: 4, visible: false}

objects:
  Menu state:
    values:
      Menu showing: ""         # the page that is open, or empty
      Menu focused: ""         # the name of the item that has the focus

      Menu headings: {}        # by page
      Menu being built: ""     # the page that new items go on
      Menu for the pause: ""   # the page that the pause keys open
      Menu trail: []           # the pages to go back to,
      Menu trail places: []    # and where the focus was on each
      Menu stops: []           # the places of the rows that can take the focus
      Menu focus place: 0
      Menu first place: 0      # a long page shows only some of its rows
      Menu places: 0
      Menu places shown: 0
      Menu grabbed: -1         # the place of the row on which the mouse button went down
      Menu dragging: false
      Menu awaits a key: false
      Menu size: 1             # the scale of all looks
  Menu row:
    parts: [Menu box, Menu centre text, Menu left text, Menu right text, Menu track, Menu knob]
    values:
      Menu row page: ""
      Menu row name: ""
      Menu row kind: ""        # button, back, label, toggle, slider, field or key
      Menu row caption: ""
      Menu row number: 0
      Menu row low: 0
      Menu row high: 1         # for a field, the most characters
      Menu row step: 1
      Menu row text: ""        # a field's text, or the control that a key row binds
      Menu row enabled: true
      Menu row hidden: false
      Menu row place: -1       # from 0 on the open page

instances:
  - {object: Menu settings, at: [0, 0]}
  - {object: Menu state, at: [0, 0]}
  - {object: Menu shade, at: [0, 0]}
  - {object: Menu heading, at: [0, 0]}
  - {object: Menu focus, at: [0, 0]}
  - {object: Menu arrow, at: [0, 0], values: {Y scale: -1}}
  - {object: Menu arrow, at: [0, 0]}

functions:
  # ---- Building pages ----

  # The items after it go on this page. A page that is built again loses its old items.
  Menu page:
    parameters: {Name: ""}
    events:
      - if: Name = ""
        then: Stop with the error "a menu page needs a name" and the help "to show no heading, name it and add Set menu heading(its name, """")"
      - then: |
          Set Menu being built to Name
          Set entry Name in Menu headings to Name
      - if: Pick all ("Menu row") and Menu row page = Name
        then: (Menu row) Destroy

  Menu pause page:
    parameters: {Name: ""}
    events:
      - then: |
          Call Menu page(Name)
          Set Menu for the pause to Name

  Menu button:
    parameters: {Name: ""}
    events:
      - then: Call Menu add row("button", Name)

  Menu back button:
    parameters: {Name: ""}
    events:
      - then: Call Menu add row("back", Name)

  Menu label:
    parameters: {Name: ""}
    events:
      - then: Call Menu add row("label", Name)

  Menu toggle:
    parameters: {Name: "", First: 0}
    events:
      - then: |
          Call Menu add row("toggle", Name)
          (Menu row) Set Menu row number to If(First <> 0, 1, 0)

  Menu slider:
    parameters: {Name: "", First: 0, Low: 0, High: 0, Step: 0}
    events:
      - if: High <= Low or Step <= 0
        then: Stop with the error "the slider """ + Name + """ cannot go from " + Low + " to " + High + " in steps of " + Step and the help "give its name, value, lowest, highest and step, as in Menu slider(""Volume"", 80, 0, 100, 5)"
      - then: |
          Call Menu add row("slider", Name)
          (Menu row) Set Menu row low to Low
          (Menu row) Set Menu row high to High
          (Menu row) Set Menu row step to Step
          (Menu row) Set Menu row number to Clamp(First, Low, High)

  Menu field:
    parameters: {Name: "", First: "", Longest: 0}
    events:
      - then: |
          Call Menu add row("field", Name)
          (Menu row) Set Menu row text to First
          (Menu row) Set Menu row high to Longest

  Menu key:
    parameters: {Name: "", Control: ""}
    locals: {Controls: [left, right, up, down, fire 1, fire 2, fire 3, fire 4]}
    events:
      - if: Controls does not contain Lower$(Control)
        then: Stop with the error "no control is called """ + Control + """" and the help DidYouMean$(Control, Controls, "write left, right, up, down, or fire 1 to fire 4, as in Menu key(""Jump"", ""fire 1"")")
      - then: |
          Call Menu add row("key", Name)
          (Menu row) Set Menu row text to Control

  # "creates" leaves the new row selected for the caller.
  Menu add row:
    parameters: {Kind: "", Name: ""}
    creates: Menu row
    events:
      - if: Menu headings does not have the key Menu being built
        then: Stop with the error "the menu item """ + Name + """ is on no page" and the help "start with Menu page(""Title"")"
      - then: |
          Create ("Menu row") at (0, 0)
          (Menu row) Set Menu row page to Menu being built
          (Menu row) Set Menu row kind to Kind
          (Menu row) Set Menu row name to Name
          (Menu row) Set Menu row caption to Name
          Call Menu hide rows

  # ---- Opening and closing ----

  # From an open page, it leads to another, from which one can go back.
  Open menu:
    parameters: {Name: ""}
    events:
      - then: Call Menu check page(Name)
      - if: Menu showing = Name
        then: Return
      - if: Menu showing <> ""
        then: |
          Add Menu showing to Menu trail
          Add Menu focus place to Menu trail places
      - then: |
          Call Open overlay("menu", If(Name = Menu for the pause, 1, 0))
          Call Menu turn to(Name, 0)
          Raise signal "menu opened"

  Open menu and pause:
    parameters: {Name: ""}
    events:
      - then: |
          Call Open overlay("menu", 1)
          Call Open menu(Name)

  Close menu:
    events:
      - if: Menu showing <> ""
        then: |
          Clear Menu trail
          Clear Menu trail places
          Call Close overlay("menu")
          Call Menu turn to("", 0)
          Raise signal "menu closed"

  Menu go back:
    locals: {Last: 0, Name: "", Place: 0}
    events:
      - then: Set Last to Count(Menu trail) - 1
      - if: Last < 0
        then: Call Close menu
        else: |
          Set Name to Item$(Menu trail, Last)
          Set Place to Item(Menu trail places, Last)
          Remove item Last from Menu trail
          Remove item Last from Menu trail places
          Call Overlay forget the press
          Call Menu turn to(Name, Place)
          Raise signal "menu opened"

  Menu turn to:
    parameters: {Name: "", Place: 0}
    events:
      - then: |
          Set Menu showing to Name
          Set Menu focus place to Place
          Set Menu first place to 0
          Set Menu grabbed to -1
          Set Menu dragging off
          Set Menu awaits a key off
          Call Menu show

  # ---- Reading and changing items, by name ----

  Menu item value:
    parameters: {Name: ""}
    result: 0
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: Return Menu row number

  Menu item text:
    parameters: {Name: ""}
    result: ""
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: Return Menu row text

  Set menu value:
    parameters: {Name: "", Number: 0}
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: (Menu row) Set Menu row number to Clamp(Number, Menu row low, Menu row high)

  Set menu field:
    parameters: {Name: "", Words: ""}
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: (Menu row) Set Menu row text to Words

  Set menu caption:
    parameters: {Name: "", Words: ""}
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: (Menu row) Set Menu row caption to Words

  Set menu heading:
    parameters: {Name: "", Words: ""}
    events:
      - then: |
          Call Menu check page(Name)
          Set entry Name in Menu headings to Words

  Enable menu item:
    parameters: {Name: "", Enabled: 0}
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: (Menu row) Set Menu row enabled to Enabled

  Show menu item:
    parameters: {Name: "", Shown: 0}
    events:
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name
        then: (Menu row) Set Menu row hidden to If(Shown = 0, 1, 0)

  Focus menu item:
    parameters: {Name: ""}
    events:
      - then: Call Menu number the rows
      - then: Call Menu check item(Name)
      - if: Pick all ("Menu row") and Menu row name = Name and Menu row place >= 0
        then: Set Menu focus place to Menu row place

  # ---- Stopping at a wrong name ----

  Menu check page:
    parameters: {Name: ""}
    locals: {Help: ""}
    events:
      - if: Menu headings has the key Name
        then: Return
      - then: Set Help to "first build it with Menu page(""" + Name + """)"
      - if: Count(Menu headings) > 0
        then: Set Help to Help + "; the pages are " + Join$(Keys(Menu headings), ", ")
      - then: Stop with the error "no menu page is called """ + Name + """" and the help DidYouMean$(Name, Keys(Menu headings), Help)

  Menu check item:
    parameters: {Name: ""}
    locals: {Known: [], Help: build the menu first}
    events:
      - if: Pick all ("Menu row") and Menu row name = Name
        then: Return
      - if: Pick all ("Menu row")
        then: (Menu row) Add Menu row name to Known
      - if: Count(Known) > 0
        then: Set Help to "the items are " + Join$(Known, ", ")
      - then: Stop with the error "no menu item is called """ + Name + """" and the help DidYouMean$(Name, Known, Help)

  # ---- Answering the player ----

  Menu answer the pointer:
    locals: {Under: -1, Way: 0}  # Under is the place of the row under the pointer
    events:
      - if: |
          Menu stops contains Menu row place and ("Menu box") is visible
          Mouse pointer is over ("Menu box")
        then: Set Under to Menu row place
      # Only a click enters a field, or leaves one.
      - if: |
          Under >= 0 and Overlay pointer moved is on and Menu grabbed < 0 and Overlay typing is off
          Menu row place = Under and Menu row kind <> "field"
        then: Call Menu move to(Under)
      - if: User clicks with left button
        then: Set Menu grabbed to Under
        events:
          - if: Under >= 0
            then: Call Menu move to(Under)
          - if: |
              Under >= 0 and Menu row place = Under and Menu row kind = "slider"
              WindowXMouse >= Left edge("Menu track") - Width("Menu knob")
            then: Set Menu dragging on
          # A click near an arrow moves a whole page. The upper arrow is the flipped one.
          - if: |
              Under < 0 and ("Menu arrow") is visible
              Abs(WindowXMouse - X("Menu arrow")) < Width("Menu focus") / 2
              Abs(WindowYMouse - Y("Menu arrow")) < Height("Menu focus")
            then: Set Way to Sign(Y scale("Menu arrow"))
          - if: Way <> 0
            then: Call Menu move by(Way * Menu places shown)
      # The focus goes along with the wheel, or it would hold the page back.
      - if: WheelDelta <> 0 and Menu places > Menu places shown and Menu grabbed < 0 and Count(Menu stops) > 0
        then: |
          Subtract WheelDelta from Menu first place
          Call Menu move by(-WheelDelta)
      - if: Menu dragging is on and Menu row place = Menu grabbed
        locals: {Wanted: 0}
        then: |
          (Menu row) Set Wanted to (Menu row high - Menu row low) * (WindowXMouse - Left edge("Menu track")) / Width("Menu track")
          (Menu row) Call Menu change to(Menu row low + Round(Wanted / Menu row step) * Menu row step)
      # A row is chosen when the button goes down and up on it.
      - if: not User holds left button
        locals: {Released: 0}
        then: |
          Set Released to Menu grabbed
          Set Menu grabbed to -1
          Set Menu dragging off
        events:
          - if: Released >= 0 and Released = Under and Menu row place = Under and Menu row kind <> "field"
            then: (Menu row) Call Menu choose

  Menu answer the press:
    parameters: {Press: ""}
    locals: {Stop: 0, Way: 0}
    events:
      - if: Press = "back"
        events:
          # A title page has no back button, and so stays.
          - if: Count(Menu trail) > 0 or Menu showing = Menu for the pause
            then: |
              Call Menu go back
              Return
          - if: Menu row place >= 0 and Menu row kind = "back"
            then: Call Menu go back
      # "mod" leads from the last row round to the first.
      - if: (Press = "up" or Press = "down") and Count(Menu stops) > 0
        then: |
          Set Stop to IndexOf(Menu stops, Menu focus place) + If(Press = "up", -1, 1)
          Call Menu move to(Item(Menu stops, Stop mod Count(Menu stops)))
      - then: Set Way to If(Press = "right", 1, 0) - If(Press = "left", 1, 0)
      - if: Menu row place = Menu focus place and Menu row enabled is on
        events:
          - if: Way <> 0 and (Menu row kind = "slider" or Menu row kind = "toggle")
            then: (Menu row) Call Menu change to(Menu row number + Way * Menu row step)
          - if: Press = "choose"
            then: (Menu row) Call Menu choose

  # Moves the focus so many stops down, but not past either end.
  Menu move by:
    parameters: {Steps: 0}
    locals: {Stop: 0}
    events:
      - then: |
          Set Stop to IndexOf(Menu stops, Menu focus place) + Steps
          Call Menu move to(Item(Menu stops, Clamp(Stop, 0, Count(Menu stops) - 1)))

  Menu move to:
    parameters: {Place: 0}
    events:
      - if: Pick all ("Menu row") and Menu row place = Place and Place <> Menu focus place
        then: |
          Set Menu focus place to Place
          Set Menu focused to Menu row name
          Raise signal "menu moved"

  # This and the next three are called for one row.
  Menu choose:
    locals: {Kind: "", Name: ""}
    events:
      - then: |
          (Menu row) Set Kind to Menu row kind
          (Menu row) Set Name to Menu row name
      - if: Kind = "toggle"
        then: (Menu row) Call Menu change to(1 - Menu row number)
      - if: Kind = "key"
        then: Set Menu awaits a key on
      - if: Kind = "field"
        then: Call Menu answer the press("down")
      - if: Kind = "button" or Kind = "back" or Kind = "field"
        then: (Menu row) Call Menu describe
        events:
          - if: Kind = "back"
            then: Call Menu go back
          - if: Kind = "button" and Menu headings has the key Name
            then: Call Open menu(Name)
          - if: Pick all ("Menu row")
            then: Raise signal "menu chosen"

  Menu change to:
    parameters: {Number: 0}
    events:
      # Steps of 0.1 must add up to just 0.3.
      - then: (Menu row) Set Number to Clamp(Val(Str$(Number)), Menu row low, Menu row high)
      - if: Menu row number <> Number
        then: |
          (Menu row) Set Menu row number to Number
          (Menu row) Call Menu describe
          Raise signal "menu changed"

  # Fills in the globals that the game reads during a signal.
  Menu describe:
    events:
      - then: |
          (Menu row) Set Menu choice to Menu row name
          (Menu row) Set Menu value to Menu row number
          (Menu row) Set Menu text to Menu row text

  Menu type:
    locals: {Before: ""}
    events:
      - then: |
          (Menu row) Set Before to Menu row text
          (Menu row) Type into Menu row text up to Menu row high characters
      - if: Menu row text <> Before
        then: |
          (Menu row) Call Menu describe
          Raise signal "menu changed"

  # The keys of the pause give up, as do a click and a pad's buttons.
  Menu await a key:
    locals: {Control: "", Old: ""}
    events:
      - if: Upon pressing any key and LastKey$ <> "Escape" and Menu pause keys does not contain LastKey$
        events:
          - if: Menu row place = Menu focus place
            then: |
              (Menu row) Set Control to Menu row text
              (Menu row) Call Menu describe
              Set Old to Key$(Control of "First player")
          # A control that would lose its only key gets the old one in exchange.
          - if: |
              Menu row kind = "key" and Old <> ""
              KeyNames$(Menu row text of "First player") = LastKey$
            then: (Menu row) Bind Menu row text of ("First player") to Old
          - then: |
              Bind Control of ("First player") to LastKey$
              Set Menu bindings to Bindings$
              Set Menu awaits a key off
              Call Overlay forget the press
              Raise signal "menu changed"
      - else if: Overlay press = "back" or Overlay press = "choose" or User clicks with left button
        then: Set Menu awaits a key off

  # ---- Showing ----

  Menu hide rows:
    events:
      - then: |
          (Menu box) Make invisible
          (Menu centre text) Make invisible
          (Menu left text) Make invisible
          (Menu right text) Make invisible
          (Menu track) Make invisible
          (Menu knob) Make invisible

  # Gives the rows of the open page their places, and keeps the focus on a row that can have it.
  Menu number the rows:
    locals: {Focused: 0, Room: 0, Long: false}
    events:
      - if: Pick all ("Menu row") and Menu row place = Menu focus place and Menu row page = Menu showing
        then: (Menu row) Set Focused to Fixed("Menu row")
      - if: Pick all ("Menu row")
        then: (Menu row) Set Menu row place to -1
      - then: |
          Set Menu places to 0
          Clear Menu stops
          Set Menu focused to ""
      - if: |
          Pick all ("Menu row")
          Menu showing <> "" and Menu row page = Menu showing and Menu row hidden is off
          For each ("Menu row")
        then: |
          (Menu row) Set Menu row place to Menu places
          Add 1 to Menu places
        events:
          - if: Fixed("Menu row") = Focused
            then: Set Menu focus place to Menu row place
      - then: |
          Set Room to Window Height - Menu heading height() - 8 * Menu size
          Set Menu places shown to Max(1, Min(Menu places, Floor(Room / Menu pitch())))
      # The arrows of a long page take the room of a row. Its labels take the focus, to be read.
      - if: Menu places > Menu places shown
        then: |
          Set Long on
          Set Menu places shown to Max(1, Menu places shown - 1)
      - if: |
          Pick all ("Menu row")
          Menu row place >= 0 and Menu row enabled is on
          Menu row kind <> "label" or Long is on
        then: (Menu row) Add Menu row place to Menu stops
      # The focus goes to the first stop at or after its place.
      - if: |
          Pick all ("Menu row")
          Menu stops contains Menu row place
          Pick ("Menu row") with the lowest (Menu row place - Menu focus place) mod Menu places
        then: |
          Set Menu focus place to Menu row place
          Set Menu focused to Menu row name

  # From one row's middle to the next's.
  Menu pitch:
    result: 0
    events:
      - then: Return Height("Menu focus") + Round(Menu gap * Menu size)

  Menu heading height:
    result: 0
    events:
      - if: Entry$(Menu headings, Menu showing) <> ""
        then: Return Height("Menu heading")

  # Hides everything, and then shows what the open page needs. 312 is a row with its margins.
  Menu show:
    locals: {Size: 0, Middle: 0, Top: 0, Tall: 0, Spare: 0}
    events:
      - then: |
          Set Size to Overlay scale for(312)
          Set Menu size to Size
          (Menu heading) Set X scale to Size
          (Menu heading) Set Y scale to Size
          (Menu focus) Set X scale to Size
          (Menu focus) Set Y scale to Size
          Call Menu number the rows
          (Menu shade) Make invisible
          (Menu heading) Make invisible
          (Menu focus) Make invisible
          (Menu arrow) Make invisible
      - if: Pick all ("Menu row")
        then: Call Menu hide rows
      - if: Overlay on top() <> "menu"
        then: Return
      # The shade is stretched over the window.
      - if: Overlay pausers contains "menu"
        then: |
          (Menu shade) Set X scale to X scale("Menu shade") * Window Width / Width("Menu shade")
          (Menu shade) Set Y scale to Y scale("Menu shade") * Window Height / Height("Menu shade")
          (Menu shade) Reappear
      # A long page scrolls to keep the focus in sight, and has Spare pixels for each arrow.
      - then: |
          Set Menu first place to Clamp(Menu first place, Menu focus place - Menu places shown + 1, Menu focus place)
          Set Menu first place to Clamp(Menu first place, 0, Max(0, Menu places - Menu places shown))
          Set Spare to If(Menu places > Menu places shown, Floor(Menu pitch() / 2), 0)
          Set Tall to Menu heading height() + Menu places shown * Menu pitch() + 2 * Spare
          Set Top to Round(Max(0, Min(Menu Y * Window Height - Tall / 2, Window Height - Tall)))
          Set Middle to Round(Menu X * Window Width)
          (Menu heading) Set text to Entry$(Menu headings, Menu showing)
          (Menu heading) Fit the text into 2 * Min(Middle, Window Width - Middle) / Size - 16 by Height("Menu heading") / Size
          (Menu heading) Set position at (Middle, Top + Height("Menu heading") / 2)
          (Menu heading) Reappear
          Add Menu heading height() + Spare to Top
      - if: Y scale("Menu arrow") < 0 and Menu first place > 0
        then: |
          (Menu arrow) Set position at (Middle, Top - Spare / 2)
          (Menu arrow) Reappear
      - if: Y scale("Menu arrow") > 0 and Menu first place + Menu places shown < Menu places
        then: |
          (Menu arrow) Set position at (Middle, Top + Menu places shown * Menu pitch() + Spare / 2)
          (Menu arrow) Reappear
      - then: |
          (Menu arrow) Set X scale to Size
          (Menu arrow) Set Y scale to Size * Sign(Y scale("Menu arrow"))
      - if: |
          Pick all ("Menu row")
          Menu row place >= Menu first place and Menu row place < Menu first place + Menu places shown
          For each ("Menu row")
        then: |
          (Menu row) Set position at (Middle, Floor(Top + (Menu row place - Menu first place + 0.5) * Menu pitch()))
          (Menu row) Call Menu show row(X("Menu row"), Y("Menu row"), Size, Menu row kind)

  # Reach is from the row's middle to its texts' ends. Wide and Tall are their room, before scaling.
  Menu show row:
    parameters: {AtX: 0, AtY: 0, Size: 0, Kind: ""}
    locals: {Reach: 0, Wide: 0, Tall: 0, Share: 0, Solid: 0, Focused: 0, Reading: ""}
    events:
      - then: |
          (Menu row) Set Focused to If(Menu row place = Menu focus place and Count(Menu stops) > 0, 1, 0)
          (Menu row) Set Solid to If(Menu row enabled is on, 1, 0.4)
          (Menu box) Set X scale to Size
          (Menu box) Set Y scale to Size
          (Menu box) Set position at (AtX, AtY)
          (Menu box) Set Opacity("Menu box") to If(Kind = "label", 0, Max(Solid, 0.6))
          (Menu box) Reappear
          (Menu box) Set Reach to Width("Menu box") / 2 - Menu inset * Size
          (Menu box) Set Tall to Height("Menu box") / Size - 2
          Set Wide to 2 * Reach / Size
      - if: Focused is on
        then: |
          (Menu focus) Set position at (AtX, AtY)
          (Menu focus) Reappear
      - if: Kind = "button" or Kind = "back" or Kind = "label"
        then: |
          (Menu centre text) Set X scale to Size
          (Menu centre text) Set Y scale to Size
          (Menu centre text) Set position at (AtX, AtY)
          (Menu centre text) Set Opacity("Menu centre text") to Solid
          (Menu centre text) Set text to Menu row caption
          (Menu centre text) Fit the text into Wide by Tall
          (Menu centre text) Reappear
          Return
      - if: Kind = "toggle"
        then: (Menu row) Set Reading to If(Menu row number is on, Menu on word, Menu off word)
      - if: Kind = "field"
        then: (Menu row) Set Reading to Menu row text + If(Focused is on, "_", "")
      - if: Kind = "key"
        then: (Menu row) Set Reading to If(Focused is on and Menu awaits a key is on, Menu key prompt, KeyNames$(Menu row text of "First player"))
      - if: Kind = "slider"
        then: |
          (Menu row) Set Reading to Str$(Menu row number)
          (Menu track) Set X scale to Size
          (Menu track) Set Y scale to Size
          (Menu track) Set position at (AtX + Reach - 38 * Size - Width("Menu track") / 2, AtY)
          (Menu track) Set Counter("Menu track") to 100 * (Menu row number - Menu row low) / (Menu row high - Menu row low)
          (Menu track) Set Opacity("Menu track") to Solid
          (Menu track) Reappear
          (Menu knob) Set X scale to Size
          (Menu knob) Set Y scale to Size
          (Menu knob) Set position at (Left edge("Menu track") + Width("Menu track") * Counter("Menu track") / 100, AtY)
          (Menu knob) Set Opacity("Menu knob") to Solid
          (Menu knob) Reappear
          (Menu left text) Fit the text into (Left edge("Menu track") - Width("Menu knob") / 2 - (AtX - Reach)) / Size by Tall
          (Menu right text) Fit the text into Max(16, 38 - Width("Menu knob") / 2 / Size) by Tall
        # The caption and the reading share the row by their lengths.
        else: |
          (Menu row) Set Share to Clamp(Len(Menu row caption) / (Len(Menu row caption) + Len(Reading) + 2), 0.25, 0.85)
          (Menu left text) Fit the text into Wide * Share by Tall
          (Menu right text) Fit the text into Wide * (1 - Share) - 4 by Tall
      - then: |
          (Menu left text) Set X scale to Size
          (Menu left text) Set Y scale to Size
          (Menu left text) Set position at (AtX - Reach, AtY)
          (Menu left text) Set Opacity("Menu left text") to Solid
          (Menu left text) Set text to Menu row caption
          (Menu left text) Reappear
          (Menu right text) Set X scale to Size
          (Menu right text) Set Y scale to Size
          (Menu right text) Set position at (AtX + Reach, AtY)
          (Menu right text) Set Opacity("Menu right text") to Solid
          (Menu right text) Set text to Reading
          (Menu right text) Reappear

events:
  - if: |
      Start of frame
      Menu bindings <> "" and Bindings$ = ""
    then: Restore the bindings from Menu bindings

  - group: Menu at work
    runs when paused: true
    events:
      - if: Overlay at work() = "menu"
        then: Call Menu number the rows
        events:
          # The game may have moved the focus, or hidden the row.
          - if: Menu row place = Menu focus place and Menu row kind = "key"
            else: Set Menu awaits a key off
          - if: Menu awaits a key is on
            then: Call Menu await a key
          - else if: Always
            events:
              - if: Overlay typing is on and Menu row place = Menu focus place and Menu row kind = "field"
                then: (Menu row) Call Menu type
              - then: Call Menu answer the pointer
              - if: Overlay press <> "" and Menu grabbed < 0 and Menu awaits a key is off
                then: Call Menu answer the press(Overlay press)

      # The pause keys open the pause page, and close it.
      - if: |
          Menu for the pause <> "" and Overlay changed on <> Tick and Overlay press <> "choose"
          For each Name$ in Menu pause keys
          Upon pressing Name$
        events:
          - if: Menu showing = ""
            then: Call Open menu(Menu for the pause)
          - else if: Menu showing = Menu for the pause and Overlay typing is off and Overlay keys does not have the key Name$
            then: Call Menu go back

      - if: Menu showing <> ""
        then: |
          Call Menu show
          Take the input
        events:
          - if: Overlay on top() = "menu"
            then: Set Overlay typing off
            events:
              - if: Menu row place = Menu focus place and Menu row kind = "field" and Menu row enabled is on
                then: Set Overlay typing on
          # A button of the game's may have restored the default keys.
          - if: Menu row place >= 0 and Menu row kind = "key"
            then: Set Menu bindings to Bindings$
