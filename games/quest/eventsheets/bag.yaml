# The items, and the page on which the player looks at them. Each has a picture in
# sprites/items.yaml, as an animation with the name of its key.
touch: {fire 2: Bag}

defaults:
  records:
    Items:
      fields: {Use: ""}  # the line of story.yaml that choosing the item starts
records:
  Items:
    needle: {Label: Gran's needle, About: "Cuts bushes, pokes beetles and bats spores back. Also darns."}
    jar: {Label: Jar of fireflies, About: "Lights up dark places. They are all volunteers."}
    hat: {Label: Grand hat, About: "The label says: If found, return to Sir Puddock."}
    key: {Label: Tower key, About: "Opens the door north of the meadow."}
    tart: {Label: Berry tart, About: "Fills all your hearts. Choose it to eat it.", Use: tart}
    candle: {Label: Candle, About: "A small light, for somebody who needs one."}
    thimble: {Label: Thimble, About: "Worn under the cloak, it gives one more heart."}
    flame: {Label: The flame, About: "Warm, and eager to get back under Gran's soup."}

objects:
  Held item: {sprite: ../sprites/items.yaml, order: 600}
  Card:
    {is: [Bag view], text: "", image: ../sprites/panel.png, nine slice: 8, size: [250, 280], padding: [16, 130, 16, 8],
     font size: 22, color: "#fffaf0", align: center, layer: Menus and dialogue, order: 1, visible: false}
  Card picture:
    {is: [Bag view], sprite: ../sprites/items.yaml, values: {X scale: 6, Y scale: 6}, layer: Menus and dialogue, order: 2,
     visible: false}

instances:
  - {object: Card, at: [374, 52]}
  - {object: Card picture, at: [499, 122]}

functions:
  # Wick holds the item up for as long as the talk lasts.
  Receive:
    parameters: {Thing: ""}
    links: {Thing: Items}
    events:
      - if: Thing <> ""
        then: |
          Add 1 to entry Thing in Bag
          Play sample "../sounds/treasure.ogg"
          (Wick) Change animation sequence to "Cheer"
          Create ("Held item") at (0, -10) from ("Wick")
          (Held item) Change animation sequence to Thing
          (Held item) Tween Y to Y - 14 over 20 ticks using "back out"
          Emit 16 "Sparks" at (0, -24) from ("Wick")

  Give up:
    parameters: {Thing: ""}
    links: {Thing: Items}
    events:
      - if: Entry(Bag, Thing) > 1
        then: Subtract 1 from entry Thing in Bag
        else: Remove entry Thing from Bag

  Heal:
    parameters: {Amount: 0}
    events:
      - then: |
          Set Hearts to Min(Hearts + Amount, Most hearts)
          Play sample "../sounds/heal.ogg"

  # Each row is named by its item's key, and shows the label.
  Build the bag:
    events:
      - then: Menu page("Bag")
      - if: Count(Bag) = 0
        then: Menu label("Nothing but crumbs")
      - if: For each Thing$ in Keys(Bag)
        then: |
          Menu button(Thing$)
          Set menu caption(Thing$, Label of Items(Thing$) + If(Entry(Bag, Thing$) > 1, " × " + Entry(Bag, Thing$), ""))
      - then: Menu back button("Close")

events:
  - if: ("Player 1") pressed fire 2 and Hearts > 0
    then: |
      Build the bag()
      Open menu and pause("Bag")
  - if: On signal "menu opened"
    then: Set Menu X to If(Menu showing = "Bag" and Count(Bag) > 0, 0.3, 0.5)
  - if: On signal "menu chosen" and Items has the key Menu choice and Use of Items(Menu choice) <> ""
    then: |
      Close menu()
      Start dialogue(Use of Items(Menu choice))

  - group: The card
    runs when paused: true
    events:
      - then: (Bag view) Make invisible
      - if: Items has the key Menu focused
        then: |
          (Bag view) Reappear
          (Card) Set text to About of Items(Menu focused)
          (Card picture) Change animation sequence to Menu focused

  - if: On signal "dialogue ended" and NObjects("Held item") > 0
    then: |
      (Held item) Destroy
      Save()
  - if: On signal "dialogue signal"
    events:
      - if: Dialogue signal = "thimble"
        then: Add 1 to Most hearts
      - if: Dialogue signal = "thimble" or Dialogue signal = "heal"
        then: Heal(Most hearts)
