# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/leap.yaml
seed: 5
steps:
  - {hold: [right, down], ticks: 15}
  - {press: Space, ticks: 30}
  - {click: [430, 485], ticks: 90}
  - {click: [640, 363], ticks: 90}
  - {hold: left, ticks: 90}
  - {click: [200, 300], ticks: 20}
  - {press: Space, ticks: 70}
hashes: |
  0 aof4dq0nCMBCjItDpkIW4CrkSSUjTwMSm95Bto3tV2Sju-jbMk8I33h_Z0XvD76jC1hOVuJr1XEteygX
  20 wmihKJCypjZYsDhe6JHx8WM8QyLeJcVmXsidx4XuIEPAB_nGsdyKZBtUEjcKpJ0T1-aZRSIT5GARwPf3
  40 X8nDC6ru48FhmMot9I87vMy0HJ1YjDiUZaqqYXSUSudbBSPMZLdQs7bLcp4B2cmE3Me5Y0eo6MpRZeUO
  60 YmKOKGuUQf_IsO24G4gRzhIPRbyfhfnPAlgKhPXyekEB0kywl6y_soPMn4ni4CNds6t5Q364JSEFIZhZ
  80 Aikevr-FxLTn-cpUw-XMhJ7uig8WatfaB26qfXaKM2Tc_z8lcQCeIS4_sL_egJlLoKuesjf03QeOZtTY
  100 Pthv5qLGepAEPl3_S3FT4VK1lJiaFRBsDgfPFRPWiNqevDYRraGbi-jWBbdbNw2eT1bBhGIfhQEORPv0
  120 c7BrThf0FuEjdAsdQpQBTYGU_XJEw0uP1yts0i_SqoRnC9wyIf90i1JwxNVO-9X4Gfx7kBai6jbXcoMA
  140 0KZ2iVayFSjPTSjk9p_zGyAA-tKAiU4AKQmTwlo_Y1pAPEqzV8uBFbP6tHZKaJqS6txTBUZYOSqhMbgR
  160 lX1hzUjeSD_b-iuvfnzDKhmXXEqhJ1o2SbewPG7iO30RfdKEwtJXdrGMuIbRYtBg84zLwLRm4ljTf-yd
  180 chHUfcqRtPqiMtL1RTOpbxE8ufP4HG53-dxpEHJlNl9qM-haNorzkMaBC9FwWu5C52_EQfX-GQVWT94f
  200 _yQowcpmFonz2AAfBX_gCqBt5nGN6IckJAzvXSKHSJsxwFNXNQORnqC1RV0BZe45uNTIvuo7PKTrNXtk
  220 H3lFvjs-OsJXi-2lrpgCmJix_LU7TZt-3lLySYMeWw-Ow0tsTt-HkAiXc_ATVzddxcTs6U51VUPkBok8
  240 f74_4Ja4rxNtVsulY30VgE7OtNTAPcWYyOHWhbv7Om0RvcGWM18Wm59BFDp2U2t9VNzF6sld_TDIy6wX
  260 lZkrRZUcAbVmhrL4lkT4MRGuYhfnXVksiSiQ43YmqwN52AdRXBYq4p5if0Irnz5lvbz9hll4mEQI3A74
  280 0IPbfwdvjB1NJUh8k1QiUf_HssXavtV1LyzbFm4zQqJZgsRZCFTajeqyYjJ56nZ7IL9MLCRF5Mr4vrZm
  300 y-RgW8GLGfshNq-TUYl1jB74MJf3Vq9Fp0Fdje3yRtHBG2kSoW71MC76yCjMZOkx7VdgZZPAz1rCbjGB
  320 8hiaLvvtqzGO-9AfRAyvUulMYUfvSbXjS9GQUSq9AURhmprGmBbKy70X2wOpd2nL32T2aZbcAopGA_8n
  340 G9IJMWLZobj8iWKZMfK2MwbYiHaJaidlxSWoQDLpdRCKR1R49n9wk01bfBVRg0Tc1PsEGRbtP7V5Byka
  360 azjA627IL4oaYaWEuO1mnJ9PbNcaE1LgjHyMXLWKHYFfTgw5zpIDGGV32c_scWCatewEMKVLtkl9pKkA
  380 vVAH2TjU9Pl9i5MGaRVQwS1eSBHnBghWKiMwxeYCl02GBMOJ4ozXzTgZSs3Oj_PorTavUxx0w7pXACBv
  400 HWGOSywKLARUV1FdeIgNYXuy
