# Coins, and the power-ups that clams hold. All of them come to the sub once that is near.
qualifiers:
  Loot: {values: {Pull: 0}}

objects:
  Coin:
    {is: Loot, hotspot: center, animations: {Spin: {strip: ../sprites/coin.png, frames: 6, speed: 14}}}
  Bolt:
    {is: [Loot, Gift], hotspot: center, order: 1, animations: {Shine: {strip: ../sprites/power.png, frames: 6}}}
  Heart:
    {is: [Loot, Gift], hotspot: center, order: 1, animations: {Shine: {strip: ../sprites/heart.png, frames: 6}}}
  Shield:
    {is: [Loot, Gift], hotspot: center, order: 1, animations: {Shine: {strip: ../sprites/shield.png, frames: 6}}}
  Gift name:
    {text: "", font size: 10, bold: true, color: "#fff3a8", outline: "#0a0c22", align: center, order: 4}

functions:
  Turn the bullets into coins:
    events:
      - then: |
          Create ("Coin") at (0, 0) from ("Bullet")
          (Coin) Set Pull to 0.1
          (Bullet) Destroy

  Name the gift:
    parameters: {Words: ""}
    events:
      - then: |
          Create ("Gift name") at (Clamp(X("Sub"), 32, Frame Width - 32), Y("Sub") - 28)
          (Gift name) Set text to Words
          (Gift name) Tween Y to Y - 16 over 1 second using "quad out"
          Wait 1 second
          (Gift name) Destroy

events:
  - if: On signal "popped"
    events:
      - if: Repeat Coins("Enemy") times
        then: Create ("Coin") at (RRandom(-2, 2) * Coins, RRandom(-2, 2) * Coins) from ("Enemy")
      - if: Prize("Enemy") <> ""
        then: Create ("Gift") named Prize at (0, 0) from ("Enemy")

  - if: Pull("Loot") > 0 or ("Loot") is within 48 of ("Sub")
    then: (Loot) Add 0.2 to Pull
    else: (Loot) Add 0.9 to Y
  - then: (Loot) Move Pull toward (X("Sub"), Y("Sub"))
  - if: Y("Loot") > Frame Height + 12
    then: (Loot) Destroy

  - if: ("Coin") is within 8 of ("Sub")
    then: |
      (Coin) Destroy
      (Coin) Add 20 to Score
      Play sample "../sounds/coin.wav"

  - if: ("Gift") is within 8 of ("Sub")
    then: |
      (Gift) Destroy
      (Gift) Add 500 to Score
      Emit 24 "Glitter" from ("Sub")
      Play sample "../sounds/gift.ogg"
    events:
      - if: ("Gift") is a ("Bolt")
        then: |
          Set Power to Min(Power + 1, Count(Weapons))
          Name the gift(If(Power = Count(Weapons), "Full power!", "Power up!"))
      - if: ("Gift") is a ("Heart")
        then: |
          Set Hearts to Min(Hearts + 1, Most hearts)
          Name the gift("Repaired!")
      - if: ("Gift") is a ("Shield")
        then: |
          (Bubble) Make visible
          Name the gift("Shield!")
