# A bot plays from the title to the ending, with keys alone.
format: 1
frame: ../frames/main.yaml
seed: 0
steps:
  - {ticks: 30}
  - {key: Enter, ticks: 1}
  - {ticks: 24}
  - expect: FrameName$ = "trench"
  - {ticks: 315}
  - {key: Left, ticks: 20}
  - {ticks: 90}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 20}
  - {ticks: 60}
  - {key: Left, ticks: 20}
  - {ticks: 290}
  - {key: Right, ticks: 10}
  - {ticks: 40}
  - {key: Left, ticks: 10}
  - {ticks: 280}
  - {key: Left, ticks: 20}
  - {ticks: 90}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 30}
  - {ticks: 70}
  - {key: Left, ticks: 60}
  - {ticks: 120}
  - {key: Right, ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 40}
  - {ticks: 70}
  - {key: Left, ticks: 60}
  - {ticks: 40}
  - {key: Right, ticks: 50}
  - {ticks: 70}
  - {key: Left, ticks: 40}
  - {key: Up, ticks: 30}
  - {key: [Left, Up], ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 50}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 50}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 10}
  - {key: Left, ticks: 30}
  - {ticks: 100}
  - {key: Right, ticks: 60}
  - {ticks: 170}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 130}
  - {key: Right, ticks: 20}
  - {key: Up, ticks: 40}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Down, ticks: 30}
  - {ticks: 70}
  - {key: Left, ticks: 40}
  - {ticks: 90}
  - {key: Right, ticks: 70}
  - {ticks: 10}
  - {key: Left, ticks: 30}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 70}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 70}
  - {key: Right, ticks: 20}
  - {ticks: 90}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 150}
  - {key: Left, ticks: 30}
  - {ticks: 90}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 430}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 110}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 60}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 80}
  - {key: Left, ticks: 10}
  - {ticks: 70}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: Right, ticks: 20}
  - {ticks: 190}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 70}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 200}
  - {key: Left, ticks: 10}
  - {ticks: 281}
  - expect: FrameName$ = "reef"
  - {ticks: 239}
  - {key: Left, ticks: 30}
  - {ticks: 70}
  - {key: Right, ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 90}
  - {key: Right, ticks: 10}
  - {key: Left, ticks: 40}
  - {ticks: 20}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 70}
  - {key: Right, ticks: 30}
  - {ticks: 250}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 40}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: Up, ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 20}
  - {ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 20}
  - {ticks: 110}
  - {key: Right, ticks: 50}
  - {ticks: 90}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 10}
  - {key: Right, ticks: 10}
  - {key: Left, ticks: 30}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {ticks: 240}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Up], ticks: 30}
  - {ticks: 20}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 20}
  - {ticks: 80}
  - {key: Right, ticks: 30}
  - {ticks: 60}
  - {key: Right, ticks: 20}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 60}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 30}
  - {key: Down, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 20}
  - {key: [Right, Down], ticks: 20}
  - {key: Up, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 110}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 60}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 20}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {ticks: 120}
  - {key: Right, ticks: 30}
  - {ticks: 520}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 120}
  - {key: Down, ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 40}
  - {key: [Right, Down], ticks: 20}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Right, Up, Z], ticks: 20}
  - {ticks: 50}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 310}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Down, Z], ticks: 30}
  - {key: Down, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 110}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 80}
  - {key: Down, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 430}
  - {key: Down, ticks: 20}
  - {key: Right, ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Down, Z], ticks: 30}
  - {key: Down, ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 70}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 170}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 282}
  - expect: FrameName$ = "kelp"
  - {ticks: 218}
  - {key: Left, ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 20}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 40}
  - {key: Left, ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 110}
  - {key: Right, ticks: 20}
  - {ticks: 260}
  - {key: Left, ticks: 30}
  - {ticks: 10}
  - {key: Right, ticks: 50}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: Right, ticks: 20}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 30}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: Left, ticks: 40}
  - {ticks: 70}
  - {key: Left, ticks: 20}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 20}
  - {key: [Left, Down], ticks: 30}
  - {ticks: 170}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 20}
  - {ticks: 140}
  - {key: Left, ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 30}
  - {ticks: 50}
  - {key: Right, ticks: 50}
  - {ticks: 170}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 70}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 70}
  - {key: Right, ticks: 20}
  - {ticks: 20}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: [Left, Up], ticks: 30}
  - {key: [Left, Down], ticks: 20}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 50}
  - {ticks: 40}
  - {key: Right, ticks: 30}
  - {key: Left, ticks: 30}
  - {key: Down, ticks: 20}
  - {key: Right, ticks: 20}
  - {ticks: 70}
  - {key: Left, ticks: 30}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 80}
  - {key: Right, ticks: 10}
  - {ticks: 270}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 130}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 130}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: Right, ticks: 30}
  - {ticks: 60}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 280}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 120}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 130}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 130}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 120}
  - {key: Left, ticks: 10}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 110}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 110}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 160}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 60}
  - {key: Right, ticks: 10}
  - {ticks: 90}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 110}
  - {key: Right, ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 90}
  - {key: Left, ticks: 10}
  - {ticks: 110}
  - {key: Left, ticks: 10}
  - {ticks: 230}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Down, ticks: 30}
  - {key: Up, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 20}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {key: Up, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 40}
  - {key: [Right, Up], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Up, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 130}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: Down, ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 713}
  - expect: FrameName$ = "ending" and Best = 83200
hashes: |
  0 6uAZXOGJ45XYZbrKEZE301Gu3Xu7cBAevXLHASkBe09t6HTLA_UjHYo_yrHPi6I1fEXrmyoEjnpLq189
  20 IVdQrWqz9R323oW_u3NhCk1caqb4OvwmvQsxWGorglUd-hrmj_hQI8rqfmWvcaLekrLeW4kkVkD7gasV
  40 rMTKLP-O0Rx-N9EB-6JGnp32nBcwy5JOs25zdrFlV4qNVOg2H2MzOZHySkCtOQRNkQnNe6PQFubdOCPM
  60 xOEzyAOSxOeCjGyDdLB5ha7E_L34I6eTznTumUzSbbqK6eeYGhMM9MNH65xuiANOeJ8s5-2Xop6RV7vq
  80 7sOvLi2kY9V4QCNt2eyPPppavXSun6uOwFYQifxT0rli9Y3PB2d0RLc470iLnShNGhEVLf59zxrFkSbG
  100 KGXNJ1tCtop3WJtEQGXGV9GxlgscWH3ETV7M8ZjUkV7IpdUYWcp0PkOvuybVTv1K4bLlRCtGnyK_I77c
  120 9zUENejh2zM0onR67hrOX2aDQ889ZeY-KlGDHnBUguOj523fkuTsRuCl1AaEQoa6tfU88Qq-vNK7HEAM
  140 yj9CDuwmXPqj97aXsarso19OicfiPJk9Tf-DE5YE0NQWdphSH_6jjuuZiIF6CfluP8KJ3Xazu5jlcHin
  160 h6KlXVWyp9vjPcP-I3kqsfu1FxB-67yo10bNWb22N9yFaAR85Czrcd8ikGFAYNKqpSgYBGbmRpHH7fna
  180 Fk0AKdRaof7XN-FUBJjpEkq5_qGCLfBrIfpoCg-Y7-WOyWHyANrlvxSUWdC4T08MpHUwxVKtWdgnJlJ0
  200 exEyj6icp562MComE95Krv7xvnGgBdJiA2Zli3TGLOBlTb3b43zTGg8jmMlCHUISvsvxLeh_56jOzUHQ
  220 wPr1cugbnoP155w9V7EdU5W_LgiI_8BY3go4McGs5Lpdzy4Ij-_ngcB8pddxuPLYz8eBwKcjAhwq-Fpg
  240 3UC2WbucO3WsNAEInQAkEuPtQnMh0NjiIhQCNO4WMofdn2zwm7P-vyvYQhZXEyBoRbZKLO62qtPqWuib
  260 o1wnlTtwyICzeJkZJhL6p4-BiFdgBISWtYAUNERGaIZk2SPhht_eQ7APHvFiqzHd_GoddcuKkg8othTG
  280 dzDZ0XWKPX5_wk_Kcq3k-7SQ-lmR-f9o9cLxCzS0I3fRvE6mAL02B8CSum7oar57KLyl77E4lXo2DCeH
  300 i94WvA-reBuRHP2zjZ1v9DzuMPSlw4bjKdgCI7b2d9XWDlRb1BJuHFTcVG-1OYhVCdX2RP4gP4hb-Z25
  320 IpKo23oeCfwHZYQlOjsaiEl3jsd0L9CBw5RTcoQpK73TriIAS1eHmhyCGoiDHPqBzfJhBYkXiMCoNPnJ
  340 uvXo0LvFvusp37D2BsuGVzpQO0eWKrYMDOk2RfJ1ivUmR2SAZOwZW4gPeN9pyLCwAlk6N2z1_WR5dYDR
  360 V76VELw1qgSl9gAg-JHWv5l-q7pXO7PT-SC_ayEMXI5I0DBMxMdj7-MCuPdsyPX17hZ_intx5ecOhRDQ
  380 k1Bt24WEw-Gav9OtMb2cQWSsQU_m5V7npkaEPEhWOK-AspD_sXS5782aycn0lZBEtr_hLV2gx2qX5TpH
  400 4PaMNN_s34uXkR7vN1CsScqR3GB3MsPlHiMnumRaY5j04Srw2Hy35tyF1BsSYpaeLCinuY1HL7opP9Dr
  420 cE_cS7SCY_pUxX9sIM9xmfWZ5bkeJOcQkVlbYljBT_I7YBqnBMp7QJHzGUCPPrIKQK41D_lH4b87z5AH
  440 4BaXYRqYj97eCVWfbKnYwvfZ7D4PotSW-niIXvTvF5Wqwq4Ii-AXvilvCutDIacaZB5KtYh0j7MLvfX8
  460 Cel5SXB8HT_xkgDWJURvaMN6Gtyc-5_xQmMK4GYqaMfJ2Bi6lQIvyL7Lcf71JsbckRIzFgOLKSO5Y9B8
  480 9W9Oy3unDArns1UBXX8IYIuiFrh2dEFY0kye7RqqN-2VM4g-1KUwdg4BWQSvOIy2G6qFFEOHZYifjTNb
  500 woxOKz4TfFHGboid1RqI7rIxUu-zQPVmk6wvrTzTtGBoBVu2gdfMxF1mABpAcUZNxKc2J6S4YDJUyCdM
  520 xhcRYyt7mgK0EEaZGlhYEp_w7F01DCICcY9rWAU6Rkwf9VQIhLcQsbTRxFfvAEgYHcEpMnQUM61nFE17
  540 GUcCji0Ivj1p1WKlV72kn7cpwSKc3PKkmRltNubvkQCflj_PC_Kk_7npV7nv4u3PVp1N2N9n4pPjUvdM
  560 gLRMccseTQ21fHkT2v_iNQG1JOIYYX7IF_DWBjtTmwMiBqW2KeU9n7b0dujhy0CitGkFSoK8n3fqIcv9
  580 s4WpDPNscaRu_u8nEO5O7v2OgyWM9rSSvkljdi4VBhCHFp4XpgVM2s4RK_5Ke-oIXvNO5UsHrwXVW0PW
  600 Wfcrw3MIiRFqFzVaUu57e-WcqcDKpzPi62IhSBsAcpGWk9Ht0ZCPs6xwIQm_ldpjcx4XoECADk65tpG3
  620 q6-QiTxMYEzgD4_LVYJQYQEHQvKiFHdMqNSPYLZHHvJQOWtyKZvaUDd1iMFbwbI7shgf08zJ40y2DSj4
  640 WM00WXjc74VnHiKJpVG9q1g-lLFouvJCYgbahisc1K8qalZnowM-v-DHxzxQSiJew_HX7WvlMZM5Tcs9
  660 4ccdVgSYvKwRHo1WJ7JI8a-WAarNuOSkYFQeTlOLhJwRQxoxKhPO7-fnuUxYqQhZtkPm-ZPrZ-6Cu1vd
  680 sXmhcRPW-82ajGI3-tg_qkn8GTFX1QFVU-m2sOdiPjUcnEAuU6iXDFt9AixLSFfuxtdSE_Pir06U82Kf
  700 ces9tdSIzQzmiehQby6G3XneeyH1wXcUQEHHCtvA7cesvlHeFRdYx7VU3QEWtEcy6PoP-KTONSzOMs9p
  720 k7VQKKuC83eHuhze9QU8s26a9HQQeRyKWACjr3BfJSysiNNOvKn7Vfdp3nowU3to9tVEkZI-VX7xFG-N
  740 6RhqkV5HtbHTbJAvX_MsF8iiX1VHtJjeAKCuiulv3UarS26pnzHaWHWvHKtqeR7PnT-XhALl0iwO4Jo5
  760 obDoz1DoWCe7376BKJNwhpBk1Yy2Jo6e0U9O8D2WNP9eMkNq98lOLekANDGmXbWZ3U13GPstogfR1kH4
  780 PZWB8mnwGOwtTmgxXB7baFeOU2RZ6Nr8KOWZqhs-_aBiYKPIDY4IiKLtlTBUS4sJJUEOa5L1920IdPup
  800 aPVbBZdRwYoewUHHaPQix8m1SZbmP_89DgV9X8WKQ2dnC1rpxihMY8rMDs8OuJP-PI5X-_bbWFstz9Tk
  820 ipyS10wRx7Wt9RcjV0l2ek3QURuUKvWMrAZdT-GzMTlFlDwyGAr8E1SfvQonGYfGn9oljgR8jTni7F5W
  840 ogDE40OCOeVWJSsBipEVTqAsQTVw5bPxS3C5f7SgeUX9uyIRzj3JFdCSfCQLNxrHl8bUZO_HEhsUt8nH
  860 KyR8rlSjs8U_-hTmtV7ppK0vU1e-cjTi6wzSJOvQdKpakxHFncqu6lB9pwWtH5QfWSHfvWe5s8Unt0Yr
  880 cH58jf1JoxM80fI2-hJK36oX3pDYogZZqMMe2BnjbpoqRXT2ixYpQTl1HqprH4k_LaaJLV-GQkmOskLd
  900 ROa-oF65EuzcJYJG_v7KDdAFE26gfLNe_2fTQGkryjy5h5TvMR9gr4-C_6-6ZX8ZxHNrb2iwh8dE3mhA
  920 218NKfdzxnGr6wC8QehiqfCSmpf9pxsMlFsBLADWrBLuOI996U7lKZnIf7gj8-kP7dWYHMz7oneHv2sD
  940 A-TGe7vP9FXIz0OBlcBNhffCuAk8ZdQ29e2jou4L7r6uXsiMHfNJ1d8XosGJmEkYVswMF0mraKvZzUFx
  960 fRiRRbiT66FvCwF9Y7I3klf4ZSv6EPZULe2ykefnQE3d5eyf3jATMFm1QJNWtQgTNoA0xCefsu8ZPvim
  980 zA7BN24pz5yLbn73no-ewtz_ZxsOSpMOhwz9f75W3vq_BY7QJVl_VoPbiJwxYdnCE7dyb7gEyRAL-hq6
  1000 blb2wQpyBr6lQD2uBemvY79GmlKqVIMYCnAlp70OuVJhb2AeNli2NrIlaNu16hi9EXHZe-a6pfTkX2Z1
  1020 Bjdage2optHuXn70EvCg1VYn3Wsf_XJwBlF4QuGoGMKOSWAvP4291uc4j1KRqEAJOBqn-aerYTmPsWTI
  1040 d_5lA5IKiMvvBJR_ISrUM74VQrsH3A9Q_Z2pp4PgmhghxrK8dGIBJfR-Gzr11iN4eRucWPXQVht3QCgC
  1060 siNX1QJiq7FAQXXfpDJPqmup-HI1_7psoXMhyVc-J3B4Wo36hOSLozZJ6AeESQFIsjLG0CxMoTUvkU4Q
  1080 s5UnPcsB_mbY7n8emtPkobJTU-h371rfVnjl2iIPWGIf-5gcbcFV_h4Gy2Y-yDMP_DUc9ms6u-84Vodf
  1100 FghFB43GhJHIy0BzjW5zq8d2B_UbrESIYrfse-lM-9KpjcTXbcKjt7B88Ff9B9KpVuR2l1Hv9sBMHvNF
  1120 dt82GMVi7ZzS5dZVQ_WurfcYEbQ3fpOXaTcv_yXK4O_kziaBt8sl9XYfV2kM9k1fNgBJSewO2asEDD2S
  1140 uon69inZixuLYxD7z3acoN11wYFNtCRBu-CqHDVJyB_IqWkLs0nQJRjwj43eKZhE0YqD6r6ju6VnYJEe
  1160 Bw3RGJjGuhMqYEw6FsJ4A3lwQkPs-3PAdfHXuSo4iBD7W5xTeq_NT65DyrIkm99A9D5qK71npopnEoSV
  1180 w8kV_flBOLkvL9aqbQLxK1VeoQBShKoEZPlCd-RO_KDMWTEMWiCvJVUl4gO6IrrybyAVj0EVO3Ude-pp
  1200 WQgyqhq9m3OM3Ma3Dl6kWYAkjxmPGdlp7mP6_pcFTO8SuZBRKW_OW9GiNtw5Zr_xK73r9hNnX3wkuE7M
  1220 uHB8K_CW7JwRP_UjKkPMRs_PZLHh37GaqhkOA-XjMSDp-l4RJXSDdsvaZj-MahtqRaw2fgFTgqGjpbej
  1240 VaJz_DD26ZXH7TUwQ8lGnGzvo5OmIUnTMP0ouA_8sxzkXnezDpBcNKUrnIqgNToyR-yG4mRSljMwDlLl
  1260 QCv5Mf3BUtmJ2w4_Kw0qm6pAdQZ2rwM-p66A5ZZzhvIelFL_icrWBFgRqT5jVTi1GFPOWV6Pqbn_oplK
  1280 0d3rpq8-cdzFYqZnuXV6xz9DVElx4jOhs7F8_t49BfL-t0G5v2RGEOGXSCIJR80oibxfdDhvZwJwGz-3
  1300 8GNGHkqN18X_MZz5ecfttB0F_YkCbQnbsv2vgUJ7ifYa0XTBuo5cB74SuZb31e2sPIdChtWAsG3Nmphm
  1320 C1GX5iXo6ArrxXrS_7oobvKGZ4V3jQ9yPolAfmcGRDW_GNxjU-fXt5y7sn1vUHACJU9QESr8J7YeBHEj
  1340 rcohb0xVdds1Lki_2lUB8_d5e0WQNFWL1kYO7zDPt-lRlMLDOTYCuaJkwRYhsCDJ9xXq4HlYxWMDACAy
  1360 s1zG-dPYsIWvZyiFyhixPiM3Pd7wUOnCTXW3iRYIafXdNzOWIJxH4Y-HnRMFA6oFNy54ENrS05tSY_pi
  1380 B7l7bGyIfVsklQsJWieLwWfqRqFEj7T2D-v9OvSnqmIZ648UWhq_sq9LeV0UABfb7FDp4MvwjTW1goYN
  1400 TobhhQgn6hF8dD-Mm4EXgdSwivrQMBa4Nwes2h9GhAjeZ3_FOLA8Z8T3plQQB4qlZ2G4urUDIGLcME_A
  1420 nQOcE5J9ZMaAVK-zQk2KuVeW7cE1p4h1Uf644_mSpA_OMUcXpQ1paZj9SeLuhWUTIHodpNaWUx9TeFhq
  1440 t63qwE_Vc9TJrFzxhiinxSEBrn8Y9ChRTlS47igZGET0E2S4VHC6eV9pmg6iQCQzcLbZeFWrqHahrymK
  1460 0g8SNeoKp_HruxoQv22GYQQFB1G2Mgp5eBh8SE6q8_mEFaVSf7jupVpzOhk4bZJkpOdPwvT1W-opk0Nf
  1480 dFblmUEY3F00nvZn4l86FTquNHitkbHX5_-UpTHMOn2ZBGX564pMIZVYp_gRq_pnjF6NVECsEeEfFnJ9
  1500 9IL2XNF_uequQHjMLGKt37C9PjBR_y7LtbhLbd3s9xcjL0MEPE1-XezD3lpd9j0CfIwM6XkX1vkN2Kdk
  1520 easfjGdUi9Af8XpJVRqK2SC-McoefYNko6sbiArBriMwrAtMZoiEukIl7hCs3P_uJmfi5aa5JbzQmTnM
  1540 DvzSt1qpOebXnIl4ar5omLPILzl0qK1Gy-XCbugHrsWMDZ714quVBFRyWczcoD-mjGD8bx63y8fgvjWu
  1560 4pLlwQYbF2PNoV7TzLfQYu1pmPMwckDrUjd8Hgj0h-MQs4OeZac3hEgIQ0hcdKvtAne2Xw3kwxr0d_NY
  1580 zG9IuDzo6rd6cqSUwL1UuQx6OTc1HPuA_x7dR2EOk7jvRUaRL7ZLCLDAwOe6r1xF3ILtYlLyuqqHqHmd
  1600 UgIjZ2hwDAMu-b-tv5k9TSpCROUhG3ZCvnpjwjnbo_Pphxt69LTFSzakYyfot2H4m_QJW-3VOO64EFhq
  1620 zxnt60GAgB1CRJM-P6dfwDpiRsEIDepIjlblzmqP0XhjApvz0Sl9KtJp_q5X0c5UgCJDcZzALWXDL_gf
  1640 yu3ditEtPlQ3NNwen51VYUFlXTs2lQYJTjHJtD1mMzxPnU_gV2J_o1B7JE-1JK0RntMVrVG6wh2BFK6Z
  1660 FoQmHTKL_KaYSnGKDD2ZOWwD7fzQD_GwC2NKs2CWDhTZQouyKJZEAgxPjHCwmQuhXMlH99PKEvOKVdwU
  1680 2vdS-Pq2ATj-sck0jntZtL6uRsDsvBOElxrvAmT_pUMhwg3yg1_d_0kiGXexqSpFBtKfCUi5qvaiSkfc
  1700 uMkTxVIxDz9anTSxNHFxDPf3M_7stpDdV-N2MWZgBu7mBboy7eNO0alZUYSAziIyGoYCf21wdkzPs_q4
  1720 r_Dayk2f2nzQDMnGbsz1NoU1_rYC0hTrWV0P9eCvZbapE_kEFFAjnubv3d11yj8tuget7rg3fd8Dop8O
  1740 yBUsZQfm8UOXHRHhgfjapYZtxWCLq76XfljQogI4e2DkRglu78ki1vSEPdpG7Ji-ednA7xu3C-uL9s6C
  1760 nA-C2zIJmadY-YJPathcNwc_TgCiqA6UbsQmN7xIzQW2uFVFOcA2u7-dC58DRiD-8rPAlEWAU1Ao4OvL
  1780 jPLxPgXk05xbrmSHDbnJ5-JELaPIqvcw__NqUHj_XQl6TPW-RRvLUpl0D-boy2T5nexNfZeoO5VTe1UU
  1800 VRE9_XIWDeshOkbZur8egtZDkD7abMLEzCf2lf4_LZoaeh221i8NmHvLJlh02UhMp3NjjOeI8eTmwYXA
  1820 PtcNOnDI-7bnZ4yjLBUV-Z8_oiGFOeUAScujNi2MULnrlKCIql1LqYCfDNEN3aARL368Be-YTJ-Gh5Jp
  1840 yJIg--h5nwmz74AtABQU5sdnwVxlEJC8u8cNHmHratTtcTp0FTyTMqvrLvSvksSf4ejWHDWlig0d4mXI
  1860 qf9GxeCMFYyVwxynY9MlPG-MvcNYUhYsmBISNIMkj0279vrORmbGLaPj6gWIa-JUnhdm4MMnzXwXgPog
  1880 zTnCsM0ZUR8ijHClhzaA-jBI-3HxfGZlY_s1pQLiphxzpGlYVLf-BNuwJs4X_ORkRDr1IzgjBjQ7YBUl
  1900 ubJ-E_f8bB0khFtMJyLW_a37h1wEalnCw3rdJu9p0tI3JZ8nwfRB0jDUBjIFwtZcTeeO49pbAj-IIEIw
  1920 kWfwGlyUkqfwXsB5X--NcBL1GLpXoDTwUSq1-PhmpTgzE_kJsp7T1d6fdkwk0aTVV5qM7kcDelBIjj0K
  1940 iEntMS7KenIjvBqCcMOrNVMACW0-oLvDXxpH4Cb1z92kdPjUM7avI9qSjr9bNUJ8qyw6aqASN-nCBIer
  1960 IQltE_SfZLRS6dH2AjDfwj8r6BbEbo5z579jE0vSznzwMPg4INgp3lfMxRfvqh7mC8Rd53QbzWwvCNty
  1980 LtN6Nfdm1BB803Q20SwbKDQhdrz7S7FxVvHm0MaJY6TUMeYrKDyhI-WBmRK7HSXuacDLA6h_xlz_Hjbp
  2000 0nW28MF3ZbxgXzj64LVdfMSmS_cLrLmh1RPPLVANaaH5tBs-mu0zgwtw4umIRg0biRCLWrpZwBYO_YIX
  2020 XWdEXNG9BCCFqRh8ejORnVS_i_T4-JhvZc_ZfD5YZ1jfs2Tx3yFl2y4KN8_h0u1xtRKemoQ1TegG7zx-
  2040 5kga36PsiWFgq9H8GxO-eu1OJCQURtSWnqPHF3W5B79KUtMFKOJt0FZzdEtDDX3Lv5pUp-5VhgoL6i1A
  2060 6Lz76MaxK35cgee7qW-BjR9uI34jzj7KZZ_MCpFhNRrbC58gLc7fMDMAKSb2vQiU7am7-gslpL3VdSta
  2080 pGWUadYKF9oWulDCqwrFAr1-Rd1Kx7N6rpS_Jb4BDPrlYX_5dO2uJ3cITAdBibP8NhI3jdk0xxBrzL7V
  2100 mSHdSANa9pyXafXix2mE0NE3ppHCMnDl0LZTrdbccAeaVAFaQbp6DpMR2Zcx4-qm0jxSn_099kQ-ZNzu
  2120 3Unrp44BTsGuys1kKLtMN0suatuQ3fsYXtzRx3fqPpCGOTQIPn9kzuOKgnJTSkp738ttQAWbQhP17u3-
  2140 ueC4gZNTANTsOhpFTOeY6wU6HjG3cAJhpIcF2RakVLe1ujVO0oJafnE9If1EQ6TgOFUWhCwvwIYzmNRH
  2160 H6tQSTzGUQYqVHLsq9WzmHKAIhuuNGvWwUdOghz_bG4AHOXnMdWYrdvy9J4L1LTDfrR5GKJKWBdeTg_M
  2180 ttgBNjTiAC8MJhzSEtLUEgc39eqCnqSGGuW7pUPARbYZc6osPDExhY1kxIq2wnrRd82e_96Koq6Rt9g4
  2200 y0sbIJb9OMa2ydbge8VXVA5lhvA7zj2k6n8Mn3SpEKmhQgcqE2a3Q5BHQ71tA11A_63AGwaIzkBdh9EV
  2220 ywh-TvT5ZHAvQWSUCTbdkxGbOXZi5I7Mh3CPHcyK_1h98XF5ub_ZI1FDXioMcdNyEtL9OkW-m-CSSwVK
  2240 pJTYHqF_vw7g1hOv1sD4yfTyY5kfq3wtStMSesES8VUNMrkbtyogz1tEFB-rKkbVT7XjlM9g_vecNj9G
  2260 aVw8UkZkZgyAaCmw55Q6-wOwJup5xaMm0zqLllE_fFiIsOgSXKror1m1wa5yw3xjveXPITJbOi4HarUf
  2280 -4DHfka04VcrAIDz2fC9SvP3iWjTYgKUnxFkkJ4nOfCsYL2L4vp-wf2aVwAqvwzE-6VA8Rkc0bKkw9gJ
  2300 XW8o5T2lwQwmnFPmsXPAGgSfumtN7Qo6vvfcoB1GSaL4NCquMnaoL6MAL10KcWDtalN9HrzVXZYDbhcp
  2320 ijtkI1aldQsjD4BYrTFhM8zWrO5uQ9P3Rj3I8Lgbu2jbXsWsizaJoq6jKLxlXb5YsYTNNzmH82Z975OX
  2340 O2aYW_RBsDEuvPhMTEM29OKclck1_sru6hj2sPjuGJY_jw9jJzju0rpnak2wyHyRmT5X4Cmcp-e48Uwd
  2360 PKaCSrB4xg-_xLRBMMOsmH8LG0TZ79KceTH2oW8I9Mhcfu5nT18xtUbU3z70T5LHghHDwx6gHbY9__MJ
  2380 Vby_nOD_NAqhpwTNP4Yr4A7yDkiKu0evBPbsjFOl2yDL1w85a-N4ZvXPpAb5Ft3O3I5s4pfrDFCEt8Zx
  2400 035HNL4DB7tTdWQNCyPsx5DWuVuhRRu8hm-QiPQAbsD_V1mW-YWWxPTHqabwe5UIxiqVy16JBNQNEC0K
  2420 HFiVymoIHYRXNA3qm7dIXDLx5MDIoe9UbbbwMBhW_5T0DW4myngoq5Fheun_6Cb_Aid_qRt4JpSWs0F1
  2440 3LLy72G4IPHJLl5dPz5p4BjnFSICLFHQM8HaAQfT4jWJeNzJHoFFHtevZnUCKge2UkoDqDComNHBY3HH
  2460 yTJQbtGMo0Usbouwl-ZdAtkSX8aIhIcXzhWb9zV5HxX1b5YjCYX01idq9EP3YzJmQ8J2oMumK-RAIdIf
  2480 u7_vCdmTyt9BMH66HOcVXvAX4YTxZWDJL41PNjOvaspg4l0oj-MlRwJlcmP4xCY6loF3PViPIRxmuN2K
  2500 LKco2Ql4MCEdZvc8UsWreyI9kwcqp0Z7lW70VC_jLl-FFVBO-1vVhmeGPv5vQQi_BxMGA0wPG4IUaDRy
  2520 u9_51Vzrzd1LLmov9WVYhiVIYfLte9Odv6hv3wjPODJs5JHgr0mVyM8ae7S1oRws_z30pfBzDjw1oKTN
  2540 O2FOVF_qY6rgx82w_dgQhXChaHxR0f_1iWD7_LvrJk4epnvpL1V_5rlCHItatdgBqR-OsXXkopov31qD
  2560 vehVexptEYPvolP4AsllgSzvXurvqHFc-agNttXu0MzOG-kaNCSLCnkK-nibCSzK4ampDHBFRj7yZxKh
  2580 RErXUzKEdmM23kkmY__KUHBGbU7nOhpH_buTy3WfWhQSeyjR80U98GrHrpgM-UFaCfiEmwBZC-YgLRRb
  2600 GQ3SfIrGjFI-HcJtv7jM7cEpGPR_mpngmzidlWMz9s3LAhDNLoky02OlnIPT9ei_6KpmmBIgMJkHF34o
  2620 OBFTj55q4rSSwzOWzp8dFKEKv-VDR54HuLzteLapcaMUFD8zt5KPdj1rYcyINQcZQBmtUaSVh9vkZqjh
  2640 aW_ThLyWtDQ6JDItdtUB4BdRe8SvQtuitBlS25KkI5rt3C5u5NF4aZOkxSJCCEXO4lxg15jgXh3uBihK
  2660 PSSZdRBgy48s77kxpSjF6dPBx6w2Ab0Cx_F8j2b5E5IZZSVPDxekRd_GH2us0I9pOyVfEw-pGZBV8rvN
  2680 nLEEF9alp8OhZusVkdk3jMLEAgywhLF8lUzO6yM55tMNw49K3ox41gPzmPTgnSfKXr-cqSXYgZOfcSdA
  2700 EMeChG4E8Q8RUWlypGB7jvdOoztgqJz7qIN33SSfsggUaKn7i0226Y_SawTyY3Y4TZo2xCblI8s92m5W
  2720 QhhBz_t__zXQ_CMWJxztLdIz1G5JxtitcbYxI3sE8Vo04XxvemUJPPwtYdQFnpugwlAaW6sXBhyW34zq
  2740 kjktA_a44Lydfdy4R5l2IOvVxpIhboUNl9xcdNRNGuf8ndcY6EEVGMFIZb7JrQztmxhRfeqbJztOq053
  2760 55xxcrM1paBfhU24xcPGwcSDttLcKsj3sxhCWFa0dTLDSztypxP3vTjt2cXxL4OXjDdTWDsJoi-Gu68k
  2780 9ci97Nc2U4stB6NR2QgJ6M4umTheqew_KwK2E5OrNXEvp_oUdGhhmhIhC335BH3lvmJzFXjkr7-KUQeg
  2800 aeF21srYeQZs3KMfKlyI0jVmk3rkM34dSqsATyBXmvv47u_NF8drCsNDcLsN3Oz0Uf6sck_SsRJwE47l
  2820 V2Y7AXtXdjhQeeykEpci6oZh30SfbaWk5Snizht6SoHCM1IFYlEVW0vgo26yZw8yi6MEkJZY2hxZDQiC
  2840 NiQUCH_WbUWTpTgE-2zJyG1W1DY-qeFUaUgmkA3JquFnMlkeszCd6G54kS9fGftS49PRB9TC7wnjgb2F
  2860 wChdKOmnWNrjHiYUWcgOX-6VpA0v_Bc2SSWLP_edCH35PU3mSqRzc31Cev15XTPViWMjb7MV6PjTcg3n
  2880 iEWfbPlzY0dRao7ZKcNyGkQeioesxRAkcRNM2Nxi5Rww6tvn1UQPk8UBOxATfFpv_dssYvkPqJI2O-hW
  2900 dgSiH2ezmFMULv53RzUok-T5nGk43XSQfOJtxak4ZkCVbptjN5PT9kPm8f6vsTukgV39OH2xkajdPdhS
  2920 bqeJAiMSUxImV9a2X-qklbtr25JzbuNwKnxRioDIoh1MHkmaWqk-BAK_Rs_YE0EBEmOXP2xq67FrRC9R
  2940 0LaKFBwvPJpsnuquO5sH4xlIelo1XV2V8XDNZ-mXcmMxeh7SfdlgcYX98SmX15KfqYPNjSznfGewALg7
  2960 AbXS2x5Y-P4qvjSe8E_HR-BsbwR24y_fAkAwjjF8Egf1RxpWK4R_nakiEXb6eBduWr2q4PsyDLmhLfdY
  2980 yv-mUvHXEeL7mEBylDzJYNRkrEAj6teKxaHU_kDz8Ju8_q2EKk92U9CciQTTLcMBWilfyinVQwmrKaOG
  3000 -5Fw_s34KJYXmbTBAis8cqfuQXVMZtiP7lValhHx-vEz9cBSP1l0Ba1y5x9-raLEVeJKSsrs9-OM88lH
  3020 h9KYsj83mxhr1MwZUb1sJmseEJ8SLceveOwZsKdeUrSkR0yd47B9rG8TL9n0kysiMefBE9DqjfUoeEFc
  3040 mrRh23a0VX7zfZTsv04NuH-2PfzxN8DA61Cmd5d53L8mi3iXo1NRqcK4kmB9L0o_CVTb2WftTfEhOmAC
  3060 WSBTVFb9qThsh19W8pl7-SSsSyE_AsfBKcIC0m3k-fBtYmyrfuj6Vrjf5_qAukSsHcoE3pZ7bBVM06yU
  3080 G7DEfDrXSBiS4hhCplereVemBXQapDwHY72XCQIs3T3VoCL71_qBhNyA99g9uW7NGZ08cmn9Hoqtvk_R
  3100 n38Ygvg_6xx9Tch3gjQc2bqQlc4FuhBFuiPd0jIA_kJLGzMw2rrAds90ufYn-1-RSd957aOQUrB-tSpb
  3120 hyLWGc4KtYXQI8nbZxvIuUYYOqGog1j7ll58NXHJK4f-761z0CEf4RkNjfe9I8yUo3OplrcuLHPBwNQK
  3140 rQyq8ChXlwS1XrKOhi_IR1CRfbm05HJpFZ1gR__skpvX7BqY7iWzIs3W8VZzv4yV41YLS8rMu9lrRtyK
  3160 uTOMT5_aHdBOlnXHTjWBXvEPlubBPnOFwBnNpYBWj1H1ohglckg05PGC1QCD0bKDVzD7CgCo5TwBBBWx
  3180 cXlpwTyRc9J4gLoycmJ33pDYcPafroKwk1aYkMfbZOnvxG0nH-yf_J_7-1164gVHpr-1F0FUH333MYka
  3200 _jqVqqKPuAWUTJX-8ulHTH96jtPz54_DgNz5CrXoPxbUtT-jt3vKlDr6sRrh00kVlylBCsm1oNN62RWq
  3220 O8hbFIiAnjiA7ghXoRXJrm06E7LJKF74yHDygJ0Gg4ZW3_abOjnzFoM5c6wvCJVbOnHPRL2yFlC9lh7W
  3240 l0oxti2EnbcURGVk_D8WQtSDOm0Q3SM8XvdYt6g1MCZ6KTCi42YdreFTyAU99FQyT6EOwpfyIVfy_7fl
  3260 Q3dShRSvoxIb-WeVGYMvb_2_Bvp4i1tgF-zPX4pcPTN2TAgmSKeDA706zVSlbFl1KKxBkNIiw2ixYwg8
  3280 nKh49UDI0_3k7jxrOFlV4mIeBPsrcKiqudSFCcWIzsXyg3fhCJ6yF594pU210mqHrgCHSBQlLvOSlGxz
  3300 CroC1BB-UDZF6tHSV8g53iTwh2kUc8nISSClmn40V4tdw6NwEXPRmjWxPFteycVgBm7hJzBfIW8hFWtD
  3320 3qbGVugQG4-l9zsVVJtGi8lxuq1nAunSqiSL4AYhqsDug9cBPBmbbZmQKuzulu4-0DYEZR9ePjfkVCfH
  3340 eR0XfGO2nYyYKr9wlmj9tPvWtjCL7dZdGhiYKYoftlcc0LSkHupkTSs1cpp2MZmB8_PVv659QXVih9nQ
  3360 JBfSWVpwR6VUc2ONuNERwDyyaqukKEsgQHkOmd9ahcULqTefpC-Z5Ki37thFqQWcmYDMGdNGLV-8nfbp
  3380 M0jukEWs5JHxum6w0iIZ_m5fJscQ_tpd9boBu6oNqu-M4LY_eZu9i57qr-mMYzXMgMoPJeBD_lXAKLwE
  3400 QJrLSJ5rTczcOAk3Mk8UW-mpdsw-DQLxWso8NJIqJl7yfkMKayRdZOt6p7an-8PB7R0AEV9HdpY1rqcI
  3420 N37Fu2el8u6FIlqqt9oRDndr6X923dgZO-4f4oMT-8COtTWZQri5yPEooQ3sbplLt4l9py4Ny027mGj7
  3440 SNI6othKG7Hyp0bPOJJ97rtHCX0Mr5IJUPcPw35AN-YO4Zdd_kDOp1vO0L329FbICBHt1lhONKmFcrGk
  3460 6oe6uQsu1TXvS4n8w372nwb7ZuZOPItF-PUNLwlXRtUARL6YImH6rfwVc13nD-YCqPyGTJ5plM38B3lH
  3480 IoEuGmSpdBqKGNhW7l3i5gGAv8v-8ZStmJXLj2ftgiMTYkEdo2mA3T4ELZMj-fBPqvLdRjo7vpvz4ycz
  3500 TC2s1-Ec7XrzEl3oHb5jejMqJ8JZniMscztKYyFO1EPJKryB8KevJ9-UEe4pmLTUfIvnL5sSoAOLdQRj
  3520 mgi15VX7BfoTzdY3bF6exsxu4DYNV2f2syr9eJ4VhUpzxlKhJ_re1mGV11e_B-92GF4313od22yK_rJU
  3540 B1WA9vj5neXYnNlFkvKzR1B-O5buPxiX5UM_Im9ZVQAB__7xqHMeYRBkmZb2jmfdpHKQNxn2fyxRsAGk
  3560 4uDthQ40Nss_ouo555oxWjBQYOGzyfQ_RF-Wi3NL1DJHUvFyfuC6Cmi6ccqXEv62De_8tji8xe3GwtzY
  3580 S6VMNTzA4eLyQYlQ_Dv_QbE2z4AREeG909SDYM5hqwMUmwoXdhn6_ONEnNjYCQ0Qd8CQQKWcUxtCK-EJ
  3600 xsBl71ntKMzz3pJ3i3BOlj7RcscC9hEw_lN_wEtjkAzAQGqDPnYIApAzW8s2BKmwD336tVhgAUgYjDZp
  3620 GQS0hnd8Nm1mlAvqq07kqJBnZWsxFSwkzRDa1sDWJVW7ipOJlbhaOYmv_fFYwl92KCqqjMBi4c2vWwEG
  3640 XN_HSvZKEjlPkoDKektgKVqfySv8g4feFcCpbVD_Rrl7IAcw5vcZJNzxQ2nw9B_w-6pibGa6uE9JLDem
  3660 12wRwV0o3J8uMhZ99ML8uv3M0CBc5ZtAKwrMBStN9zB2GEt8q7sjRW1DSOwYS4iBTer1mbJ4RnbXul7m
  3680 KBg0gYzuZR9OT1N7xU54FDUd6stMd8L3jrxB08jrMaDKZdjXh-RdEn03V69iVF8zMgqPlxsubivB-QqY
  3700 FxM8URU6qzToM48n3okkk603E10JGeY4VxxjD9bH7efcq2ialRCXOp3ko2fIBN2Subfz4CLNpX3_MF6u
  3720 VtORnEjl-JTbEXj0AVaV8BLNSELfUd4OpcKpzAPyw-rA6AJuxbP99QwswoI11rV5E5_NIevxIeqVpxwt
  3740 VdiTBuwkSnSeBY0LC9De1yagGMzhKG48rVcJjRmH3X9lpR-nskWcZIXOV0LQKuL5U6EAhit8WQuvepfU
  3760 sUmfLvILdzll1C26UpFqVPr2vGb5FF63ZvJX3n1DKSut4xXxIPGxy9tjJypsnT9rElXFd81ndPhfYCj6
  3780 viz8-AS2VR7hQE3Pm48kYujAm0USW3DxVk8fNVD_dwsSKvrGXKWeVb6ZLQ00qmeZBMTT1N4B0WVmBTt1
  3800 9NaMhkUEtE51XyS4-aVB4-24c2CQU9y-NqgI0-85TsFzDY6zKF5RDpV0ZnPb5vkDPPvqgaFvlsyskcJh
  3820 OwCWLosf6_SgqC3_h6RTpd0PuI2HC4tg3kzDir7OtVzWIUUq1d5mg5vG2Ajo-rZJhwNCLNDIs_2OgFct
  3840 E0hvjlWhRg8vgWR02GI6AMldpcGXHXplFe4wnpcchWOC0OyPsbuHfOinO5-GIaCSYUoFNOuDdWsfqqma
  3860 qZ4a5ZdOXP0UzcxXHGPZox6bcKUr_U-NoqJjxtDv_KgNw4zDzOZQd_i3RPPgmrwmO_Ov2Sx6H2pVayv5
  3880 42r8ZzUShaJxKFeN-vFO2Yb4niExceze8OOikZr1p1fjGO7DWBYadHPhBeWtO3HrlwPgmr4RTt3qE3iK
  3900 UT1CK2PktnxdA8NVgHF1vLWYuc4nFMkeVtRLSKnsmNK14TF9G2z3g6fJnBNfwxa-4wmzfJRl79OwWk5x
  3920 WGPvc378_HfCBlYZ52hjeyEoTX9n3dIUpxpWQwBhyMx8w1b8ag8SWISskGQu1yv3VFkCjiFAgKDqsBF0
  3940 Xae_eV8RTB_ynkObPXZP7kUReMMxBAB_8p_TL_7apbKudjbodMsnKeFnyXU2_BcAe1Depj-9gwaYxDDp
  3960 xCzRoqUUqEXIwA-iYs-rwKkxs5mR71a1ZDzvOUfgtpyspW78pTq4lJf6a8mUDMfIDLrkQ_RrxFti1ROU
  3980 Uak9iwiQm8CTpmpTYyqTOuwSsRb-Vf7ydRBrkZKSjRtoibuM70GYXVI72E_omzT-kQE4jFkA_vZjiulS
  4000 rRofv12KXXoEX9q7ytuLvWZYw44SK2mwMpML1NbsVgoPAzG7-5aEZABx_sDNo0Xxz2MOrB6r5zniYe3t
  4020 Fq5oUhb_dFxTVPc62NVZPcR5lpz4Vu45kP1gtAkCUg30F7jMyXi9CeG4JiAljY8lBgV3S2gxG0IYdu2l
  4040 NdSarokxB727sA3AWTYU-goyLgr7SIkR3BmMmhTFcpbb66a4nXW76Anto5tb1TNhs6YUYXiJSmuOjmmt
  4060 JZ3vgC_TD_eePIqXBxdx-PdhPovYE3u34pKvWoHf_2FV6F7_pD43IA2UOMb4LuDIuNAUL2NN-LbebDrE
  4080 zCyb5VTWY5IFL8mKK8EHp1bKo3k-4FvLGHpma0kqRGtM-H81v7u7PlrCiLxas0kXJ6_gIiOOYMANiell
  4100 _QVL3xo69lVFo9xb5POJXG0yfYupDNhnYsEg4cAjoICo7ElHU1FPVIJcDV7rKE3Mhr91cGZmzAB3KDTw
  4120 lDo8XL95eo1RnWpt4ZCBfUQqkJTtN4Ar58GErJdQfz9HYpwI9hhq6CtVRmIW_LpijAxNxpLgh9L0TT_D
  4140 1mq56m4d0lfo8zQy9xvdDWujaTypsLnQG8VbsMyPrkAEdp2j6V8U37NAXZ689MmYc6-NdfKVmD9hZrrT
  4160 AD6w1CWBlruOJP79_5UZ6eLzGppJyguIh20p3npDGBnYEbyoxbFfdQ-MiFMRcXFdH0GeQPfKrs1_jtLq
  4180 mR5KvNI9sI0VxFfMobGWNxar4mjzIe3ccEUjQDQW6UrillGjHcOWbDmDULAmREIl2pgxaxY6Rzdk7hj4
  4200 C65Dsj8M9J8N9qg2S2a-jJgWb8WzJaYOPz_HGv5VWH6vyPgnw4mqceUMzdHKoPi43cjFroeIF2A6g50i
  4220 Z8vMLBHCG7ojvG8EuNwgBEuWJcAM-_Z5FZ51ZagIBK9zlV74j0IwxxVA-8PssMfy0-BA487IaF7LXJfc
  4240 EScqc9XriRTzMaxzQOtO7NNfKBl7xZL5LQAshc8J9bINnGXwwRupba7Xr8KHeeDwHK-KJIGkR4dWvrsl
  4260 JK-0KVHZlDaE9okYNXL9sLQteP1ols1yaiEfNWmdMV_xTbN1RSz_eeQG9E3LABPLFVCo4NCtZ8xl5muP
  4280 Y63bo-xAe_SmaxAD5ZgzIcl_-bpu0HmUB4XEwvlEnguopZ3j-rfA6sItY9EJ5UHIx2uYrJhOxNtNffdy
  4300 CDn9-IYHw8qSuCwjapQx33FCECrJIPvGKh5T4sf1zVbs-tFjxvMjbbl6mmMhJi18ruN9Z4qSg6sZuUgL
  4320 ClTDpo4dtZ7kdYSZ1dQgf-580nF5JDUit4xBS4L6lepGF-MuVQjH7jt-jdLg4Nx4YzzoMcxwgrcJyKsc
  4340 r5NIq6rC1XJo0eu70Q1NXOuN8_-GepSwS4GenCXDe4nmh6BTkjMp-27Sw3g_Y2k9LmEJYMtnO3Oj1G7b
  4360 baaufx-F6CUuELwVtRSy176pBx1Pzd9AhkaqoL4LA_77cyTvTZq3o_RijJdvP-gHGtHs8DMvx4uPXywh
  4380 vHOS18p-1yk1iw7XB0ruy8O0cRhBu6478eywmhCYRFdRoBxijjkYHJgWRW8h9nWizCuLewAy6wgKWqRI
  4400 I69elylbk1-yJwxc3cHAREaEg2B6B_CsG4GiZPyAkuDqC_oeZhBgXYF4Q06-4y9k9EnjydZr_ZcgAbJ-
  4420 GHY2qzqxFjmvdRqb3kNX03RhXaXbHCXYmF7JCbswpaguyM8sQlE5J1Y1pzE5ZKDOTMceb_V2N_j5kNGD
  4440 _YQNWqhb1Fg4BPM3ZryNA3xK6PkglKqh2-8CijOlPGZBOQdHujc2k-68W5eW55rUGsGzQmpc8moS7ski
  4460 90Wb_V3bWvd5MG63N8keRw7bD3qbJukBtJCfcSRyY7G84toS6WfO2F5MfBqiv4iJbHRmgRnItxG2Nmfq
  4480 OfYbb5i2VScFxq_JK57pgXaHGcIimEJ6nK4CFqKbk3aGbBrzxZHKZWtUolV3S4yIrwT5yYdPYWYK8m41
  4500 wUyhExyvvY5RdMZUlXFUASniisnXnv0X5CcJyz9_x2mlThpplTdooqjZT1Og-emW0Xw7cGSf6NrpJw1f
  4520 GVpyYuU6RxSWw8g8pmgr5U2tFNZqBVevUkNgc79jQTX04g0a0kfRLdXfAgi0VU3sXCLKWRp_vznZHFP0
  4540 r0ViApy4NWwMM2DZ1YlPb0eaYHHQD95RTUvdQyJzTokE_JDbcZKBz2lUWnxc3pwNyF56AE3lTlhDuIi3
  4560 C5rqIY92G2yShUhTWZUbePXOsZ6Y4jRYoaB83HbkpVvLFwHWQ4sMUvpPBRLGTA7QkS293BK3Fyy-a8NZ
  4580 tM6cPZLw4OhSqkdrRMeao3DSElJX775gNfdrqOY0_BJ87Vjw9GYS_RsECPlDGDgf2kmXOk8CLdziISZX
  4600 ViX4jrVWKiMu_S7qz8EDvZiwj34TlAqqk8tDtz6VXdVdYEDxwN888EwKBybWe8v7h70TUgU5g8L4MDGj
  4620 ob_puuxwnor_IvnxQb0PArcfhFatqcq6dT45AXhY9U7purQfIsZV0Yx8Se-CUUjUgx4v-6ngFds0GTxl
  4640 3CctBfmVRG1vUD80deoZoHzROkcit-YUUTpjiv2XJTrfLNXfKexuoNCy6rBq9B81WQ622dDl2Q6G1jc1
  4660 LHIH781QayKaYEntFx_KdII56BHKHdv2-jLEcUQeuyTTdJPymio3A0Yez_8fhev4zaC40N4NLyggoMPg
  4680 TKgXVCK0MWMBRXlzmJisxhYZJZtnH_hOtxz3UxPAAN69RLC0AaXz_T1GFu1ImS9bG_492tyeg5fWpkhR
  4700 jalCGK1RlYecr5adYpKqqzzrnmI1CqFdNm_oQTThZFxSOWu-YszHlqf2LuCDNC3xDL9Bwsym79-40dX4
  4720 EXNoq0YpCEt5n3DXlnekABlXaC3e3RGkx9kXgXLo88pMHKGs_rRp6CJ1t_LZz7Kbt0Wb-yS3DY7hpuIN
  4740 _2O4sNjb2UbOraIE9aeVQMS4HCZV9uF2IHWlioYjcEqIyOLIuMRO3KJtxnFDmULsGDTgKuOMlM_xLFCp
  4760 YFCdDuIHXJ-NWH-wtujsqANJGOPrP_R5Sqvc98EEPS-GSGy_wUN_2is_hIaqCDp9s9qm25-t1dhc5J98
  4780 XhPjm1ho0qDgV-bQ2i6gaBDSDl7G0KfjEIPJg067bzNig4Uq1d2FxgERibjkejCdjPAoBnMbmxFSZUoC
  4800 gcJwo8M9hHxTz6OFFFrGH15J7gP-OgQ-xc-5q4nRV06fnKUg8ESC-r8emX-ISIM2mNVU3frxUgMidbei
  4820 kio1GakrOrR_AtCkEshm8FHJHTcWfYX844MHhK-1W1nAwWS25j-HiitZRN5YLYDBiD4Dec3Tni_gqveo
  4840 RkPgyBxqKIoy2GFksEYfj8qUdp9oQIoK6Sjkv2WC-FUlkoQqD_3yRYKhlo9p8WR49CbDu9kJYyF1zsOx
  4860 V2EJhgVuarOFy439rON1xH09uevjYJFrXIcid13PFa47pm_IL_N-g93revSYsxUFxp6LFVXea1EsgrtU
  4880 8dkAP8PNl7dPWkmzYjfNJg7_GtDHwzeW8HMMv1X88jRsrHAqHJ1hWDmTxl-r0OHMSrcBYAiXaJhwzzuw
  4900 fg6MfWVxuOc8eZd9WECcM_tc1CFZIUbVRigeSslvJlhtLof6-Md_EbJI2ZW37YKav48XFlBq-qcAVdWI
  4920 LRGZNh9dEgDs17V1ghYDIOZ1NXHlNJQZsWIhb2qIUtw1_Qm7OfF04-DP40cFVrPZq4beQCvwVwFInKT4
  4940 TTWa-klTqjdZICXOfEe3UNLbOdi56N0h2XzoPVO0lDWAyI65GzuH2CEIyQTdYwQeYinhbJpHF41CTNzs
  4960 cDhAF8ru_Qxlq0zPwVytOkMtw3iDb8vnue0fOQEw5z08fnmIQBbu-j75gx7D7DFYNNOO9wMWZmFecsRO
  4980 jakN9EHixKBSM7B-EyrjrBcR2I4OlkxpXmhz2af7mwdc7VQ8fHpg3E5HwmEhyjH2cnPC1cn9AYfrAV0w
  5000 yf7vL3jW21zFfbudSrD61Bl4n-SzjEC_lzV8Bs8vvHTKj8Gj8Si1MHUw4kYxI2YbO4cKe4Ygwkj5dSgz
  5020 Ei1KpQPz52_SVfX1S4BEIjf38vH8IyT7HlhAcWKgo8NbedAIzNgs-HQqb4eAkEPoYLu4Xohn8wMmu9WN
  5040 J2VMP4yvl1DItS-guksuiGQtgma4y-6iahyfiM_XQFVEbIHE35wYsesHgJUE6qJj74gKfzlHC_qZ4APf
  5060 eTqbTljwe9XIunPGZxtHT5RABz3q7MvQhNKX--sa9trmcY4BVobqgYJFvYCG5OX4bX99v-SldoMX0-nm
  5080 EZcyOh7GcmtCelgkcOJfIV3MJgQ_K_xh_WcnDndmIKgzSqjAr2eyciy9lH3LP3tsDqIHj7Wv-5pLeO_S
  5100 wWe1biv06bewcfptqh3v1BUYc56sOZ2ofAneXxZ8HXWIT4-DOVoM0kraZaO7y4U0U56e_SZEMsxnOJ6N
  5120 pi_X3GpHG2BT0GH8b-rsxL27LX523K7YiEcjvWjuNHhpH8dy5yCyz5GL0FBqdRKHn25KXXnc0ur5uDO1
  5140 _z_6DpvSNujOaJwsFz_4OgoiFM_ylraOak_j2tFHDzhpPxQ3dQQLyjOjBvZpwLzk5IXR1zzVpvsqMSg0
  5160 G2-zu5tCQpQFxQSb415ETJPDXKZGAkKa3ny_ddEkwJseBDD4cKOHPZtpca2BfijVPf7iI69VQd6pUvkq
  5180 vTGBW6uGySe0amOaKITS6qsrWKgzt2zcnUYVJxXQYSEjLQsTUsA1_sIp9MpjUcuVEmCXP99QE3WFqMsH
  5200 IegHv8_KN5K50Epc8LhVhL54RiZ8irN6M-hQwMnkZctrqTxqKEUZYYzWqelE4IGI1RKdutN4wPTGj76l
  5220 2_mle6c2JPAUXKQrqNzkKnxlmH5jhFPuSFVl_At_Z6wbF8DE1aYUB2_xxKxrA4Ij1maJL6hnXIRSTFyE
  5240 8xBmJKcudpLwp-UG82rbwfur8Q2obKQHOQBwpJEAVhaH8LL7kLTxkZfwojNtCPFrwqbbiJbt5eByNceN
  5260 NkOoEWP4dpXqWigBZpKukBMQc8FrqUTRVm6_pBAl4S5WvlcB_e5rirERaQNNtLVBbgw2P8Kvs-2YHi7d
  5280 t1U7A-pPV97tHDGDVj6wko1lT_fNOyGqNF4qfRdoyCdNsal5x1tF6bhCMyTQh4h7nTn9cFdZbiNosCG9
  5300 mds7tRkYILtcnFwLZOx9Ms8kvHtTBJqNOJJ3RT8RZE-k6vuAiqMyyoEEcEl8Sov-y18Lp-KrTky1QduD
  5320 WCHQxWa0Uo4hKDHnd-x8-KIJJFJjnf7D3WiGk_buK0h-4ByXrVTzvAZx9_XSVAo7_G649Af5_5MzX-Dl
  5340 0m2ybrYciqO4T50HS-FgVnvAzbwV5EFJge8Lid_DgpQ1hzxtHP-q2DiMK9KIJRe1KNBdN54RMiapVfWP
  5360 ddk_mqv71sLeCCGck0G2x_sSjd6dOTnfTOtP0J4i21T-DaAtxUfBg2roErxttwJVHq-WWKWFzMIwZS_8
  5380 J8kFe8Ga3szSUK6wbex5yQPhmH3kHCqarwOXov4yCZlLvOFAbqN7c7NCqRsbrL-C7K3Eyy73pepkr-fQ
  5400 hnRaAKf38aATcHIAsRyvReUcA7EKPXheezbvlriq4OuigDzHUk1XCINsml9eo9uNWYieRX78clB0bXBE
  5420 5Z8zC1BtoYkYpgMwPxPuk_RPo-8kcWDsmQ6NHpxxrV8t1XpbGSK1x-dC6EYD8yFa8GIrE2ILybSwVgsA
  5440 XSxDTvku-f2k3T_Xy2yjte4bQo8Z5aWl4Uu7lAdupp7IFt1OjigDx8qRzCobN55zMxGKphzeIlB96Ahc
  5460 HL7KL1q1i1s2iA1FSHt9od5wrapZFdztqygrUMvGcisRkUtO57O3EaqZ5z1QlabtctUQFnvdVsSNhEIc
  5480 eFSkpU-uwMNTu5hkwkiS_pCTdcO2-mp2z91okAPMIYcB0jA3ic7WWpizRHK9vxABPvJAUF5JTzPowzZg
  5500 aIemHMIWKEuRYrGYTEovkGHRcQXdn_eQiunhB0o82RIC3TCg1pkp3cKUoTz620OxNDxlZyPkOyRc69YS
  5520 5zUnrrMhzRHfhVMEDECcO2UufOuS-6t4bB224V7O7co3cPJNGBpR9o0b2pKTGmi-S14xu0P40HfToAA8
  5540 _5QzK9lzjtUAgL0ZOD6Kn3RfagL54s_xQFX3155xXW6-v01Sq6ohTn05-7lxn2Ny1Wh0c_qN9o9U8HDW
  5560 pYgG6qNS4whwUD54OfMi0E9Jyb5VtbYMuCbNS-0NdCXQLZ-IwqDJHXqMrvtHANgh3AJzLQK6IPBjE2jr
  5580 QE7yuJBx3LT3SC_N3O4zH3Cgh9DORziVVxVVpVzNMWrKENHz7zIxDCQ8Mseb3SaBrnwFJ-ScBGPRMrYd
  5600 EozoZhMH5XNmbhjVSZZvOntAuT38EctwiKk29OZrEodHaUg0i1cAGnnH0iVkwwM0tCtVbH0QistQ2aEO
  5620 vfpbWv-P-zfWT8UdchTxc6P2If--ShdIE1N8PPU5IO0_IvDgyFKxyv4QDTa9PCA7aikwS41u1Zs6a5pl
  5640 LoGFgkvIcz0eqMvmWijfkzioj-aG4s8B6VvWtJDQdbJLGtRh2AoAuPKpbIFHFCS4XL1w_-sDjeiwUPGf
  5660 pissbxYpmpVUzjJF2MaDpTCcHsQ_hKcy9A4HTKO-oIsyRVaJowqympCsqi7n-2b_HKhCyn1dJZNebyWb
  5680 iKI5KTUjh5iXyiLs3I1Z6917T9K-A2jGgI8rRl4uxzMDU_KFjwed9VTlqkgYsHVfbxzOk5Qs1mic6Eqq
  5700 qooLYaQLJpmxnZxOvvKYRLdXny3Grbu-GcDeZ-G7639uUt1hBO-RTZ6M0neKkAtfuK8C-maoWZAXIl8k
  5720 3vYtB1rkmDtfjO9N8su60p5EBdkE6zkRO8WxoGTwslhGBj4qvpOrz1X3urmyVOm6ZfMyeJpgV-6QQPay
  5740 s853Gi4kX7wdQMoiXMeZakCC_wtYXu-sSsYi-agGKXKbaRypnTeEDmn0qr_aAcEfwj8YaUbJFIlFq_gJ
  5760 B8bkdX3zOqSk9Cj-IyVleDV431fbaj_uXcq3mZkA_KC-sOPUL0w76pIttGEbTDHweLHe3JDPCdpD_LTg
  5780 lmTI_vMmJMn2B0-5-r34DYCodhsDcu3D168K0VCnXzE_DcvPv8398zyc62PQ1sSmzlgXInorIDt7nIe6
  5800 FMmCf2SvjVKGJQ0mwzH-C89pDv4d1PYcA7JBLvYlj4WWXV0dSPtK_fhFlXOZGmj9kQ_UiA0KzkKZk30r
  5820 8LJjUh-VNfo1AHLmb4KMGAWXhh0HR1ENsfUFrcFYZ6eFx735tzcr7dS3j-svOJiECcub3O50DCbBTPk4
  5840 tMQkUhuW0PhsNqbnbaIGa3cgxuCU2EkTYssPg6zPo8x10kRJD_GgdTjGnZ8AUbk1rX_JIfhvHkD_LcMv
  5860 CioqPu3q2817L4fgqQnOch3aAIlocE8weuRWEqAjSoe1f3N-aKePGCecRoiwUo1qcJccYH3ShAUNyW1G
  5880 DWyoEP8XPFeeDZl9eeMuid6VLdvSK9mbWKsrckF-VDNfCqxkud0I1_ISgUxp01f0CsHwx1xr5kXj_IhH
  5900 IKwFo5W5CW1fwb8g3evs3hMp4ynsc3zZTChgfL7ZYmDsb3YwSj7xoRa7iFxPC57utoQ5ZrHCbmL4pWBw
  5920 ewlLMw3PI434cEc4FJ28hJ5eWA1larjadGUWUvwtFC6ecMkJfURL-d1G4dhmwcurk3mSxuZVJhCYduUt
  5940 UOKYVp5C_LI8T8-_rKyteLc-N71YzWIn37jfc1hDjlXL2IfJEsQHUmoR03R2QNmlAsN2CNfAmugtH9Gg
  5960 zIl57IFWs1C917TcKKbUPBlK0hoNT8o_FGKRDt8gLGWUV99SwQ3FrycaP9Kg5fnlEmpAqYQ4dTaMPi-R
  5980 O10at8-aCkucbH7X4LJfvRnaD8W0HEH1V3c-ouS2_2NOaKdk04yGPg25RxqMXN9gMstiEjV5oRoZmxLT
  6000 1QfY8ZmZRS6nuRO42GCgtacMoNkuH2Oph4LrHT18Px4p54P-swJmNr8cOOFBhGJx4xInsmLo_rOdoogN
  6020 _0_qVwOk1rzR7Jj4US_DxPlpfZ8CXsVWJ9DIJInuGYs7NQpSwm7OKLYg_CJMCftFerGYse_yPHdoTCZI
  6040 rFx9yb-ksvQWnhlXMauANWoq1ohB-6PKCL8K44PNF2nmai3erGv2erYWUqKU5WHTuMvjKZyK8YzL250F
  6060 C81QRtFE407Ql2PehCv_Pl4Tuqr0Ue6mqgNvr3UHP8T8iCIL7FnlCOGg8V0nOvWhEfHNhydK0HXQ2Myk
  6080 X52w-dD_G-iveI68I43O8W9TGT-iAXM97RqkjAcDKYmZoJjMp4ekXgfa9ar-tuP1OcVY-JVMW79eJHen
  6100 AXJzXvPxroQTkOYiavylXelVGOww6OcApiU1Tap8zdg2H5sGB11rukhSa1b2VeS-EBZ_2FXB5w_W4w2K
  6120 gy-619206yHckkOE9a9lvSzhavWZkTSxGCD2u_mKvkbeMIxpkcoR6vVNrP6077ONEQrBFPo3XcMlTetB
  6140 TEJpnVWdD4MRJmyCvm5mEwelMrld3iBSntji1kUsCScuWPT8N9Kz4DreHRxb7vjrldtwCCZRBT9bVYqX
  6160 if3_ewn-wPUjzElrMBg-3xC7J6HSBTGhuXka-pmZhDoe7xmj3ztmR_WUywF-J_-tW4zyUzoVh_5O7Ui9
  6180 sUdGBJeR0TqRw-kMlKQeYZqD3MWUhQjgAzCozMGVxn_oA5WTNHsfN5sxdWqd3YLUumJ7jW-eRMRSOMIO
  6200 OQVi1kXog9Ks598DLW8z744brdnCCSlpW6xnojbZtmPWKSbT-wmDDXQ_wfqmiNYUD3WWc1mKmKc2H_pP
  6220 4IIdSmDEp3OejHvUcod19CtkirRXeK7BbVmwsFVvuE91a5v3XnXr7AWwvcLBkvc8H72gh3-8OGJLpTDf
  6240 2qT0rT9chkPbojr__k0ozzrOx7FrJHcwJdWHAyQkJSdtyIhyrYOvZumN_B07RoUmcv05Lv7WocZyhpvq
  6260 OzaQDnx7yDjEylss8-b1lyVnoy98SWKQj9lbB8n8CdQ6f-US-Ud5gO5buviHOgT1n2gWxa6dG45aiLVv
  6280 hInt8hlHRqjvHHWm6kSlMCCZeush4sJsuWp_bc8h8bY1NJ0-fj4dPcnYe0F8Eu0lB6n2kUoVeBxpdb9x
  6300 YMlhXDIB0bMR3mHiIELGSETjiurqvru7kSpmtWPvkyfeR2RECznmitV2HtqjDD678JGKTHDPlvimlsVT
  6320 ZK2ic4RRlJpV-1IEoyawpt19uIEcx7V5zmpNosa7oxbpXOaebMZuaHM8dVoYb-cHKtSA8EuKBntaYokE
  6340 Sf70xPLxMcAzXeQ9OPvnva3Ls_0CeIUFdnCd77JGwoMXu35hWxzHhPvpE50vMQaYE8JuBptLoEQC8Htl
  6360 swGA-K9jsx5Nmw1DoNCTmw-74PsWCt6zCbtvyvI_aepqUr1vR6S1CxX6EzYapa310kqt20ia1j-uWHEY
  6380 sfhqBigqYUF0odSOIJjhSmB5lvABrG4CFAf8qq-iH3wf9FxP4PhqNKu4KcydikFfza-MizYcsXGF8Yf4
  6400 KHjHXCFTMd1XTsHsMYLWp2A0M9EbMzqw91qdBQ5IkFlBj1V2yXiD2USg3HlLKvD55HZcbKrrmVVc6W8v
  6420 3vLKqDi8SYnsLQki5co9mHwIxT5P-9CrOmNipuKXIy-D88u8taVr5zLwX3KKvovtHB9wd--8NgLHtG-M
  6440 k-s8hi6s2rrhQjeoWkEd40Kok2WuMR9Ar7WFSmYd1QlG_WXOIeN5rqAfEOAr4KcQeTuSy9Wfz-hVU6JZ
  6460 VEFSXkngOfHsTq1lKACSfTrBfSkl-yIg7fc2Ao31zbS8Zb9XqI57rZN4G3OGDDNO5Gx9d-FLC3iP7A1B
  6480 _jccZKLMWV5m537elC2onKY6Ho40lAa3cJtVEap5lAPpchc0zIXliJlrhbUP5ON37lWY_OI5V7n4vM1S
  6500 EY_3HBmv-xqN6x3Kb5-YqHZRb4FYp4yjdx81SIA7Xw6EyUe17zfTAI2qrzUNztvIU5YJxu6qs037FZlG
  6520 uG0JTuxBO-nduc7KoU8DDTXyuPHCtN0bVvyaUSN4Y1me57Kd2_ZaGy1aPBjjm9JoM-iLED7T088DhoN8
  6540 qCJB5RR7GdXnp4FRhZbWNxKxXBW4TTyJz5Px4W_AXWA_4ajImWu3UnVSyH_mhREL_1uBgRFsexZuVvvy
  6560 jKkTDqXMhvny6yTIgLzM5u_0wGxXO2ObHv377O6-CNEBrFk8v0Hon7m6-F0fcBUaOSU8xNL-qaCSpUax
  6580 pWpHCVabqQ-K4kXnU2ZYSTRAcZDnDa4DwqCE1V3lTbYpLPN_VYTPinGj_6BReMANXeB5IxrHMdKxBKWj
  6600 gbZN-7zSzfkHhMlrUvf1OGoeFrbECk3IxNCFZ2O4wDTZ7pdTrnyePPAvBwOBfryasrNwiAxk0K45vicM
  6620 OFOTq8nsJHpueUTBWQinrfOVQF7GdWsH8WBlt5Pr5DsFOo_tHExWRpeeRw0QtJW6Y-RuDvMerI74yNBG
  6640 L9CBVEoPaPc_IjixHRdszQRFtZKoOtBRQlBQxiatTC8y3EVcSCfhyeKF2kEiOU-5zHtqqzHdmbe91B5P
  6660 vDfh7dmMU7fawL0-G6zj2Ho3R8gCWIhJPE0OeIMaFJseFyyF8eY_ceAczTbL13WFg_G7lbkt4-eAL8iL
  6680 gvH1NtK6Fc1xu8NzD2Kn_eS00opF4S0-Hm5Rph8tJRq7tkOPiyYrvICD02t_C93ftYLpFX6Y9pxGEM3m
  6700 KWAojYogFiGtDrDlhb1KjmHsdQnM0V2lHkQVKPlpGqnswNaKWyoVaLtIWYFEsHpoFKpgZcwwHLax3E64
  6720 pySJA-jylqeDZrtfS1BiWdKL-CgpuQvzvgeHE2NEggGfkqErKKo3ZNo94n5HpyvYdVCh6a1bIpw_STtk
  6740 494nRujyIqjALdxD0sNO8aPfGVAC3m1r0ld74A3ZLlDNGggHFVxZAZ4gktJOu_KQxDyQXEfbNdlMWBcq
  6760 yiBab7p2aeK-DeJZ9JFhvXNFxwm6Unpk3x0w1joRK3o_n9jGfVY1ni3biDRAjfP04Zoe7kZ6HZdhvHdA
  6780 ai78G5gJhc7QyFvai7pTc5wYMCyDYwILFMA8Uq5srwxxb2xvMngxd7_ZSfNg0YhnN73HyS-3uFfGKAw7
  6800 9-JnaqnTxxKDzQu_GxGae6jmpOPLaH1zz5yxh0EPQj7v9fg-ncmofbYDulqzjp4iadOhCTN9B9b_oieT
  6820 H8ciz5SUxbJ4t4bgXPWl4Qb3lHlSt3LThMsPdPKxXa7u04odXXyXN6Eir_jHYUtBzVnIHSZsOzIcBBSh
  6840 7ZbO4uN4z9xlBKHMReSHgU02InlikGp_RBm7OSJfBZYBvBxhoImo4_LXEDWFlaO34ITjXYZMQcg7nyDS
  6860 MVYeh-xfX06L5hP-faAFh4cKeCi9TeNdBRB_j_PpGJeFpagWwtnRGyUQl_nCNGYpLwQpTQQTxjL6x4sx
  6880 GIY225X335vtGjwIr7K90qvI2NbUw1GynDfa7Al73YnCqhpz4zmUmmWSqca_BomS17ppJuGiwCVkCS3o
  6900 iNQToipru1FtfNcQztQjdadnh5q0u4e8pbUR79DnLpTBG28vtnsyMzWNhMDJwHtLO9DJrAOVsRJ8B7TH
  6920 LHe6bh9Tz2jIutL1G7apFTH3AkpkITZaDgDY8hN-IlMaCANUIJv0ia04utt1kegKQwHjrah5gjt8vIVm
  6940 P0Q7EWxeLcf--i3DDqg6OzBhBBEnnPltku4ME9lrMbj10NxDAroKr1ct12yA3AraO8P7U1bjkn8RBXoZ
  6960 Ojfsx4JIt-fdKVOg7VLqlk8oK8C34dRgtRIvAfWgB_p6Fd16XcWkzpQrsAKhCkRxQVolFb-eYjo6B7o8
  6980 9s7ynsZy1yiHNkDcpyPxoVZwvit5G4UM5JQjRBKKmpFG8_Pz4tV1J68fNNlnKJgHcZP7UlURXrWDFEba
  7000 nglcNuSC8ShKFt7cJFIPjx0xrh-n9diPTPg5meYy_iSwDiWhfFDdZ9fJ6LVzfyh2l3wYX6ZKgFhYvCyF
  7020 GIRjmLEEdJ1x_fh-h1vc1bCEoy_n9U_L3x5DLAUu929RiyjjNbOvLJclo29LVCpDqZpfyIOu6CnpLxsZ
  7040 2uwwSYFoOGqBbBweDRufXVCpKtxTGxlyyXJfpzdtyJWF3wu_fawUmolPSC-HOllu1hSXBRB9QaH6CG1a
  7060 tn68sbZn7HWXM6HSz2Er9FRzXllJWmB1yYEydz__nn8hApvWaG4PkwKzUNBmSa4zA-7lRzLJpJAGJJy5
  7080 n1p5t3j4Ey7ocBPPJchZZVQzMQ2NDMCrhEikUc8Gk1KfhO8zLcXFlVaprpTs-vpcZkPl4g1UDrRPYirk
  7100 FYRAUVer4YYTVE6OZI01_HRAT2eNvtrXwF8xh8A57xpPUFHUgiagi0uzlmAu6FS0rr0jcGNiiHTxfW6z
  7120 NjJ2qCGioWIWsjmWO_hWahfZWTBYSS8GXGYD4e686nsLey3MoC6C8KB7gibq0iwYF_Bus8iDDRiIyFU9
  7140 pyVpnuFJhVsxiKHMb9hXpTVsBTwRdqoQtqQo-_C82UJFL3Rqu9lK45N7FyWWVd9XymcCryvw20I6p_YJ
  7160 qVtPMkwz7VaeEWqh2spxPHeWwm_7_F9289SGgHbwYezprJA1roBPbglYNe3l-giiEI6Y6cKIMzycn0ub
  7180 7piBo88LAf43RwCDEKss7Cu5oNVoJPf2xd-WFgKBWRcqR0JPCuZ2QWxB080x8CQX6p048M8H0JJ8HuKr
  7200 nkNfpXT2cmLNHdt3Y0BESRWllgp5wCS-dHGNzOjpMHsYua9vI_4iFv1wMay31M5ISGA7y4ED1AzyU1RW
  7220 5oFLxC2kTK3XUTWl-tvm59idoppxmyUeH5JXCvW2E9iL2LGCtkQOTpjb3Fj8hHicPeoph6Ab8snWG-i4
  7240 RVi5k6p55M80Swq7xXtB2nz1xog74OjgIXgibDYAC4a7L7rrdX3qDycoOXJC6yk9ZEVV6__YtvjfCowY
  7260 zNDebXok45LYQ24a4QCEpZY8cm5jWyzhfiqVPXEz4mAZuXkx1K0JbJJ9P0hG5I1kbw7J9bPvyg2V_9pU
  7280 -zbmw4w-b_lLvWcE0WnNpRljTwM_MSFYbJE20xpbcybeqGHVYW4uxVqEc5H145N1_vpyYZATGJ3U1FHC
  7300 JjOHV6YEYq_zjxqbqkbg3U-zyoL3rfPYJbfvV5a_O5oIOEcqN-NfUvVIW_lAbx2uNMe_fNc7llo_p0_6
  7320 H_m7edIg6kzTA6teIEJWP0XKkn41FT4LaJ12Tn1PhpX4jDcxrXViaFRgAHVrplyhuJtHM-ajVttBh3vG
  7340 pV0nlXt8sq7DhPVtOcIHHNS1oaRN0ELEv7MXgiK8ae9MGBJmiJA8CrnxkK8R-aMv81AAnp4FhF2KI1eb
  7360 RMA6QOIBINIrvxMN0je_ZOAAGwOoUD5j0rLIh0DD-1MmBUmzMOV7H3cKHR31uWMtkbaRJony1wcBC9vT
  7380 N3Tk0eGMY8XJCKJPxzYv67KFUae5wfFvZKYlQqMEncJeg6AUIKTgoB-TnILC8ZSDn9nnI4Qx825DHuLh
  7400 mVmkhtaiXvlf52_nb7NSuTXtN9vHa1O64AUM6nF27IivBjNJB4G_akIXLlVIzyxzhwX_DAAj-D1HvVOi
  7420 evN8fpORkdoev9ZolHhQcjpaJRuyDBRioepwlq3DpQ24YSLjKvgeDmPiRMCu6nh5HAnXqEKV2j5hcTo5
  7440 0VhCgaUgF9eyFGnaj8YjeoR5tpvOM_wSpL8Uco5QfXNhhjt1ejHGqgOLOKDOhPws7Z5mBssHk_3aTuWD
  7460 xK1ncMBSbMzuHNVUSjD6B7ee7VaiDt-Qd9EHFr9DpFgAJaH0VXSy3-_wbcI7zH5FoWzZYA0jEHY9xU_P
  7480 PYzuDsIGawJkndI7Sa1a_NtLxJqKX5pgpgpZufgoUKB3FQBUOLzjMfmKvw0s5QVqpZ_b5cQr0ydpioId
  7500 GH22_P0UEJ-HpZQCBfkE9ypDyrVYACbbc-MJ9Ki_nEECnclliZ2LIEpsUrXp3Si54DElnjEcmdZOw0uX
  7520 OrwCbBxYRAMLdk3qmPoPAqJTGfgiEnBtZ06Lijte5Jf99SkAUIm4TwIpSxCdTUZByzq9po-sCF8KtoA3
  7540 a-UDempKUUNRHuecaNvYaERcI2ENlFaYOIfzUytNswTs91NelJ8pTtXky7mtBcXx69nVr5YVIuAoH5V5
  7560 a3Q2_RJim-iy63LWuD6ajBECSiIF1JwXaKsU4aYJxMHIB8efy7nLPVKV7oeNEcux7zhPf-vsPsBus0Yv
  7580 x9Dx4MEhFF5bdigS7HglODGYVtNp-7Pm9JKc2n4teRFpeZwC2leVADTHwyWVS_vdcCD4ZaBtcAAiME5n
  7600 FOeR73QlZ4ziL2OBsTAg_496aQKIwIEdYC_YZ1EZujOsofT44GQD4daC4cHqRxEPtLTISVgfXtK3zR9k
  7620 EmYtZNg95AwC2txjKh03PPSKqtVR4abO62jfd0_A22ZnW332xLgqb7Ajrt5h-4tgU2GeVIUYmMeLIIOJ
  7640 Ol_rQB23vPrCACXK47gQN-SWSIUAfuvgF9PKE6m8EfItddlna3p_3-wrw0rtQCvRRIpzPKq7E2mRlktr
  7660 YTma0eSJgjUtYtRm6FWcNWiA0NHcXf-qWpiU_otbvhkrlQX78Sv7Js7LDZlmy3HdUb6BvrjOphPpeHVc
  7680 _8y7NNVmxUODEiKhXV_NVhMtsRqaV86XfVmKe-D6R-4QRl8GISsDgCJ0l1KXsjQIOYiWO8CqPoeiKuLx
  7700 wIA37FCi1NBIEoE3XZHwU4Om7kiN_zPjIgUD9O6EV27NR6g5RPpWngjXFQa9of5G922rP8ZjLjmsaOjn
  7720 B5iHdDT_mG9wSc0VBNuUY1IGm6K_LH-eG_4H7TKtvqgBApRU5hnEXi_M8eEmJk6coLbsV5_IOdEOozta
  7740 GrFUCt2Xw0_j18GwyWvqejLEqMbi4IewnJHconN4A6wh1WL52VW58gaS1G1K_Iu04uDX7ooNupRhcHGZ
  7760 91-sCSsz_uJsBO3LT4CbBUmfIP96fh1vwnyPkB1MeQetwBjY9n8QLJUffG-TuNTepEI3jX_GQjAwJSfx
  7780 hI5e4jJhDVaSNFsNvzOvtdH3hRD31jbnSlNkVYeqxQGq7TlcFY20wXqxJzOPvwWJxwZrVPnwHuDgCq0-
  7800 8-jZEK2Ii84VOMBowWfk8BGyHZYpqx1pkjdx6gPKBDCbfFmoeYCc_8EevGG9A1LhGY3Hy9aK9QZ4UQcg
  7820 xvRYgZHYQP_TuhSDBMAoEkq7Zgn6G89TYtCBmdwz2RkDg2pNp2MROzsosjcfZUIvwqkB61kikhYYqcJQ
  7840 pvmsMadWQQhwJLkrz0C3hC8NgLkytd1wvRaViAaBUWeYDz1cLzYkcZb0xKjzgMJMrDF5IAnQ4HYLksUi
  7860 wAtAV7xbQIZ_BbQSxdBeljw8mfmJGF8AcEqK4xMT1Vza-3bojUO8SDKvYL7UDY7BHQRG6mnk5yamGPnm
  7880 oUOUbc2qw9QamcoWVcAyRQuyZgdAoblAy82MeY2PZ-MSM_aqFWdtXAS2UMtTjCJgNuQhRebZxyjAlHG-
  7900 m6_Lr0zij7SQ7DS_xXRuFHnM1YcSOupKyRrlDPZzuWV2UVetP1cCk3yRdKn9VcjXeQvi2rjraRU3E_y5
  7920 guu2UDMuHjIKacZDaIDYcZGAIZbIFllr_kNH7Tz5rHpi_lwjyoU6_f_xBIxLgQkLNa6NaTszQh0gGs4m
  7940 XDO0hLEARsRYc5BleXRHMjMz5-vfEWLjQfQVV_WKmGrBAIqAXFxpMxnetXki_G1yXic5-ZtUxE1c-UdZ
  7960 dP6NBjMYKszcK0f9Sl15pjO33WIKRtoySqxqXwLjIvR52sc3yaiOBEMttqYBrdgYoM7U48MuX6upjCKr
  7980 tpgfriiZyCEwJ0oOGkrBBMc3d-4MtQYvxSDSoW1LmbOdCrxbl_yEF9rmQunN_cN1LHLiFdeS7rZ0flxS
  8000 neyqfKuV-uZv13EmsE9tZqKuPKug9oEoyyNVry-PEbVCLN-X7h0dkKzcyIX50OC3HJtEBpTQVTwCGCaM
  8020 OOgLYGX2pzRo8_9vDfxHN76YkOUlfrncdrD5Kd5mhDcsuby0P_hNZcFQK2nFNBZX-dhrBjflzMdBRCUD
  8040 bcAD0JHs2Gm12bK4X8H_8-ESE3fGAMxf87kE9yFi6DZqLnGxPzUwC5EWqEmxhEUg1tsKmHvXkM-H-ueK
  8060 rJB1NN_MAzOWSOOUPc5FQYK3ql4Vg4Jo5EEp8-_ecK5AGwndqcpOYwRaOqNrAhKy7ZLXl30I0q48-c_r
  8080 PA6eiGC6gJSz2_wYOfzJtXyoay8jIN0Q774bVFj2-JkplyScTrGjMW6eHxQ2nFRNsjlmPYgOkI2JJL4U
  8100 5hBeXzgW32SzLaTvqupQQ9ub-EThs6F9imRbq0fyxYLEQWjpXSkFdJtyaR8FGXLVt71FGkAEZjjg3qjt
  8120 5zcCeSW338U6PK68nuI0-BcidIcFnQmQO9qQwCGAkBy0eVEMaOObgwcd-9oQugVaM2-npvhmrUqPCUA2
  8140 ViU78To6WtKOq0ZBdYi1WJprJZdgOllME51bRcsCeWMPaVeMo9weLEJkiA0FWJm0q00g-i0QJqu06wdu
  8160 i3QGghA_K57tUU9kdO9IS88eSwY98hO24pCmcfQsZmVF5977MIYdkIGDtM2g_GZ5gvgJXlFffPrIR7mA
  8180 r5AzpeNKWStbsRDMCAotesM9w93fSakp_GdPyM9LInvcR4KPGWUJuuIXqHLNv-Iest4iLPFquETL3mG0
  8200 8YncnEyroYQlVvPP-6nwY5AwhroedzWi0sOuA6rRDla-wIBE-N9zhyXnly6RgwLgjhMDq96F0LOvj7vF
  8220 eRYrWLiCyEJGzJZ0PfGntzOvRyuHS3AouB4__ZyMG5Wmr6sVvjl0nTVSEoO0lw_DsAj4LnOc_VYZ9n1n
  8240 o3HDgGa8AXhu5LhilcCR_04wlJNV-J2xi9549rlHV0DSur4F9iWYZvU-ubo-kiAvBtSiCbLP4d2LsVNH
  8260 xu0eI3ZIgC-VqN0B-H8iL_PDJPfnTTR8feat5wM-B7aMPFBUDsDhSgfXxx7m4NiqDfTaDLlQ2ORhr6Bl
  8280 0zbx-mgb7rksP3GIrnzOX9uiCu8ivnqNphzl4UM-k7H4c2FhMrqtSaO4AW5xeIitUR9IgwU5UnetXcn5
  8300 FdE5HQdSPVE1J2BwMxeGE4vYpuV2s_qDKqcU7nxmSR8w6tjAsHTJAth7Tg9Bb2qAOy5Old-9mg0magB0
  8320 y_dplnZaBTuoBRW0RdqyltlixL2fG089DbscEsbZLhpweBkjY86HRNQyFORb6d775gOghy0LT5GFP7Dt
  8340 XHv7kXbAtl2cRKer3xwVVMZ8bIuSM74DVZBjtc0KCDa2Qt99o-BMDAH5Ch_oKC4C__LnI1nYnD_SeNsw
  8360 uDvaR4dAGeYTbhchiW66oOWuptx6kvVLUDb5AqBiRjqU3o8lX-6CJnIEN_-Hvn4cdxUnnTvhA_khIqwN
  8380 wwyVmLN5yFUf1hN4RmNZ4zfTvbbFTUI9hxg6ePUAb3TNsKq2H27Vavrlod4vjUTYgo9Q5lJgmbbOznh1
  8400 YlG7K_oJbzdpn2YVabggqq2M0fzGJ5ggdXt9CpLFEvcgND-5qAsg3BLvxYIEqfqMonC779AksJGbq03I
  8420 9jWawgWjGj51R1LhLzMXbB9PG2rx1PAuzC5wImEiOIRgsrGxazc2nsfT4YTuMWhoFN0X0du_sYpoIy-1
  8440 _EDgbHz1ffBjDOy5s5_6nI2T3rDF9dL8o_WUe3wsqJrePoTE0JKF0jrm2Q5CxIYDpzcfoWaTVxioFeY-
  8460 eLyP28TMCIQqxjfwYErgjqbL3zxGp08r8n_cmP0QJYjWtCjS3O9LjuHMEJ0vR-gSpfwtrxI2wp0TUoLR
  8480 dOpulb2iPNRAX4GsX_mzHZ_EzLE-sv9Rb4SzRvXT7nblQFodRdLMhVMfw9CE1Tt18LfjiJq5x-zCxJS1
  8500 0DO-zJcb9bugJd0Bh6b_zdDHFbi4d42IoIey91odzedmRBsqwRZ8O3CoCLNNdKvjoguUZOrK84lZtNbW
  8520 NwMA-BeRPBXWYeYu8sx2-cmVekurAkfwj4bod4YE6wVxIDJqOX1pKL-jRSWDfiXRC_EI0tLfpCwTXVQP
  8540 -BBFNZ_OOVewQcludNk7JkfxBnnOLK8mwO7mozxpEIj8pKwADJDyZ2qctj6T36sbQoy5hUJaCqc0neiI
  8560 a6h5FWGDsdupgWRwvIGTyOmZhZeaK7KaSyRuyEQ4iaTFCsHC9TqAXcdSbJmpcQNkT6hU4UQ1kVhpqDKO
  8580 3tT0r8MWb5tDBbPtVWC4ok4gK1Efy9pfRBRCQ8Rl3AA8wBqt1z3ZAL8IlNNcQJu32K8gksP7NoeglcmL
  8600 Bnkpn76LcLo6_6ECVg2eL1N7j848G-hY0sDXYI-Y0wDI1dxkmrSg-J0WEUDGrxHz-UiM5JZbXKUDk0fG
  8620 79MKRGWXbiwq8w4H54ROk63PtQWreWkfVzItXF8LRcJGkBX1bSuwJom_9nfRKHe8wCrg5eF-x0m-So8N
  8640 c_WfgxAUoTFtQtipGkqKhd01UTVY-9gm7oc4BvUxwd9IpwGm2LohVkT_oBHLX67YtKzCQKxu3MUZ9A6u
  8660 PivG5B8JYv9RXXnwwTh1l6DwQLk_LdkXnZQNUUpPHhNNpmnrVzc9bkVNmbLJdxFgFXuA4o79qWx4TQhA
  8680 sbxaaTzXh0cH_RKHV7NgQNo1h56Voi6PoqYADglKOtdfB7R4qZ0IiW8l4aN9DFMpBA_hQbMon6o3qjyr
  8700 uGz-L9bJL1rAcmGLDu2NZk_7v0PcPXguV7g667VWERA41oAq1KBovsWkUkkY3knrCoyuIIbDJ22lzRy0
  8720 9B862MCc9WPh3qKaOGHPukmmFzV_4RDlMgcmIFl8O2cfc-Hp4Kv0hxdE5xRW-HWJZDrb_B1AnZaMWc4y
  8740 nqHco0Ty3AJRiy8rl7mtOlvib-MTTCp1FfkjQxsajWFTS7E_ClkF3JKM5p8iCjxqdZBP8b8GDwh7MHvt
  8760 kincu7b4NKPRndVaoe8j3XCAsfLyNI-QpmVunwXGZRwsP_Q27hvhInlIYimJn0_9FJ8pKWBgJHObyXZ5
  8780 U6U94FhTXOHOB7Qw4Y_ZmGgZCE80_1pbu2DKOzvFcyHOeckJ8lAko_2E9CtYkg-OjoGDTwbqRVGzk9CF
  8800 rLqHtcGhskTKkSGzB2lEr_bDSGnp3JUiwuPoEPlvskFeifIWdAmDu2WZvyxx12HS4OzA6-pj7kZ52yaN
  8820 1uTI_KESx4hS6rzvSmdyCnMgNXw3b_mmHvCIdxtHYxZCeoDVR-qoGWS6h2g4pOaadsO8m9wo9x6z8xm7
  8840 1hEuyTnVVdelc_zrs5puMJw0RG6-McXYJ8TdO9qvYZ86jeoDe3X-U3vcnzwJX4TolXClVUtuDBYl5loY
  8860 591WmQ62QpnrzC5GL4TIJenpZrOAxLtO0oY3PPupDnmxz2qUai7oYvQ7iBvldE4dz5WCq0MlF5qNfodL
  8880 zKvbBn0LfiYcRsZ11hqDZwi4N-5ZTvgSAJj-pnjHgYMlnHqnz-FjPcFh6bdS8xu__Qlg8ff8Iz6nFNNt
  8900 69EiNmBZnYsZPzl858N_SjzjwYwmped-5kuBDOYt4Z_kqA65jXKshBhb5z_uC3h_fPU0c0gZsCbf1kuK
  8920 73i_AbCjKIoa9ulB-pfynX-CnCCOvOQhSM2fU7zHPBCRYVG9rYxtmIfYO47NkQEW2tAnkGspyOmzWnop
  8940 MmLg2kRagcBXSyfCpLouyp18swzC_7iQM__cALq-CUa3Ha_Xgdv5wx8T8TzmIFXOMCLRs9ZpdIdDRNm0
  8960 _MNjWP4gDRaz05UneP_G2qhPDgC0emCBpurGWbB3TeQQwt7Y59BTZqjZPgpToI1TGC5_NpcTKMR2vSvK
  8980 gD8GEwlvPerYVABGuRdrRU2dGCkGkLlBHkflQZ3CmJ4-PmuanUR8eBH_IQxGhtXOUVzqRXRoxchdMpmz
  9000 Dg3yE7B39jHNzakdRnZhBUPPPYb_TZHizg5xlKgCHNaylpDioeWVUE5NC4yfzxyQtNdQwZHdESvOCyEB
  9020 fi1drauN3FR84-BM1ZCxQkPPRcSqMRoYOdOUuuxcrs_E4AjP9B9gW5i52NhROXApBlMD7xC0VkOqoP5z
  9040 SriS52E0c22zSgtVAAEjYWIeI897B4mCBs-pCyrbYWfTh2mPtbxfszznVmiNnH9BwEH9qJaqZfdaGCxd
  9060 wkQrwHJvzMf-8yQmIhEAbQAYUlBeUAZI_zri7Zr8ezlz06Z5bmTFbc-CqSr9QU8EiXDWbP16q_LZ7a0E
  9080 YNPv-0mgGb_wmsr8cayYrj3Hs06-6mqdcZ3VXry2wo0hNT1-ijzg-igc-ejMUW4nJ8reCEm60zI9qHDH
  9100 au8nJ6wOKRXB1Mxe3OuF-6-ibgWwO-SX8IP-Vwk3QWyfqomMkz7qJAsDSaifwdJXUTUo-4Ez69Uoqgcx
  9120 1s9ppfbQM72Xn7cEZAgksm-uSRrvvnwJPNhxJAvKp9LFUnucLvL9sKqizyyn6kw6llYUOMrU1P7_tWdU
  9140 i8Xl8yb8MQXAlEjFj1VQSaby3FauaTH3EM-Pg6BwHkbZUuzwePCheEJRKteDYnYVxceolkuShFg06Dya
  9160 bMapzbvXlMxdmV05HKN5Iq3Z7bpPqec1W19wSAOBNHPLxSHVU5fQRgrnZV5jpb9hquogXumKE4WUA5bL
  9180 Q0Q0s5H_OTligDA4QOG_7sF1dGcl893s0XGZPVv6jPL9WgzNFYc2qn-LKsRY_1sTxiynPfIlEvCnG9d6
  9200 pcytUGIvm3o0JWn0bjOA7n0Q0Ypb8PNuYgc7WSDEfkLtpDyhWy09b6c-Ve1klld4G8BmCqC7F7GQv0id
  9220 UnQdszFSbwd_K_4xtkRgxwFIVIO82CSSfNb2R6827gOsL8IJ8fW7qnRc-zMd25pzE8U9oNqBx9Ye9vPs
  9240 TgyvAWMY6T7Xns_MVdeORNVrWje1nTOJ4fKs-qJ92ziDLsnuS6iY2sD-PNz0Ud3gFgTaaf_ljL2rHwQs
  9260 g4Aywkj59vC9wmFnIe-YcB87eleiwg98ZXYWndTdHx3UB63SKLuVR2TjFM_dZpzp7IbViT2vb3f__FzG
  9280 j-kOYRqaZ-nMZvifNqvRe6figKJF618T2LMbMbli9sfQaJB8bASwg_MrdtR4S8sS6yY4LdyqScKhcaeJ
  9300 6V_IDQiNY-XkoHSAfUcpfImAq2XWSh6h_BTSJQ-46VJ61bJRoNYabhehEOnAz7i1xNCj6NPc72N8SLU7
  9320 vyjMTvI3P9XL_kI2geibY5A4qA4ZDGhv0XLmzbmBjZxD2NEb0lX7xPS7dJtNfgAISHo554bfUj5_-WIF
  9340 FEZQ79XDbfJz1DeWaFOKN0eNlHv1u-2Ydp7WuGLAG_uIZ4CogXPrfIZFWnqkmIhLdL1mBtBT3N6wqfAI
  9360 rlEZlqsgblA6ocIPkmTkdDW3qefxcC502SDKKWCc998SVp7cuV31br1HVOOiEtftKMEqLUJltSKx2eLs
  9380 QfFhY7A8kyCum7dywRYeFMrBzrl8ILiQtnFzkchGrS6ibw2BveeDQm5pKHYK0evT-QfcQS4qsbQ_selV
  9400 2BsAV46pjmWoePJhYYjgdTI3Nqec20Zo5yfLjA5LY0Wc7lkX0yTBU8830d5ILPD2ipOzE_LMA5XY8pHt
  9420 RP0C74ArxmBRUWzFTgaTG0Wqm2KnsLGZ3SSLgrEUhrVKynuasajv00kWSlBAOPCEoirmztsNumQxVrEd
  9440 9rj1rifIDGBet8w7C8aibWxD-DiK9Q4hLh0D6_ro2jkApd6zndZJpn2aLmU-cRde9qdOBJQMIkx5vG5y
  9460 tDSQwltvs_mJjKbN9zKKKK9G6_UXLqw_QQZal0joqroUIybJIlAd5V5fY370PLvGk7in_iLPyCojkpQk
  9480 1HfgCFNdBOY7Qi3KA1UdrrT0iQzDlGjm8y1UaS_HTg7SB9nT0X7gjMroxbfmLgJcD_6xanVbKJ6d8LXj
  9500 3yV5re6QgDBLoCDaJlqKMLoIt7vXdfXNnCe8E6srs-xgjOo08sUPcHxiGrTY8ICEq835PmjnEnVyAZR7
  9520 ssn5SZtT220lHo4YrBUlmCRM3hIXHY85BOM9Ez2DfBCy9OeHj3lt1CeqVsXJenSzhMYhpPDWqlH-E5La
  9540 nBzkbwKSUtQVCcPH06H3xyYCERjbOGgaFBF5iHAkEG6wTPHlmuYOA3DNq7eZd72dhf3fpVBMvAU6tvIf
  9560 Za4sHyHSwSBGjyYcrLmFm0Q22jEpMegyoJ4W3vRsNHxVEb1b7JwfbbvzFb31Bx-Zwon6cgXXjy5G30P_
  9580 n5xOyTDFASakio84ShBy5M40aMI6z2d8_dgqgd5Zx0Dz3fk5X9waLUTktZFIqKrZlCrlgwMCtm1pbnsi
  9600 bYT1nJNYWcZtEnohzCxwGUREYWDC3kLtkRKLjACHuucwH53dlsg0UYgMay6RIZOY-j8R-kLHj8XC2kMX
  9620 Quh8diykz0Yw42aJz_gQqiAzdf2OFjni3Zp2RQzELWgO9JOEupFU47KzpK8NR3_aWbqJy3X1NQd09k5I
  9640 sJ4oYpJd_tvAIMq14DyHMNkJgAVtSvVCpRKFKhFXqfIAT8gWmhgV-bZ8tVqbasZpU9oHtAgDMSXcUhUo
  9660 5e-pyYDqQsNGDn-o1messySuDUqoMtAxKM-B-D-lRFmXTLb1k2bbxfbp-8DKAMOBuJvN8upWImFEFgdm
  9680 gjWPgMJxFIOuTeucPgKYxjZ7r8jn7Q-uSFx76dbDcy4VwF4ZJpR1cBN7-eC11kcBHlxJ-L4TS8LU8w6j
  9700 qZUSY4IWGAEXsXQYF5IY6kgaJBn_9QPQ0bSMeJWFYg5qFZjqH1U12gtRJ-DSu21pjJAAx0CL6cipZua2
  9720 bEyvpkArqfE8EYrg7itNTVXxsVTSbepc9R2KXL884wLzhulVBzOIb3gW92XceGUGnu3WLKfNEW1DhbnM
  9740 oZb6RwS3_Y6RrrOprrVKs4t79l_CyPSOtFweBc5B_TLJGlvAWrpMSzaQQEFOzhF8x8U8ry1fTNxMueFp
  9760 cXlkH9_IALdDEap4SWdjPmbXpNvFaUPDN_CbwcS3pFvisOkq_H0idaaCpw9LrIBEl40nwZNoFLod0ZZv
  9780 gPFKQkZjATBcakYEEZK4AiMeD4mUOrf4gplTUmX5Km5e2I9_qrWIVW5KCDxaW3PpXjiuNju83C9w_jWe
  9800 keni4HaB1D740MH6Kmno-fqwOlK5FXSre759NUAPvG_upL3DvwpxWtR2fJ65OQTbabozUQLPDqS7QfuZ
  9820 EgHhvwdnupu4vWJVz76MjeP8TQdTQA0J2qDhj-nS9U1F-4r5VmEjCkTd2v_9qVOCPCIsYJsPfWzbLQ1h
  9840 BK8YCDK14kQ3BK96HwsIbWoBmwceNcK7TeoBglUQUpBHsXpQl7vnvXhWfY2y2lNWkJr6cqwJ1s2Cwh4a
  9860 -n6G9tWqOocOzLYSfteukjSBjpGiuewRmYwo99j7_QTYd9Mvj1aAm4Um8msf_NOvxauTlSalbh07QGE7
  9880 q5spbKSxsgNCkA29DcqwvSNKFc7WbjyIKzYoIF0WDsQQy1Be50lg97x7i9IgXrVgK3V3JLp-DNoJZwvg
  9900 i3vp_eemXFOBy1O-Bt80Q3xnNeFu096P286XDZpxdus5nVHhnMv-Pw1aZGfIvDHwOUQ5hQyUML4vJRRz
  9920 02rxgeZJLQaxv6WG6UT9K_fdyt85fjdGQmuDwetLevYYv7yU1CmiNfLC4JQElqXdtW9Zxt4vQLqaUeHZ
  9940 7GX2BeSLuAsCauy0n3VLv1oatdo1o-ApWHT_CXohV3SwfNiVBPCeQ2SuptdV5dlygVgBsLfCrM9GHCDq
  9960 -rr6Mrhthyd8vzelzwV_OJpCPqjiUMKQT5l3murJ-ZsPBILhS5ppsCHco2PYsU09g-DOuPcoUaRhulmw
  9980 klXsPLMg1ZOUesbGJFD2jiDLidSf3uZBMUIxFvfTmFOutGu3MPJFBUy6_dbtyB0hax3-xHt7SxwK_ePM
  10000 tR2S2WNPdAYdeU2ktk9Nn2Z09rq3UwtMttCF_L0mStRaSCHswUAK_eV_WC_s2GhgnbybVcftbiR4M1pL
  10020 jVGkFdvCS1wCCMPuIMVevPB_4LqN0pngVeDd9UD6lUe-lm0t0f5i5pN4y3wYe5viFdJDcXU37ORoFta7
  10040 mt6f2aQeCjxqpEDoz8CE6SolH7dXQ4TvDqxWAuOc8YuiUlhLRo9LIF02LxsEUyILkxGihwqRVOY963R1
  10060 th4f6TZ7o3c0wlrqA32QoN1y-p3xAK-4kXBVc6_l7h9aatHhcEcxAISiS6n3PQPBHcGlkLRsiN9ZWuRG
  10080 KSuQFRCjh3usxf_nsu5NrHL38c2-xvl0ifjVVYYD-lZGqgLt0Sdz6SzA5nSLp_zASwgPVGpxrRzJefB4
  10100 _Ehy3keIZ_0q-TXHgY-L0Qz76-Zf7_hniHUk320ruFdf7BgVnf4eQVEI-yC8Q4UGic1lI6lItYY9xOJd
  10120 EK0e7DCxgUqku_oIkiSDC3eneIcEEhAQqeUlCgAwtdhKWjHLpce0lasXiXq1crU_TWtvQaR0-NmpUSFi
  10140 nMqVIKhRvN8zI7lyqIoPelYZZYlcr6HExqGu9VHI6KVCRTKp6AoBJ8ajJ2ptOFrbCaJH-POIlG3F7QbU
  10160 0Jfmh_bT0IMDL_3Jc-GH7BjalVTicE9tjKOPLSoTwquxCWMFcPeTY3oZIaVA9TIPEnDzlmYc0SUX453k
  10180 VHK1Wz9dm99gaXF_nifOH79HTGCe7WnGffD20Ncx06e6hjCSJ34npOnpdJMgLPxUO6SD-G3fg_658f1d
  10200 RgaWGKv4wZt_9UgZaf9cd1OONMDncOg2wSF95kIMMk9nbepxKEWwNmPdMqseo4Ydh9wwiJvP5QTCd-lb
  10220 NoRl5OqiS_8r_LZSK-jzFsf0Hzh8nQgI-cN0qbSKXLz3jJBRTR2-9_8sDJ4O9VvMdZxMZxlAtRcBWYfh
  10240 RH0ZhEehh4rjosq8eI8xwdlK2nwEaq4Ve9eSYxW1nCBIPwjvphkWvR2_ReWdP4MBeVtQwTFEmRpwSauS
  10260 GRu7ZzaMqE9NL26AUZyTNbRo-kqnRbfMGKo37Xck7GwhaDpiwu05Vbeq9ArRVskLWaiF4doSPqW1PW1f
  10280 OwZwTlLGhWjrgkxiLFVAJQ3dcCWVWzJjguzKSO8_wO-dywC8nUpuyEKKn2un1Pre1R5VPQZWqgP814kF
  10300 1L7amExUtgauZP_HirKiuwG9Q4g1-MyzKBm3dMg7JlihWn8mTBhpvP9sFpFqew8O0zLxbKmzPna13aZR
  10320 -ig_oB_BDJQpuX7YJekOufBDaL22QhgiwykyQu1BQcVyvy15np44jOS_q8tHTaO_7RqW0Gd96c-lYmhn
  10340 uwJjzmI1_LaBqKw4IKqq3Iny4vCNMC9Wz68GJ3NJDWstLGDMFKdhGKd2_qd0UEmQW9ay1Hilg2U2wxpi
  10360 l_bQezmmjOJmTLcA8tzeE4gcixY7w3gQWSlzAuK7hiS866Bg6e7wtQboSuQXA_7jyBxviKsry_mNXlqF
  10380 662yzNyWpmN6Yph3AKsjQddWhX2L8OXsv1uqowG4z_UUxipUVEAn7r1XXshE2LtFRTvfTMcqpbd7xu9S
  10400 T440RYkMfSddJp2JP0T2gYiTp1-IByqMUk3H9nnqSnq1I4LpZv6FTUvioUvM45ia8-ii-7-QgzWS574z
  10420 rt45pIxJiGBhTmMlUrzPLNB1xhmAH3V4dXnXCOZqy1jexJtmrSbIalEjq-JQqLsmuoJHks9OY4FKDuKW
  10440 EaL7KgJRHIIYcWx1VrRFlBAhWugWCAbJxYoDVCk14UC3IHXGHdxBuKxDfroeRCE-pqp4Pe6Is4AbLdCH
  10460 _1eh8BZFNMDRecu8X5r8IUjabxRV-9B7Gsy47nCkY-sVpXanyMAV9vQP9M_rouuMnRHc1qjJSvCVxzvY
  10480 QTGIIOj4xjSIWM2p_tRkL9Eo7FwaXuosc3dGklvR4N-DhpXzNZvfNHFH4cdfs1L1057QlOxCpR50SwCd
  10500 sKeQUCH2NWv1KA1z2ISzAMB5-cmILg19_cVz0wsI_WAM52OJcWDNx1ZFD4xaOPZOQW0XKuBWcMpGJP5z
  10520 pBV8lk9rmujyA7E9KZ1ZFI5a88JPwitU9vgj-cjilDlJVcEZuqZ8J6vB36C1QyeYrkm8Xs38G2eWpsbM
  10540 tx8hgzs8KulcjsI31Akb7iFTZzF8zSoDW5BwsbaT7RkdywpGO2KWAJBlwhE-LA3gOGwlHb0iJoMlC1p8
  10560 D2Vu9e6o9LJm9YIlgmv7OQ9aHbGaW0mHG4y279BrI5U_i7-pyVB0Ktgask3V8grRt8Ice_Bc9e4jzFfY
  10580 l6G0BcZyBzw5hWGzYhT8e84Ou0Vzq_nJdY70Q_S4zfAVDo1OppqrPLYbP3GdNfpmoem7ELLuuA4S-nfO
  10600 TLgKNfTU9VEnaYn6Sj-wrE4nn7Sztun3aDx7UBjch4iRZVhbmmqYOmJqKDq0FMKTdx0VbekebyLQ02b6
  10620 p9sYwJDCM2rpT64jXYbetFSOIIANTFUPsEWv9eCveDDsFaad4hfkqU4RBN05XdpyE2FtErA3p5lFqT_M
  10640 wXhxokdMUBgKrlOgik6AAWxxNBk6pKWXFd4utcZTCCcIW7ZsW7IcOvQdiNoloKMU83iXMYXxR33Zo7JZ
  10660 8Il0-Qj7-ow5Qq7MVP09TpO3drnbERshsQ9M8SlcgL3h6MVtzc9E-QT0Uc9EtDbxvl6iui1mf6kbgif5
  10680 N2BjXuOJIgv6zBeLsJeiiY64h9shmdYsxRHAjO7YCos0Ez9Kkv6aRFqN-bKWdCd7QPnD8kYmsZCj9bps
  10700 w4uYVOoTmrRyn-dL0TdZGiQLhtNaIAtWBMRyAC9sIurD9Qm8BGf98bhVXqkynEpdsFshGMOx-y3qcBAn
  10720 0mzlnNCT2ImYNnED8160kWtJjt8fML4ocTe1_ctdpn6_5vnd4NFm3nLEwi7xePbvAbEJ0K7jqYjcaabW
  10740 09tko3HvNO8PgUFG71zz_utfeWH-Vem1DjDPEXVmueiw7xq0AMG0scHI6T_LhEuL9Z-ws1e1TAZao-hh
  10760 bcOUptd0vNADRrlV40RvCmMG315f6q-GrFc50DcWx8vtPZVrDDcP_DFnd0N5r4FnC0i2qX1muIBglwF5
  10780 NpuMfA7dfMC2nJtPZKSvAFUak_y5NERE-d9udj2ixMt440yes4P8ZPmXBinq44xL3oj39h5XjNhyy6az
  10800 QkRXd4i24y0x2BRvXnjD1J0fClXKeqhw0nonxAKEa1rMoJo7MPEI-PGk3Fg7C9JCrK-2j_8Xc-i77qjV
  10820 pI8ujWE2gNTWWli1IPabzl6QgwH2c0iWBQMPzALvSMYaKbY3LiWQY4_AWmW62Dv3g2YJXLDPN2fCjbs8
  10840 ka4Wai2vHu0kYBWqquFhKCXDJFTEq8Z32HH6g7fyhiXsCbkeJS8rBoQJIaQ5lEsWxME0-19hHrIpfBdI
  10860 grTGTnqNf81VXcZK_3QqF0yRoFwANB7jF4pfw3UzMHd24PzvMiq6hCxji0sRwG9wY_1AfmRcItkU66MR
  10880 6zyaFkuAAe9lTleosDzGvEk80gDpN0QQMnMNGRbFBmorLBdw0EX38m5vt7tTrr1RLJ7i3Rpy6Gvu48j8
  10900 GMiziDLfS1xXodLCwg8e8qC59a9K6QMyNczxsyncICBMR5kiIvS9X1XR18nVpdTJMmBPwQiePD05F3P1
  10920 lHQgopEWPytGUm3Dq4LwAqfzdY19jVXoP5xWv9TxomBI6WCKpcf7SS1GsBs3oBNYvyYhFHXOvaq5Xbcm
  10940 Yl-s3TvirWaXm2YftTCqjZCHKymxX-nWL4qncoo0ou463Gi425vuj7VZ4ut3E7T73Guk_-OvDazSJny0
  10960 ur8HuY0tYo4-x0guJ85XeHZBhz0Hbxm-T3YpEN53F4Jjec-fKQArFJgeWntHgUuSzhcKdZ0OuVxZHISL
  10980 R6-E616mCOg6j3Lo_zcTvzIIy5n6GmHaK4uf3uoFhXayfZkH74u3tUzpdgK12nqjHezS_xfBj_Iz1eco
  11000 V9_GNfprdbdn8bdMiFnMza6KXqSAEPEP2IIYvQJiU-SZXmPT4d6nO3qaO1WZKgZ2Yx8s573_YPrsyXIR
  11020 GHeXPIjmMSMD35hHXOsHoWUt6IGWYmcMzeEz38oDGugJIUvvjHn2ptlVtOCbHRb9zTwwmI4sznvQ1mPT
  11040 a7EyZh8GFE5uKYv0nGD7asw7T7GkLP-m6cc4DwDkSFBO6qA7--fionrLjZKu5-laVrRPfOGJFx4biJU2
  11060 pzSmkncZFaGMqEVBL_2MnVKXBo1A4d2mbvA4kVl0G5GuehJN69CPbba-na8LSFI68bMDMXNGEQem1IgW
  11080 nZhJOLUlaup65uesA10lWdCCb0WF_NN-S6eYWvR02B6pJs42HR-kHhoUwu7xqaxKptBd7kMc9-hTIwSs
  11100 HJT_bw0LRNIKol1D9QHDo0a2Xi0M7NHKH6dtupxrc4DN9RuLun2w033dCPiF5or2n9_GoFYk5wzHsM16
  11120 hOEZyaqoHo-qlpuhMsk9GoGBnPr-KsxLfQ4HGRnbtYa0xO5xK7-cVDHo9BslwapDcSjXiTbeihnpajKt
  11140 Wmn3zr40HijPCrek8-9qTAb2dRu7P-pLjdbu1K5zk17Odp4GBwSSuc78juHrWRmpVpOGGvlJrKery-vD
  11160 eS_mi8wPKoptJE1wjKZY_YuI4_z4wOmZuB69_xB2e7Euta2zzKcrR_4HnSYvvWZ20wLQWW4p9Hk4AyV1
  11180 td_nA4mAfPy4piqTkLDuuWRhgC5nIr8IhRHIDjBDS06wiTXR7TknOSh13dw63OiaAJJS_M_GxKhFuuNG
  11200 4PrkwsDeoTHrYLzgf8lw0KAwGs9jI2r5fuL2uNfm2biouvLSAhqifBPCrgg7aAI-l6IF9ugQ9CKR_8nO
  11220 spP9siaJNH67o7Hylg6ti1l63Q9BCk-u528BCGow_ZdK_Auo9hFvtHoCF7OMpdMZsDFe2Ak4OF0_n0Fo
  11240 wsr2Hq2ykbG-wW15qeuMpqLqTdLQpqRjKHVSw32CUVLJuYrO_IF9aAE87kY92fNNlvlqMbZdNVytGlyT
  11260 UkVltCLQZr5DkEsn4M5Ib147Bnc9TaBvJ2EqG1iw5qg0MHM7k1I0Y3Os-Dj2DcpnwUErLOcSXJtLfpp-
  11280 a0Tyg1Gey5EQBNeQBQFqqPOX6tf72I8lQnW89VSkok30BJ9YbHhBXjUVRT6imxM6Y_s9WqgvdOmlhM3e
  11300 -aLRC4YLTt7m8SBVzO7_LVkGmlso-fizwmGiyq-qgguYQhmanvIddAOL0tJ4EAnv9EBvW_hNu3_yrJNM
  11320 plDqO7gv77z__lyL436_0TDT8UglzHHkDnwR-PdVQUw8t4QZMzXmxwPR0OoL8PWqlc1blbe_bOrBxk_n
  11340 R6nxQbhHwm8sMYgC4nOmxMlbQAop3Ch5hkxQusOw1pcb_YX443imCZJTQ_0qTh-GjFEajCIKpDJgORMi
  11360 NQOoJ6osP0ZG4CbwQDg_sMJRDTCatFZt7TSTR2ji66NLrLiG9Rle4pyIabfc9L5geYfxeKtKC2CHa55f
  11380 7KyUgpZy3qGc-x9YKTLRz0POC_vUT2z_2FQju0gD3nxuQpCm08oTckOBCyuTlGoHjc2SpGJ4O9s2JmyM
  11400 ajI9pcbm25gpwC1_1ybpxteFSLUsfHHcYRw3YfuggaWQewJlUlwglbY0k3ytxeXoopFXYqtnXXGNwwLd
  11420 j-KeJ8QbHPStnLgtZad2qxnxv3Uwn6zXqvNevx3iI4XEoqSISBWrGPaRE7rjVK_13He6hW4LdCHqXWlv
  11440 IP4C4g6MpirFZsTDLoEX_6qnyJa9WdtBwknumQigETNLhsdH1N3hKTGkUOCN1J3HjSYaPs4ylb72l7ic
  11460 Cc5Q29HHDtcImDX9C-OU7i3JP0YLyRMbJAc3vtPgC9qRlfeuBfJBsoNSq_19sPFbrMQzeXAmrXumlCWW
  11480 xSDleWdEY0T50uQMoKZFr__id25OAYFufaVe_3kPjWeKOzfOtMZ8UtzFF4LxTuzXfTt-VS9BaGp76qrG
  11500 E_ZmSeRlAgYG8ZpweBu_DEmi5LVO_0sJP6IZgZKYa3hGpTMk1ADxK9TFYmY_6ixI0npdrT-OPlVQZqAR
  11520 DD4vukByIjKM37uoO9kMBSzLfTHnFp80zecC3rhGulnF6tPPFnc6Y4cjtQ6yPbdpWIZhvekc1LGz7LAk
  11540 8uGYL8SmIqVyhbnN5unA7Ffw_6_BsiVcz0m8whjOB6gEoaci4RJ7ZX_FWR2B6w86LQqJ7uahJaW2Ezxn
  11560 3A6gm_QXsFp6gAQuL50xT68ZG8PN8vDaONCoOQ4jiGCLRdn1BlwM9irpP4HikCL_48i-ZAC8e7Up8KC_
  11580 jQcsfKVIBAa-kixavCXhQQmTWIdDR5HFt2Xmgq4iX0g0iMQKbh7OscxevzwaN8xX9vWMwXlDm0U4REnK
  11600 bZQJl0AL1eSG21pJI-0Ypgm6Jvq3CMmFYkKgQOTN0sXVsjW7YN1CqZivWgEOYtX07XFP3sqA5KqOL6US
  11620 6nh1DnT4A1WrekLrNeMjm0fPghZMBrFoV4wMGoRgN0oFI2v5y0HmKkAWzlrQKolylQqwCcHd6elppS_p
  11640 uctONY9zAd9pkajszAs9eHrigo4Tz27_ztv9tiiBLSuvkMsFEONIkUXv0mezpAJzsAP8lPdAxSt9gp0d
  11660 oXmPVH-XSUDj4U7ijvnEg56tbJ6DmkNjYe0cSGP4cyhAa3ymRDlSyGG5E7bx3mZAko8e9ZgDrX6Z8_e4
  11680 6vH71-1m1e-M-hVyQUzTOZxFlF5y0vbdpgjZF-4KoNJfHJqKPhpfofwJ42rx6zFisxSRKv09qIOOJb_f
  11700 DHZioQSpuguCwpf5gsyeQI1ZcWSMqQizW-WNMImHPbhRE6fMDUZeYxynx4CBb5Ebn_SQDDGDh3W97_Sa
  11720 N9aK8Wy1XJ2NYBdiXgKqfIYw3ZVk9MAOHd85yAC-Na_POUP0vBZ19C0HRlz4oImqyoqy-pTHZCMt88wI
  11740 ETOH6sVj6i8uVcBwCI7UtUz-vpSxlujfNTALHaI8AsrGVoOUkSj4RYKfYOIQKzxrhJXmCKlioyJzf--X
  11760 StTH92bJW0lZrOd87ROr2QnYGv2Bsvop5XIdpbhlF3WlGOCgHIBlwKOVk1SzYnwzYVzcyOb2z0pi7pkr
  11780 WefBQIfBQ3dRdQuSoizcCFmZSMO1P2-n74aEGaPX23W-3WVzgVQGvhEmFu740zPo-oAUaEpHZHqud6nP
  11800 Agszr4ZIiGynUTpCjTbUbjNCnszEoZTSpcCWWAhUscXb6363PbvIEIG32dPw1Eo5ugAD_3BihrsZKIeO
  11820 tMOLugQkjNUBO8TMoIqMOAgLEe6XKcuGpDSwLvFH-9cVzIjoizsOFAzmdWgDBJDfwfhtW0xGnJlPVk3B
  11840 GbfXmNN8zrG07ldREkWpBVsGcTrGT_oPbZXsgNh8hBAVN4Bm6eJdhN5Jt-s95nM7_M6EUtT8yNP002Ou
  11860 -nc1o37765zJmAYF52P3yYKqHjIK2fdSi-bob3qTQru5w_KBrNZ9Xat3PY8wcF9ziQ5BkxxhdmDQySVn
  11880 AN475mKXlTtRWPjpzzQhRVmNjZurqWJqfAsGGMGDXWyRYAVKs_fYDsEeMF1rD5n_HRNeu1vB4ZyGiXkx
  11900 ktsmPf_V7yqrdkJSbpPI8SSiA2ilcYa47yCdyhfhfHg8j2-EpdZvaB5PSaLiwE2GWCWY0f6jvYjKPaBl
  11920 jD1rXBB3WgI7hJqsvd3I7rUn6Om6JNlZXaDuLMaOPK4TPdRPTW8ZdzUeYZIB29QzsfB6rTvJvuf2xLUy
  11940 Yy_TCAfEAbDpLHzA-c6RinxxNY7IDFlBH86I1Qz7riVUhULbu5g8oBVOENZEncyhFC8YNrL7If4wUqEJ
  11960 ZXS1mhkQURNfFP1LYmS3_PtUryWEsbSJmn89CrvwFoTZWNmWmEiqiVRF96R_-0LA2L4Y2C3_B01ocGF9
  11980 YEvVKrU_2MuHW1hHieHhuCA4YvmvT_t8P-uZpb6T4-u6mD1jLpQpwkeY832RnfuHgRixY_LIqvNqSZ8d
  12000 fYhr6YzOolYoPlkya65nVn-w267Kmc0QwshZ3kEXEF9gfkCuq9QOupF0AI6UKD8qmmDtC1PXPMjSABr2
  12020 iXEjbOsS4GN7h0befHKlBU7zDY8MVAiC2rbqgy1nVQD78zgBq1JI9qFz_XOkKbH650jkMMJkHPPTM0TS
  12040 iT4ITRJbgXjOht-fWccPizJfUziqigFH7wOqEJ6IKCnjTfmMCKS3s5RtMDFiVMYJlYeAWwj_wpGIryTJ
  12060 u6t_4n9MntVhxhC_oFW734jj6qJ4jYjHt-tkqqn7xABz77CFx5pN-p_3Xt5Jcr8uV9BRW7kL_SKGclqr
  12080 rkbsdo1UJjjrIEA6PEn2rG6vyObOm7m8I5f1h-TZ3ayCQrq8KkBWaqwh2WW3_sD3w7BiOMd45e0qPmg8
  12100 9gFt7FyVLMbfS1pmpzDucilaZiHo4a1yDaAG40CTEvEjR8hTEZJYuQuNgMkWtk1vkVPg5-TX7iXGyqoj
  12120 N-u4c6IKcYN3yQ7RhmdJBSX5fu-J2vdohzFzZXghPMHV3ZCE2TccsFv5MU6F5e9J72LyHx3zNrt8tju9
  12140 kDfiBJUKNImJVqP7RvwDchsN_EV-sVXSDyVyFZf5M494g-rilOCnB55S4d86k59HxZ_CLAz9A-VQ4oXI
  12160 IKIkL1G42vNjWIb0i65XXRvQJiDOQwrqsMq8blwWwwDGq-jelEVYBkT_HgBartQvQI10nV4sHy0feMvd
  12180 qhOuAtUcRUfHTn2EVyysSfZuTgDfI4-yUUPDZXYRKwGgXgahk3iXYo05K6O8OQtDvJZTJc88UFSN-uG_
  12200 6WoZx1pURJrJsq8sip-6_I1bqTqPAYYGaQeAZ_IJz_F0FpwFhL7Rir4cgsu1cLdO9Wv4vFgmg1jSGafT
  12220 h_zmSCphSyn4T1a9zAFrpxP92e0y1uAs1iYIaIb8JjIZwRvnyEGz60ftTZuzf6b_I0PBs1s5yEgZE5Ly
  12240 kfSxvvTwDNy-97b7fwiLIrWnqlfxVVjf18g6VhsWuQB5gRBT17KdYxCT-e9f4Rt6vBd1Su-pL9waitzQ
  12260 WWoL9Il3rcZyknSmuKP9GT69Fbq0pvq0LGySBqvvX5_4aMqLenF0oA5QI0fy4BhY1gaxeDTPX5C6nkm_
  12280 6Ft0Q3UtEx-oU9W4bl-Y-LZR73ozwKvQQjM1ddFBXQhqCNdSmwpJjArhwGPfyQDtOm_M6WfJlJb5_LGi
  12300 h-SYLOTyil0oqzBtULFxq8Vmm2FyyTNpYmpnBg5YIe3LQI9pCKK8tSqg4-9_2TY2tseeiCXpAhZ83C9p
  12320 PMaVfc409grtAVBj4DfY74AsAlf8tN08RBJEVYM-tC6_Jrmw4KjGed1wwwMaQ019rSLyBUB0YAD5F_O4
  12340 AHgnfawPBgI88ISmKLV5HRI6vwNZKZXOFnV4AitFppwW7GI-ZJW4dwqFjEF7yQ9R4Lvw8Wclv8DjnNqq
  12360 XFMhisZmqbNYN-LzwYg7ppQ43wnOGh6XR-hFXhGg817LRKhE6SVtPSWJNdgKXm1VrADe1RcAYAFNDMaN
  12380 x05dAkmlcrWPnEFJZXCNn-UzAZW-XhVrsSa2zIx_20MNWPEsBvanaYAnuasUuCQPPkCW-6uXPoDK8u6y
  12400 omIml4v4HvSigCWzYN0FhGQSWDSbkO9GM6e2HUzqm6iSo-oxGufi7kA_dF_kDhV_31sisWJ-aDhj-FCN
  12420 -ObCTzqaFKGjllMPle3Swysxuqis7EkyvNhdrH5AkM0T0QzTftKdHJhkDc42iIn1T2iWDhXFXrCYmdxL
  12440 KmhFjHynzxHPtlbirGHsnAXc58lhICWcEIa4vUfBeogP8gs1Aoj2m8R_Nddey6kaaTmutR_9a0WGQTsS
  12460 -g_z8v3kvQXJtsk8xPD54KOLpznunO1ak6tm4Ld9ykTSkO18EPI7FhYoCA5GVGXHTEu2QL9FpD3p_iJn
  12480 aB9mHR0y9y4YvsYGQxivpQKE8NeyiJg_jUy1lNppVMlAFzCK5BIOM9lMrPj4uj16dcB85HYMyIBGY_FP
  12500 JKogpgeyW95Q7tBayZCtVsZeuWzDOgd1T29wiNLrUKKWpG0brgJUxI_-7epMKGCjfZeyOT4BLP_u0Lk2
  12520 KG9HXIT6C_4rnwJkVfIN_PepXVaOiBH_5i64nnIwtwITIQZ9sDva_zseNhaBr8spElTQ9JY7iR4R7XU1
  12540 OE6twoVdn6Ab26imN2SRgpql1mwh6X4_KR-1s5SO-qAn8-8qTNHM_1KlNysz9hcI5wd8FkkBreBuBMfY
  12560 u5NPBxF9OO8dKKzcWMCzDpLEu9LYlDjVPGh1AcKV_1CbhZ_RZFkA6i2OSpVRaM-UotjeclKUglb6jzMi
  12580 Mai_yinhQdm-7qRa7PpSDqXm_FtPRzuPWAin4jZQYBjZdjX9iV9yDeu8qUUfrCVjD1Uv5qmitXziGvN-
  12600 C0BTiRwRdf2Mjzi46cJKK3CbOMu5DaqrXuai70bspyWdhFYLrOKKafeqYFwcB1rUUPbflOPSOlU9BfCd
  12620 TMLtGO7C5cYIXCN1O2J2ZSvpDXGrEjFVE0A8YMTmdtUrTuZXdJwBSJEL6guDBaJ8VaOWx7kBAQctxavp
  12640 IgIhrFfCoT2QQElIbCBwV_P9urHbFeoeY_t8VOVNKmKv7y-9ci0a4-etiFv-9iAPgoY0oMlwSSIBQ80M
  12660 qX7rU0fDXealVM3Buf9OB4ke_ta8VSqEz-Ue7JAMoSvqtLTML-m-Ltcls2kxn2SzTkBNJeWZLgbLV7C2
  12680 DwEySBI5s65fzDbKW_BoSLxTfgI0UT4nZjyTou8szAd-FTam8aEOPXTyUw9uX_sk4KWTV4XIDxPLMYBF
  12700 -DCiikrZf8IcjpXx9HRnI1Ym7kElKeF7gr_eEoNfM_SrsrdpvsnQAzmZwiXPLteUEU_Z222cvRNf0khx
  12720 NfLQ7kcJ6u0OTaq_X9PQmAg-E1nwghm_8vcpF2anV8no7JZkMhdmtgxj0WDuXny7QKsA_tXT0yObYqcf
  12740 nlf9Y4vg44wnyFE7ekfAbLJEgYAqIT5SY65Wroa2DYBJs7RH79Zhl6OwqN37pvRO2pjgIfGXfqBT0_8n
  12760 oSx7QgeUjyUupUahmXIgSufjTlaKIfUzaNodPnES_wuawFTDSe1lm3ZPqLD8Cod5g3t7thd1zVxhxhgx
  12780 XOeMR9pXLPBgagW4Mh9PjUwUx-zMeXfYmK9vJFLpJ7sdTHeZOC1J81xJMnygbPOjliEEJQ0rToNWaMNV
  12800 AerFH3zWZCrizWIo4mfBvpiLJ2x1zZYfF-X-RXNGAcD7PuxSnviwrbF_udPwK55vqmqeCAqVtXL9HtUx
  12820 Wpq7dFErzZ17tn8LLZs9VEwtIKkeel_gLYpPD_SDl7mCZRc4kRATFprHSgg0br9iM69TZIIabyZKG39d
  12840 yHnJWknwtI1Dgkh45jcmWFSYPpCpnjkxkr_8_jds4WGBby9F7Lajyz6labp1xzXW8okTF8bNYaY_8KEa
  12860 Dc439o9CbL362oNMn6ctLODOnBOvqU6dTklCYsvwwaTnzkmoRAKRl9NW-fUFqgcjajM3BsCb-JddE3XL
  12880 yioyh9gxMUhj6h-7u0Wob-XoJYtCyKzdMPV6Z6xLaLE4MksW37Ypg4IWkS1QReJCGE9ebqYXYOAOZP5D
  12900 qkc7J0qnXDdGN13EuKva4GRs7OWDqxYZo57opMHIDMlxnUxhZgzQB7UCYMhakDnDcgRDgDP9oP56W9y7
  12920 87F1SHv1hKsk0UwT3eK-HMIwYC1ofI564lH_ixV6X3B-Jt9fpyM1TrXSoTROOU7x6jFJsSxnWwb3329q
  12940 CHRX_fUOqbo5WPlgq4n4S4ZXyf6ETtYUckJX6OlOp5YGHAtA9e1QUva1QN64eCkye4T8CVPFa8_NGtzx
  12960 lfnjbO6wjOG2smZCaIMrbY6SqlJzQEi1eeixVHHTOf2ILmyzMkZZtka5RsXiTGNHcXy-7H-r4-usQdoo
  12980 LRm-x8lWgttv_oXylsxQr8GmodEZEcXe7N2T8fKQB_kaWIE_15nSitRcSg7LTlVxXLIN4HOOH6xLnxvW
  13000 D8FhiqyCS-s-KvHbHob24xz3mcCq6PON5sQH4-BFBwPvFAkcVPik_cs3qrgznoSCgQwmrSOJ7pBPayEQ
  13020 sDX3d6a6ZVVj_3amlvijoip0Dm83JmgteR0xotXVvN2ZDwcj3VIDHodT344MExicw2gLxmaZ9_JVqcgL
  13040 PAfBWBuOOMiww4CAIaW0GqF_HcLgUzxRHL2-gYpmEB0DzXpMmQQYuAMvKHdiFpN7QSg2t7krU4PhmdeZ
  13060 XC0DNQqbYwF8cdby7KZ67xHRZ4ZG0mj_SA71t4O5m9FmAc_2feF-CUcYsI6IzcynuKeFDFYlEn65L7ZD
  13080 cTJQpISMMiMKRQVfNhafJ-81v5EcJdMUu5sCBiSnQqRebs5i7ppMEDTIZ2xK9OwJhl-COTDoNP8fWmU5
  13100 1kqUQNxvrw24TnCKtFKUWUbc-TigvEI8NkqXvUANYDefuzt0Is8LnB9yooS2XO1u6JhXUhnNCBmPyOFf
  13120 2VizsEl-d_-B39qqeYeXq530BzLJWiw8Siib6LOOoPX4Czq43zZwtFJsVv5hiCghC85mH9ovxTq0e3Tx
  13140 W64qwRlW_UTktCtbietN5lqscfr9GQ5btD16UMTPy8Fjutr1uEiVfMDhLcVQQbmqliDWW97ZgCg795K4
  13160 -gLOEPpPlkXqAo41LmWaZcjY6iUwrbwhJVHNnypYeNBT80WpS-9NVcvgjWQWWvR38mCHHOM18nE38VRr
  13180 aMUw2lai45F59Na-NJ8FyBI_pq6NeVmg5psLsTFi1ND4k0wVLYOflOar1izk0L1cgAxN4XxdVX74qgEu
  13200 5BfRBaWRb80DNV1K_fM-AEaqWvxJWu9a-Mam0XdnuL6uYQ-I1nF7RZ9P32q3X4BUBxZpY3RbFZ-NTqq8
  13220 5YkiFWgtxFokd_7sCVOhfwIIe0WM6cNxwXc59kePmGzcBJc0w2G7ZiCq97Km7-Q0r-CguHAqouUug4pb
  13240 LqMWpfBGZBWZApfjv7vx9JslvGa7XWg_49t8XTyxH3PSmKIDS3uobp4nlu6bmId1DtZv_1oIqCwsr5jT
  13260 QgbWZDzWcgFdL7F-L3q-SrLC6L47oBha_7eJvG5RDdesQ7YPIT7-Vr34zNAhYkU-hw0sPJAF1bGVIZ_t
  13280 Zdb-xTBWiN2HVDRYnd3n9GLAraktyLuyoq1FBLrSJXmuC0piT6VkONTWEK8kK7lXv5tTR4EGO465Z-1v
  13300 ArngO2tA45ewXfEDsq0csTxEWaCfGlwnO3jWxUmw84n-Jq1G1FmcO3nF07iOR9ewZ2dZ95Q2C9bDL0pj
  13320 Hw03J7Mi7kB2VBldHAOrnjTrAN2Vy8wvgQisaxiBy183lxeVUyfIksxLmNnkOH_xAnWqwxw0dRL9jeF0
  13340 YQbqZfA65-c3nIp53KdJ9BUH5P5CCwFaAShmrvp7G2daJsVj9O4oixtpTSmDRUSVyMOJ_eW-OCUOIqQW
  13360 ph3IxMCxqUJ5AX4tVG8fPTQVfj_1IkI_0Io-n5s2uAjuDLZYE5WBMRun3EDzY3NrJW9C4q0e68gQZ3m5
  13380 FYtmxXQnFFJRbZhpQFua8-rqBnLn2dFeWB8X-ApnvI8tpst1DhrBQlzP_aWFwy--6mWWqR9xK01ZcWtP
  13400 fIZ8E6vvrAQXf9ceNNwP5dP7kY9l_a7RMrROMweenOzi_JH2Q13D0A3UBb5zlYPgdr1Y5mxWqsuR9piM
  13420 xfQAjy8R07khaTrc8zEp9xBtV2eYdORDKg1Bgpu1rnuRDwWJWFUARIBF-yzNhPD2GrdcWh2c2I4PE1Q5
  13440 ZQ-wXrVTny3GJ1PY_mknvOEluKRdPQlphvzMLryl30IkbxK0cq88D1HnTvaE4Ir6yfywZ0f5ZNHqZC6f
  13460 1fix0nR0jgvK7_Hi2BsboDkkqHgy56Og0ZRhwj_V67DEt1-UCit1u0syfl3r8RWE_YEle9LGWZVjmTq9
  13480 K3Db9TpRgwmuE29NRVPjcMOoPx4VC2hxgYC2KYrY6LuEXk1ts0HJlJaJPJKMFXe-fnm7-SfOTYydv6YO
  13500 6L0QEfbfpjH5hJVwzuaW50hTjTY4crkSEgvWw_FwPCAWvF4TXYV-r3eSbp7X5f2eGGdR46HPgcmar-AQ
  13520 Vl0unkCP_dslfxi3kQF9xtnw9gljG0LXwxIt4abMbydX2xLEHl012WCbCKsbAHppjtxImQ1oFJM_4Pk1
  13540 YccmYaBvDf1ofc8PXV09Ys83_2a7gZ0R-mH-y2MblSeDiqiaJ_pLto9Vs5lISDCAYFLzuEqVCUXrLuv_
  13560 -Ue2vNNuYIYqjTCUv359KapfhP_2EnFK2sy2ayP5AyqBKgT50iTLcRm0B6zyBrxxPpJ38g9r7bGqMgkf
  13580 gnu3LvsuuTPy7UhIdWlnOHd1fvTIYYd0XErWC3O1WifhzRdZnZirhE8iq3KtU7FWLkbC7QjvranNUd_p
  13600 5b0Q5DsrU5tm4lO5BeeSdYFwrXbXNLw5To18Atl5mcn24v-kJkqkVM7A_wknDnNs9h7YwvvyqzS39cnp
  13620 C5vrHk-7Eko4sxZcpMjDLKaVGGzyg9tnBKdIBRdg2tZgYEXAC0NVfRaqp7mfCzpzkEh27mnrsVDS_nSk
  13640 pEcxv9aKvk0A-bq4rdKY4eGYQ7fIXg2Vm3TA5B3el-zNPuydY59_ixpFkOb19XfIYn_n3jB7e4WLq1WE
  13660 BijYjAs_SVqjp3_nUVsA8uCobmC8I9G7BAqNHgU03zwI8QGMbQJfBZRaYdEpBgB3FU-WszPQADQu4206
  13680 XfP73GDyokI-cTXAUPuPRKH97gLtmDnF-pbNiSwkPEw8KP2_Q9ckh88e-HzuB9uF3Px4-a0HAL0g8Tdl
  13700 unG3t2Ab9Y5BNw7sYEmJgrPu76VqweAAZ153HOt-W7HlgnA2kBBYY9XwIBPOOP126Gsj0iZ-5lc9qd-4
  13720 LvGmdSUWRCSjjJyfnoI3vBPX4K_-5OAQxrPfDd2I5V6MLE8KsfIFVTpTjOAnLVtJj1XiGCyf9UZ_VDFX
  13740 nIo9arGYwdCYWSH7UsXAVkeeGFg3IoA1euPJrWqiJvY_GNlsyVM4vNNVHf7UgJ6xGXiABsrtvBP02Rnv
  13760 10AHPhG-UyPepjz3f_aJqm6wDTJBrx7UUNSYCiGKfBnoHbj1yZTN4x2zLCFK-JIwZtLcipqbpkT6vjEP
  13780 fRbtvmX8B8z7CBhwCJPQTa1CWgIpA0n5ZbtlWcFfoZcGA8BPJIf_H3Tj7KDk962BCf_trYqxdB8eLwNE
  13800 gMGA10oZXpL52KkOo-IDw3PEhR3AJxOY97XOApIZ1G8YQFbHdXmrY37m2QxzEa_4LeI-4MaP-PlZwrDw
  13820 3G6TgJuG9b6_LkntSAI-u9nTSIhvA1KFdC6bodzuXmJbd532Ke2sszgeqr9VxzYZfUwuVHen36pNKG2m
  13840 e-x8idVReYZoN3MnAJ0W_gub-rh923ff6oiQcTPs3L1xCDqMRl3hxRwBh37ad4n0IM9YKoMqDa2lGNdO
  13860 dOyR4lRlE4HqJ1luSfJk4TEQ_sByhVycZln99A0TRmPGLfvcc2QzoTwuT5i0rVia1qkxUKinatqsaTYN
  13880 3uzZY2z7kZtNU96jNI0TQagX0CTBJzuqXtUPlMqDssuDjQOxLV4XeFi9W2PE7t0CcyRoHvX6eBiOdcWU
  13900 AbhDRYS_0cZDj0TKdw5qeufUw_bPICNYNUprYXZLvfEILKM6FJLYmFIN2OE6cg96kavAscIHChuZioWq
  13920 wXwzVfdctMKD4TQcmOk5nVAx9qaAJtIvza4R7oc2yiJS7gBPymqgPL0i96Po4kjpo5xgVBipfDUeQ4ig
  13940 2P2izJjzPXUrs-TybWU7_fBsCOwsKck7aaNFtIyHhzylCE0QS2kCe2oQNkMB4xqPgggPjsVCmxxB-f8J
  13960 SZQbVW7k7Pptq37dj7ZOvKDGKW-UuUFZ6nl9bUwZ86KFTPlhvGkcguKPbTkcNjEPbXkKXdXE-Y07TWcu
  13980 8-b4kUYBaaMXOeCuTDkw0XaojqUq-KZvafwUl9H7FaP3m_NRdQWH1q0ViOLtJn9tTIVUnG7387NTWriH
  14000 cL5EZCuOWUtG8C4jga5AXeqSNz3m79lZNOYoIOsc_2UxKAvut9v5Ahu7xBx7UmXMf1oElrzwuY0xzKOS
  14020 zk58hdYFv_U3rbIdIXClCd4K-j9LRycDhHKisXcUSdUPkD57mo8Rbrw4KtBvLgveGjz86LbtKvIj3PBe
  14040 ZiPp6xHnw1zHYZCJ4S2-vqkP4sVaGMAkaXHHR4VjJsEjfKZ2W9Asg3tm-wI3Z8PGVOm56t6aaNXyz7DK
  14060 7O0l9qZd0Ln2wyfe3iXhsKpC8nzJZyh9PMPZnzCMLb1LMBRzXEHJQm0uAG462mkCyf24QwqnLKoHQUmb
  14080 Fv0-uML0G8_dZO7R91m5uM8RT4-7J44SuO1EkPkse-M5hSEHhvzZZ9w0ldqXtr5fXSsJ0RtxjCEm0nlb
  14100 5Bu4AyKMICBnFU4PpzGtxEZ_cYk9DvW9gafAIWSXLKXehRcSz82IGll0rzLzD-BeH8LSmPf_B6zWamul
  14120 89U4M0Ih4tW3Cuy2dLf0vlV4I479g8YDzghMuvcoJ_3nELA0K6KnM5FTjf209SmHKOnBdIahuGr8RAbf
  14140 TbCEZDbBq2chBFk-nObqV_gHbucQq5T8eoQQaz3vuC9PQTAVFmK8it2xqnxbVU1cCeGXcI4MvsYYVrwT
  14160 _iU4ZRcVYMiaV9Sl2kgOxpjDpw0G-Hw8We31PYKb2HNCEqrlfcdI-eSi2xGt2Ljredlph_uaEBK7QpH1
  14180 ZINlGQdaeE-0Luet0fjIBmwysHOqsEnKAOyjUhEhXIbD9U8v_ogB1TZGGHt0APl95dDHMgiZVvQPivg4
  14200 X0DR8_Jwv4ZXmXeVHuGeahW8vhJpRGOklfpKbBeuc_oJ9_896SpC9en_59ynwhm8AsYSTzV02zoK1um6
  14220 quPHFUn00w3isj2Ram8KxfbEdSUCzl6Xw70cujZyBdAvfjQrGXtsnxzy9rKOKmAp9-C3C9GnbwVkkT2j
  14240 -IUWB-CKu1qGSw2Yb3olaerSd0mOQjysMIqRJjS5bwSMVDC8xcSTUgCFsJZVKpsnP7hKbOwhdFE68uL9
  14260 SVQ0nWcy6ve_9QHv-ViyHS0WsJNs-UK4vyqcSgorfQ-xg2GyBGuoxTBZwR5fFgeL3-DIcCg6trB8egCJ
  14280 1B-37310WpehrGsuqihqW7BYgz6kT9i42ubiG2ZGijKaHlqKXDurGErswrPMXTpGVUxpSC5gZBlGxjLG
  14300 FyN7ITlX8OnTCs6fTL1CDJKiRSIt7mzkL_W9rRywhsgqk9X2TOkdKKtptnBRJzRsOzBW0VkoIsxpGPJB
  14320 AIdAPrL54HesKWnkcyBNZ0ZeENH-1hIXWrEL34sr1UnNayXf8ZrrCso6lbG4U4Qz0xLn1Hv5j7LfJWr6
  14340 C07AFdY9Av9H-nyQI0v0WiORRlR6YciYjUTxj3WsY75EhxhIn03hiYID46k01CLCBQntJD6o4X6l16Li
  14360 Xn0pzk_oQUOVs0dF5T7yTrBxH3Bd5JgYJ2k0hPDZRmm75qZEjLd0stgg2bAh_JPSFMxXHdzTxpv_DIXS
  14380 hoTWK-78KYCBxA7zG9FuCbmIAd6R03GecoC1rid92YifxxGviZKJvrxQ5g-nNRQtsENHsATf-ivaCHwb
  14400 VPmenpASITSHmh5pNGm1-Iq5j0PFjYDT2PUXRiEwbZH2stlw7zmQVgTDzn0M7sLH40kdrgEcPEdFZxW-
  14420 oLLAUaCKg5I6tun_uCqGjoy0a-B-3u-lt8pzq05vvuqX5cHupB7DVABHqHVZY2Db5hjfEZeiS5UGPAiO
  14440 WatrjSiAFZZgXL4K-R3PYMm6jcofC2zPqvIhecoWYjPeCOgRJ8TNGk4YCPrmcL5iIfMDw1ROKfiXG-z8
  14460 hcyx8U5jJ_AS4l_Htvgkie1x5mGErdkI_kNdXf2gOFw_lGkMhqYEPSuLPkjno-HyzZSp36IG6mO8hiyy
  14480 baIeX4uiPDN4wYppYg6hxxwXaNZvHgJwiIoftXYB8v2529EEnvx-Kf5pAtQ49Sk3aUL95CgCI61SECn6
  14500 SpyQT8UDgrmvJFXrYa5eSjAz5FXinyKx0ewK4Par-V5IPJ0M7QJ6aoft1h2uvb4lh8gtgQtL1oWoRBor
  14520 F6C3Gpd0eAxiIj2skqC1te7OifDeK-dsWu2uHBEZCOC04YMk2bM332Bj3aXINqnq9bF8Q5RrTwRyhbaX
  14540 u71VXz7Y2NV5Ft6A0SCzZB2NJY0g4TyYRxgDtz1QFjWxBA-prY2zeFXMUyWjUX250WtARt9mihGdl7DU
  14560 P584QI-p7AUvq19_kM1EY7Ban_ST0f5iRnUolkbmk0icIaq25sjmaU0gjerEJsib3RqH_F5W2RkZae9D
  14580 VK13BNUP20Xuo5Zlm93WK44HBMpDM9c7HySKWQuLwwm6cSmqU32aR4zmpSN5d-4C6pd81NqMXAElEErs
  14600 7watJyJF57SfJAddXbv45Jqpa0Mfm7DoF5l3GwVRJ_rkTZEFZFgER29GWWBofQRGyv7vl6ZnyY1tM88K
  14620 ubOr5NTCGQwmj-0DHA6qYzPzL136_zNPd7pMqCdlyaNxtsddE5qpPTpwYs89HLLg2nmMV_jiD4wVUSYA
  14640 UosIT-hGqeAnhCltRe17C31t0EPoM0DN09A4MpGg1JhlsVg5yU1fnucthfLdFaPFwbw5WpDWy0RE6iC8
  14660 462yGkCb_rwKneTUQmF7F7b3ZgbC4dro4HVEqkXBc_DWr_77SdxYwBWai_7Xl5Mt-owNfFQawNBGP20l
  14680 ekDjswULQIzsefAzSqCk5MKD5WRQXG7NkdBb06Y8W4kSKxeHPOtR7IGzCwSvpYlWL-TvNoCTvwHmoHfg
  14700 lrEkvgsYwEw5ZwjtGgS8mtVL9kvf4vWrCVDkoejFaJoBoHgS68GN3e2wgOa0odW6N_hA80enZ-vLYfrA
  14720 mCoXOkFafOMxpV1pbE-C-ypAVBV7EPqd4MkTWs-xV2oZHgNntkbaLf8t_0kw-yVh-lW_o_jyzHI95Uux
  14740 DNLR6txJxyo3QVybdZ5LV6cevP-dfNPdyaLrzZgE-E61NWCcbNWMU3on_T9mstg_QDhUVHkL1dREvzxS
  14760 cpCSXnlm_H775IVxSTclUxUQyo4mL5lTaFLdADvnX_fRKxBqYWUFgn7evoOx5gARprNCJUH0EUKADUnJ
  14780 AsBio1CETYLNHL9-VFRRPn8qIjQ5avm8AWd9lfOYczfX03ypak__6Q_T-s_mqUk06twcOk004OQiLprk
  14800 Yle3qBdjx1Zn61vsnPEVrnNrSsvim4Sf-tYrR-Az0IGPrSw_rsT9NA4ACkUleiyzRQDqjjo6KTC1hIqV
  14820 17u3HzGQaPa5swCPdKpIQa2WOuhwA4p5M9HW0RFN8tEas97NIkAZACET36XM0KFv9FtLzfV2KRy_cKZs
  14840 Y88fURc62qV6ZuFin2_envqfrHVhY3Y3VmsP-o6BZ41fdburTu6HEXA9y6rZP2YT4Icfq5uZrQIKKbHT
  14860 lJiGAQ9TTuqtX8j06qgzmhQlGzNf-T7YFQ1wKA3ZUmpU1aU33JrkiA1aH1RNB9RVDRe7a_XbpCOgbrno
  14880 wsTr-gFIbnrByCnCnKdRE-l23hYMGOhZgKcDsxR4AHUmmthTrZ0D63j_xmEw1iKXBzxJKIkk9i9pidOv
  14900 l3KgmSDXA2FB7gQRhqIC7Wj2WAnjxzcnS63L7Dv46180xvx446F30cE6HoO5bZpvJ2D6ADhGeGPXbNoF
  14920 5p9DRPFQqXbL-a5uSPgxTcM_ACdjOIxp0MP1Sh7cKkUAwYeVl5GyPWpNC3nH0Zakkfn28Pena2a3FOCJ
  14940 hd3pHnqzO3FwASga5ve3EKqxa3RyLdAEYOYf5TCpkEIhFsdC_9XGVerUE1QAfPFXi3IgRxTb6xy3zIIS
  14960 1A_8L5A1ERbtJeIbeJa3mdy-zSsAToXptJoL9aaLjVLautrffutcyX-pS_XPsQ79vDITB8SRU_Y43Slv
  14980 RHoavVUOCiL4Dsgk5StKYSAFq7IvPJJAwIv9-4bYsohvfTuZvoPV4Jkv-VtbGRYHPNOcnY0sxhkGDx4Z
  15000 mWkbCb_-Sz73f-1HjwuUhD8mlBnj8h4m2afx0scZVlMTNxlbAiXX2tSFejUyIo1Wi_ijDmjREc_Vdzn4
  15020 6_HGk5T1ZuD1qSNbfk2M-Y0yewTfKBcy9PQiZG39TS9xF7fQCOBRElhC0y_ZKAppH5OuTLxR9OllTtOn
  15040 hX80Kn-7COLs-MrG93bNmXOrDde64Wy31gEu6C-NRfY6oBNluWW9_qTzdjU_oRbi52Y5ZtFj3Bgtti3T
  15060 e_Vg6SQ-6PNeYnyaMzA7BP3wmA5gAe3FmES5dBVjsyXhJvZQTrV8OrqZC1hQoxy6CuNH9wdBeP0IJhXO
  15080 stiR9fd5Q-ux8403EWra85THo7d1Lm9KNfWMII6oI8fr6QHXfrBhUQ7nxFCZL0alb174AQyyeqrTV19J
  15100 pvzTtJNX29d4iZirAEL24IHVEgmWb3bOqaVafJHhQfEU1jaDWNATF9fdWE0BR68RsXPy6hSyO333EkYM
  15120 Iq8m8W7Xncdz-Y2n0QhM7zfwZLsLm13hnPcLOpGCP_zWcSBKa2D4niN4qIAxoOeiHrZNO8nw2KKFdGx5
  15140 IBoFcp7ebngvYcMDK8p2t2AUizORc3k4kb6lumKFgBql7FViMtPtDIwzDk5wANr7uXWDwp_pYU4QS4n4
  15160 X97RnybNQCjJYsPVAXxjpj7ApxjszXsFYnbpYU_Bch_Ot4svAqwaEbwdV9p-ATsCB1to_vqjxDwCgwYx
  15180 PUGh1bRC1R8D3mWAU23aGmG9CWAagWviOCmJDWgGLZyo8ObFWe5sRvt9E0_CUQ9JDK2Iq6mouPEMubQH
  15200 ny2Gci6NXw57QW03Azjfc_xCFKy7a9nmtqEYOjaS3IG09ch0HOYpnZvskWrJ3hJdJsjKBUI9MjfAHj3Q
  15220 1je-EZ0zoIQ_bBgNG7Wr1MU9QT2QGVjh9gtXWLF7WF8CQmp0pDOz4tFbZzwtU917JeoI2nlO67v9SUyL
  15240 SswdsiBD28lsLuOsWgOUgikT6RYez1Lo5_Y2OhIah5OpshHK79-CNTXB4FrkIdidRHm-eQe1OxeaeNDh
  15260 OFHeDnqGLc94gALJdPbg89tcVHUqN38yWiKvcM0XO2IrfJE169iygulBauuGbjQu1bAWMIEF0Xg1uEax
  15280 pnrn4qo4DVP_zoZ3EO5-nZTNrAhwbP6EjEGunqG6CV71aGZFu58Tutyg4rMBJ2XUKIB4hqsW5cpMONwA
  15300 muZFb-FUfuKJTFli65ptql3sPCLicVTSrFMFvscOKyPMaYkEkkF5xI3BAL1s67SdQyU17Z7TNO0gdBsb
  15320 43KtxaPPi03RnRUpjscLbPvHyt7WSd9ELcNt9xgU4bNjmQccKt9dExOPWTgScugHF1wh-0EVXOrMwsmr
  15340 5LJ2MFV0TtEENsVAWNE9YZVcm8fke7M7daZN6O-8FMoaYeChYfa9lGzn02PN4rMYCVsCqoZYkHwQy12W
  15360 QD5-nC_lBjAqQksDBGlMnz_G_pQHGpyo1DZdQoVaC7TirXc4yg43aDNqJdJdpsbK7Kn2pf78EwAbgRbX
  15380 ZRisrcDBMHbnDLQrosu4TwpfAcFUkpz7okO6Cc4NK6lXUnryUorbW5sj4QKHRs2IYrWwvWz5tyr0v2U8
  15400 by8mLbc4ISg-dpYa_TuCjGrFsIV9nPYDMC0J9nz6mEcCHmpV5KqD0EdXtrrcPHsn3AXIT4-GoMwT-ek6
  15420 xphBXWYPVBOSTb4w1IAAZv-zPc-LCWO-zGgzM3-nJDS-a_HXWx6lXz8xEOzs_2y6sH7hxt_DFT-VZKtF
  15440 zMunSISs9eQ6s3e-wyZr-YyzbGIfqMpz7AI5A9A3Hf6cXOuyDP_Csk8WmNzjVAfMhein6dkbmFfdci44
  15460 Pwe1v3od7eqT03vCzOYmaboPZq4q93Pvep_WhEkKUrFcUmgl45LhcBkZhQSHIxV97W_WtRKgzRiRW2TF
  15480 mfg__moKSHUHNJypR5SgUjcrNh4TEcI4jyaILlMwVvekaDeSmRwYbRQj1mwJU90b2KHVIAOcyuklrb7w
  15500 DYSxPBPGcpEphNgVZ9YxDfa2iv4OG1R6q88wF5ftJBoEOMaoMBqrfE9HinMyjSm-72qw_HtLptruf5yC
  15520 WEAv1d4TaWJYxX78XqDxOhZTGKtFU8h8lqFOwPd8mq-TfqG6WLU13oeqXZiMnLSaKTGune6P2i_ZHwWa
  15540 gOlo7gS6RQhj6CgOjIa9JSSO8griH06vIxzzpAWVfOb8RSgWq3ovE84mRsIl3zbCu61OMLIFnRZTgBvR
  15560 9esCEu0DMqo9HeF96IsgSvPDtfo59M6eGyN01SihRI1mpfmAElBrDtOiJa_jVL3stS1_i9wb13evYeSo
  15580 gDu30Nidj9ygdls2Oekxb8mvWtRfBsOFvn1UEj-qiiFdiVTJnOrHJcCqDfpVdSMVwwCKeu8qVji9OznQ
  15600 dFznoMHmyIrcYJ3KNKNfGCrE3AOV2lmzVuxG9n7HHObXkr1AhAL3b0lkQPfmTCt5pP5irmdHvlk23QJL
  15620 fPQg4nZbdnelaVfF2Cvt5PxURY1jy7bcOWQNRBuBbVQSDBL7dN7E2aw8BCgXZgLW5PoTQnzykFBoK613
  15640 hN_YOTA-R1Qt7cK43kEhY6lhnwhB48X4GHQYwe2KlcbdwsQ_smbTEiLdJe7MTqgahIRppN5eiyhoTwIm
  15660 SlqEaLQVZMUjqNX3An5uLOp-_Ka-j0QrBIazzvz9qTptZ6Zw-PVFadCaRFUnHqpp73FQbKUNzDAdp9Y2
  15680 6uZABBAy7FsT00cXby4P2X1ny8jf6XfTSoqUFZyqJiKxYOr7mrKMAo2TzImaAbL0bln-SQUQSwxeG5s0
  15700 XIATLO3lbmxTWRSpm-VJSAqiXjuWYVF4AkbDic5Scdhe8y-fMESannKoZB_O7PnNgO8hYuBMFGryH2pt
  15720 kSiNudRXhef5g3shB8OSuGqnTiy2_gH8km0a_xabnI26ocGl3jCUCDbs7_QdOXK_Egp-HacVOxwkTiYg
  15740 yoknX1e_Yzh1N0SqGDp6KnyeB_VbZ41JZ4cF4umj4ACIGhe-kYYh7QluNi4GDXiMViQ-pTifRsmYahaf
  15760 AJt0rBX9oDT9JrGwP660oZkc818JVPw1JpanV5Zttz3n5JHhFUTxjcEb_0X_m3wQN4lEcmQJul_blWhx
  15780 LsrDB-yVCSjIkJwA7HGTInhomDxwvZYE3RhnayimFyz9qnJtH-h5fnrpq4M6tZCk-w_VKwAtU-PnFewK
  15800 cLfPDNdQzFNwQ3WScJ_pz5gMCMdn9tC-NnNAc-ORvyTaXpsIcpRZZXet1dmkiBhwTb5gbn-nh7MAfe28
  15820 T7juI66KMl7TQlH-1fSvh_HCXtR6HF7Z4WMTYsboZUnrWSwDsGnuLNOmu-YvRaMzpkC_F6Xz8JiZnASE
  15840 l7AkjagAagFwjD8MJlUbpFteyjAr4_d_9m65ThUSv_wTVYLikZTP84k9Lh23lBrr2dvclfawVcUiKNXa
  15860 2w88IuOHDRhrj86QPKWHaPSJSlKU9aaJuFIdjLcA7cNhLZ9483CesODoeoyDIpN0w94aWQHSwj7HSnAF
  15880 4W0jDG5gJLYp2iypups43hadgjG4RSNixmRFI91YADgXDdd7ERec5_zNmzk94Q0CZaYwpdpegs1ZZ9hY
  15900 OGnJd9Nnag_2QuEVFawKdupile83uwoslNBfAv8at-YTXQt9b1X9eKFg0EECwLF_PUofSHyBLgAIUK6Z
  15920 7O5-r2RQJEuZ0pxeOfPT5v5DaTd1-soYgo-UQH1R7cfloAnGvQbzWIrRhL3JXayOafahdgCH8ZoXnmIr
  15940 3yLp5gbTpw5UozrP3ncjUXc5NMgxxQFlwzmcUsVYf-hW2KWIpB4ocEBXX6jkNKrD_NCAObwdXQ3L1mac
  15960 Cd_6imJohuYxkUYwAsNhKRgoedqsWiYZ68P-Ngf72bN6QnXWD39vffE5OwH4UqgXrx5PtM9cM7C1iw6P
  15980 K3_YnupWdREwVMono_6B6GDXdTMLz2YcWMpT1RcgPL93RI3lPTictdZ21AtcxBMPTJj19LYgqBFtgkV0
  16000 wnUu41rrpkJOJJ-1kXFlPbZxkakobSYB6BIhif9KCMqU3VXM7HMWC4b4LEUUz5u9pQwTzKZywjzTg7Jp
  16020 3GAEuRBZiR2SdwMTbRoBqO3FPwjIpsnx8GV3v_olw7a1mqyIUZzfoPm386JskVVjTKBh3btqEFbGhAu1
  16040 LvrCkxdQw0xwYX7qjaPgHwKHbYOv_EzDLWL9K4ObXOZbe545dZc9pXpswvXMKL7Y4r87U5W5-4eIW8DP
  16060 BBTSHfEaMJoROLOtO_S31rai-s_8RZOWKvR_zd-I4nwmoIJlZuXEE26enYCm3sjqfGlvkaEtJSWs_-SF
  16080 gLuu1hX_5FGH0hs6orR2mms5hp3e-H07ylxkChgcPPT20JAAoIZDKxZPh8JYLUl7JbeEfBYauwvQVfZ6
  16100 IH-G7RUrheq_qMeJI_l1jJpfyj15pWLfNINm5QJh3wqNGAKq_Y48TnfvPANBkrKQSmH_W9J46fBvfMJF
  16120 U-0-_ufYeIeN0tuzzdoL9fCqlbVI0g3-O0JEs9Vs01ZZVTs22TIMV8-taBXCBsT1e5Q-C3k3mNu_M0I7
  16140 PzyLrQvvO-Vnv5GdPB10_NABdraOFpedmw6mKG5hClqvHTbCXq4lbH7lNxr3A4WbNQ5fGGFDSKU0K4v5
  16160 NRfUfcKwm4EgnTrPXiwum5seblXVkfhitzOPPXgCGjsSBY7j2SFLQvviHjxoWt0MSvvyU7HzIwSbn90-
  16180 y_1wM01-CT1rmZQAfbhy_hOsryqIktTlxqx6fvdcfP7h7XufNnDCe7N_Hu8kStrUeBLQ0l-3bn8CaHjH
  16200 QN47hs2QPktfb-T6k9vHJZiOWS7at7aCJ83FzKo7kw96q9ueCzxeZHZ7HlBm_arGeuJ5OE2HLPHtAfFF
  16220 a-gSbaTrNIAWT4E9jZ8O0bQzTVLYZFc60uyllauT8ligTLg4Qf4ka-8NHo097_TfXK0S2QXgNWU0Cipi
  16240 CaCAoYF8Weje316ym1_hLtdVioJBgclwnO-ku0GMvWCnPygAA_PhYvINsd2y1K7gXsErZ2hVjnHE3Z0N
  16260 X4P2BPjK6wqjx684YVK_Dz4ZKXl_LVqoLyxVxAULq_qgZZ68z9OuGk8V39Fm9LK7T3nIEq9GRVjs2PdB
  16280 K4NFvQzOye8FhhJlTeuPfpW076VD2kizalBAXeVK9nDSgdwZ9VB-c4tbls5N7aJkB65Xh7vjQKi7dyZ-
  16300 GzJ23eKc4afIEh1nFg9yEPSLxEKXgZSnWSiHYLc61Bccwbia6yizxDKwDNtNoYOBW5Q84ahxfMLfU1_C
  16320 CSaFoe_PCDoUVu790OPci8ev86jdK-QCuQk67w2lMqVzSwVswkRZ_R_HgJC4uL6H0t0TbbNdhVWCGGES
  16340 6D7U8_n8bfizaaRSr6o0UMMfaFqWzIiwLej9OZKBxskz6rfjtZDvs-wizUwroTqQe5dXHwwtsmtzzSxy
  16360 MFW9Mo0vx51WxbSddOuxdtGjh7aQD4OBxQlEtIXcqW_MeTTPonaaGUKK-N2F4oXAC2uJzvtZNTJka02U
  16380 JmEA2T8-6WU_qyLPDOuED8Uks5OBTvROBeVLS4FqPYXqHNW6tQwp37KToetzfix8zAc0OgJp0KnzsU5x
  16400 XvTbYQsP8thuJd74WCi7v0Y76uRKRWpsH5kT67ToKk2OGb8oI1wGWCM78RtcK7FcVjm6wzs0BERYnCUg
  16420 vZeKJLzi6r5RcM_zAQ--ys1GDkAAAXG2blXQ0IdR0QlnhdvC38ZduDnGPmWm_HjeYLlu8q-esGcWpoqL
  16440 c6qswmYTgSYQJVQ4LwfLqwFB5GsK-TDIt2GS1AfI0COUAACdWIaEuVgwM3e6J7HNJ847WqakeO4WhKXz
  16460 H3LzNVK0A1UH0LvHLp_0ik7X42qMZXed3wHhGDPw5ywuLvS9ddrDu7pelRVHzpk0DWW4jUDU8jDKuCo0
  16480 LMVW2-RJ2I9eJWpaDUQSKVHS4t0_X-mtq2uVrIx0yNNCf7mQ7hzkCFDeKLunHiXb-zAM18k06wkogK1u
  16500 KlFKgkQftX00-B6df_mKaCqqeL80WmUI8gZl5-iv8bAGGQxYjEDzRnfRbo_4yEmYtcaTYUFrP_tpyEef
  16520 qvbEDEho44XnH7vhomHrcpsadjb9QeFR2mNTAqywJTYfX6IUM6eaS-dRfut5pHGil4sR3qaJOV8teJ0f
  16540 zMwY0NQ9GodXyZlwj9iPdfi4vJv3tNJpV_cH_mbHkBTS9guO7MnDsmdcvHO5y1ibHPgyMGzX9xmCLS0W
  16560 Uple-kfWR63HXjS8y1qfVjgYMVhv4_Jk70t9WnPcT7-ZZl4W3cf4D5Havu8eyRavu5Tt-61cMAxIOnrM
  16580 Vx1xrFA8TvAG9BOT9oaqtVC5ccfgRNqWyp2YZGFtUPlVkzZ-qP80RQi5WIRBRDl6vGqp8gajLmMwcYJ9
  16600 zN3mWbn8Bg2RxJy5k4MyJXuMBiPaDtNJ4AMC5PK5b6yiWw55GKUW2CET1SWip3rN7tYRgtc8EgajWX9t
  16620 _Q2jMKxmmiVNW-RrqHQUOptMtDFHcEw_w3q8WtKWtS7lqCCLRJzxgrwIrejt3FexB_v0qidLP_ZDMMd4
  16640 O_smxUl3ucZDmQ9uL0R7-QRrWhhL8tQkLD3uEROOLthtYNt08SrDPLdRMPfHE0c-m2hnbugOi9akPSt7
  16660 lmhS6wv3mkugATL516C4Ogv-ESOvt69sfrsjzol2jdrj65dtenMAmQHg9jkgr3z8AWkFlFF41QXmStq8
  16680 EzAluf92H7e--hK6krwO-kBl9hRgrH3VghjAxfJzkrdvzuWgoSsK34LFS8T-vfwaYi5XCl6iULxLDDOj
  16700 bUdu7-_M0QUCPCAEGvCz-TvPG5uBSetl8ZjAZ9yRzY6IDwh7cDby2TBlvg-UiDGu-SuIJroDa5-xcR-q
  16720 xQwElnyc06UkHKMtUrHthHIdakc02N8xXM6xni5IjR9ke9GbjsZGS2-Z7uljV2bFtMokoilZY1qWiHZf
  16740 WD9Oay55QJeqafjAf2mO_aD4EIGIm5uLCXxorS3Vn5xIuXAsMkg3BCuNwOea-e5qmWICHCGxPdm2UKNq
  16760 66eSPVB6j6UbaN_lu8OnjT0KiIQkfWO2GaKsNSFu0rZ-_pwpCHpm6tVJ67TOXQ4X_gXp0jVOkgLXjGD2
  16780 NFSmC6LlBAtAs9yoZP19g0GSqHDFRjEuYs_0Q3vVGUFtHJbUWTaWnHHf5Tc2HCBl6pVssraPqnUVP_f0
  16800 JjfLg0SOfV6YHBD7uQqYBR3Bd8mc2NfKHY3bfrI5q7DTDIh68xBCctv6Rw304c-sXh_IpsLycc01wHdt
  16820 igbcV9gnDNi3Eg4WeSi05hP4jpbO2emYy1BHZkgrKX9E9zn55cRDrKAAeJ1SMZUuwfWRcPifrfodGKK4
  16840 0wn2ZX5ytXSS72mNu4ZeFPfXKDncoDmUojpPoIB0Wh1nxZFd_Ktxqmk4hZy-kqhXUOc1n2MkVX3yn2jo
  16860 1-R-mn2WCqdQTuoC-CwUGwoQC4NH1WVelrSbIJ5Po3YIFmPozekX9yKOE-qUcKqQ4UnIbW5KtMvl9O5c
  16880 ZDjN7jEKlrXLoZQBXkG12WCblfYB4hqojbqWAd_RnP-Gef0hOz_jMtZb38TN8WiPK--idy1Ofs4HyuZr
  16900 RiOrQu3A-Ek7hzBjJpaOXUZ1XABlLrv2E3yXqozDTVfgfstRJWGvhvgrmiUEFiryQOqVZFsHvZbU4a1J
  16920 vaHXi3ASMO24ASdbo28dwycWXN179cCAXk7j0HOY50lHfxq3lqDhKplGa6AcO5P-u4XKdkfN8gSEDnHl
  16940 OwBX8KZ4ROrP0YXCeNNUKt55tzG1ipisZU7HO6KlCzUtkafbktPB167cE1Waa12t-U6YCraCCrVY-4x5
  16960 SCo8-AidaTul5qIUzBB8lt-fCxWmuxq2-JA6sDGfGUhjaMBRy3vyQDLXWZhVnhwdVPghl46xo5XA3p3I
  16980 HYrQRadhEp279SsKxXWOapsIaykuP2I8j09nqVURO0egKN2Y4mdSipq1zEaynXV6-z3mbm38oxYzw7g3
  17000 EDGbJnHvH4bV5uM8vYqws40zzZ8YwIAqRPVSAu5LC-ktjJJbpFTPo3E7B1KgYvE2NB706242JkNbOAwE
  17020 O3W5n8eBKsnvvBkjCRZt_6nNlb9SZPkaK4h-_yu-ayQafC3Bfj7RpPnKXlGIc2UvBPU4WVUxSF_wwSID
  17040 MNZcmmFfvLD1mUy5IyJY78Kd1rQPuUsLFuLHlZ4hEfIKFkfLLmeFBBtHsC5UTCUVwEZ4ovj9FejjTAjx
  17060 ZKTBMpHHJnYPcnMURAI7MvA7izFpaWBGY3dMu45p_YD19Hs2KMmyKLf-_PcClty--Y3Kn_k4TgiqxUL-
  17080 pM1wWFKt8Wr079eb2hTH0lly7tSdEWeIH8t6Wkw3UHU6vzniIGP7u9gZcA-7QAS9nffVoG7-niX04His
  17100 o2Apw1LztGyeI7MHFzqzLeH2t7A4tXAm9Dl7H0FdFYpaSRLUa2EPtj0IaW6qBwd1RlnQO035IUbKXtrU
  17120 AWESCYuYYlD6-pFScWxRcZWbCFDXi8md9Elry1OyAna222zU-0FMF_MPr6zpYkeYLhsp8eaGOKwE0a_b
  17140 5aUZ4-vg1DMGXBcyEQSdywuGooOFLyuPrTFRv6_k3SF2Yh7P56wRN5AS4lI5CfjFN43ECPNmAJaaiMj3
  17160 Ds-9BAiBWtr5QhL2kaLX2LwdPyH5-PN9xzS3lIOxqUrLf8Ze4mOHXu5Z7lr0MazSjwBgDOYtKuro9q2F
  17180 5J-_mK412nKSEZKVyu1_0jxOjzUqH_wjr77p4yRLb7zTHpIf6BWd90fKFpXPUFnQoW4YlBUhYJL-v9Hd
  17200 W70eDWqx3T5ZgCJ3E7tW7845U7Mgx8AC_MbqSS7E683r23UMWiZ850i1rGkxPjUaih_hwuDd-Sy2cYa6
  17220 Ca15STf8KVCrcMwcR2ddPGySEQU-9zDqR9e9bnReAepTdtwm1hKmtrHXZuqBXWPA_JV2LRWXbCc42ZII
  17240 9IJMxDrabfVmBfT_olgooqMzcHtbu0wxlViZiEXpd-dGudazU0C5MFlWEEaoP3Hbcn8ewILZ3n94OEz3
  17260 jJqiugKYtuNyOptoH8WsYgkj8YRndSq4Ba20j4zQZ7atyuoIuDrzuCcyLgCTbIzr-MTXOpJEEbJn0uh_
  17280 8gSGIYWQH2PjTrBw64MxevSK9iWvpAUCHPLpvvKGgBeoAVh4ZBv2trA7i6zq0Cv5OwnT1p6cC1GoLKGv
  17300 -DE_T3FtujM6Or7C1ddTLzf6ZBQFhzovkjIqZSxZnxfouH-3QkM_aLzjKFMfIXM60Omu-LKfepqV296d
  17320 B7wOmKoUX9kcZkN7uhlevmoHETbQVYSvyhQUMPaTLLZCcMLMTY8uFf7DMUI3VgffmPsFua-jlr7iFHRA
  17340 6byG9MgEdSWJMPgczwmdTWCmzJRlHXZlvp7yLQ-yJlQnVTi0-Ul-zG4mSXgFWMPl-Pw7J615oFSU4oVV
  17360 vbh5TTcy0ZwkY3vCOlPyNKkkL_n6bjGDHus-uISNdNMS_w5R6aJLt0BFEJNlxp3rw7Yemh1gmp1ag_Ov
  17380 TkAw6lP6XidLaTzVKfW7MCP_TjegrXel6A2M6VXH_tmVW438XibkdOZDMgykCCa3LlWsXbQ9-kY2FGtZ
  17400 q56-eRKZj2Y2BIMdrUiIHtdjG360gxPW-UJi6nLcVtTPqTjBWHrhEKGY1UOg3dXmJjJKvretCLY5PGbg
  17420 tejFiEji41XFs34S3Tj3S6EZ4qbCQXDzoS_nin73_1w8LVh0mG_sPVkgURZO7CgE6wO4Q51derar9ZR4
  17440 0n1Iq9aS4NFdj0CBWszakS6Q64yoDDYXZTWuNhPnJaaAc1pRBhwalvAH_sCd6-_MaGAfBzqGo7oRyp_0
  17460 n6Yz0soOfVDCDOyJbo2mb6VHGqVu1dXvu-yJFMhPOqGAfj8KMV_t8ZD1mujACV9ltB9Vi6twyRiqTb9r
  17480 6OIfr9153D47xyJolVdaD0T4O__7HsyIoytsuO1WGCqSSLSZP6UUL-HDQEo4YqK4N-7i3A8tGruDxP7J
  17500 IJt4Mzc_D247ZN4v5MMVcHPUaZlK8NQ1fyqUGVGiSj57gunEhMoV3yTMPoMnC2CFj7lI9TyyTlySCl7L
  17520 zNeu5SIL8L9E1AOXs5xLAhYr1L8LnbXhplxW-i5ZAhpTWGGPXoQiBfzbqT8mIgE3p38gIeL4WVQTjBLQ
  17540 dD0vK4zq7GAFDMC18G9rp_6GVxDgNPjHMGgzDw-_s55rQDIyWqHk72j5j3q3aTYnOi4kVsEzKOwWCNdG
  17560 _YXyRGEEenDgFcfEbhfCt1DLTjISsBh0g3l7wg2tN40EsMMC9dtGe7qPDhxJD68ja242MGZMPQTkT-bb
  17580 Xp0qmJXwb4XTKhBSE52Gg1ewXqdlM-tTYlWoAuPcWVcjPtdGsdY_FSnQviQbJnYALo8vm3xbSHOXWt8J
  17600 SESF9Ly8txnkkMprxQ_YGnZPukDVYceC7bDVra-BTlHeyEX3FC3gSKKaALkIF6cks9JRkecW6eb7IsQU
  17620 -c6J6PYgKcNRrX_pJvIWa7p9TT8B2K2anXWmdZ4bydL984lqkdLhUVqufkhgaVdid4regSa4zikckRBI
  17640 gESZpoHbfETON5k9PVxI65uz8Utw_3nqQ-_y1Gs2ucTWAqpq27ak45h0C8AKj0aPrLGozk0zSXlFyXnM
  17660 GLmW-MUugBxKz-ceBmxLqus4QHdDJEQsltzX_6L94NBwLE7TMQmgnYJ4Y7MqIe85--2NVMP3RzFq217S
  17680 e8K58H8c1s-nDaow3H7X6g4twJjY-N6JdGAtqsVoZgOwLtqg9blbbcdWNM9HrEr0ihR6svH6W38LphIe
  17700 9bE2-khoc_SgQHY07P4tMZmIp_Pn--yW96QAUHJ-3LKXuV2zy9LpSbz6eL7Zo8ZTe63vxl3hZWtkOw6u
  17720 FhLGtn88Pj6hiKwqQ32Ky_C-jbicD-xUbfsS5nv5Ho5NWEvL-f-UhUxfnpPIsGRnDs_50HsGh44_SdiM
  17740 95ws4T6UMItRZHwDVoy-gcue7Y4LBSay1t6r8JO3jzM9iOdBQXa5FGUDoXhxnIAAKeDLhGbx_iyfUGzM
  17760 2zfudEi4EoQKE6FGtlxbt94ShK3ikI9_tQ54AcpdSUImDIbBsDzm1SYbLGReTPIWSvDlKqIw-3MIkpYX
  17780 DdyZ2RzRPaPlsmhSk-yk8c0p3oGZoV6pBvv6Ql69-jiMAm2KGuI26YNxmXiMdfktzuzByh6mNFVdZk7M
  17800 GzvogzjXvVp0kFPq6go-k-feAd6s3cB21igMmPNNTq1hJjraVhkmORIaWfKmpExe94X9PpkJYxq-YH-N
  17820 a43zuNecd0ZqtWNL9CjiNB9mCKIsmgSP6nG6C0Z2vwCiMgKRSypw2O67VWtUl29l0Y2Kd6aUp5YS8E24
  17840 rurjh5TCrOdhqv-aVZFuXH1tDsKk_CWYpahMAqiozN2wPb0eYwCejKmLyA45MbzF31gtfIbXfgnVs2PJ
  17860 0Yh4eVEFnnPu9ZdV7LfQyZkL_6on1K7IAPUj56HKB--68xJZVQxbqnx1uuzNBdxCflTP5_2zKN0ZliTZ
  17880 qs-X-yN52WkkV_kfEYN7dgnWGS9tmmk9l-u5L7gdp6bRxE2oBUhn_4Ef40nbvpNO_SgBeXaRpK7_lvkt
  17900 iimATdFe4qTStvH4HdbZfYGrYydl3GRVMQE1HHh-sgKFszd6v2CGupuc6YDvJzArpHYMoI8tdHtCwO7u
  17920 fnEtkLNhQOu7MUxRVOC5Thy9RNiV6q7q6yJwyOO1vVzVjnQ25W3nlfvJtPkCQ8ge7q8upU7YF9l4oulT
  17940 Nzo3s4M0ZDb8AlXD30064HjT9so4XE0fQm7Epo4bZZaU-xxtivZalXe5KNerQoo0DfXAiK4VXrhSEa2V
  17960 4TIZT0NXx1159rWQYqI3rqLtehHbOxBfbVwpOY9oWjt5Lpxdjuuu165a_Tr_5qi6clKV9ICuN9lzoF3a
  17980 qwCxYehTFXXmVSzGjNE7a_-_ijKzIwM6ecqC-Z0mSfUBzgVMIay69q80m3XakMy6UD4Z_TyAsYFu6RvY
  18000 rvdKzs004h_TzPxp1ilX-qxE5Nh5gWLdmNz0kBDfZm_d5bOcbQxNGXslTzBdqlPMat_2ZD57MPa_OOM1
  18020 RBaRlZs7maNJ4UteQXlyXrEaubUuk8DmdDA7IMiMS3SQYhtgIp0TA3zITpimuGu7W2MsURzsSnCykrNv
  18040 75s_EPfySQtHT6FL4mNmlxh8WWGaYSFg1Wlg1QCWBHNtXvjBIDit_D9GaE3DrPeWi2QVd-HjvBll3ALT
  18060 aCCDxoM2sWqObZEniDoMcoUzlvLYjjI8vEf6bvBW1NrBzY5yYFiueSE_-TpI2GFuqR0mD0PhbJXQrhvk
  18080 WxCCdKfnuhevHZzU8lhI-6o6hcQvz9159YPb--yK-EgHTM8yb8tu1iw6rJV5FVc7pHZ3MCmZMMreKZuB
  18100 kcJEWyRzwMXL8ZZ6Th4WVlTVKSyr8eBMepHqoNL751tLgzFg8QG2UNDbGwYWnGabieVOh8eWVIuzKaaq
  18120 aIq637ilXC0bRU0RIFwNsYdEOSdcuJPnrzN8M2BIXJnqyqKWuE65eftoUnpHXmwSIjRqQ4qITkGc4v_9
  18140 L3c6iJ3fMRbFr0J3oDy7pIBeGiaYuioY3dY6OjPHIsNEodKAnC7ZWMG356FUjHBPrPW3FlxTu5JES-0M
  18160 IwEBFBnsoCkWlQvdFQOT0Tnsmjrm-HLsPJmL5t5r_r2xAgDERQXyoEW606ELNmMySlPXIsncQhi2nT9G
  18180 G2iPDa9I8RhvhVe7lLCyj2p_NFb31LtH66bJI1OPinK1zTxDgz51z-KHsCNcH1h3L2kRZjEJ1NrFaNAv
  18200 CYpTNJufYJ682oXGVYm3MrlTl4goK9Esz-8gDta92ppAMiCAJ82MgggVPCHsd-154AK2muVmD85e6Jxu
  18220 Et0ZjCcL7Xz_nZzw6R5LXKoAg0x2ByHUGznz4U59OiZSdSD_4mC0SB8lxKn81Sc2oUpuG_ABd-ITCAD5
  18240 AQjAboPEGGPQNWIXcVIrCSB9SfkbsGnHLZI98xv0TTOVGTRqhe2KVqBN9fXvW5OZ8IqrIBWHzdoIv371
  18260 zbu8GRI5GbwnHfBPD03UB70D8MpjtFDWgvCzGP71cmxFcMgnOaYNKutIIP59iKmVedwQHACdnP8lJoAN
  18280 ljU7tW_5s7MImP8RKUJWtQntCHYZvGJdnZXThJmy_ZcFmd8qtD39TxZyqT9yr_fHZ2YKo1pzu81hpsDS
  18300 vQ9ZXivHgd-vdQynO1Fv4c3VCfJX9m6iU8gp4IrrZU2ZuHMKbwzRsYGIFJrJKB5VzcfhrPMEdwv4uIum
  18320 WE9PpDzO5UlEDltjD9kNycN_56gEjFSSXeNK_vwNtxdPFM-vIPcmYCU7Ft5M56e7dUwU1PSAmbSnO8rZ
  18340 S8wkj1YGPXWM8_1OfAJYG9TbnIkaOLjOvODRCdmpPTHKXZSm3p__BHsZ3LDoM-ukXn8a1oK2jGo4xdAK
  18360 BvHsb4xg9HT7d-DmCaH5JkgqWlymTuuXIVLAEwVbDG81lxsYhdLvm2jeqd9mxfyO6CZ1GdgodUSb1ZTv
  18380 hUQ2mOaOiP5p4UNhkG-D_WYnoVFpj1dhClYFeXuKNUsuTfxSMxKhMREA1M8pWv-KkPGXTburYvBQAaxY
  18400 q4lIaoEhPAUYgN4kXbniD_5ajpFHix81wnJwD-rrNOz0E23DgypDyLNHnLF4e_xEgSoMnYHaKRnBXhrC
  18420 OPxsGAtfHdlV29ElzupKUREaicUqDn6fKOUtgh3Mn3aMmHHVz990K6oMa6mhc5j2CzOuWjOXy_XVv7Vt
  18440 89USGBRySR1ohsY3Ks_RLkK6GIYmu8R0WMO6RiI2sNS2Kgteip4JOlmpQa59rHjc6U6egfZFj2RKzPAz
  18460 M5IvCU-4OKNroa4xF887QgIZqJCbz_W1LTw4Hd4knfHX_FvRtdOYrBfwLNzv-K9kEQvJz5IEeYN5ydAI
  18480 -22wasUJ5KzWY8-W2FOZU2CvcGZc8ogY3gN9PJ1rydlfLihPKmmLXu4JZqE5OVEsKG8IOJGESjTvY8n9
  18500 Lk_eBEQUkJQ0JCaXhODLkwkgwFIVKHpB7oXqfNE2-p3aqvzlAoINrY0MO5-tAvedzNydzHFauW7h2eD7
  18520 aBElK4MG6ZoV39Pl53NVn3s024Tx9NtSh9r2cReTIA5LN0SnbCA8NBz2Tnwb5zeixMkW2P6DW5eoYy2Z
  18540 hUJ1DEKmZtRLTCqmsqMPGXqQduXg-2kJzfMaxtdiVMKL6Las-G3us_6_ytpHmH3VhlVu5qP9VKrCO_oj
  18560 qDdnelaKRvuwHqsC3wOm9oUUsTR72PbYk0iJ1qWiIM59-zuJAK_R3TSZqyMVRSgkjTKYZBtkEsQGSWwK
  18580 RNRhtDx6EuzfGrK9y4LdzfLALL4K_ZJeejwL5E6XG4EUdRbTFiO2PN2q_DQLEFlvBkF8ULxCCOSf-eZz
  18600 AKBoMDBS7-RqX3WES97eKeSvSp5lNzsOANHF2EhM9LWS55mr9fAcgHAda18DhJiw6rBbjEFDbW7l8SvM
  18620 ZfmPugCcyY_Cq95LjsmFcl_eI_yK-ZNXm3ViuzOJTAFgNgcBwUXGJYRfip_HMXRzEBN8f72GWDky4iYn
  18640 Q63vCBk1eLpQ615iI1UW-vKde1ZIoNlaAEjbauI36zdIi3sji_OQNbEaGnfAB91s0w_gOEa2VHmE3ZIY
  18660 ZGwAZcOdiL_sYfTUGCXifdsMXPe-lLtRBQRoBIF-v7offM8IJ2ZThjjp8mBnEX-XBvJ7295GEB4CUZ3p
  18680 9ygXqNDRGYXRsYJD9wkPCNpDvJmaFn_0PXkBQAsMGB1ljF_z4uDVQZpUCidj0c_Z2kLBBcUwnO7lhzfH
  18700 47MaytOX2i0H2qt1G3q34lYTkoOlMdFzn5yiO-z_E5GJ0AfcfSrmdRssF4MtCRCf2hwHNL6n4j4QLQpW
  18720 HTm1KaxCT6JgK5kubWJBlkHER00JvVs_3tBK-LtZjxxIMmSZLUQzMojknd4rgobsnwfNZC3zQgC6RTVp
  18740 R2alfu544eHV5xzy29TlXDMiX0WYk-sCaqxtGAmOk2r204mkh6IzbAVr7EtIBIlc31AdD2UBVKAeaN6k
  18760 b4lHFZ_w0m4P_dsuHGrnGRhKUw9TW-392lzX28WEjSst0BqmP__2GM93x_reotMFjyeaLiepwAt2mJkm
  18780 xX2shM43kSLwqhKEhAr_PFeA3N2JuoDmpAkMv64FCrFZ3lD8XCuQGMERaqCZi4vaDbV3qhteLmlWWbYb
  18800 omXjjl6GcPgtv2TAsbYB1VxWRSQOZfNhRxSZNoTtQCf814gZ7QFNnfk1o-fihJbZeoU_f_ux3pEWVJqg
  18820 71EenT3qgGOy5BYGPOkuD3hczYi5a_Xh_cCYFmDEk04Sz-ruNg_CWxBgxJEonNiUJf2NgtOl8gRaDDdu
  18840 bGmSJvb-JlZBuG3Z_1DtKbpA5EMKQZ5buz5FRPKOdMaOTNUE2lKzWZxuFFyPN4XaYWYw_rxi1GmUXGzd
  18860 h8WSgWT-j7b-ggkk3W8eMU53ykvmN1yROTUzqMI2UulVHtqruq3SuSYfYt4CR7mECYnRWPVrpcBYTt9B
  18880 0LspPJ-F1Hd-8c7vhpcQfVEgdoTk4okdyQpIBiekQCJl3He5voFtdRNRSLifA7keWxvSFw6bVkKtN0ob
  18900 hytU743V6DvkdV_lqa0uQYLFnubII7aSLkyBOCdLAqq_d7Hbl3bjX2zOEpd2o18hri3rS5iK7R889HTq
  18920 PEKh16ff3EdZZ1drgc8_J_PkHZ4PpYjNjvVnooSZJW44nV0Wz4XJaMyRDuV8UKXUKafR9rrHWL2RBGU9
  18940 0WV76X5bFFFftdrLy2pMlB1g6m7ZPfN-ydftfamJCHygPAit0OouYbUXYAvgT8ucfLFFOje-7fVAv266
  18960 PutHy0TqsES8EjZS2GJt77Mw6XJ2To5n8p1jXZ12_Og6byH-hzei7-yZXOH1gp-R-sJklRt93unUBc7_
  18980 Eree6svNZv3ZNUu0jW6-lT0hVxtWXfQjgivuYZHlz6LFTKY2jHjV658qXNj4DbSpNybI1tj7omloT37Q
  19000 i2twNtvWsEgROZ_suIgEcMerqGDqLFxFl91XHMk41aVZEYQ-cinZKz9Gfb5w9FN9onos_oF8zke4MfzI
  19020 Ss1AikAO1RsSPC2wJrk72Xz1TwGWPQjk2qr7-1dTYMPOxjzlvQnpdFP1S1ODg0CpBYASjuzP1MBNUng-
  19040 yNnAhV2aue8WsU5t5XlYqGCUd7ukj5_buk4ryZO5pwN2RgKsbQbBC-ZVAXi-dRCo1Cil_bd5FQvqwr6s
  19060 x8K_LzSgg5z7TlcFOojGPSNxTAYcpp7Z7MOdxv3nxvl1ZNn_z4xU3Nd3yW0TDcEEnRPjcT8R6bNSeyua
  19080 ZvGbjkPCovJAiWosAQVG3mAYHuVWq0Y3ih-2Y5pBfU9xeP4FirfQLhFiLsGBK3o2fpufhFdMtX_kj2yU
  19100 QasAunCcWvebAGLYALii_rxt7bzJaPFjMrQor-8lZdh97kf5uVYtvYwYPa1WkeYNCtQwhveseuzGMquU
  19120 oyAm2qeTazfVcGCY9J2y5M6NWHV50yQsmL13XbU8YXkEBEYZ67BUiXzWB-zLUspbJrGcjg0hcoKrw4HZ
  19140 Y7J1NaRppcfa6lM5DScGFbpx8l7L5MlSTa033ancsq2KxbSjsEv4QZxyYnyujLTGhlsCEuQ3MX9zKwEN
  19160 CX7cynaRYvhb8lTRFmJuY2NIUyRHnOJwxsX0UEL38nuVqYXS0xL7pvgq1_Pg137E1wcdUg21EUv8IcxS
  19180 NCEX3210yybD_WsFzw_2GWrnaGfCd7p1eOb0GsU2LRhN3kVgLbcW8og37scXS44KXhtfZiyQp-X3XV0t
  19200 GdFDR7anjb6mPTvonJjnMhmRmVlBri3R9rMyG19dJPeGJlEhelTg9tsRsvbT2gJIoL3TfYbPMNLEnNSe
  19220 KDMHZCGzK-hA27Uk6OPVry8CBJvDOFuYZAy7B866wBbnctVMZY_vHHXUJkwe3t9UaEFs7FHhZ2YDmlx-
  19240 WR5g4OqP_wSkEg3621u3LqWm75P3ykLG9HKSD4CvPzS6cYYGSpUe3Es_SKo3-u2tMkXs5MXYvT91rZd9
  19260 AyWZB_-T3j0KUwI_cOD2gDLQFHHrFlky-U5LoqH3ZvaQzqQEfYKWbXoF5WIvvVBkaKUw1gf2cXuXsRIZ
  19280 9O-ku8ZLBvN4RlDTEXxJSs5c2jyHdpLq0p4UBJt5Wevlplr9sL8eZWnhH511gc1tFzN-vb2kruT3-_K9
  19300 LmlY3SmtM9tXLcyGbpbw1_WPbMy5evevcs6KrLCARGYA0CMhLjss8RRWUTUXjP42Cku0VvdoVD1yzlwy
  19320 ihVBV_aL5j1XgY4EXocChzib84esBdxs6CiCS4EK_Axhitrz0vNskovB1-RL9FspkgyMtZVeb6z74e9h
  19340 GoxQO-5hw0LeOsE_vq7vv2Fpu_auHxZ33WmtRApuDl6ssV3an0xscc2jpQ5HICPtU0JYmgnTecx5yvSQ
  19360 SmTIbQXMn8QQV_0yGORjizCoKGLaEEanqAtR8qg2XAfFfo290KJbGxxBRmwBQGishoGXoQQyTsdji_GY
  19380 XlLusyX3Dlf20zoM-uolNXvX8yffJgZ8NirTtCoc3ZiK5TB5_1mBpf6DIHGcLDqDlwVDKbKqeA-JnSi5
  19400 _hv92Fuu1CprYsBg2hmOXx4WDL6MnhE6H9byJdk-XpBUrc0l2DAhPfzCIW8TrhpLSwZpTH190PwVU3T2
  19420 3iy8rURCtry3Ehw2CLz7q5GZ2aXKZjRm5dEkFoou_ucJ8-6C31CsqLzMY7ygenf2-9M5fm4CFNyUgJEm
  19440 hOMYPX9f-ZRMvY1_IJUjaFNzlqP5FcXS0erR3LWvyg9GJgihUwrVdf_pIxGz1Si3NMDhT-4wlFDKkA4c
  19460 7JJXP6UWZ9i5GRnJqlOHq3ZUBG9fVf-3AG4hCO02eXkN9merTkRSR6EWfKklQsFLmzeA-IeXlYmM36RC
  19480 GS57IEDMDKiuSALtaaN7mIx-mIbz-XKK1fDxN1DF74iuAZ98_3c1Z9Gw7abDvZiTILETK0jsEY9Jlysk
  19500 Q-BGI-8qNPR0HDD9Jm7VUjIGNc-UFN8VApIanFvOgkiXYNHUy6yKfCo_ay3Vyn_ZazUhRo-5C7VA2yCT
  19520 pthQWNHPFSVpxzBPubSG5BGUrIxlOS-NWCXuMQbnYhswxSsZoNge1yrz_Mc7XwAmIgc3eUguLgo0KAjJ
  19540 it_htNL0BwaZb_4q2Yrrkvx84CyTp0h-ZU4Jk1WwfMAGtBauRzcpqEkAJzJWc6mk4E-XwgBO5Ia8EH3S
  19560 liUxddzrG3WrEwy54orpxe81KNplZvLZ1YGFZi8kO7989aQsX8c3OtSWF8jsYfroQor50s1_qzwvhDju
  19580 qp-Y-uORpAXOxdtwntMU1rZnhl1LXF9PYxgpY56-gKETSLmTlUP1G95AI2TlXlBp6mO9Yz3l3crCBodD
  19600 hpYairwJI2dWqW42nSsN35IxPo4wEw85flZ0XL02b-jfVcE-Q5thgvftmDbPYHumsclzdd-KIrpPDau1
  19620 GbCAr0ccqhPH3GB68p0Ei-8WzR12oBs8yPnhxQpjYToL8to3tVpZlhYD5CS-CfmySniY9xMKMNyX-uHM
  19640 Uu_iZkPeSDQO12dwb-v58loKkGSXmzHcHO1iDw5Xd4fVeGHjxEQ19_O0IlbjQRqKO-j6vJUasETTPuFz
  19660 gztzRJdGzfoAVQSDxVKUWQejeCRbV_XImmfpiuCqsOAhGhAhBqFeWHdqzd-SzuhhRvQkwCHq8B6PrOYh
  19680 E5desfiBtsrhFTwJ7NXcBCATC8qI93wzF-inwlmsOMtPSVhqCRgUkw8it6RU6UwyrpvyKMGIlrYArOW0
  19700 sZ4WbX-YyjVmurB0XKwLjkC8Wn1cVXqsRuRhblbQhkntJVXs1GXAhY67rKpYSW-SApBUG6SGN8Czh9Zw
  19720 1rPF5-AN5_ysn1OkjrUFOTa75I1btnh_EPjS6bL3BcU_c_lSxnqAf7h-FbDmWjQRvZwIWNz16oNl_Ews
  19740 673joUALffnJOljHw1Is088DtbWVszJblAdufjyAqOUTrsbGgW9MP8cH3j3W95HYFk-0E0HsFl-o8IeF
  19760 7X-S74HGE1hmX6ZMVRSHVdibuYDbWY8Rcu8XOnqw8SNIO1U6QpnmtGK8cgcMhkFf4yO-s8w9Xzmijodf
  19780 iRm-ZlG55xsffUT5Xb2VyrKh6Zy8SojHkJzNeZczziDX9yF6zWUVlMySb-0aygxhB_Fsycr-s6rvABG7
  19800 b4JQK9wgQiE4HJweyXhCGggdqqsx3wnkpd8OsRTQxMBd5tRM51Luih2GugJd9AXCmDklBgX0iRYueyHO
  19820 8xoM7XPDgfwjHwkQJ9kOUqNPoIbjcWNs_ez1hAluLKQDBsjdangACSOSLVLK7-QYpa2HV-E5ETVF7XWo
  19840 2wMsPHv2LWQtxX0K9E-esVunqjryt2QWZm1hg03JiK0y5404eiau_XluKC-9H0OOkbpXn3v80SWhl9uC
  19860 c1G6cCpHDDf_rNcNpovRfQrB2g6KcptGHfYMHmCewWEmsoKh10-9Kot5upJdgZpILLz6bDW_8fHJSY0f
  19880 4V30JCiKsKFFiwIt3mNDY9XJlXEEGtzovXoLzvMICIq1JGBKFGzEBRwWv1SAGfT1HziZYL2uEq6aUg2G
  19900 iMHElaUFqWdki4-x3jqC0LqM651cQZ8IwDeIPl1s9FA-GrFGw6DtfUcFfAduxDS0zGN764tlOwOf2cic
  19920 M6tsWCBexyJd6-hYTdJqCmhntmqD4mumOzzlk40TG0K3fYtQYt_yjYY9zNyBSHyRVsE_71iqdaw3p4qD
  19940 gK-e5sFQD3AcVs3402LUZh2wQ86mA97OZ-_JK6s0nMYTEaeQ4eVwDdxg8EIu8voRivtRgTkBakqFri_Y
  19960 o_IqG4syKHALoDhzxV_12FN8fnPeOgHk3bl87U0KnIgbYqA78vge9SkbFszvmTMYNxD7GhZQoh1C8wTf
  19980 Urev1XGOAQW54AOqzzZf4maj7WWoLcs8Oz_dPSHPXyXc3j6kleSYs_xkCIR0hip2cSEbLMKHmw9pfhzM
  20000 XZZA9mevz7q6oMbuFtI8mWQVdXxmlnmLDsFNGdEbHrB6PWxaQblmiTmq6Xi14LeBh71MZBMBHZiu_AI-
  20020 21tq0GxKYFLZE3gp05IUC_y2n5crryOFPynMXM2CEX9A221koFKuyjGvZtUlBC0y_Z3CQ5NVl244qxJG
  20040 74Dm5sn5NLHG3UUbQN9S0p3C_MU8HAlG6bneArQPy0QVPtU7pxmYHMp7GvTKGsv0X2btqFufciCR_xB6
  20060 6ARmUcLYsNALCf8oho3Y5p_XJ2BSRsJJY7LjDelVA5E71VTwZwxyrRjh4UesUjBkio6dQs8tgYnQF6Bm
  20080 0ezlJHTBsoB7rgQS_LoVeyeo5YWPO8emkQEYKgopnFV8eenaA2Sxekd_36ZnyxgXEwa_L3UysK5Pqqse
  20100 HeFICy7vvXFwQOuT4jdIXuwqVg4Sx_Sh9LMsxWP22Nt1_MObfciL2UhSMbapvHasNVMSeVipsNveXWxr
  20120 kLOnQNStL0vXRoNJazblKeeaFN7M2sXcv_OCc5VALQaSI8MNSMCSw9flMBdksZRrjLMak4RVw0Z_aoIX
  20140 GMBuI11oFe1vd259DI47GQ24-nT4CHXApZrqXM1XZnpdVA9V7yGraE7LmEWj2v9HkjUO8Q5GJJxiqwBd
  20160 wW9OWuzh6W92JRR6jMAvJMDn_iv34k6U4E0Up1RyzkO3K5HtDq1F8YQDYgWxyqeYeW0ak2Ih5lK6Q7yk
  20180 zSqMJNUuUYhbAFIReY0G9l_GW3u8VXOgO6bRIXzAiVTzhs0LdLrdEdIB1thesQAkVydlWJyZC3gABIyu
  20200 6si1RkBILPFOB1BC5QTRrz0Xt-a2mx7iKBeVYWznMtBZlN26SIOrJ5k9c3f94fGVvI-ZEdhhI9pYzUOm
  20220 Prj2ybpsVe2MqwPGBzGdWzmBsVb7K2o432kvjuDb2dGWCvzoI9KStQ8rK59HtTikjiKrL_B-bL_GVCSr
  20240 XFPSeO2TdkqKnY1_vzP-ZQzJUW-QnLe6zpD52_EINCxKYvBzM5fpsmvJVzQXooIz1QIPyiL6Qsx5bovq
  20260 R8D0Sq6PdYTJXL5x4KOKykxesfMVdgrehFnNbwu7ztyxkcml-68HZyFuok7H7EAL4Ef5tWQm2c-2mJqd
  20280 IJlnNu_Z2-ZxdfQM8RgMWV-AL4ySKQ3A_Kma6VIpYtsNzbqOprxeAatbBBmEWxXOEMWuC5cSp_dpG5vF
  20300 C1dfS4Qyvb9xzlxaO0HvR7vDh9BY7OtENCEB8IQzlIelDqPccBdoPEyTvbQoxjT83NXvvrrBs2a4an5-
  20320 gi-MMT9EDCekFnxsQJ-wKICaHvKmQCPEAsiqHWiYXEt40gAJMiT_btKz-VY7Zf5jAS7TtPDTN2rERldI
  20340 f0QegKdE0KLJhHLyCp1JadWDP0hQDHWjuW99F9nPJVcQ_eGMJMdFaea-yTeQl_G981mhP4Rg-81mEgmG
  20360 IwtvbH5ArqUZYXDc1tt4ppSwLQRzNkBBaWMD2rdlMej0HQftUxhwuBckip3aG_bV8TRcgXjDglYdvivs
  20380 3IeHgPcUzyKmzaH7YnQiqdAZ-hpjJV5wBL9hHkEG6w0X03Dvp_SzvNwJAlcsjDBqV4Tun0h2cOMqLMZ3
  20400 vyCRD7HzLCKrc82LKzIInZYosp9NVV8r17nhUF7H1e0fqnXsoAm7lxQSK3Sdoczm0U20Mn0DOfAmzhPN
  20420 BCfyZkGrWZgRlMsmdL2BomyZoURQPrCM6jhZTJCgUHX5rCXv4Cd8SAo8DGvSraHDtq93ZoXC3kwJDdaX
  20440 d2CP0__aa4mp1FMab4YXAK1u7VjZ2BA5aGqxTnlrdQaq24JyMqWbhhZkFNXUQ5C6t7sS6Xj207QrtyWp
  20460 -T2rwj1C88n0OvQyu8J9xfIhNuv5LB0-mYHcLTMU_rrrE40f-s-37UuAAjO7sHBUxfpfqyewwrrdNdH2
  20480 alm7m_G9fvZsp739dQXt1LimzlOW4ex34Cfk0lFRcAqPuLuD_xMXfXugS7p6outZZXfTQzYvyX-FIbq7
  20500 e-gKezkpEUNXeQxlx06z_qO2pfQwQQVZYsb2jaA6nk7x-qnmbcSpF7d0Z2GnAVHSSWRnvlWY6ojQ3i-v
  20520 U_xFJCPzv9_nlI-luPFlNTUKjAaky12OmnTNMd_Y4GuBpdBy_jIHfj_2-rVtzBoj8sn9IFX9p9wAmc6U
  20540 T2wy_SlSxTDioQaoMEIQm0FwX10U4oeAYvrjvTGlLRU8bZKTr81sSjTiDS8w__QyunQAgN9AkxTW41_U
  20560 Y7GMC7BygzBnzJnJXmtRrl_Xh4YGbpylyd4XGvzm17TmyUS9iTczVSaVFyLr1-exfbWILgjbgmGJ-UNA
  20580 FjfaYdGDBWFr2tZFN_lym5bra4xxoI_G92ajFxUmWrBMG-4KSosaQ_XxILE4h6Ex7DZNphhS2zEPKodI
  20600 iIBhiWrW9d_66Cu9kbv6dGZlN6QHro_O2mJYz4W-dO6VKa_pE7CDJq3hKVuRMnq9E3g8YWebf_oqXgca
  20620 WxT7G3IAqMYmbatVVCxmyO8Zfx2xnKumsppC0adjTvd_cx3ThutKVJDJHw1-wlfcPBJDwuBNr-R6SSP6
  20640 juSwKzYQk1zQdqgrzIzd-igghPPL8teYXhNSG-lMCkh4oY-LeovZq3LgBgDS3fTNOL27ai7pJAElYViB
  20660 eazcda76lSitGwQnLm7EXi5QRiyT7dL_Z-XUl5FHneeFRGi9DJLR2DXdXHXuxdeiS7KYIRzaonNyx7f3
  20680 HRvtg_2vdm9LJStZyRoaYLMqrVPM4DS9vt9GTOIWC7BEcBH7ne9mrR1rxCI68KR0tjQAQun2P4a4r_76
  20700 6OOuMNDz11ROprK29YiID2aSXLxOFyvE4cGVHiWeSlITKe96feMsv76O16FF9sYQptMR8ANXeyI1r9aY
  20720 0VnB9w4cQ9DtSA6_LDGgynOVHJgJBCFrsYhQjkBkXsX3sJPtoqLCtBlyaMmveF_VGpgrRc6cOqH8ngy_
  20740 icDaSEewqCPt3zr3SBKG5YLcbuiucarxPSzKw45KjDrfOkkfMc9bt2rLx4bUm429JV1cQcgJHx5nw-xT
  20760 3m7DNGfrJBvIPi-rJfogbPbNNrOJZQXNPV_BPlAQuDrstv9k6OnVlOHOSrfQxZd3Qit9BA9s_NS8OArR
  20780 m8AyRTCmFzMm3z38J8HZfD1FYzqk2LTfrWppWqF2RlFuZAL8pDmn6l0mXVjKWxZxChtdPs6M4VHUq7ir
  20800 HMGikFnbFJcST2Kxq_OaOerFmpD6MufwCCDSAVPv72gcCP67kURH7jHIW8yBzKz8vhe_FohJhoPmrFur
  20820 8QMU_czVkLPh1c7qEkHG6kccNIYq_yteH95ORjNOmZ516FadeNARyooslX4erWSSuqO0Mp6FvrYrrFnl
  20840 WXt-Ixi4ros2UYwpU9s1eD3ZJSxm9s-jSiIpbd66NM3Qrh7aENdjnXIqrQh9RUZdYwgBnw2HxMptBdVY
  20860 jMCBksHWg87g_FtlPSNul5yjHUCIMeB8IOIJcB6jcVhZtz_qpmMFdyYk2o1G65qT25HAwgQTfYQkxOLc
  20880 WaX2DoRtZBb4LaFJrm1BRfoX8x0jFJ-Gr_XoamGdAeqrjmoTKceZh1uBQ8oPBMgDUIwjNLlLf50MwW95
  20900 VJ-SP-WeA3kaqCHNin4b10VdBzSe-eiKtQyiEG0DrLq4q5sYqt29592B8cCCKLDX3y1JlDJyUBCYX0lp
  20920 lq35ucEc8dbGT8rsAF08YqIdS90bVjz2ui3z3X3d3oMiD5qxoP4bRVPLaYpDR9ecAh-06DQNWrGIIK5J
  20940 xEUVfikxWJzXAg_bnLuJKHbEit-SZN2a080QZSRz-bJIK1qBbG417lzlsM2p5oXe3vom80WX9N4u0l3i
  20960 ZfHbOujSvcXfYZXu62FNwQfh0PMnRVdPbY0WI5T15hSXeJ_rCS2WGsXkQMRrgZp8gFWXvDX2Jvhc6NMr
  20980 532GbJl9_zLmMKjGKK7jycm5VNZZjnsKzwhz5BycER4dXF1bgCKoNEgKkRrt5Ew-8YHYFjUOTu_VSq6o
  21000 MdFeK6psYO5769lmFttNFStHM3XRpqIxGFLyuxX3DXHxWn7jwf9wqBg8owJazPsn1KQc6OhyLbPI2Dcl
  21020 4nm7y0gIQGTwn12n1_DmkN77EOpFeUIeeTb7rP3HZtYpI952Igo3KlC6kpP5HkU5VE-tMRxDTmGlYcJL
  21040 0ZZwjXAbxHXWUsf4lw6MEybA0HpygIFq5pBCQ5s7jUwTh_oQHxtHY1ElS8oo18hA15a2LM1FkybED6j-
  21060 NQ7QfKarODe1K6wRrZSdn5D7kVf3h-O_1qtEduTodCfwTH_Fc0lYFc6zQzYc9DVDRY965lUukBm6sNRm
  21080 aNgTsPkiegCnhpQZoaMz_a6nRxaTaklFwxHIn8oKsIzfzru54jCHL8vP9xIf27G8vz8_6gH_5pGHDE13
  21100 6BcK4yyCZwKWj1TK4xm2ZRqeCi6EjSNZQJHJHA_6imv01ZAkp7Iqg2O2jMoDicF-eKkOJWNDJBfHmy-d
  21120 Zirizcv8iPBI5xpr7yinYPJbdZapI6i96izzdjvbUBxOTmQuIQFf_e86N7oker9wOw7N9EZEAVhO0iqB
  21140 8525_L7oWb_HSdzpRlC6PotC7UTe2AIojMnjMTeT-OSQMYu4D-RDS8RXpd1QVDEfYakdQJYUxTDOMGmL
  21160 _7ISXVa4pmU4Ig0-1ayXdMcp0c5WvsLnmu4AhU2_Xqk29sGIqIYZqYaRB132ctiuY7SxHtCI7leEt8ID
  21180 ZKw749D6nrkYdIKvzaHt-ZMzrSbRpnHFAmpLdWHOH2wz3etL1dCRAFl1JhIJDIQT8AleNIUlNRCzPeT1
  21200 uHcSxv7JwQt1QO0Wp-UWw6j4j_WA_IQVmPOXq0b9w_2zy59GWiMk5fi_RS-rLnVWTWpVRyHoS6rmzv7Q
  21220 hXtu9qjtEPaSazJczV9-2Sx2JB1cVHtyJo9Rp5sG0fC7_gQp7sqquaL7zPpyCB1PBShFQmNQriwhem4j
  21240 Zf873zKdKCoh9ISMjPQyLRwcMOwm11-z09wIJHwrxJDQ7NO7U7DLoKtgCDwBi1hIcT1_pN47YyAiN5ka
  21260 BOvfu_yIZvjYLsZ8VwaK2QUz2wvRJoUK7fNYWHdev_GlJsW4Wmit2GrQAMFxjTLinqFGeAHxuIkFVjLx
  21280 TkbRz4XXJKyEIIfHh7TYB9XptlXBrp36Y2uWyFLcS19MS0hdBYx_Qo1JxEWc91B628Au9D1alqdj_EDv
  21300 8YWLH1LnpmAgC1IE99XwxU33ru5IPxJGs8vLhh8wazDCpsmbz6V5kyi2dy4AtNdW7UrIjVkWjucDfkIK
  21320 _v1UIL6VKCdxY-4OQe6VTF5PDZn9K8VUM15mlgmUBT8F2ntc8MSEViSrAQoT43WNlsdZk6rGRQu5iE23
  21340 y3AW593raPuPx5EiYm0l9aF188Xi28hGlICd4kJ6nz5YECIKWdGG8TiCkYClsCxR6jk3-a1AMIhjIXWR
  21360 DDay5qkpG1A7nSLdE4ZePs7EmVRdG4jNjZEkkYagBIRHSeslt6GzmORbFxz6MFu0aRXlIILXj5Q2ObG1
  21380 2WWQgu_9izQlfiYmuvYzgYD73X95NpDD6Q4jl-Qct9DGFnoARsx_5HQOaseeNQTQlS7NGPRSzxnANh1c
  21400 SmwzfdCKKCfL7zmoTvKV779qpvLmYyf_Kv9TKhVqNC2i07HSlcqfy27yf6dD3avZjmdOPd-Y53fsNbaO
  21420 _G2U-b-jMTppo9VTxjJP-JldFKZ9QEP2Q0wDPW4u3VgKVCDB0x8O-46no6RG8akAxnT-7tK0fo2LoEln
  21440 DdTu-A2lRnhzyU3zRxFn3wpeVG-x6aSaZ3uIrH-yIBFI1ciJ3y-L7QH3kQ_0miISVYwAafms5VkQRGn4
  21460 QAsua5f4OHdlSPYuFdMfwjG1SzfOkS5Rmhgn56zXvVtwpsFoRmCHBmJ_Mx6juzS5IO4oUIqq5Anq5JUl
  21480 lgtZuL8ZBst_FMwQCxW7dJbS0nGcwDgSMWx6mX6IWd5P_azBbdNNboS6KASQw5_U1tVSPZEXwnqImRTp
  21500 nq7S_Lxi2wVv4REwvOWv2Z7zxIKxyADEriqExTY6neMPYC0TTLNC2ycKQuRqxs6ZhKYsFOTt4vP8q86B
  21520 mZmS9lCpRzjXx0MwTbkTEiatjppbQWFcGq1PWyyv_DbXJxU3FQVsDxbNMSj8FwzrAWvzRKyDwNtQuuBp
  21540 xPpll8vOfcQT8GxkpjMpnqcag0c-E4Nhus8Pg1dPdpaTufu8YuDgU5ySA9eN2O0pXrDqGQnsvb9woQqa
  21560 qghdG32BUFYTFqrbSMZu2OXy8gn1S1BVVaJBF51D3-RpLesHWuOry5-1Xqh8SsB-6ABSjxn55RJaSWyK
  21580 1C0AzXtyK7OKeCN9AAh3VChiK0WJXOAQV6eUsWlHGYoUZ6xxnQPgtpt3FKowDpnBkUc_n-kj-B1XdDTh
  21600 6mUAhRRoB1ged7uIEO6my-eiT6wHm8U1NarhjPWlRuPg8ktYEN8gSvq2XjPZhsmPf6JQupRDwWTOOHf5
  21620 Ho_kgjvzQIAXuxrpaPCrMqTx9VNaDgmg0UKrGbJ1gdgm0Gy-D7-qwZTVSa8FF3Fg017KKVRpS2OEgSNE
  21640 V9u96pcGlI6kA3OJ-Z7l9WqmlkNbwauAx3ymE80itt9O6Po12fYwd8VqFFPe0wI-FEuyztinIBDqXdZK
  21660 H_FuuNuzdZgmAV6mBq_ALPebjEpdB6E7TDvPalmf_fqVNSVkTbCchAsJY6D7YsbnALi3_FBNumf-ceQd
  21680 EfUfphW0T_-PSOlgpbrix2HPeyjCBvc41CTbxWpP4L_Ixpr8AgAcW-gX4QFNCsXrPkmr0VIVaZKcopxy
  21700 _aeekVexkC7D9pbjxOPfedrEV048zlechKV0kz4uVg_asWgkBxW-NUU2w4bEysx7x1SECgtXcDhCoua6
  21720 5Uj25MElt98ieBrUrxnCxaDLz90MYTuXCdp9p6D1evNGGdOS7UTo65JXRfXsQl4AwTt_OGE4dQPF56nC
  21740 I5GDhDVQ-RjOdAP2kjICGweVRQoe7FBLyYhzJAxNqWfh5xbnECc8fs_cr4q4-ACYHdkWkJ0ski33MmkL
  21760 -mwqiuXpqLtVMBNWgWCnlM34MIVpvmHh-O8SjmDrlPTy8mj94bUbBDJ82vvs3pCA6tLb87OUfzZujgXO
  21780 eD1vik19KVZGJvDFZtJlGevZybrsBBzriC5qUFNPP8b4D2bafOWQWEZYGSDgbWM8psNPZSA6wX-IJ95C
  21800 QGtyId2X5LgFj-Ho9AfMTErgDMpYx4MEtBa5LcynsCfyPjrq6lsFEOzd9249Sh1I_0aVYz-wMNFRvl8T
  21820 T2X0YbhjbMC5O5dy8Tpl9XZ3MyTk8wOJLgGDX691OIp9S9-QJrIVZEFDXlbz7N651VOEg1VflWRW6mJx
  21840 FkvMurxiaPKwsIYsf2bRY0kdiVxEoCutTdjfGom6nXNLjb7KOYTLMU8r3hgTMerA6TxL2rzENQMOIc2x
  21860 SXpvENCWzw4USNy4I88YpwDND4c49whIwDTtiM1ONMne9jEwKA2r9s5aAxLWYUZsXbjpTdD2jKj0-UCO
  21880 w4x1G8qG5N-uqM9MROm69_1Y6fB5xeXuOpB0Ax0u0fPc8RptgbXTIQHSvfaH2aGcIism0_CkJyfwCgEM
  21900 YxMzqPNOp00jhkDz__NK1V6o0vDSDBvCQlWQhEKsMIMj_wUIKu2hN25uh27balhrxBBJN413KJebwhcR
  21920 dVT0dnBWSUbvPEkWfO397nn6mduLpZuJH1T8JGjm1j4KmFnaebpcuSDqcgQCR91Z44CRF_RIkXoFQiV2
  21940 iwAp9Prm1IOCUvVRuJJIScFL8HArpE-o7iBWh9hGBZvqCEqAAGo96ggn
