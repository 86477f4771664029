# Plays the whole game with keys, from the title to the ending, and solves every level at par.
format: 1
frame: ../frames/main.yaml
steps:
  - {ticks: 10}
  - {press: Enter, expect: FrameName$ = "pond"}

  - expect: Level = 1  # First Nudge
  - {press: right, until: Moves = 1 and Course = "", within: 120}
  - {press: down, until: Moves = 2 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(1) = Par of level(1)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 2  # Go Around
  - {press: right, until: Moves = 1 and Course = "", within: 120}
  - {press: up, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(2) = Par of level(2)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 3  # Soft Landing
  - {press: right, until: Moves = 1 and Course = "", within: 120}
  - {press: right, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {press: right, until: Moves = 5 and Course = "", within: 120}
  - {press: up, until: Moves = 6 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(3) = Par of level(3)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 4  # Twins
  - {press: left, until: Moves = 1 and Course = "", within: 120}
  - {press: up, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: right, until: Moves = 4 and Course = "", within: 120}
  - {press: up, until: Moves = 5 and Course = "", within: 120}
  - {press: right, until: Moves = 6 and Course = "", within: 120}
  - {press: down, until: Moves = 7 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(4) = Par of level(4)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 5  # Round the Bend
  - {press: right, until: Moves = 1 and Course = "", within: 120}
  - {press: down, until: Moves = 2 and Course = "", within: 120}
  - {press: left, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {press: right, until: Moves = 5 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(5) = Par of level(5)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 6  # Bobsleigh
  - {press: up, until: Moves = 1 and Course = "", within: 120}
  - {press: left, until: Moves = 2 and Course = "", within: 120}
  - {press: up, until: Moves = 3 and Course = "", within: 120}
  - {press: up, until: Moves = 4 and Course = "", within: 120}
  - {press: up, until: Moves = 5 and Course = "", within: 120}
  - {press: left, until: Moves = 6 and Course = "", within: 120}
  - {press: down, until: Moves = 7 and Course = "", within: 120}
  - {press: right, until: Moves = 8 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(6) = Par of level(6)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 7  # Stopgap
  - {press: right, until: Moves = 1 and Course = "", within: 120}
  - {press: up, until: Moves = 2 and Course = "", within: 120}
  - {press: left, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {press: down, until: Moves = 5 and Course = "", within: 120}
  - {press: left, until: Moves = 6 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(7) = Par of level(7)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 8  # Two Holes
  - {press: down, until: Moves = 1 and Course = "", within: 120}
  - {press: left, until: Moves = 2 and Course = "", within: 120}
  - {press: up, until: Moves = 3 and Course = "", within: 120}
  - {press: left, until: Moves = 4 and Course = "", within: 120}
  - {press: down, until: Moves = 5 and Course = "", within: 120}
  - {press: down, until: Moves = 6 and Course = "", within: 120}
  - {press: down, until: Moves = 7 and Course = "", within: 120}
  - {press: right, until: Moves = 8 and Course = "", within: 120}
  - {press: down, until: Moves = 9 and Course = "", within: 120}
  - {press: left, until: Moves = 10 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(8) = Par of level(8)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 9  # Thin Ice
  - {press: left, until: Moves = 1 and Course = "", within: 120}
  - {press: down, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {press: left, until: Moves = 5 and Course = "", within: 120}
  - {press: up, until: Moves = 6 and Course = "", within: 120}
  - {press: right, until: Moves = 7 and Course = "", within: 120}
  - {press: down, until: Moves = 8 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(9) = Par of level(9)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 10  # Break and Mend
  - {press: up, until: Moves = 1 and Course = "", within: 120}
  - {press: left, until: Moves = 2 and Course = "", within: 120}
  - {press: down, until: Moves = 3 and Course = "", within: 120}
  - {press: right, until: Moves = 4 and Course = "", within: 120}
  - {press: up, until: Moves = 5 and Course = "", within: 120}
  - {press: right, until: Moves = 6 and Course = "", within: 120}
  - {press: down, until: Moves = 7 and Course = "", within: 120}
  - {press: left, until: Moves = 8 and Course = "", within: 120}
  - {press: down, until: Moves = 9 and Course = "", within: 120}
  - {press: left, until: Moves = 10 and Course = "", within: 120}
  - {press: up, until: Moves = 11 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(10) = Par of level(10)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 11  # Musical Nests
  - {press: up, until: Moves = 1 and Course = "", within: 120}
  - {press: up, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: down, until: Moves = 4 and Course = "", within: 120}
  - {press: left, until: Moves = 5 and Course = "", within: 120}
  - {press: up, until: Moves = 6 and Course = "", within: 120}
  - {press: left, until: Moves = 7 and Course = "", within: 120}
  - {press: down, until: Moves = 8 and Course = "", within: 120}
  - {press: right, until: Moves = 9 and Course = "", within: 120}
  - {press: left, until: Moves = 10 and Course = "", within: 120}
  - {press: down, until: Moves = 11 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(11) = Par of level(11)}
  - {ticks: 10}
  - {press: Enter}

  - expect: Level = 12  # Hatch Trick
  - {press: left, until: Moves = 1 and Course = "", within: 120}
  - {press: down, until: Moves = 2 and Course = "", within: 120}
  - {press: right, until: Moves = 3 and Course = "", within: 120}
  - {press: up, until: Moves = 4 and Course = "", within: 120}
  - {press: right, until: Moves = 5 and Course = "", within: 120}
  - {press: right, until: Moves = 6 and Course = "", within: 120}
  - {press: down, until: Moves = 7 and Course = "", within: 120}
  - {press: left, until: Moves = 8 and Course = "", within: 120}
  - {press: left, until: Moves = 9 and Course = "", within: 120}
  - {press: up, until: Moves = 10 and Course = "", within: 120}
  - {press: right, until: Moves = 11 and Course = "", within: 120}
  - {press: up, until: Moves = 12 and Course = "", within: 120}
  - {press: up, until: Moves = 13 and Course = "", within: 120}
  - {until: Menu showing = "Solved", within: 60, expect: Best of level(12) = Par of level(12)}
  - {ticks: 10}
  - {press: Enter}

  - ticks: 60
    expect: FrameName$ = "ending" and Stars won() = 12 and NObjects("Chick") = 16
hashes: |
  0 AZpJD3WFQG7EWruc12giRtEk0Cm9CRgijLo8OKED1fAVnc3UrEuNODILNEnv5aO3wUomfmT_vZeeOmy9
  20 -bZkaVLsZPVkVM-LmcRUbaKK-8omXDcqOC-JbH2Ee_KTJlfZ-CwzA8svsfsrgqslio-V8UYrMMc8_BYB
  40 KilqW33sq9cvimoRIT9j79UzXgQtaFOnVIvp5mav8CiIGFIrWi1jFKRaWdXFIU9smwmoUDy7UCQ6y1cM
  60 _o-ClxeoHPEqe5_v7lIu8E2R9V4azhWfKO5kidcXT-Fz4T-eMs5hyS0e2uDz3OOedV5Tj8TtXM_Ndq72
  80 co03U52dEyxW6u4KbTMK_dLsggsydJs_vPHCN_XE1qvRbVSyCWRvmzR-gEzy1QqfZv7gvnFhel_6fbdx
  100 gGwLyOU1LnHBAqk8vwTF2AsJX0PoIIyVbJOKr6uZYZRRV_HnhyOgjh-bcexyLcxlzx50sL1kXvoeFsA5
  120 cg5MBgqzaflimHqfcgW1La6UkcQsWXt3yJ6xhmZfOcASKAtTeRQa1J43QySMxNbMZEczblXqEZpG-HDw
  140 wAByqvQTsoni3gDnEEPwKAmIgxtXJ5wEzw13FXvTE8ELJQaHTm-jxt-vx1zWbbam2IFC4bj-4GiEWDYT
  160 XXcg9_IhU06HtKJnQBpibzOYSBs4519ntEXTI7fKZwKy8JF2sKz0yW6QVIc_9hNHYzkymoHvN8WmaQMI
  180 JsoArW6-YE51J5UTMBt3fTGujl_acsZrDlPCcZ3PYL3rtvM8FM1HmY_ZTwuP3_Gtp7rm6Am6fQvOAXuL
  200 OmPUDLmLJ36PhlZFebQD_-MWZGdMb5Pz-SJhQXKbQ6pch3BcmrqVCTRlvRACyoOUM-j0fCv4Urj3Zhjf
  220 5_9pQgJBNk8GF_lFp8FdwQ8eK1YU11Lotvwd79U6Bv4ZKu6oYW_jTqtbLQ7HqwSweBW8y82g7VGMpRsy
  240 emwCi_tLThVASlgcwAC4Y3vfl7QPwtztiBGsxYzv2jedkGELu7WkXlHAMnXJCEpdrr-eGTkkZRSsX4pn
  260 iSVGfpPYIjZgGrUYEHTjAl6tmNa0HI5zxt6u922lXmpMx48V2AlKnDetjt6sFXFWP89n-3_JOyG4aSN4
  280 jlGxGJndw0Uh99JZv-mTT0PU4hgXkzyIRyvjNSP38FvU3u-rgeiyqQMv0ZVUsFwxIQvFQli6tj4v6WMQ
  300 4_fbbfncysivjZ6JA-pbPrYFO4wkJT1isYnitwBAh0IkhbUXqODn3ZlIruqNlUQlfRFPG4FYb9gEWpjg
  320 KAuQ3OJn6zD6_INz7bZZ5SCDLqsaKKi0F_g5FsFYgKFkInZZIaZaIfNEG5AJEuxDQOUxRpuzOoxwCZpa
  340 m2UJx5T0pxwqrQlDww_1zNPInVgMf-FHc09hDnp3XeuEdse07lMNWX62JJ0RaN1J4QyTZwfwldu4g1bF
  360 BDJ7vpd3S3o-oyyXoIWlgRkp1dey68jgWo6kQQmYRaKjJbQ0xrlvp_FZf0yZr-jyHvNNKi-I0_vzGmnG
  380 N8ncGpISa-sgA1IHbJt-qeOR8AfCOhGwch9QYntQQ7ME2f7_u50iqRy0c9eN5zX7abPLzoDSp_nAefXI
  400 HY9bXtpfODD5z8j1mLH4UxLGI4rHKBfEuMYuK55PoECTuk0llhOrIXH8M5CKWBpc04FKnUVV_4E2UwM3
  420 P5aHqsHh61-fGiWiQVEI5alUgna-UTMmcajcsuhg7JgyZ0-U47wcoHr7a7VFp3mnqh7ssIkmE2qo3AWM
  440 mtltbCFq7T_SFQqITrmtfZlayM5vcLLxeSCvque72QQt3iLxJiiE-JgUBsa3S4vfoCyowtHrdgWknSrx
  460 sFq8xS9JgKBGAiofuD-TuTYZXkndlSdAzUzGlRJgJDD9QrCRS-n8H9Ni0b7BR2lIajm9bt9JaReKIqHO
  480 UL924OxJSXwWQ_WDcQiZPEjBRvo-2Y3azonMO_0dNZkV_XN5eLqywx_wBR4s4PXNMFqhN6oVx2wHNk9f
  500 iRR7M8Y2yibZplOKoAzmHuViwMsUb32pUXPv60t49NIzXAAW60mu5Rekm5bvSqK_7U9ghvJIMJCO8W04
  520 _DFm3SBKWoifvN50xNDY5Tswn4m7CMGQnF4P2EOUB9i91BOhDlmWrgcycZ-i9SQKuHbeMqha2FPXApib
  540 IbwNr-ueaXJnaLt-12rW5oPe4SVcMamSjbYlWf3qkPzXbi7pCx6P7ZwiynN3-7SflNVmFhreL6XOzwVS
  560 HKAN54BeGEBuK0oqkbqgQ76k1dX67fh57ftIVMFJFvqeNofiOn9EB1wQQNcKPhBB9dswzK0vHFcY7LuV
  580 SMbzl6nWfmZbbXT2x4BHsudfq3BTYpXEGguVfLF_8nw2Wx6fPpqIo_ly-VPWmE4C9o-u-FKANB6Ch_1P
  600 NBz4m7Ibo-BVu8z9F0NBucm_e5np2EYvdlwOujpczKSOmOtBQCwtKPDvgb1wNM1oFuO4zwXsY4oZD3J8
  620 kd156XSu2G8-X5H1NO9wBLvHoOmVCQTKOw1OiT0uAE7ToECWxCv_dBxe3m0yaS9BHWY3iZdqzxpeeH-I
  640 _Bqh-XYRxPk-9KdTBgzsgqHCjEi3iw2hStsyl47splvHo11snprwrhmV0-VolYHGE0LdNAtG6_aHq2z-
  660 RwwXMaQVMR-BYTGcZ46O-ktx2pegk4GKMPJ3MouZ2ZhcKGn06V32k5mmhQGq24kJfq0QXTU1bce9fs1k
  680 ALwHrRZYteNjoMSYRe_MVNC6qmSXw8Q_RtpfS4Ji24MJMfLwBXRVScmq4lV_58M5EESJ_8uslO9pfZGY
  700 otINu5l9m9ZVsbSFtAqsumG790ij899MhHMDzcLL-GWEChhcfnfAJgRyf3ORfTQ7eRLU0uBg_7WZ7tY5
  720 nGrOj94PLc9evctCzR0DrM94CM18WsXzcQIas_tch8r4bMs2xyfRj1BWqMdS8mv1s05T05qZ7fCcUi2P
  740 wqEJhBO2YnavyIvGsffoTdhHunNksUbEhZ5B8uxnfXq52Uk1rKzF-q95Zurf9pQuT7CNzJVmTIva6_Bx
  760 GrWy6HhyhFfyye89wHkna0JHgv8S4ffe91g8y1JamWAC0bd_sMPbkpuWt1nN3Eh-nbbHI3B1a04V4HwA
  780 ZWMMAJBzLsRECQ0CcoYWBxS3qkYZlgkAj6wApqwEAAgAvGHSA4f-6srhM9mecoCuHgZENYrA5eLcT_Hb
  800 u5cm85k5VsTsoAyNACsnJ9FHKZozaA1cokIPOZT-3Kqm1HRD8HQYD98XNjjNJHrMd0iUOkiPAiEW1v7X
  820 3MB-MPS4FugzgvlgMOBwqvSnBG1yInbK8dBt_NUNf3TWUpCPp9q5-s9g6nSdfJlp-bB1swdbWLrP73ZZ
  840 U6xzUSbknRs5_JOzIXKvdGwuBL4kNyXyGt2-zOPWwcTjWPJLag9pNOwu21p1LyX8rgdtwwhcc_7oRhzR
  860 YDMVLWW5DjgptzoLa6IIL89wp2t4CVx3aHnYxXDPXBWdbl_I_ICrcexadAuH-zb2d33fYmMUSFPvkWxy
  880 zSsHWVjYXh0AKiIQGKB7qG6P9wnvXvNeAvYqn5MaZNlDIBkB5oGKl1Wnpjo24W0gCiQBUYauPDdXo8c_
  900 81cdKzACDXMfy4Pw43GMSaZfB79-Md54JWaeBzvmvdewjrQOUNlWaczFopp89iKVQ0UA-sxJBHbs-ktt
  920 mh7vvOWaPg5Xio79Yj-iCkB8K7-mODC4ZPuSgM5eF50GFBnaxy8mJYaYjnLy9Ggz87jeYWhI0l1RnaVA
  940 WkRLuM5RRAU7E7YSmSsogJJw6CKO6yThc3bKvpfkkP0EZScCPkZl-hZc6b2RPCdaXYWT2vX6Z7kUkkY6
  960 5tyAWXIVeNRajnkyi3XzNTofE25JbXvMxKj_48yDBjBVurom5u0uZT2xS7LptsTiYWS95pjRroVpr3Xz
  980 geWPM2kO8nAciXfHUd0mt2h_gtoAvzD7lvTO27WLf85v6FY2GOa8hBPrgAfkgeGvv0FhefF88WcEwwKN
  1000 dce1cMStAtpRYmGZTrxbfzpbeHR9eREaXilUNkSUV293LRdcFSInbMyqPF6sn6TkqWOlT84k5QjlQi92
  1020 BFHTf2naDMW04zwAzgKwkMpIsTYLxon9hOKoVdwk4GP5Oh1LuIl42y_R20uzbCMZQCzmQPlI3ZfH26tJ
  1040 uMwiUAeNNHGx399NeWGEVyj3hZxZyEewTrN_lMlIAcArb283-j6OLz7FBbqudflyVbemoSYMhCVbSIoW
  1060 -7bwUpyqvjoN727wpqlGYjgDXZT6CDl8G_6OiHffF5B74wI3k9mbu0twHQAmuHDaf4CQJ7f-nBq3odPa
  1080 HOWxDqnulxf3HUcQdFYsNE3sKCikgEtJ-N3c1hDcZ6KZqpYwMhXSSKo89LJpJPWx299tPMB7eWuBzNJr
  1100 aPRxbBxRqmLksW6O5Lc2BGcQOpskbyPIIL2gTQyBAyc9RSp7wbiDZSU2CkfxZSh6AFk68lsZFcGwdlNQ
  1120 7U6uyA4-uXlbdoGHdimz9f-NKN5fzrYS09azmJPMjjkSTV4YSc6iL6OhKo-D_iAviXequUs7afa-c8tY
  1140 LlvozXXhOqk5voeWDV6CXKSD_VTfmQc1md9P1XkcftG0N2h8gysFUyttGtBJ5h7lc-a9CKvOTmsW4Do8
  1160 nqB8P3b08JyDtHJHMpA1cbdM2QDr6__szo6Sd18slf_B8QSU6wC2qr7GXia6KcNqTePEu8UksFMopnSY
  1180 2E_-XjPUcSyunGfK6VE5Wi6mna3vSRu5R5ZLmYLsnjNxo8GbheC2TpATo1vMIfRtKwVl6gbeJrjd0nKF
  1200 2gMt6dQEVZ6v-J-I5O39niqjSBAwev2LOOo_nWyGjOJJ_Ohg6x74Z31A9mdzJHHN-d0nEbNEb2Ggv_O0
  1220 MapvcU88HcEGP0eyWIVL8z-cphLRmzSC-vv5ztXQHVZCEX2fGclsEeex49H7VuKc6Wnra9Vw2P2QQqYN
  1240 kYyP-NKL9_ni2xRvBfZVn1VEFBvn164RBbSUJUSW2FPnB-pu0KvESt78oIjF9HXQB-P-OQ5_bX0kUhEF
  1260 bCupkq-2gVkJC2elK5MCYXPW_SysRUuqy2yKdhZD2zi9lov9ddeEZM7CURGJ_BasU8iNzSL8IBCgyDDN
  1280 FqMBZuKp1phqfHOsasVgfTQi0aECFJNkXsfyi7MxRqji-26b3WVHhkBmbSHIaVQ3rMpJUjPDQbRqHkJv
  1300 0YLDHVWs--VmoPQL4rF0CjT0-uVLvAXWw633qur3zfAmwjw7JQszeHlpDnBUPo_daX2KO-lwiD_w-O3g
  1320 Wb17FwT7EPi1lsWmIkK9NNXFeuCdg0mW66Bf_wEXNBtzETqyU5SLDyq81T4Zej-eCqyQ3FkpBELd10iy
  1340 _CiTcticYeijqd0c3LqHjoZIXEWZtMVoObjSawvLfEyAlRPVwWu2xT8T53F5ypBWM3u69sV98xoTI9sx
  1360 9DqUkEN2lGMr83irygMUjYu6ZJtYrAuNK22P1OKngLKakkma50ExXYB5Jf-YrPiJS4D1rAXLu1QiL-Rr
  1380 MCUfaijt8W9qe4RQYVX17WdYUhNePY5xqF0IZGYvE7k8DiNky5-pMYsu0CiCCIYDw1HKefjFHISF0P1A
  1400 ea4DRiJqpsSbY3Bjkg2VMCTDBMqdew0L8Hz2gnNezADBacf6H5d10PdaeCWdn2AceEKlp9U6b7bfUlhW
  1420 icnP52MvpGeMqgk31g3cL1EFbg1Mas8LpChUrPhtMDZeDO_su6KwfebjHD1Akk5YitXZNT3ly9u0N3Eo
  1440 pZJTDcN8pdpk7aRr6jtdXTFTp2NjrBqEi_3schoj-XBEAYYfWrWtDtE0PJK-02cDtNV07dDYhqGQISwZ
  1460 3cz7vG0y-fMfBiGghxOQ3XVCpmZ-69e4zexNyvsx2X0LuqC_X5AWDw2jZk_vyLSk5EM_1Hh7a8cb2AFU
  1480 LnGW9lX8fCpbD9FcCvuZrc8MMrpBJcKZqurSl7t4w1AnAiCZqXy5nnVZnmoP-DekXyVAXybPgu_nv6hG
  1500 exR10aqL6t1P1J8ACKjah5xaB8xkPxYu3qAHS90UaGrD-NCkzpLOA6kQ6uRQlRe042dR_0x4kKigV7SD
  1520 h_39PvAHDmfIxROPTZh5W5S0KiGzxdFSljaQPCjJR6Oxs114rvPLQyMIow277dbmGQoYjRtCht1FGBjI
  1540 KjBlyXkYjtBd9nC3ZfADZssGMwsmNS6CeyeZaYaRB4crdTlVwEYq77NOwH_L09QSkQShFvhXIgkH9REc
  1560 IdqBX2OnxrdaycRhIyKWqrflTSgWmRR0q-pRYlfFBtAzcgdqtjAsESCrlz3RUWtwYCaAsnyaacQFyNPd
  1580 p0jirOsm4q2hPdVb8mFxtXYrXzyYDhPey3CGdOjWnIG1TUojyNC2-Odna3EgmkksmrHekg5it2NbNQ4e
  1600 uDlXgvQ5rNOfbcbKEbzkwle19rtDvzAZdjZabXIn_AJD-hdFynFuqhHEQCeA_mIFBrcb9q49xEqiU09X
  1620 o1JXibQ6nJt4JkoysjuIxC6Kw6gMGZJtXxfuZcz95cVzFtJrzkWcGfexYFeDWfs2eZdBg9SJaec80HuQ
