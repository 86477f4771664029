# Home, where the story starts and ends. The bushes keep Wick in until he has the needle.
include: [../eventsheets/room.yaml, ../eventsheets/people.yaml]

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
  - if: On signal "dialogue signal" and Dialogue signal = "supper"
    then: |
      (Pot) Change animation sequence to "Hot"
      Play sample "../sounds/secret.ogg"
      Fade to "#1c1838" over 1 second
      Wait 1 second
      Jump to frame "ending.yaml"
