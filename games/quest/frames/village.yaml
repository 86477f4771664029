# Home, where the story starts and ends. The bushes keep Wick in until he has the needle.
include: [../eventsheets/room.yaml, ../eventsheets/people.yaml]

objects:
  Key hint:
    {text: "Z talks and swings · X opens the bag · P pauses", layer: HUD, font size: 20, color: "#fffaf0",
     outline: "#2a1f38", align: center, visible: false}

instances:
  - {object: Key hint, at: [320, 348]}

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground, type: none}

map:
  legend:
    G: Gran
    S: Snail
    P: Pot
    C: {object: Chest, values: {Says: get needle}}
  rows: |
    TtTTtTTtT::TtTTYTtTT
    tTYtT,.tT**Tt.,.TTtT
    Tt.....*****.xxx..Tt
    T.xxx...,::..xHx,..T
    t.xHx.C..::...:...*t
    T,.:.....::..::.S..T
    t..:::G.:::::...,..Y
    T*.......P......./-\
    t**.,.......,....[&]
    TY*....,.......*.(_)
    tTt..o.....,..**..tT
    TTtTTtTYTtTTtTTtTTTt

events:
  - if: Start of frame
    then: |
      Wait 20 ticks
      Start dialogue("opening")
  - if: On signal "dialogue ended" and Dialogue line = "gran supper"
    then: |
      (Pot) Change animation sequence to "Hot"
      Play sample "../sounds/secret.ogg"
      Fade to the frame("ending", 60)

  # Only a player who has pressed a key is told the keys.
  - if: Upon pressing any key and Count(Bag) <= 1
    then: (Key hint) Reappear
  - if: On signal "room entered"
    then: (Key hint) Make invisible
