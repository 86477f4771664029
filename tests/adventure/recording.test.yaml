# A recording. You can cut steps off its end, and add steps such as "- expect: ...".
format: 1
frame: "../../frames/adventure.yaml"
seed: 0
steps:
  - {key: Enter, ticks: 1}  # to tick 1
  - {ticks: 1}  # to tick 2
  - {key: Right, ticks: 122}  # to tick 124
  - {key: X, ticks: 103}  # to tick 227
  - {key: Right, ticks: 4}  # to tick 231
  - {key: X, ticks: 4}  # to tick 235
  - {key: Right, ticks: 4}  # to tick 239
  - {key: X, ticks: 3}  # to tick 242
  - {key: Right, ticks: 4}  # to tick 246
  - {key: X, ticks: 4}  # to tick 250
  - {key: Right, ticks: 4}  # to tick 254
  - {key: X, ticks: 3}  # to tick 257
  - {key: Right, ticks: 4}  # to tick 261
  - {key: X, ticks: 4}  # to tick 265
  - {key: Right, ticks: 4}  # to tick 269
  - {key: X, ticks: 3}  # to tick 272
  - {key: Right, ticks: 4}  # to tick 276
  - {key: X, ticks: 4}  # to tick 280
  - {key: Right, ticks: 4}  # to tick 284
  - {key: X, ticks: 3}  # to tick 287
  - {key: Right, ticks: 4}  # to tick 291
  - {key: X, ticks: 4}  # to tick 295
  - {key: Right, ticks: 4}  # to tick 299
  - {key: X, ticks: 3}  # to tick 302
  - {key: Right, ticks: 4}  # to tick 306
  - {key: X, ticks: 4}  # to tick 310
  - {key: Right, ticks: 4}  # to tick 314
  - {key: X, ticks: 1}  # to tick 315
  - {key: Right, ticks: 96}  # to tick 411
  - {key: X, ticks: 19}  # to tick 430
  - {key: Right, ticks: 45}  # to tick 475
  - {ticks: 1}  # to tick 476
  - {key: Space, ticks: 1}  # to tick 477
  - {key: [Right, Space], ticks: 34}  # to tick 511
  - {key: Space, ticks: 3}  # to tick 514
  - {key: Right, ticks: 50}  # to tick 564
  - {ticks: 1}  # to tick 565
  - {key: Space, ticks: 1}  # to tick 566
  - {key: [Right, Space], ticks: 35}  # to tick 601
  - {key: Space, ticks: 2}  # to tick 603
  - {key: X, ticks: 32}  # to tick 635
  - {key: Right, ticks: 47}  # to tick 682
  - {ticks: 1}  # to tick 683
  - {key: Space, ticks: 29}  # to tick 712
  - {ticks: 1}  # to tick 713
  - {key: Space, ticks: 29}  # to tick 742
  - {key: X, ticks: 14}  # to tick 756
  - {key: Right, ticks: 2}  # to tick 758
  - {key: X, ticks: 1}  # to tick 759
  - {key: Right, ticks: 4}  # to tick 763
  - {key: X, ticks: 3}  # to tick 766
  - {key: Right, ticks: 2}  # to tick 768
  - {key: X, ticks: 1}  # to tick 769
  - {key: Right, ticks: 4}  # to tick 773
  - {key: X, ticks: 3}  # to tick 776
  - {key: Right, ticks: 4}  # to tick 780
  - {key: X, ticks: 4}  # to tick 784
  - {key: Right, ticks: 72}  # to tick 856
  - {ticks: 1}  # to tick 857
  - {key: Space, ticks: 1}  # to tick 858
  - {key: [Right, Space], ticks: 29}  # to tick 887
  - {key: Space, ticks: 10}  # to tick 897
  - {key: Right, ticks: 21}  # to tick 918
  - {ticks: 1}  # to tick 919
  - {key: Space, ticks: 1}  # to tick 920
  - {key: [Right, Space], ticks: 31}  # to tick 951
  - {key: Space, ticks: 8}  # to tick 959
  - {key: Right, ticks: 87}  # to tick 1046
  - {key: X, ticks: 4}  # to tick 1050
  - {key: Right, ticks: 21}  # to tick 1071
  - {key: X, ticks: 19}  # to tick 1090
  - {key: Right, ticks: 63}  # to tick 1153
  - {ticks: 1}  # to tick 1154
  - {key: Space, ticks: 1}  # to tick 1155
  - {key: [Right, Space], ticks: 11}  # to tick 1166
  - {key: Space, ticks: 26}  # to tick 1192
  - {ticks: 93}  # to tick 1285
  - {key: Right, ticks: 40}  # to tick 1325
  - {key: X, ticks: 40}  # to tick 1365
  - {key: Right, ticks: 6}  # to tick 1371
  - {key: X, ticks: 4}  # to tick 1375
  - {key: Right, ticks: 1}  # to tick 1376
  - {key: X, ticks: 1}  # to tick 1377
  - {key: Right, ticks: 76}  # to tick 1453
  - {key: Up, ticks: 104}  # to tick 1557
  - {key: Right, ticks: 79}  # to tick 1636
  - {ticks: 237}  # to tick 1873
  - {key: Right, ticks: 23}  # to tick 1896
  - {ticks: 127}  # to tick 2023
  - {key: Right, ticks: 62}  # to tick 2085
  - {ticks: 87}  # to tick 2172
  - {key: Space, ticks: 1}  # to tick 2173
  - {key: [Right, Space], ticks: 23}  # to tick 2196
  - {key: Space, ticks: 12}  # to tick 2208
  - {ticks: 114}  # to tick 2322
  - {key: Space, ticks: 1}  # to tick 2323
  - {key: [Right, Space], ticks: 26}  # to tick 2349
  - {key: Space, ticks: 11}  # to tick 2360
  - {key: X, ticks: 46}  # to tick 2406
  - {key: Right, ticks: 74}  # to tick 2480
  - {key: Down, ticks: 5}  # to tick 2485
  - {key: Right, ticks: 68}  # to tick 2553
  - {ticks: 11}  # to tick 2564
  - {key: Space, ticks: 1}  # to tick 2565
  - {key: [Right, Space], ticks: 37}  # to tick 2602
  - {key: Right, ticks: 10}  # to tick 2612
  - {key: X, ticks: 19}  # to tick 2631
  - {key: Right, ticks: 41}  # to tick 2672
  - {ticks: 1}  # to tick 2673
  - {key: Space, ticks: 1}  # to tick 2674
  - {key: [Right, Space], ticks: 27}  # to tick 2701
  - {ticks: 79}  # to tick 2780
  - {key: Right, ticks: 86}  # to tick 2866
  - {ticks: 4}  # to tick 2870
  - {key: X, ticks: 28}  # to tick 2898
  - {key: Right, ticks: 59}  # to tick 2957
  - {ticks: 1}  # to tick 2958
  - {key: Space, ticks: 1}  # to tick 2959
  - {key: [Right, Space], ticks: 52}  # to tick 3011
  - {key: Right, ticks: 20}  # to tick 3031
  - {ticks: 1}  # to tick 3032
  - {key: Space, ticks: 1}  # to tick 3033
  - {key: [Right, Space], ticks: 26}  # to tick 3059
  - {key: Space, ticks: 11}  # to tick 3070
  - {key: X, ticks: 46}  # to tick 3116
  - {key: Right, ticks: 92}  # to tick 3208
  - {ticks: 160}  # to tick 3368
  - {key: Space, ticks: 1}  # to tick 3369
  - {key: [Right, Space], ticks: 32}  # to tick 3401
  - {key: Space, ticks: 5}  # to tick 3406
  - {ticks: 112}  # to tick 3518
  - {key: Space, ticks: 1}  # to tick 3519
  - {key: [Right, Space], ticks: 34}  # to tick 3553
  - {key: Space, ticks: 6}  # to tick 3559
  - {key: Right, ticks: 36}  # to tick 3595
  - {ticks: 1}  # to tick 3596
  - {key: Space, ticks: 1}  # to tick 3597
  - {key: [Right, Space], ticks: 37}  # to tick 3634
  - {key: Space, ticks: 6}  # to tick 3640
  - {key: X, ticks: 268}  # to tick 3908
  - {key: Right, ticks: 64}  # to tick 3972
  - {ticks: 8}  # to tick 3980
  - {key: Space, ticks: 1}  # to tick 3981
  - {key: [Right, Space], ticks: 29}  # to tick 4010
  - {ticks: 79}  # to tick 4089
  - {key: Enter, ticks: 1}  # to tick 4090
  - {ticks: 101}  # to tick 4191
  - {key: Space, ticks: 1}  # to tick 4192
  - {ticks: 1}  # to tick 4193
# The state after each tick. "fastloop test --update" writes these anew.
hashes: |
  0 y5cxBQX4HtfWjq3dtPQbSfS8Ln38_WGL9_yzbDMLse_WZD4lq6-Gb05p0vdJycqHIR0XfYJMh876f9A_
  20 bG6G4Qh1Dt-yDv-kwXxt4aSIaTH1ZT6uTXUA6MkCqjW5Jd_dsZqEx1HmQEX_pjJHjv7c3SAC7L6S4I58
  40 OlDTjZ8XW3_K4o_cjELbv7nhr3IMsBZDwH_xqHfiFNQ-7eHk0f-Ltg5L4BiTl5M6izf998gpqmnnkdgC
  60 hIBYsupsxwqZvshHSn8cMyZckEu1iQe5J3CDDUYyhNFGYEmADOtvmrKe9fQqC6JWnXbj6Y9rAWVmCeJq
  80 jhQEuBJyXWT48tHM2yXV4chHuQ8lkFJglQzD98E1LjnDggb4A2DPjyZ6-yfxyYgbnUwXpGV7NJIvAe0k
  100 VJwLtHftnqChBoVCS_8puYCxL-C8kg_1O92Q7TC9nCBYqpIrgKFu2DQhHBbqxSF43zRaNQ4x-Vi2wrUi
  120 NUCKpzQ-A_Xfrx_ZaK6st7TVP2c5sQy5Bjb6pB-1pdJk9ittMQ0FADfFMeX22kbLXuUBTlkxQeH98wwY
  140 SnTFSxPSfhl6VyNSlNmUSKMaoMGxWpNre6ETvhN4u-GQ2akwpJtxliYOSnee4y0HtyFMntD5s88X6vDW
  160 gydtqhLuIFH1tN21aiCHkW4wDQIbnSZXRcx1fxDR44KEH7ESn2gWr3N5kdoKJ3P3PWIS-Yppg6CUw9-0
  180 pA_yz0yHRZbYwHjx6CYOOsc_8gWtNaG9pr3YX2l4TI4uUy0tgIbrZL1UwKnOSpLczHSaDZTUxuTZtEz9
  200 Is3YkfyHDY2j-mNZcc5rL5rH3j8691Rw3l8jT_zx3BgHf-DR5GQSF004lteB9fQZ0PyeI0xFIaCZLIDn
  220 ax9EGrzSlnVYUeFL3mjkP_GgjLJAT7_uyl4qF8GBSWdvrKWc-PONRLlxIm98YH77uwkA7birVzrWq6XQ
  240 1KqpdJmMCtIUkh_cicg17wNl3vCaQNs9AQGDe_2pQxFAUPjmaaDRbbJo4rrmj7W1YFy9par5jyE1uG6N
  260 7HCa3gso8t6i9ZGLqys90ubVDbbiCw5pr3Eiap15x8ie13HTuXoC_TLiohlVUrDcrodwqpxsilrqgQcf
  280 O_IEJsdIyD2kXd3eIWjpKn7aMndHQtZwgA_FAc2-fCMNdiFdkvuF-pAXhPUTqfs2XDBsWTpNBPWIbluL
  300 QfHMHo-UwUdxAmeCRqXY38enI0-ZAq1HVrRTd_J8IZA8lXfijnJ6Cle0RVWL1Fw049oHnphSIipV_gBA
  320 Xdy27wvIiCCF5o8mbgtAQ5JlLPJl5SP3afHm7r6yfZJwgaUZK816X1WCwBk074xFJLyTaLkPYvG4vEdK
  340 _r7gQIvU-eKoQtiYwAL4BAsvy_kpi2chc7qaAhGa0Yff2u0UpcU7VwuAocvlotfqqiWu4IihilzSdHjQ
  360 z9Sj2ahNk4sbMshRSlSoP5foFL1oNNzMVtvbJSR7NcD5upJeCSzifHTZFAif9XnQGBATz1cCJ0PBf2Z8
  380 Tgrba9VErl2zCqy0_htYh8Dt_oSb_3eVvMa_jnSfP8SCEQtLciAhzsJv_fTLOLUoWEQJlYqKU0svEJIL
  400 SC5V_n5NuGS1lyLrRjbUweXZSyNOyEhNbA9wTRiOWpmk_i40mP7ZCvXIz59i7TIw-NOxi3zuQ6J5s3cZ
  420 30u2CsdHg_SraARPPy3yrNrgCQ9Lq6jkG2KhtqZ6VXOP_uMR6HkFfg649MEM72Uqec1sLUnUGEMl5Q9X
  440 Rji6KmwUzdNEjp35K0PbrDaVW9-UQTdPNnB8GCEdD3hNn7naW0h3vgZhOdY5ec5hWiTVKWgrnZkeovKR
  460 X7J7Ms2i21W_9xevRIu32Fcm73GSN1i8LIPKG9cxXKKwRN9va0LweGaZofoXu8fW2vHAKE85QXuv6wDF
  480 dk5-_RFPYR8LJK-jD0lWZdG03LOEcVRbSACxYJtNpzrPjnXUAg3bF0IMBRiXOySMa_1Be2NzpCpYjGKr
  500 aipA5_siVXqg4YqcUXMshG5YZ8yQUHy-NTtVD4tQnXarPI-OjRzOmG3lkMA5T8611Td4WiZp8W9TRG3d
  520 ecayH3g-gp_AhLCsYztc5kgMO0GnLBiLlNVHvtnM0w3zMgqAAVMpK7adXFuaEKJmtlJBwrhrMm4p6tMJ
  540 7YqpCi3lRa-t_4vaf1StZkQZ_u9tkzySnwVrT0voky4JJ85_Z-C7OHmAd_mk-Ts05E9pVz5NbnO5bPcO
  560 Fr1eaLx5V3sdbxUNNT8x5VjbuQouIdv9GsVLxtwu95kZEZrkZtM1-no3JI0iwnxFjUVxqer4Sxe0kOC4
  580 _zxkAQLq9c1HOM--WXAGZqv3M9e5MQ4Di4UR60iXrwjxRFOlRtX7Witja3CPqHuasKttm6BTtvsGAs4C
  600 gKWIdroVmBJkqXW8X7n7zAO45jOTRr3dqxbgqhzA1bRyYn6qzKdiYMxbB9jj4NlOUdow1q42F6ZFM2JA
  620 FK8WOnDzqply30KknSaDlFjgK9yltPOcKUOuiZ_0wfEV0GKk6b7q-XGDbs8umy-nZxXqcUe4yGcFFppk
  640 6d4PI-wx7aWuQBo5tqMeJ3rekVjJIQVL_N7hXzMEHvm2FHXYcsYc1GQIBg-8xBbgRK0Xl3CzzsJcz-vz
  660 3rfAWfwWb_x3rolSPHQBkGNhtQR_FduSDs6_1YFlgXFf5y14d6EeCTNTsY4Lch4cYLv2HmUT6uPM8YE2
  680 RxjpZMnJ1veXvYnWDlF6USa-lG5rDdYMQDXBAdJKwLpkPc0z0mXy44uNQVF0oEzaeBYSeRqe98lLyi7v
  700 E3t6Yow3NF1QL3xH66_BDn5mpRzFvj07wnnWBc8o0A4x4tzJGMTpDncbyCdVic64azjAqcHnRyB2HTfH
  720 y6trbyXMWOJ-cwFgHUjYnvcBHZm0LNO0ZMNzx1PnzahO0t6xNsAyZAI2ZqteHveN6fg6XdrGgPwqW09L
  740 9cPlJwoGOE1el-90m_Rt9bkyt_xzlubgGo2Wk0FcT1EkwbBPdBE-WPC0SrtZDTimd794nl3Fl9nXpTm4
  760 2P3bh4NK4kgk716WYgrF6VJNwTL_zEyBUQ2N1MHLhJDj_gPH_dv_29At-aAxwFgYX9V8NQS91kHsyV3x
  780 ALEdRiVLeHaxC4louK-52BNZE8dam4NLhFmOHZbpMmBYK7KE3QbE2pqy3OJ2KD0YXCv0HrnqNYysA9UO
  800 duNZEpHnZVtjeXuUYQQGlkRc0edJ2c97fUF6KpIXsUuaEg5D2hP54ETRSiUsuE0U0SEXXeFcBkunuEMn
  820 iHYg1-PF8S7sqXnGd15ecuFwlQFD4GKJ6-lLAi3QOd8eQ-8GHAeTCkwRrbmQkoZKVhsgTZO_uSr_qCPj
  840 X3VEhPvwR1nNuZC7dLvO61NRiCHRNPuhWA0XRmfjfLl6QOMmUHPL38hiwe0LaYIUgKhPhj7y30TNjsR0
  860 Bc_AypCHoj8P_lF8JAuJfucOXDMcIxN1HNp0SIevis4bJKUT6Ssgn9HHFpEhckym4txIZht7ryuLdATk
  880 l4N-sO9cjVjVm7PyIa0OSSlXmd_Vtt--gMa5P_tjhVFZIZXRFlJcuHqJrp1SlQSCoWdGYSEiJiYaVWkZ
  900 qAmZjKWPoc29r5zRWyrD0YRtgCaN01XaXf7PU8hSaXk3WV6_ZVbLE_euRfyPVv8QVv7suDq6Lgn8oP1q
  920 jhmin9Gja7vpuVREwlnxASGQS8NtuoEqadoxwyDIgcwSutg-9GcysobdkTyn9E62D_hgGoCTvnIpA6iN
  940 gGkZdonA7tMHTqustVVbW_zn0GDoB4Xg9YhcqtEzSyBD7wW9NjCObCp1Bfxyfjk39jZ1LQ6evFU7zAyY
  960 ph7tEMnucdEMobxa-a6P4JI2_DWB8sNihZctmzRjE6iJu55DOikaomOXcfJCtNWflsXsYTWXSUBkgiyz
  980 1ljlWFGHuMeZkVDuCw7SdLOeqMAj3fofwXqaLePewBcUkqCLncguMMWzOXrekh8cAtFFj-6Vl8wHC1_A
  1000 Imom8cg_oR9qqVnFwzIInAwAFiYZGnHYBfWrdlqo9QtSgcOTxENl1iMr7crnigq8ceAvdcITJgMEgzsu
  1020 5KrsphpD4JQuSTKNMJTA-pslUC-yVcVE8BS8mQXHTin2UGDTfjEOJaGqIa9K9rDDa_lhh8SIcrih7rxA
  1040 Oei4lKxB4QdToqUnybBZODFHsnbB3LqShHw9jzKsHkHq1acLtphkoUgBgsniHPyNYheiq7rsicOh1qBt
  1060 1ApEKUlGWl6tbELj4uueALNxv-5aSdJ8_sPDUoi3BtwIgZCxHyEkiK-oJy19LM0c5zJP8vxQ-82pr63g
  1080 l4-rg5JlKhWZ7DTe2_iHHIipSBzFX1k3RokhO_9blBySAO3zDNBFAuAhdjv4N5cipEd8SOEY3-QJsZdZ
  1100 OYNxTxbeAdBh52QhGVEm8OCFqiAfDGSDH1gIqshs_zhX37w9Z9EQOR9IAIudZnED562GBaW_QvepEmoY
  1120 ZSI9dyUbAYhe4rT8TQsnnAvGjjLL5vprceLIqBw0vfZjojwdqxDn6vs0fy69PWAbDWqezvRpNod0UKQu
  1140 EeN2mA2RUTez7_wSkOcx8BQAyBADf4-s1-SC4KPOPVtGuDDCMiUT51UsLJ9OziVw3p22oReky91zsHkw
  1160 -gCOb3pYL7xPh_hdQ0asNiK8yp1Ui3KrdJbWBLcey8n2qr_GNuLhMDFrJYpbMjdUVBXNO6cf-PLCPYmR
  1180 V_ZhAy4vzQpuJ3_4sRs4TXRqj4BetFf1LoMVMLE0jDL_rPrbC12T-JO9NAnx7D0scvkUJ1Yh25XTTfMZ
  1200 hygqsw__eWJiJRwudgSsYEt-7u-OO1q8pMPJ8C40oWtYnOUGazZnY002WgDi8Dg87SWT8g1vPcjRuiN2
  1220 ZTKoy7rmWuqGfZvqGfykTb1jSjRZHDXE5RYumbVy2Ew_tlJ1q8_AxMCRE1OQ1m2jgkfj6CuaD3kQLTkp
  1240 0kIrnuITrw65Rt10Q3MIGHiwY297VxyGEzPk_Nhuu5NluxKqROPsTRDg2H3azQZx5ig2utrMUN63--ZB
  1260 xqIwHIM9eGLb65cx7SRpQfIf_HmkNKIF6-W8EHhEp7TsvmSfG-O35guuICOK6LYXToMhXZBjJ65iD6DG
  1280 cGP1r6-yQhVh-0KmAjJ3S5ACwbNScve2HdfVipEMLw3LEiwzvJbSx0ilzZLMwq907a3RtnMntnBLBVuy
  1300 kpABSnzYKfibcsYDqu5XZ5aRSFqKe8VCWS2mEKDaB8Lf80uO9X_fk0CwMMJWMW-7bnwEEoytsQ_oOjn-
  1320 WLmCN6AJw_PxOvxIt16YXAerUiyMHFi4EQrEaUh5kibmIWsQhrEmdgNhvzdSsk7IrODsk_UiK5zx1KCA
  1340 buNabht2qnyZYTl1ItkUjMie0zcRtv1sSIlb2qmor2MWhx0aUJn6ZRFVUoMf_2TkZveNXAMQmuMk976B
  1360 MPsYl66x8FAwUmpG7VleC6km0t_SojwqA5F77RHHMN4GhY83OO3Iu_QCy9dMXmfJEKWghFP_9q4_S9i0
  1380 sm2aLWou9ublytHxnSCo4jgQtTC_z4QHLmNw5708XaDs-4qYAeotVBgPnDVsMkvdHukOiewbf3JnEbZj
  1400 DiIkiPEjbWWU_KLXk0e8BpCZx1OsHjAh2GJo1lShlc8RB7_4T8kSNWtqS1Rpmu5dcg1Yk7BmOmA1imFC
  1420 a5fxGe_WSSZY9Y0BWfZo0wm9R6AjbfHV7WDDwwrI6kt5zRpKHPzErjlcID-chbWagwpqbNAqwE4Wx2Pz
  1440 4vUrg8D-F_Kwdc1Y3D7Oc8zWzgGFPeTD-vslV5AI5_v0kBlVXT_arwsAe6H2MBv9U5KJ5WDFqgLjznEO
  1460 QDQsrgyprQMjCqEUjUc4O4N53SMgjiPFAilgCxdxnzvwvpCYbBcyrK-5v8vDF0rsKeU_jgtuFqhA5QMw
  1480 ejHwGoF1TSlaPtHkbqxabrkDtsf2vA7uY3szLmtl_yQzQJ0HQ_Li9mdBR5uKs5YH7WPQYVUkOE6fG2IV
  1500 pskzFDakVm67D7v0vcUzMBTrANXNfpDYiTcQpS_EwZ95qQq3-Ttf5PoGsJ0ugpZMU_7KQNXYqC8UIBOE
  1520 22nhM-wlp7ujqItSt1BDJRh4CYAg0Z5bxpwCO-nbak5_rbPdBMsQfGc4zNKSq55sLyfSj_DZcdz-ObBS
  1540 c6AF24eqBHQiwmLwoQFf_uqcPxteRuH_K6o9CmEoJc0OY1pBpsRkJcZgjWmixILeGwprrqMkT9Wlb3Dh
  1560 eoP4_MdX8dfrPnSnKAJE38qF_oAMZ0ULZM7oFYF_4pWiXFpBmV-ntej5YMYiwIsIrvwBMTxOudUcvSXw
  1580 _ZqIAOVD4AUEPAb_U45Yx_6-_d-J4Ra5aGE8rw1HYiQhzPdYXKQVvZZcYHxwYdlcGN1vQz9o1y4pQBTe
  1600 _qlc0TqSFXzW9ugMixZqnlZVGr9TEfvniwDmKgZjBHFx3jtqBZs0fDPt6ikA2vKBmQ1sHGo5veLKf825
  1620 ezFe3H6z1nk49isDhQabdU80gghmMNsxdTXi7VUW-TVnAkeFVw6eKDmvjBaw8sK69T0sDWgElaMoWoFN
  1640 A4NMpYA132atRI23xi3yBektWND1RtaKW6ARbl-tcVW_RCYcvDos7kbF9NsMg5N_zdonh_BbrnZi1mhc
  1660 pwUM1MbwsCej8EecL8FleMsLUxVMavnGps7CNEG4PlA75V4ksj0wyHGpMM_jpc5PLmnSRs6jAwIWy48d
  1680 -2UHCSgsXVLdIShiZ9paO8kTFG5tHLg5L-X2l7p1QxKehOlRX5GHs_a7l6a_EXhArj2xxkU2uP4sBtH7
  1700 66fS46qDUfi8SDJjAyKBCE5Zl7A6sgkMb7EClGhm5UDQ30QShvxiFMKvGCu9pX_c9jfvwU7nRQcn66z9
  1720 1mZEoPI17cVschhzVq9X1vfNBI8xeADHzYCJR7VO253QigttlwcsDSYZhT3366S1ehtYkPNl4-aepT57
  1740 FwARThoLutkixZ9HEyG-Be4vOhnLieijzL2RkMcNgzSVkXBJ2JdXtfOqWzuoIuO4ma-TKwwnaiqcP-pd
  1760 K7Vdu6TOF9ltVG7e6XGrv5nXubzhY5WUsepWGKfF-3SYRQOL_2sfOu2yAyS-XHHiZS2M9jltP9gmquM3
  1780 k0SaMIc1vIn_hPvCvwKr25W750SPEixiQXqQ1agNQFuIyA0fwnrdy2P-DWPMhiRO4PzweL7arvUJp9PY
  1800 vU8IXSt7U0LrbJcYW9befvi35IxDtYuZXpD3y3a761EA6ATqBsG3EHpy8R-ScXAHj-BqKH7im80ofD-Q
  1820 o-VCWNm5YhoGSP1TKaeYrWmXCMCqgf4Rs-Hm4PgCrYHZgpUP-E91zuTuPcsZK3nZJe8alSeaN0_zyp1C
  1840 I3lL5o9Ih1G6lIQNf2APwRtpJRElCF546S6hQo5KAM3KC8v3CWxMXhzxxse6AofyNhvH2VnZxcvU11ww
  1860 xr_0yi7XfzeLkFI_hjWiMCyzsdh97mMbBLQEHIPaISTmAL31sKrjHnTSjeHlRV_lkjOzZTaioJhtmqMn
  1880 TJhmfQNY3pXq43gadV-E4yE8tDqd33GeWIf0Go3N4-C-zbKHSK1sPnGiaElRDE2evGtUWPJqbems4n1t
  1900 OULrYQwbiuE_i2PLZAvJDsYlRy9LEIBty5l0tPREnRiZScfM23_NCNHYJLjT51XiiZ00Uoj1CrpBvyYj
  1920 SHtHdWD9YuXP8UPx18wCalcg30KNQ5n7U6LtRz7K9O22kbDvO8Yx1BiSO9liTmptBok-grsdwxdslazy
  1940 mVc83UxQTmSTwKHyMlp9-I9RlHp5MJPLpA79LiNqoVWvRj_sG4ZDOPPP3TIw8Gh5DrHBo4kHRMcUBKqy
  1960 lv0jRTXrWhnJCg6p5vo4gtexbvJ_bUFSMrNNKKyf-aGwDjRKrrtmdMjxHgfbvuZAdwrunqlABxxR9gZh
  1980 Jn5SJXGnVX9eDVhFG8Xgjs5BQtI54_SYorg8d1BsvHm6ZaccAYNgNt5sTyO7HEbNy73JeoLFX3OLeFQz
  2000 LiZBiEMkLnV-o27BvQkyTQD_ismkPfEcvF0U437Qti2-nsHj8l88z00C0l-wSLzbweyXEZKXXS31COCm
  2020 uBKdGg1jvUE3AkFLuUCwbUgc5LmSLAWtk8rpL9GoSfVOrwTp07KLlNW_J71OgROgb_J7xOQ4SpjEoQ4E
  2040 U0iFJrRTd2bWpGliAdxYYsEwjjU5DCEAFE1vpsa7gRr24eBMehHrfKicN0J1twpHJHeJ3eBrE0tuAPOj
  2060 qKPsUx5bYmxTck9RFlmGXhLzRF2Hm4y1JG_cIYakG7pPNWP2zMFY9lxk83Y_uSdzexbmL14VMMT3fB0K
  2080 sQpWErLSbFl0g84W0dXB1y8X40YL4Osg13139xxVlGY2T8IsvkXmKCY0wl7Nign4yOYDXmkCA42k_ZOT
  2100 wdkheIGLJn5_dfgnywQxoykYv3VSR2MFa8coznhlO-KmfSiQV2wjbp13Yi-u8YAYIEXN2XlRJ6eGAh4C
  2120 6Dx2dH2VKvcW4H-lGxNdLUk_GY4llx8aPEB4cej6fMtSkmy8zwgmE7xwVcfYoS09TZY1wwBqhK4FiIBB
  2140 W1lbNvGPal4hzA0Lh0n1djiVGK1NuQnS0tZFHtKOMHoRsTYnzsNpJN18I6EbM32YZtcISMDgZmilmQ6Z
  2160 eoxXF_CtK8WS982RfbzZiDlnVnK9g2uD2IORcp3pkhnULeE4ORR1F_99geZg2sKaR9_WfYMmEP3QTzm3
  2180 hjopgBWHh7omoqb6cZ96AWQHn27i_Ml0bIOOTqrsQVBN3UXKKgZTCrH45Yky98hqwz2nh0WEWpTlDnh3
  2200 hAng6IFQDNwlfUNHc0g83-twxQQohMkquLfREDmb5XZMoulP9oodv8o6aHwDCt5ip71qAeuOCYdwTOpZ
  2220 IPgxSVSsPPrccG4vdgK2etaP4mVhJ3R5POhiBy-qsUIimar3sjJrUp4CCOwN_MPIKV8ElR0EYeMi_rKd
  2240 xYIACfYrQnuqI2Zd5B6PXMU51O4QvO6hDFZdSF_nGM7yUchheEutNspIBSRCT4p_kSCyOLWM-cOcYL3v
  2260 H9FNGGZGGrfP6C9BaqfwIX45i7ULnbrBgnfveQEhtkw7rpNyrdMMdbSLOxFX5hbZ-Os27_DfBnHWValC
  2280 UEbVTU_IULxN6ug4Y3vR1S7mpcw-TaK-F4U3g1kVHW-f9lBhBGLxBJyVOlXbd9yAi9xHMilKRTj5wsXf
  2300 YsDgNP12VslV5GT3cZXRoMd3Xpp4bsoH9YNEmYFKSRg1-zgo1x7mV6kiO1qMCHx3WiZ4Fd3pe6flZYsm
  2320 hLevHHWADoojotQwslkW3ypJ4BC12lHJUu4cVgYHYFXzjhl8pas8deOcr55muk6EOzFl5QXZ7GJsxqc2
  2340 UpItZuTOB7kbAWbhQqcfEpvu6R0vOxXe5rCB4gTr5NRAfY39JafpxOcm86F7n-ryVNuavdCkOfsw-LVH
  2360 CAq9-LLwhwnGs_bLFMbSXPQIiBHNnmdH5L39eCyXB9ITvg4g6jLWnsNHJgkBRATtyq__pEcQEjNXi8n9
  2380 FaIore7UF7dE4Edqkdf0LjLCjrNPCU-jj36uZ1jc9dOEIi1DwK1p5zhNI12wRKS6nWJw5gR2ZInco960
  2400 ydjL3G2lyAKCspIiBHhrnyvTcQwHFlhWQRlag1ds5wVcAql65gYKc4pKQJ9Db42ZQs36NPjHhQvaK34c
  2420 Sw1lwS-NmLbEd89Vr3EQtFYcsWXrdx2BhMyOWPAaf8PO-lfeFALDDIv_m9HDbK348NIkSdWxUyT6iriR
  2440 k8C15crNWXGe0QAuf-YQ07GTIKZiWffu9OSyJpDQcEOcSdiGBz9QO_R85qbIcgF5RoBhWCs6V2fRUNrP
  2460 K8PbPQJcKEs4zU21gCj5uvQbs7uBMctVHB6iQyFNrgH0Oi_jS_nrkpSu68Q6lGoi7wKe65DA8C65EyPh
  2480 C6BmPS98y-szkAESJD4d9yrT4VwyFie7YYU-GGPtwUygQW3yx_CqNOHHkeoQRqvRrTfYR6BTQXBDH0Qj
  2500 vpVqoOlUlhXMaxk0rdLuBUYbymcYUNMyO71n3mYw8tyNDtWQTLuBzxmuwAlwnG55x2Nbu-xtUibTyfmz
  2520 LJWjIdzHguNOnNsRgTkUuJ7QGKwKhSlxKhxXAU15Z1Db3ogpBQMFYVuRTLpIOjO49a5iT1zwLvu1FzFX
  2540 _ju73PIkc1XKS9aCPCb7jYNfzuVLI8ezHTnkWded75egYxBOoHlTRaz4ebFMiangwcUQ3X1Gb1To1vsz
  2560 SgMGoZJOUWEMUYw6st_5aXlyTET2usHrOfj1Icv65i0slWaUZpnkpwg_dwzuRWd26rlOapCHCVjQ6zG9
  2580 YA27pYe5Y2TcK2c5ZfrKAQzhmHMNHX2b3cLIGGm9gfJOKRt7E6KulVBezoW0UoaKq-OldWJ5GdVRgSrU
  2600 lWQW6E191XQsxJQtUct-cb85zL6mX2TBJ_4UIwetu6VurI-SbXLPeflPlRFUzvLXPDOLQxhvKzjk9ITi
  2620 2gH7pb66z-5t47M08hMo02rmGDgWxjxZyceMZm2_UWvH--lwFy5sYUniLejPAloqzEvhLajAWhZetQAD
  2640 8MHWlFHdNqeF5q2CpkhmJyRkKVQjCrZKc2VowsOn6-KDsdBL4zPjzhs5WpW9XSc73p7SCJfecs0PycSg
  2660 ROwpD_oakjlxIi-neuHF6qDrCj33EP3ZNZUv7caM6tLTkaaQ6wrSZGGExsyImpGcLCMj2NYL47XdxUMe
  2680 vRZ4pZKWVuWRlxrve836gISLG8GDXlM_6g07dq2lKUx5ee6df5_i_A0iOBQSfaQV2uz-e0uRCp9jlNEc
  2700 clwe0QTmx-co3n1GoUlvtrz6pnQlrtHDwdms4YKKcyyIOAigTAhvYCu0SjrgfMx3SxSpkp3-cQjRbGe5
  2720 D2ximZNuvIocQ7H0shKlrC5XPqn4wl4-m500fKyxoAItFYwnclohwAYvZhDY682dis8hZxIe5wbskyXd
  2740 jnXzi5eRnnQUXP5uh2ZVMdyYqZTftZyCr9Kpy78JFk8hRUReQfe4CkiCtsO41zvKjfj-nGa8_YwgtLHs
  2760 DIWUiQ2ZLXqQl9Ha7BeFA79A65MLIUhydFMhv3oD2D3KYYDf5KX2TU3PyhuJsDbUkNt8fQOygVpKsSMI
  2780 LIEx0NYlzMEisPMewoqvQAUsRdjuvl9b2dH6oVNV7yVBXXfP8OsbNlRos4bL5q3tWK8lduba6xO_z7wc
  2800 OVumrJZq5WLyhtN29_fezdFwX7U6GdN7Gfok7uM2uzJ2oK-kk8P5wfVhndky385Dww1vuonTNoSPFT8g
  2820 y_BBS3P5vj6w4VcXbiZbYsjLByQfJdMqmu1EcU-tWIM01OrxON2RFYfFrmiv4J8ZP8b5gHZPh89G4yha
  2840 UdqxudBjnP5VO9CP8S6uC9L_VeBicNlDj0xNv_FEX-RmPmd07B0Z_laBhKKVUDChh_Uv3fn0Mh2EmIdO
  2860 _InKObnV-KyoamCStfZIbeBRSaWYF9_-v3DJMYNfGaCK7aN8olqG7iwfw5xYUNMloRaHUMmOCGmg6LRc
  2880 HfcyB46gJnUbUQaVW5IAj2rcr1GGbeL8fzluNtZTflEDheRJWtJlO_2TAkuA4ExxL8h8tK-OP56PuwFP
  2900 e_gxDKhDq9PRyJz0PGv69N1UXClZwy0WRYR4eTptR1Npou1uB6sqwa-F2W_5_FTvaklANRsOpQ0QpIsk
  2920 yHGUV6MkaidH75Je95xnQuLoGlGfJkFAa4HUsfKveuxB_sVWu0zJZGwGB9wS2KyBbD_eBj7ieVWMGnuH
  2940 aYqLN0MDHlZFV6_KqUD6NaUsNATb8cSnHGR6KUdDUeHmVYeJL2YLFqQ1CTCOy7W802AMqNDV_xjtlneD
  2960 nG73DIwlYdx9_eNV1Q3rrVTLoF8lEtpWvC7wPhkcUQoXy10rpbZRgYVzT8DcT4fv9b6iMd2JHIAxJSb1
  2980 6awfmaOgJ4iobzEjU8UVZl3kw16TYpMEvEdo5gDP8-C54CCgVnDXG7i5UdLr05Ye8rs2mdRd6XGc1ypz
  3000 lAHkTQ9eXZnHRwMbaN7Ej5mtUhpAzEvFVPZWcpYgNRBq0NKStlStFRrYG8scLvTYnIAZ8jwhZCIOBB5H
  3020 YoYx0Fc0AS_aOR_Hf2GWnTPL9OKL4x0G6NHr_0xWLGdF-uXkxYyEG4DSMWEOpKinWNnQQ6zPfjyryBeb
  3040 CId1wTYXTzU-wgO3j4lcu9j_zH49KtqXNyDZy5p8ZLoNAruJffmrw-7ntaOaGlddC7xjwBTkyA7uKaf9
  3060 JE-DwRgwqzEoVnovqh6qad9X6iEI4BHF3tL1Q0HWJbtOnMTTAHPjFnLX80jT97-DGmd72Xt5GEtK6iKD
  3080 u_q1lVknYS85sC5OQQC-c9fFpFDpq36S7VITkKtajowvG_VBwFg2f8UPLlCXgI3TpV7-4mgjisK5u9WG
  3100 iqDuFhecAHERQ3OTdQvCKJ4ABJ60ewohpHvPjMiWVGyAKQSg7Qndc0-tSGWn4PH-hg9NFmwa8hdpdyVW
  3120 -KeC_dy6VcEaSNZzvcTMbnrxy8GywSIRKy2qU4-1wXzwKFtilRa5IM4TzwRqzQ1AVdEx9MJmZBvpr122
  3140 QtBexWJqQq7W4vadw9JDctYED1otiQhpgL6_6bWfoTEoggOx6oHolKWA9KcELQYNm-Y6vKUqPbf17Bze
  3160 wDAyjR9Y3HXgDUtr6aY1ZbUQb3RZyOZ7Lr5wCZe16ZiuQrzd2-nyPKDc9wASf_6DVPz9A3oO_964Ga4O
  3180 -VresOJkkTGTrebTzIq0z32IsvMzbG23hpta5vlE5hc97w_DZ256Sh1cDulr7G-mc0-NGlRCP2eIG_6m
  3200 ycFWzzXQxCN5DcR0LHwdM8H0LX1CvVdxDrwmm9526nGajhoiV-nLIyddfSiVM_xfu0jZ9ZFRzrdfwKht
  3220 43oOGSXHaUQDLfjjjS3J0x2je6PkeND3PNgAwkL36wS4E4ZowUXE3XJ3lu4AoysYaIjNjkkaIpwmTsQH
  3240 rX4JIGns5WWmU-8FFudC2-ntuMDNznN7ZAe9cKz4THS7UBhaYo7EdlYN5hHQ84zdtDqjmfKRlk4rV239
  3260 -qFcnrUCBNXKlrIJ6Ssr0G1Jo9oJM1-JdkJl-QRFexfXR2Ue-4LoyeFn-rk7V25wFdoZVemBu3awrMPZ
  3280 PsggXS2npEbDYQqzN9AlrcDuJiSbrI5CGp3m6amVsIYq1kQgrmHGU75h4HC5-CUr891Iy8wMCTM4htDU
  3300 EQkk29diXjhOYfKsEKm6w3XTINy3QuMWzbWEXkDSnJwzteJW_EmHOLQEzaet2hUPSgqhhlQ06_0RuetE
  3320 Hw-3S7RAnx702JT3gmVadkoNVx75Qs_jSD1u4foIbZfR7brPZHzp-g5MaaReN3LhMELwx0hR5XsmtmU2
  3340 Gn4cgtaLSpi8eVyocx464RVE05_bMa3EapJxl2cOPm-XfLpJpllyOGJ0b3i4Wo7NBQkmOogXHA6jBmZe
  3360 _fRPwUi1YTLntV94AWZgfCNRgWA2RETOzaaGXEV4VFIMKSP0jFXy-aWJYUuesRugp-yyrOEvtH_I-YWL
  3380 f1VYONagk8GromhbvhMopO14XmuW5nO_4jwcGHTAQDr7tzhsQq9RDIwPeVqLcPfoEMpvyPF3K7WJzYjj
  3400 W_aHJRN0BNLWpUciNh2tDPyjyk833kGoA6hWZ0ij53Cf2kifBghjtYaZIEUQo2rS0QZovE-JeF3kuL5u
  3420 c8VjBJfwxPiU7ErsuPb4ZHNgPcidlcdvuS_NVXPFC-1PNCJwk7Evj5NVVwE9OsDra0gn2xH-uxvOwbbO
  3440 duhXiAq_5cwI8W1u54GAWk_zTyD1bnGmKwcxhxlJdgQ47zkmButRFUg7rSIwPqFd0WKh0Pa6N-uZKG6N
  3460 pHjr7uYiMyD7teWNaDrBwqXej_rw-Lt_BP2Fme1xSEqtUlfQ_4jxVvsTpotHTSrm9LKMbVKvV7Dv1bI2
  3480 Dk0VSGNPbXezcO3yVlKRAunt3KQTGgH_-D5SyJi5ZI0TTF92zPi2PIT400GH99H20_r21KPOp9w6L0NO
  3500 7mDcaeSsRyWWwwuDIs5gV0c72ZYOOJtoO9ABYLGre1e7K6tZTuAssPUzXlVf-r4rOb-jvbkNAslr0nd_
  3520 8-IyuS5rIFkNIScq4-F66EBC0q9jmAC1azdQBS0SpU8DIkrNUxmaNPY3AmwVevRag-N9o9neRofxfysS
  3540 wecS-NtFrvjhzZfMdITu86O7LZNk-8ERbHUDMwPYJ2-rI4CU3konH4cPH1OtExezxEd6NwGMQcl_BB9E
  3560 uVXY4K6KjDBO5E1m2gVcR7-Cs39qcX-lmXnFqv2xabDjobocVdwnhPM4Qs6ZQSXyo5qrdpjvbXg6FlQr
  3580 PaqKDaN9urE48Osu4iRdrHxqssTYfcPQQF0jVQwfyTPCW4Yz2W0W-6ufR68fzIDcl1IMsoQMFDiNeNH7
  3600 nmg1w4xK8x0jvXrC7OU8kqykfHUAEoYJH9pU30tD0ZVOXt9ETXqTx3RqNA0t6GB8vW6hHOqFcusyXKvJ
  3620 KC62o4NSntRqEqO8FoswdrpQsCSEQrT5zqioSlD8Hbo5QP-rpkO65aoDW2Z6_HpkdZsnTDIsw7FCOiSX
  3640 xDTcbuXvUm_m2WHfYG6Mn_TSazeZRzprqXQcZ2qhcvHBjdTC4w7NXMeSAfj5v2g50dyk7EvdJTqlkBWH
  3660 t4YMQL11TlLw-16Klicv1f4jKhDNo-guCcI4ByEkrUdDWMMlO1P6U2KcvOIxWt01YdOOD3X0y6YMsyiB
  3680 R6oI6CWLt4Ktt51S02QzGevOe1SvC08BbmHcHuF793EMWAT0qw0VEwWFdubq8SvIVCWNfJLXJ2LObdVx
  3700 V_yaaYIEMtsmPUh0VeD2QGcEXHgilF-LvYo7Goam7QTvOfZz32HknKF_ryHmTonbicqG1-yKszKdWZdo
  3720 x6kg5BAlGp0S4_rE7cgJ66AWJRz3pw75tlXgbJ0eDepTWSFi9B2e5x4mbthJYFC4zfv1mznVlDSibtUu
  3740 ItAuRhv3-1kYdS48Wgsrl0-gkzuDV3VDSt1-EYvznwoWoPYv65wWIbc3Eah4arcK70lVPKIwK1AbYl4n
  3760 1pRV3g6v_ke2XEyRtLeYqfVCdykJLhjzA4MWo6NyVzPXEBBTh88_oYZoAzX1lj7r_BeJk641PQOyKezy
  3780 3j_rGaAE4TWEKcozUUV4Lc1eogvPFIIQoD9CnMbndKyfH8ZBMSz7JAHPUo1p-5vuGQnNh4WxpZoOjEBy
  3800 a2p2YJMcpYOyRW4YN2Y-hfqRZQFFM4e7tU2equLJg1XY4HEBCcnJr3tdgGf9aXh5Zq2vUE_rhobX5p-L
  3820 hq5JTgAg9_e8xlWkpHgcsgSmkyrRnYjjWjVf1_FwX2-OXT24nCuXq7ubrSktYqsRKpDT9J5SFTnKd6Cc
  3840 PLsko6Ub5Ddtp0M3_qhrKHOtYBZhe3tDcwx9pw6VejP_763zJUkjjJgevkkdfW81CMvZaxGrlnxY-9_h
  3860 mYrYPMtC_cl7eT4h4V5iXHMVRH9P3pEPx3621emVtlmowt8lNnOXsZIkhGPWD4tThUmYe5ud5txiMQNd
  3880 yLb11GdGFq7KfU-iLpkWisYnM_n0zo2fwgxXdWFvpKOPZHL_3ZbyWhH95HS5ezmFlDXQ0_l-S080rtSz
  3900 dVLnyxNSf-x493Y8TEdpfkYME3cHiu6Tz5gLV5tUm3HkL9DgUQSLin9Z0rZXvgw_nT2mhdtbeSRH0Jw_
  3920 xAZ7wzn9JMYwn6b3f3slRGHY3yn30T10gIF5Nrmrp2laCyp4gCLo-N0ndH10CXuyZ8nVmb51qdYzy3T8
  3940 Uc7cp2VDsea9lbVjT2mVIWnXOtjfoZMQjPM1AiGSBLvBv-Ms7grXfLy_LFaqa835-bzXjctC_n2Kvt9J
  3960 ioP3b1HgXEkRdFtdYKPcMiIdgdNN4damKY7OCwwvixUP_KPHfMpwmEXcNd2BsdzLKG71kkPvzhP-m7S4
  3980 YDcbS3DPF2EMTWl0TiBRj1LXZzZ2HLY8CTdbcucKx3qEfc5RNDiH_L6YSmAGeDHZ_Lr81FBm5Vt540lz
  4000 D2-lDSBDGR-ij78xWRPR3WDIyIbC-sfMBEvOxVQe2RL29R8QCVWT_-dTaa0GEdNRCA_j_b2p9zXLZHkv
  4020 mmxCC3PWhrPAvNr3BRZ89phdNY4KorWJ-LchyxsRDn8J6r1SVw9VogfMKbzZ_FbdGSJRZ_6ZcI0hhJV2
  4040 Oq0Vam79uCNBHekloz4ZLL9whFOu3xeV8VnPtZ6D6NvRKe_Q9C0ed7drvxyRDoKxPPtQQ0f5_-0WlvtU
  4060 0YPo3YoDwZnMN0gfQNKx31LjCM2KTRv-mxVSMzDtHlp5MZiiMD9zir-j2oskW3i4Pfj-9rBAeahYoQ0v
  4080 eUMhXWOHp5zmdTUPQ8oZ6hMOCfa3hU_SEEn_9kWL2wa_JltoSq-AYqDwD-8CTQy2JZ_ASz-VrpRf9bZq
  4100 -Dcn1v8oT2oNgUFxLkBX5IIii3kiPokULHC7XOCnPt8OXEJ3leC9tfii3AMn9vnP6HWvspaB83Zce5h_
  4120 1VsTzaqk4WH4iNICHs8N46EjTLzbcND0Ns3uH7fvABhU_PA32KuPRzET3PnPfyfssomqqk708GdF68lz
  4140 RH-mp_mlfQsilzBAQczKlxiv2GKRVdsfMNz7unzKtNzrGa-G5JT5AB6UN7FfEXzOCGyTb4F16Nz7GM8K
  4160 QfrPA-rVuFWlc9J-9TSLW5dNHcg7I1GM2k6eqqttQQo_XkedkFtEM03-SK_d4BCA1RqU9sy8PtbrxDlt
  4180 gkfpUgmSJ19zO3BVhJQdyd52v5zrY3CuirYCChl_N2Qch4MZBQX4HtfW
