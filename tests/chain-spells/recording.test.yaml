# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/chain-spells.yaml
seed: 7
steps:
  - {key: Space}
  - {key: [Right, Up], ticks: 40}
  - {click: [600, 250], ticks: 30}
  - {click: [700, 400], button: right, ticks: 60}
  - {press: Space, ticks: 170}
hashes: |
  0 zKdZoiKX0OhfgVN-V7Pwcg1ZoDjoKGNNHY7ugrZh9NuBcKOZXW32iNtg8wJdsXRnXqApkzd82LCfsXpP
  20 ajSO9vI8CLp9ll7nTe9d16sAA0Jki1uSSa6d43wO8HLyK4TLnbMbUKXOGdyj59BHA9C11Bv1iU4fEK9a
  40 azY87cEOeUdKklUH_9ut-rNX5aeGeBG8bHCneIcpVqIPE9Zor_02r6tTZ9IYaRUPuo6rDTYaGF9-W_FU
  60 hVdWCGfScuYePUsYmfgC5PVbxU_UQ-4NS_XY2s6byIsIJIpghbGU2k8Jn3ZHw-zJUVaDES_8RmcozME9
  80 s01J9HUxUF9hIFOZT7-l2HveNGixsJhRHmz_ku1vbt9usOfnIhie3PPntpHehbph2OTUygxGyNpkyHCs
  100 JKi-6TJApjyB1ijgXv_AGpji1KaQB-gGAemhwfqUfeb7_wBSBMtUki0WB5VylyiEoWsUKhFu0tY4pkAo
  120 X4LW32UQ2ACXOJGgu_ifjvpj92odC2ik0ivwDHuG8IGXwlf-v46x29NOj1HvSJGjuxZYQSTyZc-c6F_Y
  140 KGWC_CdZ54Lh-nnX-ku5zhvsa74VyN8nTSOq-bjdw2w1stoUUqaxVT0TTi5rPWeQJVgBBbDE4oAIuGC9
  160 uoBP9ScvvAXAyuIRSHHrDEFjMMsViu8SCoVp61a-xE1tETCV_4KYvGhUXknx4-jmG_GnGpKcl9vmEBlz
  180 lu0sjTa9-qWr9OJjuE879AxMziw7Lpo6eVLQ_-c3QK2-M1R5rtYGnwSCHXicxIBtjh9OQj-5Q0Y-5iV0
  200 7m4jZAvVyikD0eSd279HiGjfk7EyVxsrtVgWJnImUnO6Z8f_Q54Kwdt_n4QiagvUkkbReLT63NBoa4bF
  220 viOj0flKY8Ve-KxPEtKVe3IT6pebbnHtHaNAZkKJs5vi7ZfES8essZMu-duT_j0sBvRzBp4tf_rXG9eu
  240 cz-dxWpOxgp-Fyy9e9cSMUW5q1ZQSFgQJgjgcHhu39O_wrOU6P4040Nw4lyP6rlC3pGi3RbhGNC0wM90
  260 -Rq_S82JQwfGmGShVyljvZPmqy--QoGLvm9AGv-gqzzawVaqHkXj-dFViIPfErgIWD2oY-Xstvs1dAhX
  280 7Jv4v9XlV0kuaMyt4udGFnJ8HV-p3KSDFfSzYLqxf07QrSNZPVkg2LzE6TzzQl_3aKSyGR-TMOHh-fAn
  300 2A0p0P_l
