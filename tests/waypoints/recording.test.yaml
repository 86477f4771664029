# A stretch of play, with the state after each tick pinned.
format: 1
frame: ../../frames/waypoints.yaml
seed: 4
steps:
  - {click: [120, 400], ticks: 20}
  - {click: [300, 150], ticks: 20}
  - {click: [650, 380], ticks: 20}
  - {press: [up, right], ticks: 200}
  - {click: [10, 10], button: right, ticks: 30}
  - {click: [400, 300], ticks: 110}
hashes: |
  0 4H-dxEdOU6CkZmdj31B4aDXOFC7QtXTetCgZC5rPv--_NlD0oLOguceV2t7fYgmyHModhIkUQIkzLR83
  20 1jSP1U8cKK2cj6u_i1omFwPOt4s1JFXc3t-wd-fl0BTOhNXcrq9bCoqQHqy-oPUHEL6EhZpWrt5NdlHY
  40 9QTaN2caZjVW_ljyPW_ugkEPnL9XEiMDUaerraR2xIjWTNq-b3qGaZdURGbd6i-R76cVx5V-P_jI31sy
  60 FKdED1AYXOEDWlOJpEQoXMdCzFNrHMnA8pMk15QUil-QZFj7yXsa00onlKYXQkXhf7DcldPm40hi7FML
  80 UCKKqtXplAhswinbXxytEQ_3MvRB4tV9wwiCPkR4a3dEvCaa1PWvVIGtJYZ4WZLU9qgSTzGK_f5r8-OF
  100 mWjSl4MIHNp_S4pBacX8BT7m4bus-DZF7ACqfPXujnAvWvWz72ZY9V_uX7cDs7XB5w_dd_3HjF_zDtRA
  120 FY4q2R4Gl0Bth8z1MGzKu7XlT2EHaIUXHAvK7XWYV5YAOu9z5pAjzz75eObuRfOv_ZcNrq0JbrbvjaZw
  140 5sYgUlgx8R-0uqJu9z8asPiZ33DRPCcUEt_bEAk2OarTrPd1n63qi7KQD8iLw-8NZqdTX_dmXbIQ6E03
  160 ohl5W0ZYRUKVAyZtF79kh4mVT_V3yRoy41YwA8ipO9sgZ8x3r-tsAyLSmQBIqnguEE-NJbhITd2259MX
  180 NEYiunptBTXUX0Fv-zKfpIGtFAC2DGG7XEfAyuJ8q5od4Axq16aikrIEE5UcLCJIBqtRJOLOvzr1E6fd
  200 OVoXd2lVLneUhqWFeWIjBs4y0ACIdcLRmSEAQWq-6jBmgPzI-2FvpuSnUuC7x-iCBT_PW5lmRIeqjELd
  220 su4uxtYVkmE5TY8XR687MlqZu-4wxr3u8dwRg7BDewqTv3DpZ8vCoaRpbHAeHsU0BH6BQpX5nRBb0F4R
  240 oauXGuU7fB2J0Sy4CBvvSYGb4CkUmsPxJq36hvzyTFJl1lY9GUQhnbmsYKj22k9Pa4OfXwL2U2sxLQ1E
  260 Wn-BzKfXOG1AS4m_1YE0YjE6AX_tpXi5kI0rDjS5EqfgSxcwXeoKQj-RZ82pHxHBNDraBHXMtroOqpGB
  280 5W0ZkRvqmbSygb4A80-ksGRvxH9LoXxwFP1G3qFqbcEdTny4tqRLDhR6GJMDo0zsAoC93NecmXDTQ40y
  300 PRx2B4e7dpxgGatwNza2A7SZmZxtSLZPlSmITi5JzQFsg5Cstiu2M0rh9EpQWG46FAHsSlJHXBTwQSPf
  320 KsifvHzbpoeg10Aet82o3PkyBM-JxLQzjNEzX1pGajN9C0WKpR6pYUxlsFFjxNyz9VQhNUztSEcKUqkT
  340 T7BBdDYND7IWdvfj178sErB_ISgtrT5gFrzn3J7QhU87ZQIG7PVsA7GteAVAO-a8m_dZTaYmb4jLZ_k9
  360 FcDwGiWQcEFDSmzkN4NMaVy991K8fWDhKjPDOGFQW3XzjDRvwQ3mYmBCuSGDKWlObBXpxxzBXN0c_yeX
  380 QpKy6BFla3jojr54T6iiNOZREzIaELxjL9qTalzvABZcNyhc83ddM0qYtnnj34c37QHj-agn0qA6ME5K
  400 uTdu
