size: [160, 120]
globals: {Score: 0}
objects:
  Hero: {size: [16, 16], color: "#e04040", values: {Speed: 2}}
  Coin: {size: [8, 8], color: "#ffd23e"}
instances:
  - {object: Hero, at: [0, 52]}
  - {object: Coin, at: [100, 56]}
events:
  - if: ("Player 1") holds right
    then: (Hero) Add Speed to X
  - if: ("Hero") is overlapping ("Coin")
    then: |
      Add Bonus("Hero") to Score
      (Hero) Say "Got it"
      (Coin) Destroy
