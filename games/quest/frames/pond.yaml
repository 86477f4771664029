# Sir Puddock's pond. Two bushes at the top hide the way to the glade.
include: [../eventsheets/room.yaml, ../eventsheets/people.yaml]

backdrops:
  - {at: [0, 0], image: ../sprites/grass.png, tiled: [320, 192], layer: Ground, type: none}

map:
  legend:
    P: Toad
  rows: |
    TtTTtTTYTtTTtT..tTTt
    tT,..........t**T,tT
    T./-------\..,.:...t
    t.[~&~~~~~]........T
    T.[~~~~&~~].,....*tT
    t,[~~~~~~~].P.:.::::
    T.[&~~~~~&]...::::::
    t.[~~~&~~~]..,....Tt
    T.(_______).....o..T
    t*..,.......,.....*t
    T**....o.......Y.**T
    tTtTYtTTtTTtTTtTTtTt

events:
  - if: On signal "dialogue signal" and Dialogue signal = "hat"
    then: (Toad) Change animation sequence to "Hatted"
  - then: Emit 0.04 "Fireflies" at (160, 96)
