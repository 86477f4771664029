# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/playground.yaml
seed: 2
steps:
  - {hold: right, ticks: 20}
  - {hold: [right, fire 1], ticks: 40}
  - {hold: right, ticks: 10}
  - {hold: [right, fire 1], ticks: 40}
  - {hold: right, ticks: 110}
  - {hold: fire 1, ticks: 40}
  - {hold: [right, up], ticks: 100}
  - {hold: [left, fire 1], ticks: 40}
hashes: |
  0 dgQ45IvBT7Me-lyJ3z5sZ80bHYyCFs_kFQw9iv61mkgfyYamlpf84t6UBjXf7HrcCKMwgn-ZD07lEs1H
  20 HRf2yhkJ8i5ArU-wGOBSk3jx8hwYhr5SjDueaNq0_XGzCkelhM97HtK9lRcN34nYI7gR_U6wkb08rJN6
  40 _slGaOpIS4YoY_hvT-cYbx-d4blONdsBL0vyfBtr2bTwLd_Ex9S5RZB7lAben7NPDI6ffy2-aITLQHNA
  60 5or8Ky_jmGvbSLgbjWbVv6Awq47wft615kMn5KGotijDUkT9Cx3k9rq5d4vISYd-LB7OvFevYxBj-Z8D
  80 TRdBNcX-m8jQCK2X1eAUeE7ffNQXPGAE1dQ67RnkN6ytdLITKQlfSQlTeXGPl4BOM9pKxl2t_8AbuEGJ
  100 vvCT0FsSK6wGe7bU1mD7TIFRtpLi7Ljf2m4pQUyLYvMFn8GmuDogo-MmyA1IZJuyGu98-idC7onxtJLt
  120 BLZ-cdYR9wGdvcb3_zO7jlMWV6RfjZovwK-fyz0ttMxFou_uhBuxxH7BT7ziMwWfNV9Al9Wx2pE0tv2N
  140 WYN70kVOekWoUABoN5Pgr_HPEWWcDbEP5VX7MeFjparaimmAf3KmMOLsFInNqiutMNULkp4Yb-jelcHZ
  160 1rtjxJHd4Vn4e3PG5BKk1vX-gC17ncBHfm3t8t9N64d9EPzfFvL-7beGw9QzaXT-opvzr9yqUTmlfHG1
  180 fyKYDVT2zzvYjQbU0MtwHwrfmtbs43z1oPKRgWmBM0XSa1Qjd4j19ZeqW18L4CloVikSp6SZiycSVYk1
  200 WFI8a4RJbzHkHRN0M_T45B6eS67f5o3_0iTdR-NzKPSVjRhFARRW4nHhYdwez_cv6rNOpnVWgi-Mzqrf
  220 nZaSlGnPvFOrl8rDukTtfRqkiMEmurjRB9qS-WEPftcUpR-KUnGE5Tavi_X2pwtbczeYkbmVk17j28SL
  240 dba6H6fE7Q-X6byE9dzf3ogzmoPPUd_kvNSKDgiyobOFzCZ9gZFNwRPqjaamNT7_RDiRUEdrLI3zwazE
  260 GtZrxwVjh0GMnCzeer4m6_j1DmUmVlwGn17VY2nArrNAVEs7bSf2-oNNysgw7mDdb407oP3t35knyOoU
  280 gJHVwR40wQH8mQ8no4JfvDYFZkqmw3wns45oL3wyHWRbPSaszpitFAoJwwrj_2-4qIxX9IdOyaDohnku
  300 vJsej_JWKxK1WD1EFQHhILsSGfa3xLyGv-yRh9kejmOiRCu3lfLfWAsFmrn11Qrme6TivVBKT9PmStZQ
  320 CrGwNh5I49s2nAjvdwiJ1QxIzvWe9F2nw_Z8UcaX_rxxazDYRiMVLqy5aSaoFlFlMnBkBBS5G04dopWS
  340 6Y-tJ2QCNWaxC4nh50I50UmsZM9K8hLv79lZHkaKjlLbG7ZtW86RfHbUj89OYJG9jMIC1O8MwrXSWTyl
  360 dfXU-BXRb8Hu63ta4qXO_zcUBQljjvY2gcgbdcXTY3a7SaCbqV_WjonXXJJCG1XFS18a02WZLn3QLUSl
  380 UjJsxW-HD1_1eWi82ADSyigZ73BNcm7c6bXkeGPiO-QV5fRnp3IgWWPZO8ZlJ_kpSNFRPGpZP-n9KxHj
  400 WlOI
