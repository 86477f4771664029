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
  0 AZpJD3WFQG7EWruc12giRtEk0Cm9CRgijLo8OKED1fAVGNavk2Lknfg7TSNvt68q0M0BHLKe5GdHn2vd
  20 vZoOSiXXF40hnmPKD5-ztMUqdgTD_AhzMAf8bOWldrngvykSwPstiMXmhY_AKegWLE2N-RE-gA5d8HXC
  40 NTjES4NtSjqqZRF25up2j1byRkWKock9VjTqp1c2jdCujOOMavt6rv0i3IAX_3Tb_oofMufChhoGsLKB
  60 FBK1NS2tY9OxxSvFzOiUJzgbPKUJnqPkug_gWQuxgOh7XfX6t0ZGEgYLzgs2zc-xhM6nSAqOjPxm-W9Z
  80 wHsPcpvVxYKL5FVGi3yNvmW_JAHkfG-Q8bRmYCSeP66UMHJ_MqrUu09lVgdepIymfa5H4JvmloReafu2
  100 Tl_ct6bkaDegRl802yY-XsaTU4s76s0U1l0o_AA25COXGoKcuM6IXzHH06yfVi0n9OSkIeEXA9KqUK-x
  120 cw3kYlzp5GPSTuWEJCC44Ey2rZhSrOHnsvK1WHKMzqIyJiy8CBFbqagFvuvW47Oc5KgQditbxLNFc6pK
  140 wMJVtGvRggSIW35veb7vpWD_NU5j-6EUpGx4rU9i9VleiDoVEsB4G5b5D0Hq20pSVHquTjezGcmYP6-z
  160 UBc7ET5xqvtq9lsRXG9s3ar07_xA90lJvFeWtg8KN-VMHxVzpe9ZNSEP9CojrrfS0Sm4NBVYhgGnyjPu
  180 H4hz0JMSzJZkKUMc7IKMAxmEyou-4grq6pKDJOH8_NAdjYpvwJuEb68qD6pbmrnwQg5lHF7uxFG2dYtD
  200 9qtdO0hiqlSLDEI8HXuHFvHBCOthDXR-y5Y8gKfSptjmF3SxUl5Ws04waqEdbxa7PfjXGKJ-1B9gAz29
  220 qY2LKIviPY25AKswBhm16w9IUN1qIMEEQXZTT6BlKEeJcjBm5qCrOYM7sJjCBdOcHoMLso5RNa16vB9_
  240 HQRdFR1XOmOmagAQaWOaR0oMSulzj-Cp9PvAh4u94o3DGEaCOmve5kDd7Q8Epp2FQZBMrGmCvbWi83ae
  260 vCzPsELKpgEO2CefSrvNOSr-cE9ZmEGXJs5jIXJ6LbSzH85257B0sIG5XOcsOaXrlmcn_PS3QQ2RrB64
  280 pL2UycsIh4LMZvZZjQEGXjsOAdVvlqv5SbKHt_97BnZbZHI4S3BCuxeiwLIgk-tbxXUO8HPwIKnFyzpS
  300 Nrtib24j4hDBYB3knmKYC4qImpIlajNhYUZlK6dl1GfDStpIf0lKUF84S9926keGgrGDiwfLZK2XDZBI
  320 u85YAtMsYv9hsjsxZ1S5I-oxYHHqk7N4Zz5GK1U65pCehKvY7A6P1v3Cs0ijlzk-HA0PWU_Xnt2En6IX
  340 GTTQ6xTiIO-3Yf0ZDEIIIXGdkbaVap2aDE5sN_oGA6XZCHDswVFRCthE_u1qEVuNYg_V12r8kjN9ezRp
  360 6h_2KIiPucGIpX5JUWhRjW-HD_MJfa9eTrRE0l6xVNxO0JuPI9eLDlZh0Lvg7wVrcTtO6I4GG051DGYf
  380 Nlt9b-p9yPQ5KcHDliMO-nSV2Fd3Dx3UUMc0gfW8b0xdtCUNBuW6WCxXCUV4ylSDif4duGEU22mxwcxF
  400 eDGnVDKPdezO_xcuygMYGHbxwja9wEsDj57-J2z1cEyMDYQTg1-YvyGN9FrPZsQC7eSUVgSUFpI-2yCa
  420 Bo2_zn7FAaJS-rrH6G6JHaRV7OTU4wGr3es1VDBV4UaQ-x0u9_zUgWoqyBJhZDnYOaLDiftb8mIH1i-p
  440 wMA_Q9OUoRFxCf0-0UySJT4vwSZvTJO-V8CswKhFYPt63ms9oiAuejduifWpjmIxlSzYlVPxKck_xBsd
  460 NNvlthg4L4SzneYX7CKHOFAQ4wl18G1w2dOo0cSnTY1fY5rZRJuIoh_H3vzbBNh2bKAr6Y1SMVi85uhv
  480 J7z7XOCq2oLqAQ61pRZuXYHBhE5JUeHKAD3TbAmp0wuefI6J-BnxKc0yhPULkgc28r11YpDLKigkvO4m
  500 M2C9V7A9lFtAJomRBgsTJ2y5f-IScDjr4Xg-ncDVvQjfcRH9TY6_gqdFx6b9KyqE8V47zeCEuE-cFfiN
  520 GFfFU3-rZpOlCvvw1vTxMf1GpEjBDzTVgMi7_3MP9mZgYSlyfjONl9xQB1r1K6W6vxRdz2vbE6n6lC27
  540 LXA03OquGMjzo1DnOW8ALxk1k32gVPHlAuRXqUaosG_U3KcGurHRw2M4J9oI0v7Z35aoXCrrZ6T_gXOD
  560 MGQZoW_oWRUER9i2_5gRqmYNCOhQR1KoOEhp4Xj7GtpUAq_Z-4kHRYJ5rNfCXJF3Z1azjMOEp0VYRQ51
  580 RUBCpdLXC95Lnei0tBYw5vqUILj0QiD836WN2Gc1bp_uwKU9YuOVQrNDpa5ZAcnd6AiHbvFZXPMhByZc
  600 uXTxzs55WIesXvA-mGpcFdz2Uex5XCJA8BX8BzaTKN9lYyGZKVx-7Bz1ISSHLiJSbL3mX-unUfLrJZE4
  620 ugHtWywZpvht0zCHWV-0GNWmec0jXkJ9PRIZ3VCgCq4i6e-GzRLWWbPQ1UWQj33kXtX3JeUBxCA6Kweq
  640 9mOHv3nxOiVpTMSe4KFKZMKn62_LOgmhLvOo0kA8f4tbPc8eIu0lYBb__N0sZw9KyucKl0_Gp0IfEiMf
  660 bUN4v9P2DFKtRBdHS7ZlyoZkYQHSntcsz5LcZ78g6v8AvHQzCz88nIFAadmeRzFTeUib9aU0hexQkcbi
  680 jhFF6714BA8pxnwdNlPMda0hiuOUQpMjCYqH90c-o_R6_HI962xAWiEaBW9Skc3FNyCNCBbK8pL-L0X8
  700 e16gV7PRZ2ElpagYj_mJHJjMNEl5I67_6nR6ccmhsAkkCSeOt1r8lWONiss2QzclOaiOWXUdg8j1e08O
  720 5wXWbGB0UG4i_Rk13Z8rseaDJjmMvPUhg7LAkRiByjLMy6GTF6Pkubn-VosQDvcKNIlliI6DUEVx75fM
  740 t-9Coi4pvk62GnZ6oVMVPKe7Q8O_8bP6elLe-aSH5SSOKMPG4V5IoDggQo5lQnJ32tXMPJi5M_rULcK2
  760 WImBujd8kUWWd8Trj5zbko9fqIT6tAUR65XZ-lBvCsf8zaUQq71XqNJ0W1YTmE8wdgThGHPLEcpDZGUP
  780 wAbRmEEvSAB0HU98HOY56wqNvlaHwYjDHxw0UEj7BTDG62t6bmUp1nt_yBRb8eeoMz54rrV4QZPix7aM
  800 aH5v5eg3IT8Clwmi1EuEYQGbAfCUi-_OSRjDEFXZWZxe6mtEbCTtjqRi2dQZSpbfm3eAgVuybS5PWy_0
  820 exUdTOlhsJj52cHPVCO0sf41eKAPQSrxnYi-uc14RJbuHToyYgBh3BQSGPdMp55I6KRw7p0-lC7-Ks1L
  840 krpjmdcQFjM6NuDTRmjaJIX_8pzMz6-YAzZl2GqgsRwDG5Sb_DnfeivRXc0LZwUQ43zyTJcWlwwUARVf
  860 dEs6zP4COz8PpsOnIR_nKhI1z6-f5XpSG9_urdnJ4ZSLicD4Hb8HAkMf37jwYqoQ8a35IQK-T7j3M-MV
  880 m-J3iRZAnXz6PNDuI6kOSRWAlQtfID3RbMVPEIIZE61Gp-OfA2ZCXLhhrdMH3KmN8yDOGM_FdoxzwaXF
  900 hwUNyxEDp9gewx7ELYPQyWQLdC9JJSuSTU4AnZACC9sUu136Z3aBrWSI6OMMUq2fmiRbQaupZ6kpRQmr
  920 v_8h2PRGaQUGNLQGMH-Wh85N2qM91jOQ83NdAwL7eUmArnF-uCEbExJrwc_P12A3goXx5j5yG2ixNeP2
  940 QizFSQ3pyGfnn8wgEPAhe6-JhaUhokILiZsqdjJDH72L_GX16yxvAftzi1Qqbb_2U9Wno4lAZ50mU2xj
  960 MEWX3youtDCyFBJlkqqa-CzrfV_OsxLYljxqjg45BsHVnac4QBDJ4T12PUNEZD5nc1Av7xAn_p2sjM64
  980 Dl4OCSi3h3K8TiPWSuuSA3Pp9MUtQg9MjFitY55ufLiEpZL3iEs-rv5dT-VLtepHvAIAzjJc-JPj_PHz
  1000 Ucw1ejmfhGBAKpFfnQqBYDPqDxwwAt1fEnWdTSUI5kNoWRPfx4Y3bWJqHMTecFmGDfkfdX29dPM_u3qc
  1020 bYHb-7nIVoSlOLCVrV8fTXoYy89p__qryEmnyCqJio_bzuXGgpsu715P2ipl6HBQxSB4q_WWiPu2rwIA
  1040 zIFkh1rKeGQM-hD2cNCgFuVO8Y9KEsYWiLBLeccXobDiGiPGq0DfXZ3g9vdYbUH3KfQcsdQqzvneztYR
  1060 TS2-9wTnQPEvGaiZ4QHA0EEypnr2XoFU1xwhXVjul47iVaSFN2FXHvZTKKTdtVBtf9kkDXtwFNElQGCg
  1080 w3YqPk_7TrmaT_GoqB7uirkfxJovR7sXkBtohv1SKJqfnX9g7bNV3O4A3ozjmcEzTSNrbMBcXlyOny4O
  1100 WBvNbUgGOPK8mrExoIfatIe77hgOC0swlm3tfxLU6EZQ1DncNzbdnpDG_SLhCDqxqW1CIqd-qAgB-m5L
  1120 G4BjODhg52B2IV1c_oZodv7Oy1JaMKeIF6NdOuFJXyn6g7F2ynvTCdzP2c2H8tfR3t5A5KpYNeL3I7_I
  1140 7peWZKCdQUaH3-8ToGDxpA3j3y5X4JRDJKv1jaY-5dYs2juABku9LGCkVSZ-d2dfP0tedvvP1P3vw1MA
  1160 uznhOXmorA8K5DdtbqAA_Sjhz2dFzW7U2ApKxNCoTk26pnhw1cv9h3bigyI_t7PKEK3dhHPr8ec3WRsw
  1180 nxlccfKhaL0r7Zz5iuIK0HIDmOaRnM5FGwQswz8P37YWJ82yw7ht2W-LtqIaysjjivglvUm0aazEW1GE
  1200 UOuAkD-NNmU1d_H6bU4gRfoRm6KeIc-zotvOE7pOl2e1SxsWTNS84doX1ga-_3CnVEoCp65EeDAM0WT2
  1220 8Tz4t2MIGwclLwSmoXLXdFim4S0XCv1wWlYi5ki5i385p7o1soQ9IhJbad-b48P7mtTQh3pJ2syI-3Ru
  1240 9918cHSBFZrdSpv4d8ZsRfRB44pK8AcPOgclRyth9hJru3y8oJVczvS6uykSodNUZ5axPNuxEJXVTqha
  1260 VGCU87PniF11fyDBI9c2b3-AtHjahYg-idlTa9AgatsCinO04giGg7CQukoDeIycqqW1jVvmXzUaLeab
  1280 XbeSTq-XmefM5ayYLWjA-FKGY23dYxEpMdJAmX3CZW9rFxLV_P2aA0j5iHMRyCbEKI0hjlahb7m2UeIO
  1300 KqpuojVfgJv9u7Mcv0jrPkH-Kn6pDa8DpiVNWJFFrs7CVu1w2vgACuHiGKuuh8iROXBviPWRCuaUWrHy
  1320 cIEsY59i_7MeXRF5afh_spd59kN50OLLdMo8ASGnf_UCmgZSZkoEzfL2oRlnQaikne17FD12iE32LEdN
  1340 4cTuDilgXMjm0qYvYyoBMxIEuMd9LggDjh0LwUcLcrmHpTCokJAOiKsgP1Hnbim64TDrsXo9-7KzrtSG
  1360 gP5Wxcrqpj8HaNviq3Ne9kDBEPgs1nDAP-yaW9tzVH2dDqYvWgNVgbb-m8Qrmj2NRkXCVQmHD0g2Szco
  1380 Nm5C_nr5vfJE0HGxUn3P5JUpHYxHAl0plEfsCZr6UUad77YgI6t5zDLPEH6f1inNzZUBJF-WElD9TJTh
  1400 I3PRAiycGv2I-mLK8cOyVxH8BqlxnwoF1uTknd1faL0FopX29M-__R9EAtaEKZQ52SHj63Rrs1F_w9Rj
  1420 _d_QxD-butCAIwlg3l9VKJr6TXoFfBTHy0jW40fCCVYi4zT_bNsIMkbE7c469YqOC_JkKos5280ToqiX
  1440 wUQHTzwz3y5YgjBzpDmeiLvQQjdP02qLDikeOUQEqpSMVYFfP_CDhDoNzRWWUhWorkGVGQYZgJf-1ne3
  1460 uXV3xTVa0yM0mQhXKT236EjsD-Yh77WjDq15THB6DGUrF10GQzinQDXofphCOS7ftrhuu1_Zu5WiJypf
  1480 E9I6le5ztGS3VIUnUP3NbW96dbIXIdKDwPTJ4Q7F2suFhhf33iELQmDE0t032Hd7Kd1OxLe_6q5SkVQy
  1500 V9FidGlCfq7vX3WOqV2jtTfVmAsSZLHbnn-pVQV9hD9ewfvXSbHPLdOLbMsiuScmzGVPY24gVDq_mDwN
  1520 momKS_IFlXnCFXhR3YjqhRm7iFp4SrZl4B0mtLELxpYxyPwoOyzETJy9VzZ5ss6GQk7UaPnZDDWYkJKK
  1540 2hX6zW6oBlN7Pl6zOLWrdCiPECJAAkUoIvykAR0qZPJp6JrOCVnupgyE_gYCVwAuwnb5aCfdjs4CqSC_
  1560 JBNNMb-37synXhSY2dK-lO_L66YsR93wBEqqnnkz88f7nW4BKitRGEznE2rtZKpW6cUTeFWQacQFyNPd
  1580 p0jirOsm4q2hPdVb8mFxtXYrXzyYDhPey3CGdOjWnIG1TUojyNC2-Odna3EgmkksmrHekg5it2NbNQ4e
  1600 uDlXgvQ5rNOfbcbKEbzkwle19rtDvzAZdjZabXIn_AJD-hdFynFuqhHEQCeA_mIFBrcb9q49xEqiU09X
  1620 o1JXibQ6nJt4JkoysjuIxC6Kw6gMGZJtXxfuZcz95cVzFtJrzkWcGfexYFeDWfs2eZdBg9SJaec80HuQ
