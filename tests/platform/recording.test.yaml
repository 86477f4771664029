# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/platform.yaml
seed: 1
steps:
  - {ticks: 30}
  - {hold: right, ticks: 25}
  - {hold: [right, fire 1], ticks: 40}
  - {hold: right, ticks: 30}
  - {hold: [right, fire 1], ticks: 40}
  - {hold: left, ticks: 20}
  - {hold: [left, fire 1], ticks: 45}
  - {hold: left, ticks: 120}
hashes: |
  0 mV8agfPonlpfLzoGs9gg5zbJjtgN4pXRlNWHGrhHLRXzriNK8EpXhP_b1AJ9TfSeYEyj7HLTYNoe4Uwd
  20 q5oJNBo14fl0dlGU5EPBEBSoC3dxGuWzvghY0Wxi7_8spty_sOCJMbOqiw9RKbgT4QyVXirBSVq1IV9H
  40 ptDoYnqquVxmBLYBdmHCguf-uWpd0Kddvx-AxvoPz1IzPv1dSiK9dvacrqLAWgj7uR48HtLDpw1HJTWh
  60 wtLP5fOvBPz-XyK55xUWSm6ZPUQtG19_UElbojV_I5rsOZDudsrOG5uePBv10trPLtpgYowhCCvhJmIf
  80 sk1Jk8kF7bitBppyvpjnckcPwQFQ-8bSR8FUpJopoZyK_wciN2oDC7Ko122B1_-34XtMusWMRqizDZtr
  100 Dagn-84edjyYDmv3ptiONmHaz0EozGddhvLKZuysCSMTZKGupucGcITqtynhY33LOtBhB8vrGehIXnUP
  120 bBhPeWTJBa4_mrVwnUriWbvY45eCFUQhq7nO5oBjkN0Qw0fMB7-T-mDcFIrG6nNbCjgnvO89IT7dUJhQ
  140 Bf0RVFzH1exdMJjSvDkQ5oVlRUMj-onwWhrZppGSKMORcIsAVOWMVeTjkwZwIzlWulKNmgxDst03FHYJ
  160 RwLZ0ovebQbL6jIM0BnPW9SMEA3sEaMBfS6ZICcq_s8Ogy7cVnHsaewbpYk45Yb-SOwnTCeGR671TLSN
  180 zgHOfxohTWLids_gPo710mHac9yW3DodXhVyv87kpLt6otFXoxZFI8UVw40usRIGTKCoYaQLWurMIQrM
  200 Uf3A2GIZL2VF4bp2nDlpDLFhBgbAHb-1dlMqJRkGLppOOSK59us_2tZdza9GBB5HpXemUEWuzpdvYj5B
  220 _3BZ2XF2MB63_zDdBtymysOtNBQdCdiWMWasOEsIcvHrODSxv2oF9ZaqimoK34rcVDHIUTXBo6sTIyJy
  240 gIgc_hyeZlCfI2hk476WU_MfVtlVbjHC0Qfs_lNLzPKlG6zOroQuXgWL5TgQBBQ-Rcv-u42yHDWnQG99
  260 ZHX7HJT6K8PMImdj4ACVJFwig_O-WRxAdWy-HZr4BkmPqBvLFv2Y3Ne878fgdi4sDoRdFEOhtfvau5eJ
  280 Ju43g9m3WUAxyPRNkZMgv--wGHo0OIR1WQwN2WRExMkKkINDK4YJ5Na6TtkgjZt68UAHvwMUg2RgXGqK
  300 0P88oWrKjI7KcAeikvtKBp5MHBq0xnrpKc8bq1IDIa6vndWDT8UnfoQqsuqy7nJqDrziE0KbgTNtHpWA
  320 2sj2dzg0F8s6SrwSh6X7QhKsIQbWwN1P4dz08kBPqI57ZzIA4wgwgqzCyGX0UATZi71emlxIZ0KPHlhW
  340 DsjRKBf8KlXPgboRyJ8TyEY76XfV6qezkJOQNQYlUU_Y
