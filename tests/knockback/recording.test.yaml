# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/knockback.yaml
seed: 6
steps:
  - {key: 3}
  - {key: [Right, Space], ticks: 40}
  - {key: [Down, Space], ticks: 30}
  - {press: Q, ticks: 60}
  - {key: [Left, Space], ticks: 70}
hashes: |
  0 9Ws3ytaUiSdqT63mcv9LXsQHYfDLiUmuvcqzNC51Wpyt6Mo4VpnGirHOnCFhXBDQDmL_9xTzV9bhd4qO
  20 aOLTkqbckmbLuhg6zdFsJfiDHHDF1sB4foHfTqTYoGcWmDlr0s8MNyIgQKVFU9nLCIX_vi8ikXFjKDhD
  40 Tti5PbZPpzN4ncg5NwnwHB0ziqldHfN81T5o2zrkchraCPb7OGOcEeAPmsxONXNUX7XUTwqXjTG5kb6Q
  60 -b5lOZu5MTeJvWHx4_bFgpnlmL-7jYy0oRploMq89WHQ5TNFJ6ICsID8zumu2DIHVglbogZyOlys8Aq0
  80 WHFpd_VzAII2Yd2N_YvTtKDKoTSNhRqogjnTyXonsC57BTEhUOVCN6Z3bxFIW9LANm4ZCHZUA66QvcUn
  100 cEj0kqM2iOJw320HyndAoNXUPrTThF3D-RmJGCGHg2h3SXvENpbGF0g2IwhGk7DUYa10eR33_-4s3-4R
  120 3YgRkQZfxs2S_-4GQwgY4-5x19xgQ8lirDOQolCb6-gy2PXrXS9FHvKJdm_1LofT1_u6XjY36QXX72aa
  140 Ih7NZZRZIMWb_eH1VwIBT_amqfPMKEGYMjtg6mH-ihdlucLFNqERv2Z2qAFfPc87CTafE8r4cY-YCG3X
  160 1cDjyKO2qSNNBrYBk8V66nEwrKfCKY-Kh5WN5qZbAYmCtuSrAaLIo9iIWCeA2VtNnojtyLDVvrhE9Ts-
  180 x37aQzH4cyfw5wCAi9RQzAxsuqAyThUAMZ5LMutrwGQ_sPwfV5eo6a7hsYAlRCCEoJLvS_0_qOeNx1ND
  200 EXovgUKM
