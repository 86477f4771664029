# A bot plays from the title to the ending, with keys alone.
format: 1
frame: ../frames/main.yaml
seed: 0
steps:
  - {ticks: 30}
  - {key: Enter, ticks: 1}
  - {ticks: 24}
  - expect: FrameName$ = "trench"
  - {ticks: 255}
  - {key: Left, ticks: 20}
  - {ticks: 90}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 20}
  - {ticks: 90}
  - {key: Left, ticks: 20}
  - {ticks: 310}
  - {key: Right, ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 140}
  - {key: Left, ticks: 10}
  - {ticks: 90}
  - {key: Right, ticks: 40}
  - {ticks: 90}
  - {key: Left, ticks: 60}
  - {ticks: 110}
  - {key: Right, ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 40}
  - {ticks: 80}
  - {key: Left, ticks: 50}
  - {ticks: 50}
  - {key: Right, ticks: 40}
  - {ticks: 60}
  - {key: Left, ticks: 40}
  - {key: Up, ticks: 30}
  - {ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 100}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 40}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 30}
  - {ticks: 100}
  - {key: Right, ticks: 60}
  - {ticks: 150}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 120}
  - {key: Right, ticks: 20}
  - {key: Up, ticks: 40}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Down, ticks: 30}
  - {ticks: 80}
  - {key: Left, ticks: 40}
  - {ticks: 80}
  - {key: Right, ticks: 70}
  - {ticks: 10}
  - {key: Left, ticks: 30}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 70}
  - {key: [Left, Up, Z], ticks: 20}
  - {ticks: 70}
  - {key: Right, ticks: 30}
  - {ticks: 80}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 20}
  - {key: Down, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: Right, ticks: 30}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 30}
  - {ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 560}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 100}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {ticks: 40}
  - {key: Left, ticks: 10}
  - {ticks: 150}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 200}
  - {key: Down, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Up], ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 70}
  - {key: Down, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 110}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 90}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 140}
  - {key: Left, ticks: 10}
  - {ticks: 283}
  - expect: FrameName$ = "reef"
  - {ticks: 237}
  - {key: Left, ticks: 30}
  - {ticks: 80}
  - {key: Right, ticks: 40}
  - {ticks: 110}
  - {key: Left, ticks: 30}
  - {ticks: 40}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 60}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 60}
  - {key: Down, ticks: 10}
  - {ticks: 150}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Left, Up], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: Up, ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 40}
  - {key: [Right, Up], ticks: 30}
  - {key: Right, ticks: 20}
  - {key: [Right, Down], ticks: 20}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 20}
  - {ticks: 140}
  - {key: Right, ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 130}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 30}
  - {ticks: 130}
  - {key: Left, ticks: 50}
  - {ticks: 240}
  - {key: Right, ticks: 30}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 80}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Left, ticks: 40}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 50}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 130}
  - {key: Right, ticks: 50}
  - {ticks: 40}
  - {key: [Left, Down], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 80}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 30}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 100}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 60}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 20}
  - {ticks: 70}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 100}
  - {key: Right, ticks: 30}
  - {ticks: 530}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 120}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: [Left, Up], ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 60}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 50}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 130}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 330}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 90}
  - {key: Down, ticks: 30}
  - {key: Left, ticks: 10}
  - {key: Up, ticks: 30}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 30}
  - {ticks: 270}
  - {key: Right, ticks: 10}
  - {ticks: 120}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 60}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 40}
  - {key: [Left, Up], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 30}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 80}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 70}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 422}
  - expect: FrameName$ = "kelp"
  - {ticks: 218}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 20}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 120}
  - {key: Right, ticks: 20}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 200}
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
  - {ticks: 60}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 30}
  - {key: Right, ticks: 20}
  - {ticks: 10}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 20}
  - {ticks: 70}
  - {key: Right, ticks: 10}
  - {ticks: 120}
  - {key: Right, ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 140}
  - {key: Left, ticks: 40}
  - {key: Right, ticks: 40}
  - {ticks: 120}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 50}
  - {key: Down, ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 170}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down], ticks: 30}
  - {ticks: 90}
  - {key: Left, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Left, Up, Z], ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 30}
  - {key: Right, ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 40}
  - {key: Up, ticks: 10}
  - {ticks: 30}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 30}
  - {key: Up, ticks: 30}
  - {ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 20}
  - {ticks: 30}
  - {key: Down, ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 30}
  - {ticks: 70}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 40}
  - {key: Right, ticks: 10}
  - {ticks: 80}
  - {key: Left, ticks: 10}
  - {ticks: 160}
  - {key: [Right, Down], ticks: 40}
  - {key: Left, ticks: 20}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 250}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 30}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 30}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 360}
  - {key: Right, ticks: 10}
  - {ticks: 120}
  - {key: Left, ticks: 10}
  - {ticks: 100}
  - {key: Left, ticks: 10}
  - {ticks: 140}
  - {key: Right, ticks: 10}
  - {ticks: 40}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 40}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 100}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 140}
  - {key: Left, ticks: 10}
  - {ticks: 100}
  - {key: Down, ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 100}
  - {key: [Down, Z], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 270}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 60}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 40}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 80}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 60}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 100}
  - {key: Left, ticks: 10}
  - {ticks: 370}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 30}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Down, ticks: 30}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 10}
  - {key: Up, ticks: 10}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Down, Z], ticks: 30}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: Down, ticks: 20}
  - {key: Up, ticks: 30}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 747}
  - expect: FrameName$ = "ending" and Best = 87440
hashes: |
  0 rjQ7AX5wBQHkUw2VCe8-9BqDZYaQvY-nccUaGm6FOdgotz1Nk5LUIAsXMoB906NigfOVeqelNr7U0lun
  20 BCvxrNfQ8uG3hQeNdyRQBGdVtcO1FH3t7999A6H9RKcHiZ8AjaNXZogCNgjitBmdfSx7oeyPXSx-V8GD
  40 wu99h3qKU58UrKRlg9CQGLzsQTM1wcsernbdr45JY21FJfl0-_V6ClfSH4u2juTa34cQG25zaf6uF69v
  60 FhPplhJl9ajC834O2vpvpcD_sT8ixATwXlla8N_U6XPIP9U4Ogh_cYH8mXSecEkxMZo6MWAeuLxaCggc
  80 NQH9IEwb5zP_Cl24K55TPcufu0A179Mk5T8b97Ksc5Gz-rxECo-BLCrvuFMXaeTLdQf9D0OLU6XkXiCJ
  100 S8tcAALcCC13UmaEJAKYNQF97pI0PFzbbhbiOmSabyNDunN_0C_BehUS7ZjAoCYaklia5R-oupigLm9c
  120 b3tvazxsHTJ8pnNPdQnHi1abVpdjflQMlfL_ubwpkdk0HrCRrEnopsz_8fXKrexwAA5WWHH69XvEOSHq
  140 LoV97JlAMVX_Pg31c3tfg2Ef_GJrQLP88S36rUorYDAy2HPfQFLTLcblBm6GOmu-Cxoh55q6D_7I2wn8
  160 Vs0hk5xYvTIKcSK3D7BBYoUVpv3fhKxj-aqPOVDErbVwzyuxgDxu1jwTkhiA_AdEYxnOsHvV0eAYhP4j
  180 QLrceylvA4DJhbuJTYu67JyNQ-yCdy4ccTZkYG8pPI8eBDO_9FbapABpul1EQab4oRx2bWunkJ8ZV3ZK
  200 SCDzi3i2p-9GWbQLI3UUpj_DqPgNax9SqdCGM-0Ejxs3NqXsRZnaqryDWpMy0RztMTjC3EtKWQo90lkv
  220 DtfMNQ8Jb2jxq6nm11T59AUenQrrPZatIwzR5uijcd8-juOwDP_nlHtgN3TuYBc8_tENd58aM5t46pnN
  240 l7c-F0DbXThS9_WcYMGgNP5SUl9d6L1diE-c-2yUwbYEo7ZJh2QdT_SclfIZG3TIUpFPCeZtn8v88c7S
  260 W32NHcnVX4MJa3W53z8spPvBweXynrAbWZ2T081yp5r-E3SNXvSnetU8JJ-n7LFX_MrAXyzuUw1WYxTV
  280 _FUO5sm1nVg5Ps8F2XX1cHFucmNf8PU6bdUkWG9xkVs2HbxLAUWgP1K1la3yV4ZtNMLFvisAwzCpX5wp
  300 w9POZhJNaRiOxdSQEFQXbWZPeuqbh7GHxR8hxW66KeUUnOEepscVyp6H_gFeiVJFAe47J7rMaNOO4YUr
  320 GpWuu9OTCqxzFfh5uQwugbo_s9uvLP-uNcJIiPpc0dcpLzfPf3X2ogsORzbxmH6fwk_vR_AXJ-Awbu4C
  340 IlIKTAwrvWMGxV5a_36Gd3H1Z8UNoWPJRpilWwuRs5MCu_jBUtviSMGJidYuMpFRAdyasG35E5W24g8N
  360 c9XdUyYL01BSmzNq51ZbE1e_BhnqHYzd2lLbvYIfb672hQAXgMIKOGU3yD283qn0kRCO_wsni1otkSMV
  380 m0BJt1yf_-Y5PqMvnc1MIl76xngODil-dWU9pRG0dbdX1Itk3Sl41iwrp6oxj0K6W_15-J4-GgFl49OF
  400 TYrHu8MsmN2Ebh35haw3kE-Mt-JrlCJTBA0nqwxvT37w1oyA5pX2pRFpm-W3Xxpryz5SqPCWnftR20GE
  420 VN-NqIyyJVVcDqpsqPr6CGd5v7ZK8n8E8zAteYDJ-XDeSfMeomh6ctd9DbDmBuW87BgjRCG3ZspJ2Nac
  440 auC5JXV9eAYQFHxGY_PusEwurnbkg4ZW4KmEG-YgZ8V5-O4h5SPnLfWiP-CznocRWCJvG-NErVReNEmY
  460 ugeLtIEMBcmCe9QjybgF3PKufcO5YI20n-Z4jH_KyVsrdVBg9QxJEIMqtRm-OY8xHzi_g4ULcPD0Ij6D
  480 Yqx_XRUu4MGwzV3fwtIGGJATvnGvnaZ_yS77_D6kq2L8lxx4B5cWGpoHx5VWDTRPpIHM28Ula1C9mcmh
  500 y0mZ4dePmTXf6LogvCdkDowYOMCBPeglxEotojWEi3nT2QCgasverqTzKqWCDjeTPmVGt1OwtW7Fl8OF
  520 J7YAuDAHYhQ7_cy_BVnKVjPkKkoWj0MWLza1MsjhgnKHSbXuZfoEk6EOsm4tbQsqYbipf8a56T7CSDBn
  540 locMD9p_b9FUB4eI-CW3RRpN9rF_xKGujDw0QzHX5DBimjrcCnft5PbwfR88zT2dFqvXl3f5I7_UNAhZ
  560 uStWS0dnlTERKjE84wSvQUSGD6Hb8VUSuFyPETlWbcdAnGz1E1LHy0eoCtmtoPL2KtbaFTAuJ0Z7WCjf
  580 dnZYq_ODL47l2y9p_JhbdteFWaYEhEBFK6buo9deuZ7_Vc4s6fyiMtcmqmMlmBgDQhGPUxREpA0iLKvK
  600 vfX8hBYk_EvvqdoTQQUULuI0DtWvFFgwFj_3KGMc36WcfgAuDfowF9hqT7_-g52czB0A7eKH0Ht2LjSR
  620 Cpbrxz88Oz4x7ouHBQELxM5y7gh7kC5pzAe9rpo7vqKLRo0VrsKRDultiFe_9M7ALMzEY0xbhiJeU-9i
  640 VpoKiJQADKj9ZKF604Sbp20wDPIwzHWxmpkSkuCEdarPSQrMI73-83y_M2JufWjT18kLVFNT8cpVZ12P
  660 vWt0WnQ7vGSBtUmQDblKE_GXlWToGvbO6Hm2_1dUXSoCNNwkAaMy28FSIBcsfO2eCDqZRCmuYEBhVmsS
  680 sx6tr0UTgjYWUWzr5Cggi4aRiU_3V-AO4D_H4gFoxtO-yAtDsEhSCTh1xJ4cqbYKXFMZtDixrG4SNeXU
  700 OrWjkOON2GrxFl8t5T7oVHYXiYoXUpmbt2bzZhpwav0X2hACeI6iWHKEs3t1k35hpCQDNE7ITMDqPM6_
  720 xoUE9fOyjPnNXSoL6kTh82TMIvPuMTHS9JM09he0on2EIQQfCbesZTSKXBfFCxZsRfRz6_51g4RxQZTt
  740 jM7EnPRx90O2JJ1k8nil0H3XMjtjgIXC7ycYN_lnCv4-xXW8_q7spJqcY0opcApgotRcKd3ZdXvWhgZV
  760 VTPer-QSD7tclH7tdMfuPGdp_fcSAx8ZuPTp-3_bXQCcJptRKO0AqNmkBbZzrGH10KrqU8n-gfor3Kiw
  780 uU_TeSDp18fp1MCxn2RiVwEVTq6dJ_Y8ll9UqAvuUEtZPgIUnFE5poEzhwARtnVVRgFtMfMpcd3mDjXC
  800 ndH-DoPU3Vih7ihVEICBXDKq5NuZ-FZh3mSlt_uBuDi_hWfNNVpnzahwlm2gTOqg7JhgG83F4XHHFX6L
  820 TfB_CNsWljnG-TUvPi2HJ_Xm8kCZoEbffwr6BBGxYoYWbeUTNIW5rX6yVeRz7_ILo7ktqBfW7VixJt5G
  840 wH19puQG-A22E1xqOE55pB7R4DqIYivMhRl3oDB44UOTnJifb50XsE-2zh9VSTjPcJLQJs8DPv7k_3EP
  860 VXS7DBcD55js9qUKw3XjvnAMlDkPRaYjHRpy7LUbFWDJQ3BfjrBLa5W7I9qcLsz_VHBkvf_f2IK_YqVG
  880 CiVeWhkcHyPfc-raxzd1C6RWnwt1NovjexIqQ_vEVmFL8-8viOmtVFjLPq-WYcozEYauFfc8mfG5GyFF
  900 NB9ap2ibiWOkyfCq0PNhwr3QC0ZcDBa6NgGmzMJCwzoX2ZJEqdG_95swoxwEi2xx1j8Q2yBPdDLLWa9h
  920 yls7jxnXMsa-veXHfETPe3ng58GXQ8EDy-ft0uxmb8BVYO8zHZVGe-_dL7wAQUTZ0gMXKjXpr_Nl6yue
  940 J0enXdkCDziJRsDHNxTWECCagazxo5neFhRbFXr5RdnJUpBJx85xLVBQaAtD24MXRtxkugrSm0W-URKv
  960 9cmNFL_2bVyJVD60ICVOmhyRd99erJ3tl998pIMMeIeF9pLaiPdQ1kBTAe_JK90Vrf6mCMmDJi2GF6NW
  980 rwIwnQ2LALFdASt5mh_ODdLxHOraIU2YExp84szBbbrEyE0IEm591kpRispvFy2Cj4VRlp4zKLO307cd
  1000 2eLoOtYU3I7zf62lOsePDdyA8JIaHrvX85AEqFqgqjrtSOj-zXo6Lhqp7c88z5BY1YYhQPMKN_vrvbas
  1020 B_aNlxZh-iXllMjvOBcdOTwXYqUVbLEdZSyUMmjs-wYci6zydKdNeF-yI8iFxE_0XNPpOuyVKjK7SHsM
  1040 eLExg_omi18I6qpbsjAIUGzwioeBsReCbMK-dpohShffIuneB1YFBgfgTQ2wxCyZZaLmNk_b53pFekVr
  1060 fLGvDdDST4sk3qgS2TL8XGszkpI6qX3jVLkSf_oGgt_-WqFLuEG-S2wr6QOS8Oi6iob5iDc2TZ6OBoX3
  1080 hygqaz5amvQXTv6hLl6zKHO14n-FzdxTDieiwZcu24dN1OVdA0zJMcf55xpxGJ3z8PC3hBFohr67EjZz
  1100 Rs8m9zjme6Gl5yzIEuM0JNUmW2fLc_qF0fwmY_3PZWvhd1v8RxFQnB941_JE6gzLBQChsKjUyzg-w__s
  1120 Qw480p674Dlp6O-SDV3o-vZ1dBh9jdype46dcikExjC_7fYMW-9mLDODltEoR3Vhq_bw9hR1yoLW0otb
  1140 mni0mmkA8Kqq--63tLGrp-kB9W5jyBQEMvAgl_yEYBj7T4DfmJJbs4YTwGQu7O-lmevUeYJA3ZqGgt3c
  1160 hirQIEOqDZH7FpbM6A-j67FTAuFnEXU8z4CJTxypodXfPTVQ1A2wvmY0-eZ76VqkTdwpCt0qOuXSmng8
  1180 QWzLx-8Cke6MFPrBFqnhU6fCjdvrkrxqJfP2vcbEo_g-w0JBni0zNH9AOgxWUmmUETjJKmuRDuoh1R19
  1200 KQMU5jIi9QEyK6S5pHh7Px6atsy17VUCHhXeHzesYKWlbGqy4f1Poc1sbMqbgekRKiHG1eUI4gikV0Qd
  1220 z6mvrhtK5eR9Oj8-WWvwUVJPCyVaq_xzEY6_FOM4BF3DuLATwhTsf1x88Dknl7lLwzFkXC6glKBIyLdx
  1240 DKkcvm1SGLgXOohlWyfylZUHFt6WmjcZr4iPt0_tKqA3xRaBG6M_cdiqMsE_KjHGFuiGC52hm9WGCxMz
  1260 c22Wuwvc9VWuwnlqHuonhkI59rVkN2dzNIAn73s3OgUrbWe7N-Z8qeibBEmDlbG4CxQFaEXzdrTA1Oiv
  1280 oAbhRiiQPGyDQNeUm6Plxw4b4cY-TUKfxo1zuVaNpy4LPb0jc9NgVU8F76HrBbSK-51eexu2-Zqc-y5K
  1300 wPpSWAWklufnnJzIitJ2TqsKxpHVHJY1p45Mq3wJlyrLOzYxMZ9xody2GKsxRZ86sVsFIRuK9UdOG7up
  1320 7xAEWWp_fm7dtijfwMLjzAbohCBzH3_Y8AEXnelpn-yQIfrgxeQi8A1BqocLUwIevJpMxaa3VkJcMnKO
  1340 cta2i19GPQiee9YMa_v8vAIis3nFZ0kNkYhcxMgnp_mF7Ltizj4lBOY7ankK89YV9qWqYdUEKJenhViY
  1360 B2U-XUvZompht4jkwMuQHisNiit7Tqo8gIRXmj2J10kGog26t4hwD4BzkEaXLp8efiwKjGZJ7uYcvIF9
  1380 Fv2VAJPZesWwMQcajUPXrSyLB8nSEgRj9hO9B368O2An3TNWyTZmMTuLEaiEeL9HmxCj3hcqm8t4Jtn_
  1400 73I9I7DHx47jt0Jgzlq6WDNDdcpoOhiBW7PZ4cwwikTn-Vn5oPhEaYLhRtsJgDwUTNzhCMw5geceiAju
  1420 CHMhMFjn3aaYOsKk-gQ2Qn296pKEXFF8WH56acF1nl2SXGdypAhqwzZLX9XUBlmepgCpb1Q6R_7qq_bB
  1440 _W2EdJ3rP4tF3oie89LGGUOtuHa_58BE2eEqQpX0sJfj3_yJQN-1ELh8VVc3zBwyy8iF3dJoc96dQ0ek
  1460 9E2z6_knbvhgq17QaL0jGFyWp7VmDwxy4jUd81Wc_a5NqA4Wk2i2jWBqNmeCFezJ6TawWjFbo47h7WB0
  1480 ztQ5kEDQC67haBJaZrSvmd5UeOM_CxSloW494qoHLWZTGrjG4Y0d2xy3RCf1QcXnz5XjlK4DdVzkXz3q
  1500 3zcrEQ42LXFhqFngEK974oimh_gyOyZEUeBKCT65Xe5J_0xlXviA8apJgXHXQyJL0UqRt-H1rH8PNrwo
  1520 m0Q8jclZ8NFYDDpzMILK1mnZ8EBPcTLth-bLJGLk3EvUXxjVmYhDz5z9mXP0pF7IB0U-BwohW2Xv4NsH
  1540 AhJImDzE9N1xZxIC39u7Rf4WT5gpbWjaWkCq4oC2W5i_wusjo-bxPCbvDKSTgFjr6ibc72TzqqGoOo1g
  1560 akDzQVKVp4EvIJLRqpVy7ahabC10u7mV7v0OxHq9R2kiWlXFgK52U5AkoUV634XBfdxNtkN3llkCweRl
  1580 8JSdB1y7JojcVKNJLkxaDg5DhvzABrsLPs-JOBxWl4icP2j1aW1mQF_FgdnDSTHnuZKdmcHtz-50i01I
  1600 dR9OwPzckvYhQaGC_4djfZSQV79rWhrrmz7kh8IcwpW-M23W7rFABDeD6nxjkpaCV-s6yf1VOiveHR2h
  1620 KDhkqKQw66EwLoN35tuWzoi7u6DnWsxHXy6-jA4AVuFf1QlGaceW97-jDZifGB-FYl-aR43gQF-flg-P
  1640 GNdDdP7o_G6Egk1IUbbeP-KrScnkDyUgkG921nNzRByXNgi-HZQoORtHZlVLiHxGh90sGJEcvne6M3EL
  1660 gSsCSbu9KTE1-HmUPlXPXYi1EwafhEbprBX3n82WhkOrwcLYn-ZQExDCubEWw9w7Y45pyy1Q47P52YmC
  1680 VzB2Xad6cchB3wTLY5K2McPa1zrsM5HFNl1SZ5PBmqQbkKz0W1GYi7O70WILoDSztz-_labj7rc4dhSO
  1700 6wGWiJ2xq0tzSElV5y4PB731bAHT6XPgPhf2hZq0C4YWlvD5b9_seCFRLHMWD3TfTNZJM89zbTiekw25
  1720 fAFLkzwJLAhOsIyQIvRTeRx-osGZpbuvqBD3MNoIGaiyuvLoAqoOPgjq6Ehe9Q-dHNVLEIASXWo-tKpm
  1740 HTFLClDMB8LhPsExfgCKxTYOxPDGtK5v8CkA7gIcWXI45eOPYWCwJM-VUU754pT1OM27zzE8TSG2qYrG
  1760 -hyEYY9c7qfFX3ks9uk7sysq-gB81iLWkdRuJikhqSlO8hftYM2zYpiTG3VmWwLg5JeewJ7z_55ZwLn1
  1780 NjFNXXOiBCd-zsPcR83wU4y-lwpLJ_I4fGIcIElxtdjDmcTFbDxoI5_Mvi9NOC6lR028_6Y0sx2hv3uh
  1800 W4bsRdEAPoU1B3byLVY-F20TsJsFf9CCLZlNvA52O4IPzT4q3QFg86MBpM4OhrK_na12AYM04qnfKBvm
  1820 sWoXgbtuguQW3_PVqHPXQ7eZrXMD5_KDZgWmQPAvbsTEERRtZ87Rl3rvgR61Zs4u-25da6r0fivThNeW
  1840 i6Mz_p3_W9jzjX-fSGV77OrR9U7A7BnBbJbqvMASoVs3DD2BZjMpTi4KEeQ6tLcoxQmIf7vWhhQTI5Ti
  1860 ZcMt9OB3FwT7jfQ2y_2yVjyuW4d4mVRNgspDe1Xr1ni-AkEdiysWBXwUqgZXJrksKNcFItTICPcqgdnn
  1880 kY9xouc1Nvh1A3lES2gBhRMaFA8tvhEf7wGmbGELThcmTxFTGTht6U0gLzlO1ge5EMT1369HgCw0hTX2
  1900 6yIYtv0GaXJOJHEerUhPBHsfIaQADN3gOug0uizakfJVr80VNRHdkCaK1w93IAvj0FesNf4Bl6nSdExY
  1920 mJSu66MxXevZpyY3MQTpzPZXSehV3eV7zEsRWRFYrdzNxJFlcs-jwD990DwHNzrld6l0ebwt3yoN7FWh
  1940 jiTXMT2zT9qrhJbZbBpKWmtZgZUl0LYlNvwPM4AmFaTtpbu77DxPZbyO-305vgJogPJ8qDbhExgR-DS1
  1960 KYd6YSvmFuvY5GjfSrYTYw3kmupLvqtThjECqTVxJ9fS6P4aq42gh6rpOF3Y_3sLckDRS8Te66BxLz8i
  1980 A0yc8Foakps44Z6zt2TLmu6LqzeWZFvNqFByACQ8GOiJRA2_5-3o6UGtNy8SWWsBRA20aQaSzklzv1Ku
  2000 8hVc7mb7BEH1zoT3sKyMDQ20W577VaM75JYZAvBPESXT2YA40PzpBQeNEFmOjD9XfhEC_NVUAEqeldD7
  2020 wucH7iW4E1gZ_3A6lWKvllJrvP2NEpJmtCq6PpMRr4fiY7I_xSmVA3_Km-ns3WfqAFygZMHgpIw9wa0w
  2040 _WKS0Ww2BX3WoQMM7xSH7R6ZbtmyQaJrpjxjRflDS_rDKgAuvZmELjbMcMhn4ha4HbY7qD-K7SBUNFl1
  2060 X4kczPwTVVGUTpN-9MIhPDJ--F8lF28bVTzrfIH87yYlH7A42mV00mmSH6grQYbImccUPXJAf-aXquVH
  2080 CIDiJtvPCwsv-9z3V8HroxfhulWWC11J02e5VmBCnc7mOIaG9hO0_pGqdAnfbIhz1wGT-WqsWf6zk1zL
  2100 oUMloDKXkBuSmJDswzfQY7eU79kuIU4CzmRQ590yqyl1qYPv0qC2-MVoGXwtPIncesBOKB5kj3YlfJ7F
  2120 qoDtygn-squeCKsBZ4zRbNevSta0WRD4NtcJO3vB8734gG8dgZX67rinoDe_TlATlFXGEdRZiGhXrkYN
  2140 rcjXn0l-b1sVo6ODmhp4NOeuhXAzyPijL6gz2Ausk-bOgcM2zs8Xg54dFvn91TYO5hYeuHWl4AWFuUms
  2160 uwo5wKQpaD4zrqO4UXUYTjsgWldaFNRclfuqC3Q-gkllWji1APuhbG5TEPgYFAQfdxXKLNMUC1HZ5Uo_
  2180 qaczzt84KsjDluwTjC17hcXqJX0RSit85kOpFT_mKkxZVDzDh8NHzTN6Ksv7vJ1Js_q0y6lZiIA57w1o
  2200 jMao6VneqcjjaSUg1eqXa97QoKGBucOIt9AdQ0TjLZu2rQ9UHr2hmvsf648GLlRr7wWTz8b1kOll9UAk
  2220 gu_GxHu_D6VG-Ph8dMjleDVK5KaGWasxp2u8izBicFZPdokPGkW9A6UQ97UBDl7pEYprd7kSKl0DM80P
  2240 ka-cumAdJI_OCWL3qpljcz8hITeXq31AWv5510voEa8YXzVukMiQaLegzORgd_THQXYaa_C8id9rT3QW
  2260 TtEM6rz1OYf6v0dhBboIRirVIYNbIJPWq7cXXr7lwKk3fhLFs9E7mPp84q_2AbAEnLK-T_urilLp-BjX
  2280 G_X0jgsb1y29eeouUpf0KIPc0ni3s_STu_Wx9r2Y_mZxXazmyL9V8F9vNdFVAqw9mQPSNTEwoW9mIJS7
  2300 7mBSlQ6recywWMgm0szKuX8FYyGhEd1lPratkfyN8ezjk2U7qRMncFKCquY9P815wKPXDNQ9fg_1yvv0
  2320 F72bAEfbISPUVUgWtIE52lwuQpZ19asxKfoEfIoFiH48IUwMMuaGlZQIyXVPf5AKb52R1XNtepQRmUZs
  2340 duPALfhZVUG8Lma8o3RIhHE3N2tWrhneCqlmM2QwgF-GZxdIsYktp6lwKZY6grusK7cDk8Lj0u7P4S9W
  2360 gVB1K3QFtkv-_x1VcXn44WmYGX51HvhUXgUDbugMiFNOXjNu3Q0WBzjVMvbM_iwaFB2A7t71dGgawaTy
  2380 aK6juMP1qqOXTBYyIaoShW-ke-KTmdnZ8HhIabULhDMoLmH9Vh3_FA_uG0ch30iaQpdJR7KqmLk869QM
  2400 a0fGWj2xUeZe57ccW69hGtfPlf5uX8GkURV2Cnb6Ml2IeZ6fPu1za1lv57IK0bKN0HkyshREThWfnrQT
  2420 NqggNHJaIUAjLkhRBPAf4EoAJV9WYTn_sQ92tRQdz21hTdQNzDioF5vwO1w4wsBQW9GCQSf1igl2n3kF
  2440 Pk68_bPnOWh23orb-1L-0IuNZeZ1ATgE5a3J5aqqz1EYZYpnjZIPqMUr6f92as2JBiGfVSLqr1olu-Z6
  2460 0Vhamhlpnu5-1oqTHXTN-wgxCs87AGS0w1XqCLZAB069Y8sNYUMdifirX9ROnEeJ8i6l5g_4JUWaWCFs
  2480 mfcrqtNpBYerZTdUmUW5Wq-eO1dPTlJRp0kHdd5UZ1fhKExBMqb2EwhYWLMwEuhAn4Ld88jqWW8SvJcu
  2500 gjnJtROA30sMiHtACG8gRrG5oql_CBN9hpLG0zQAtlIWqUARjlIEvxTnSmF6EcOhjGretqHoVHAB6yJ-
  2520 RR7s4axkV2w-7mx1Xjqs4SiRTpfwjL7SiCuqnbSLUvN-f7o3uKcT5DwcttpX7T8trRhuMUjsXK6C30q8
  2540 b6Rb6mJo_XyRYFJeNjLoE6dVRjvGIUuBTWIV1xaj5PuuzIONpa44318kbNdZpbAqwwo686SczCdrZZeI
  2560 OHReSCQMEwrKgTGVDs2iCPJHqhFkAlhWWSUKn3NOwQAFv9vQYJRLa788uCViiW-Ze9K0M0yl3c4iqOyK
  2580 IcB95Ejz7u8soR9SL-MX6YDDBqx_QmY3iCpb1ffH5i6pJv6X7tGsKMXOpzdbiqsWONTleTZmgG4t7zZC
  2600 m63VWsH_XOYYD90IosLcaWSJ-KB9vSzrmr_Y7Pc5bsVy4s99FYDYFx49drclq7xepLUs7VYyhPBZLAK1
  2620 vxcmF4wds5QC9eSUlFVkT9f3OLP7YQeHKpaqt4dAg41h6ZWTRzfviPVR4O4K2fXSVA-RgfNTFT_BkyzA
  2640 cQBP59NklxNdlfdLWwd8NxLLD5Hio8qu2iHHWyPqYThrbAY9w2spXwO_JMzgA89GQ87jKV3_n2l3xter
  2660 wmwTk18_u3qu7rg6ln2g_SJNT5xyhrmx5VopCPpvZhiVT2cQTiCg5mBzSfdLkVZfLB2qfvvy2EiEScO9
  2680 ZheFwugfSDT6af9AmYwAN_w5jspPLQbnqGAodEtMtcCDef0enNnlbTgm4ZQKvQHGLEvf9MLSuFvLmgqg
  2700 IhBo6-Zzuecdzen5pmLuHofHjMv78rDkobsetBa9LXWkKba7xPbQKGkL9LY5fwHhmX_KsJ3grEC1wDfE
  2720 ePCmNh7jcLffUzpD5itXHfUUziCsuIogQdxbtlSVWFl3x9EXFEUgSr9UNQR5z25vYxtEYk8rFfW6CrMy
  2740 2BkYg60-HvGSCFzdphTmiZUWqiYHKxFc64LUIgwVUKkHhaUBDpdNug06w9BGodmJO-m1LAO4bu20UIUJ
  2760 fyEo6BS350vUlUPqj7AGamRLbQJ2LcpCJ8aNf3PYt_S1VCCY9QF3OCZ0RsvK1Hwf0i8bUlQNzoZ_jWvQ
  2780 JygP2EeNnS1G01fof28RcbpzGQnT2h7d7B3mmxfNAeR6bS3LxDj_5UGcgeuRnV_tO_iKVmqQlN5APpTz
  2800 85Rg1idlUtjumPjqv0MPMIzGz-el-7RMHWrxUbs89oMWsWEjGZ8gZLV21zlt6poErNyN7mHUr0QStSsn
  2820 oCEWIAIMWUWHp0Wbku14JoKhJSbkFRGYUzfgGkFttyRYb255p2TRUTdkGH7qjljWEm9vChunEIpE0jlp
  2840 vf8C9fgRrjQE9UA_SDl7rGKx7v62Du2o4RWiel788elottlQTPnFK5dVKyCnIgaYfEwrqg4DVZZ8uvDk
  2860 snd8DUSqCTJvwn2YYLnd8r2i9uecI7WvwuCBrJNO_P2OAINYMOpj-zDxuoCJDXiARBlvF8rZv7-gRjnT
  2880 9Y8Y8BRwN3AXn-0sLjMXn901EKPegNS8Y6u1exg6e6Rv0n1JrYIp54IJg7iy9YbWNUDh1iOVBeaCB6aW
  2900 rMjcgLzYGMQPecGHWUOM27wKBDZatE3qc6IJe_sViBUWKx_pIm_ptwsPvFDObpQgQbw5wN-GZvKWDxH8
  2920 kHdVKmgU156zxpeMjCGB7aVKLMSQD02gCbPIpjGCYh9auHeO6IK1uLTpE6MNQjIyrm65m8JQHr0s-427
  2940 ocSseD2svE4M2fsjGoHY4ht-JGYMzOMyuEZlZ0aLHhoAe08TpnVUeXLpBeZ3An4LcwsjDU95Fl7iV8qO
  2960 ghr-m3wAGoVamze9Kiz7Q0uoe5P6mQ7XVmYgZhm94aRx0srlgU_FSQpJkJLcuBBAVuOuiyD7lfTrae_1
  2980 2n9CEdlbxpcuucovv496onCxtJB10wB6c7Nes6AeedryecG_LrJLeLe75fURlQjcR0q7ouhau10BL3LY
  3000 tKI5B5VdQmJtaocqvD5bu0Na1UD8-Vkh6CGSzbAV2LbgeOfoegy1U52Onp7Z6X-wC70z-dR75LgtpTQz
  3020 Cv1AOfi30rkzipspqIiWABhbtD8foNPUs83zbpv-4yl-_PNiFPZMVhWlO6J8dAJGpHKN5Nor6DytX10w
  3040 S_BINZjtkmenSIJJjRWwPinBUFTYaPtW4Si_C9Naw9bT3_M8Dboi-aa1jDSTYnuQjyV0xocFAYclX7lQ
  3060 nU1qBnQK28Dal5PblGIwlxouvUdpsoy0I6KUMLFcTngnALLPBExkZq_59Ox3IWIW8CEEXGzQa0IvQJYQ
  3080 Wbjbj2q1jfYZQ9mmYjTKReK3ERAeb8WwoXY7kUoCyRQJVbE6RsRCkA8yoMpl-PtYgevss8MOr6nN5VnW
  3100 T0OaLZCAMucDs2dAt_hKuq_RnzUlDRDslRSY0BqjZlZWCfz2ql0eo8n3Jo6RaOcMyE5QresfbnzVfWWR
  3120 exJYKOt-KkR11YiB6lZyudi9Zffbdri5NIZn8fxNyJi52zmO_Y4eqKK5W6i0eGJrGOo39oO1EXg46GU1
  3140 nhqlwO_nSGdZoQaarbEZX7hWYBXb3QRyE0VrDz-mA6KLHTPCfmZkDsOS-Hrv5c2ouElaWGbgJlEqEWMz
  3160 aAb5q9J5225C1xdOgEVFTQVPjmbzBCgX2kuKwNDLTjfqAxPKx2Uyb4uOcSadOrtw_3RGwjMvIAFZ75tZ
  3180 hzgAnV8XZrqb9xPiAJqRwUboDxUnrz53dm-t1ojAvFXDOx9IiE_dyfHeTxNGng71ShRCKYzNjcizXJtT
  3200 ZNzWb-x5S6biZ8-TV89H3pKEPbQAKbnfRufYLkyNkH-psIYlrx95-P5pGKX8pLGj7EeoDFl8OYl9-keu
  3220 S2N9t4paHSBQCdTAq-Xbyu44lUsZwxeXcpL79Ns4tPlduds7gQAFy0If8oF_c6_w3g2QiGUjKj-OfE8L
  3240 lut0fUjhPly3Wvl8C5VqnWm5G5g4EkpE_QgzxbrNQQc7XZGY2y-W_zBbgkY5TQh9dBe_aF_FDTkBBiK0
  3260 2taDKRf0-CLqvsoTnxDk-xPKOgQUoOOHBQxNQrU6VVBCTTMlUL4lQMN8_qPYQwyx5faa3WmYW8lpy7Ur
  3280 Lo9RtUO-NU1lQuotAG0RMs-HVUXMI50N5V7K0uL34R2ZtFeBM5mvoc27rxEB0fJCl9k0ZahdpZ2Kidzj
  3300 ZcKTvJx_pKQJv2C-0jvrpm3fnPVPSWTXdhZ7IV-xMOwjsYlgS4nEIA_s3di4R2SOixihlnSWDx_fEyvo
  3320 0aVLKx7_l7eAm946OZrlmoz6IYu-ag9KNALvpa5sYACtQvcKgou-lSo-nO1opDuqHombKSf9xP2I-8Vp
  3340 LIS3nK1GFgucQSbX7djumA5ei0mieSP8GBsZeDnq2iuBDzeX2__ikvo9-izyi5jkD1j9DhB49awWkngE
  3360 hC5BGFAlibgUknMAok7rlyFw1_behv-3edYYKaIosRsM3mEudWYaS7C3KZO9w9Cpilb_oxzyzTG9UGT4
  3380 -WgxDmaqziBwRvOu-VZmVGQg-Cer6CK9OH6m1RCsQlSNXBObIH0ukEHWVUOwnZrgGeJGID0Uc-M6UsJB
  3400 UuTeX-oJlAqClEeP11M21xqjF7MRMzCxz0H-ENZBAOslEB4JGEZt6RRFUvxIj7Cvd7eV6Q2MR9x_YcSS
  3420 KdMClCuX5G2W_KPaiOizMdgblagLogPe5IGHd_ld9ZXkAiCPhjhx3K8kUeXpI8U7FMFENj3lW4pqYYw6
  3440 WmzwnkBX4zxCd28s8dcp1rAwrJhQkKIp8rqJXX-kujAPyceIqVtdjseHOUhFnsuTRMJnDt54M3jb2kx5
  3460 SjHsg3qB0d9Qg2Dvd7LNFLC37dA6DXhe9GMavpTNgAeKg2lVgEe4Viw54pqtVtAnWNtr9yfYBPFGr3Dl
  3480 rJtWlwjxKSS1Q9cCpyIX8PE_O5kfrMR8EFs4rVvCZhyL_hzRpakyYkUNIa8wpN9RijRkHNJdGA4Qv8Fo
  3500 VEibjZ3vPa54mjPdzs2aHa37YdMSQW2huU54tkTxIxG6NEPw7vFrsxDJQB2KEDUtgn43G3cNpDonvXbN
  3520 rdCozlZK4tlkZAMDWZExkeN-C6AZRLz6hGEAGFcUtLfMmi11GgoTcohKYtzPb1W_yMxLuguO83m9T6X9
  3540 bOzAbyp_UUKaxHuGteH0Yl7cCj86gPaUyjop3bPe74F5__q4HGJayedfnvrBnBwqvVdiIakBs_dYpsLw
  3560 IudQCcSQzPEBt-Erwu_YtMtjG4DdaNlY9k6FwPu1vcAMANpwInxWg91wTLuEsLJ6OD99kv3t3aT8UKcM
  3580 AtUSuiXN6S1v844GW9UVu9TtIUs1sCscZ2u5XwDruYnGCXKRwsu_p7FnOdAFu8Oxxw45nP3POaFvo554
  3600 GJVwmVk5ggIpaadOEPLTfSR6XI9o2jbXfCKV8jss-40zEFWgfMwwNCqzedYZJqZL7Ser47I4oApRiOaG
  3620 nK3_laNsLQOMw2Q_IMqyfETy2WKRUhGJF2jsmTmHT4hqab-47hdbhIK4lqjljlMclQXG4mx70mnjcNyZ
  3640 asuAcv9iufaWqDFbQoKm-K118BNBorIaZxa0siGd2Oj2GDW3IEoA6rccUA-GosnBHG_9SDGZlrVxV1Gz
  3660 2kkIxhMb_Vb4NR4fzLETnUfN4NY8YuxXeaKXtx2qHbtbIaIYwUdwof7RQuQFGDuFLfzAkwV7KydjJtY_
  3680 nMkV2w_QOHbyxYsP6fOxlaOTMJ5ra_EdBz1Cxjvrrtv9Wja2zSnRpBj_sOrTDxmfYkY1KtVwogKaHb1p
  3700 q7iTFp93PCaN-VvaVtvAowK_uuo9iE5LZZ5xfYw_mBIQlhLzmCCCST8aMSOeIwoOEWjD4IRfGZ2PQ5TI
  3720 e2U8U4tF_iwIO2uKiUU62FXlK7aq3lyqNkKZYTyi19Sj5JD_pn-DDjlkWWKp9Vm3yW2bbGygzSXvoD89
  3740 dPHHiJfHpo-Ywn0tnZtl3ue4xgQ1bMGAX9F42lzLcLXyJ9qQJWZEu1OwOCY_KiqVnH5N32m7zqvncPDG
  3760 kfO3HSv_q4WjTtbqVAOhbfPSRgFRSp39niba3PFalt7Sx3H6gYhsGeR64FIP4Fba2_XbiAuWsp_f_1It
  3780 jh1_fE7RlBqnrIN-UiDzCOon7kQZWppBzGKoY_TAL_6akgp5SeqwayD1LIbCPHsgdMXt38KQ4L21ji-x
  3800 lJYDZ9vOZ-yk8zOnI8mC9B5L4-KBmuP8s7qdKqZX3gQ6DM3yxwFZhE67ajTQGOF73FjjLnummRjEUdhU
  3820 Cgkrn-rVo6x1KjRsOVpxnqaXm7iSpje1fkxrcKqwduFn6-cHrrg8FD7UEHi7EUoHGkTTPXSrTEb-fL29
  3840 Rb0SAyfQ027Kb7yZTjM7LsipiFAhgaFAbT3axdP5dhLe3MwwIeFOMC6UObCSEWmzR91aI-YvWUrAhYuO
  3860 RScQ2NnTgNpCpY4bbKpOcGwRW0k9xkrG-Wti_QGPRa8xL16X4b8VbBVEaFCh_W6m4WeggHCEaloGCdMd
  3880 4xcG1jh7VuyEG9zOhjEBEN_MgfKx1r8-85Vfkf7Cy6jQyVNDxo4aEaQ4C_DMiXyY2wJwgjO-0Py3oLqA
  3900 FTpmJ4keHZJrvj2jEzr1BH7d1RdIYGy-JTYEvs8yUUtkZH1CfOtHr4zBsHO5wyvKw2UOJYyHsetd_m5X
  3920 _ImrrCtODmOnT8UimFQffP7LBt6WJA0yDJ5f0um6qaRgRItHB2hiTdlS3vg41_dDm30EuYsQ5CotJ-Hm
  3940 ICVQIend00sBngt1Qr3uKuYnRK6LR_ZpQ1lLCB2EyloE4DaPmBgcCA0qY2bLWIuSMfAXsDa2MkeoOfPO
  3960 1Q1SYceRlCGOG83ExjQ2kJquYK78FSYzfdx9Xne8c6tTSoY5lMy0KUePinz8nFrn35SgxCEvr-D-xqIr
  3980 F3EXfp3Jnh-JSNMADPA38Zx7gVEJ5LZCDGjgDts8y31j5xcgL8voViZgY2Zj0Z1HipcwFrjtru76J-mV
  4000 Iw44Yw4-8qLT1IHhWwVjOWiPKvDyigIctndCzi2enXWezeyAqnqxLIbKvRIkHIv4eVjotrMxcTY2ksvB
  4020 5gSCagdLCnmAqwQHR4C_i2aawqQCi-ZlynQwslOlTPvk36RM2XKEut3ciWCjRthxBtPpRHELQpz-TYWL
  4040 K4G29kxFiJBq4DxkKB7r3ryAxynP9Y66jvpZ53NUX3gIwR2SuPj8Lztdum8_Y0NgP3RilVd00s2K3TQR
  4060 dhvLc1-3AV0gj5QOdQy0jtmyzAorPyXWWppp7SGkbPmqmZMZxmgxVvawLDMAb7mBoQPEgFoTUKrlz7Wx
  4080 2FZoHZvurQg-m0W2sBY-0N_4aKoVEtq3vvCRtd1hCludxzKXuunPrf5HcqncaqJc2NkyEXOLqYGdvWWU
  4100 O5h04DPK0QV7xxlSjC_4L0V8WtQ7Z8Q_ffwJhhCYuOlNbEazNhxlINhQY_evolVSGPxNzU8CLdMQ0s1h
  4120 RBszDqrsjBR5LLTXv4UWoiUzlwVrP0FiMgsINrQ8LK8a9VE_5fiKsNrgW3FSuxH7m85W-5HBe8XhXEyR
  4140 Z9tPHud7UuNoDfzUBoHXOUMmIWzy7m8FCGVOOenqc2p0fHGzlezCw75y7BUv5mu5fBnSDuClQOYmdL1n
  4160 xwgfI1G6cQrSjuKnwM-ERX5kimdNASILwdGZhfFPPHLNXGrSmp6pCexoyK71OE_-R_pU8sTZRs8OmnYR
  4180 GbLRVTJoZ63aDWUBi6lsDZlvMzi2L4wVkBXy2GAxM6QI_jkIEn239u403MW4RH41nuKNZfeSTTAr3Zwc
  4200 iLxlQRqseAKgK-fWv-6bt_mM4BISaIgOHq7i7pcT2KJfiMakPyiy-b6BE1opYPnAyqpxEaQM2Q8agSEO
  4220 cUOPk6RTcm1nsDn9DV1Q1WnpwQoycG7K457c_GKldiWwwtH4GsEnFAIU8PM3Ua5iUlesjLHhZsxywq6a
  4240 MyJru2eszuhwesB-nZMKBf9IAVVXitQSXAO4cheXsMh3pEKEKnjnP47iGVDKIjvQLRJZn1A4qDK5rk8o
  4260 xE3vjeJlo1hVIZUOgwjKfNTpQFWVWSln3msXwVcHEcVbibqG362cvPmbb617lHgvggngKyhhhfEunLAi
  4280 gW9jK3wOPiNWqK65ihgVWSaO5DjNLSSfn4IYbfG60Iv4AXZH9pdVCFbqNrCfgDBuZf81vt72cr8Y3ov9
  4300 x-tN2VWiWCDd6-1pKSPT7nOXDm7dAhx-TiQuCjYCxQDqGssPQosBdrJ9bWgJACDTwr8N8efRITaZ3SXK
  4320 Rm-dWiRXVpLRAOQpUohbtuh1u6G8VzTuMcNhK34YX3d0tJNFM8hKqjGDDLj-1aOQVcvjZBdBr_eoUFJ2
  4340 _ey3qrYMFPbyoxuQRZiEdJGiFtN6H68h0g6UdUWoGzjkJ9PWFnb3sMtoeYmNyvA_0j4v0YvpUJs3l37Z
  4360 UKWnt1aYGeHFH50VqEmCFO80IYJuDuJmLcJcwoqCi5urSnN7lIws83DuxcztuPhNwxwed-63vlfPU_TH
  4380 iWj9zMgErN44PwJm46bPSjy6vpLWlNZumXSLfuC8Vn1nNFMV93imAUltP7DPCPAWLlHJe8ZS7DlpU_OU
  4400 rfYm-QZL1RPsth9wEy5I37bPDoc-iR0FD845HLJuqut8mknLd5O1FgHhvPdZJ1Y9uy9kut8Nmn1YlvEW
  4420 vQ_YtvXNYulg_RjQ7GbL_iVnwltxdja6Dyz2wsA_gAnjL9TZXDCmiXODzCLmeR49P1zr4sqt0ObfNxty
  4440 69L9547AwETqjJyIDglW5gYydl8BndtzpVgej4CznSCneZqMNDhkN4LC0tnAWduwSlTn5tpY9HDPp2bg
  4460 3S_zOD8AfQ8A181BpqQlR_9y0y9omO7uk_HK0MM2YU_26JkoFfkNYoKz1MJ4uZAjEvjS8ev2Nyb4D51L
  4480 pNDT7FLru0bbe8_HFb8GVir-QOAFQBLp9q_59t4tJGNm2JhcDLVNc_yxwYq9IMgD3x-d09uVTsTLC_gy
  4500 T5zt2uHxJDEoaEdGuvUR_a-ggyPHZ8BKHBrVGe3R_9vwowR-Pgk67uOpXiDWVOXM4Rr1x3i_SqNjUX7H
  4520 Bkni3g7wInKpQf5RkjNbtJsIY3oDF9Q8xcHEAcgMxhUlDUn85_YDBt0FGSiHFAhE_nCTsZTFKW4GU4xn
  4540 36gG83P8RHjRa_1yVjVNSe8RzD2lXCJHZi1cI6nBQchcTCiRztu4pvsPA9ymsNit6KqhLqLILQAgLIOr
  4560 mS7e9ZugdSEIDC01QirSRhwBDdJ6oMkTt6a4MFkmN8pOEQmefgBYBXcrahU95mclw4_PYaAyfG2ubMye
  4580 n4D4UqeJ28sbeqGKKqfObUOdoGahK8nxIt3zrTX1C9ZytQjSkY5MQXvF9juNK-H9Hhcaxgt8gwTTca1r
  4600 lHechk_qW22ffj0JsrFuv-E2v9jPq84F1MnPh6_WzEbQSyFHusR1tGtlUyjiwcuY3z1B8eIKBmV4xBOA
  4620 395dDx1cUjcMImf6EpfHrARTYK_4n1sHN_uKYQAbyrdvvPLjzTlsFuZrKzrjTGIayOiNzcx9rnzKPAAi
  4640 OhDMnDC8gYmnzpOCjOxyZSyxfO4cn-EzmR9WlSdkIsnHQpgUv-ac75vBhjPXwmiRyk1qZfH_pShHF3aa
  4660 s8Z9vokP6qsUZufjeXuqOulqw8LfUm4xit9qHWs_3dqrC42fYQPp8cQ23Q5tdwOiuBynbEEhZfeUU0ld
  4680 _cLhGPh28Nupse7ZZBZVsWi6Ghmv1SsjOYRm1gQWB5WyYtTP-z2B5qkBCPx0Lh2geHt6CV_VM2_fRjrc
  4700 azCjoUdd9qJSkhe0wE7QvCXcs14_gxoX74FHPaMrqs7wF4RJ5k-jmzqWY30F_F-cclPtb1dJ34gxHlyd
  4720 l9PnhgAfAzAzGzLN9mf6NNW7qktq6aq04a3flVF5GTibYXdR-crYPBlNIcXu3qYfp83PH5AZtlwwUo5v
  4740 Ifj3L3b0QNEM66KYuwjLfRlqMmuMS8Uv4ta4Hno_UA6rdDVqotC7XwrfAKl_TKZMeSwo4CPi-NbiKh2c
  4760 fHN86TZ8g_1Hr0axeiL23fswruz2lRWtPqtsAUZspU81AmcrTkTnYFJ0xHUgXhCEmSzzyxcts6sewZ2e
  4780 vtmzSOZk-t7mT9yVJYutIiFAzi9NsEcuRPSXq2WK0WL4u-MahEMXRAGJlN9j1PEeIh_LiQFWTRRpOJUl
  4800 Gadnsf5ehghWCKsn5xDLxTEtyTmiKfjenyEYMbY65f149qoL2GY3kpQNR3Oq5QGTxPpKOw0WweWXHM7Z
  4820 udPo6htoq5taCpmxXIrwZVVfXVBbiJtYihTfAwzznb8zLEq5Je6sU41PzlGGF_YSNVHLawsMpKYN5_h8
  4840 cb_27OuC1QRvbdM3Whb1dze0zMtGuhi-D6rpe3akMp1rVLyOeuj111fnuDQaFgIEgo978LIa4hvRtzXU
  4860 Rtha8B40edWW7d333OZOzWEu1h5M8MtAvlo2BS9OtmPL1mYO38JazgGsG7Wy31_5dgllalsqlrtSp2LU
  4880 mPm5nCG-bW6mOxdbIt69N-GE51BgquF5mk85hA8dFaYLMzJKdhZ_JKa642esQBalH3l1nPwEYfpIgN93
  4900 WdlHW2VMGFTyg1gyZJJSMxjbBtDvzlDqWP-NiZQNdET6v4jtS9i-hRV6atQ_oiAVRUchOCHcgQioMlBG
  4920 aJee_bijjl66oExkKCG-Lg-qUDoRun_1q4m2Ll97pNF4AZ3UKJBuzDbN6nnwhD0kpJOfZvP1bhxwOOjY
  4940 8NoNHatW15kOsFopDoMiGE7le07kxtAFsZeosbP3N8RXvOZEFxfFCLB4c__-Lb3UcNoTqNIDfup1RWuj
  4960 ypcJUNJv2OMdZ29URNHrPDJohxzk6Xn5DF_kDD2Ftnjq_X6FpnuI8Vp0sAhubIhTITvtwkN0lVTQRyNP
  4980 5oCwnMI6rHeX3s-Dkdrv0Dp76voGtV2zlnVQpQksNwkebpkvd3_tFGpe7g49pXTFBvetCjiSGq-i4gX6
  5000 V_txHRnPnbUUrz13OwZa7Rwh-cIVj2MTCmZCYH5z4KI0p_9YACkPWsKGR_HXZrVBsI-LWZzp8CCwk7Mp
  5020 EsLyvoDw0XK0sNhnZellUMiVt4VQYd4ak46sGCmMndEHcDS5loOFAhusKeGZ2xRUgLgfYEK1edFKP8F9
  5040 nsEnWi8Q5lwg9No9uLCIsVPNIhLXMyLuuGA23hd6TgUKNT6L6J-3aj-OAx3HOAhTT9b3J1Au_EabOfGW
  5060 nMEjNdtgy_Jo05O5WLKdLK08AhC7iiPbn9Y9IuYm5rZm-zJIF8S9WzEJfl4jAyeNr8WZggDUnqcMfrPg
  5080 1-HQxBPPOCkl48lGUHmQNEYKSLsD4y22WJ8T0NX2CCq_eiRIDhcn_MgIr3wAtD2KD48wjBAkHnXE672B
  5100 n9UamrdvZcKuKmSbs_zrQpsewPHRX0Pm7al7vnc_BpmFtLWns0qheFbfuCgFyrPDMxK69wgK7sdnlZfL
  5120 j3hZ9H6W09LJtog3-gDsfFpZq58Rk1wr0J8-s3w3ruSKE-UrYzvt2ohcgE3jzRdettkevZF-RdcRSVvy
  5140 l7qMQ_pfs7AElAhtZb3bTg4uKH-TAtsbVNPKbWRDGm2t-MXIAbNa6tpOEi4aGtSnHeKkNW41Zq_qZIpD
  5160 2YDIgOiVVmCrqoeBvTCuyxW2MKuvUGiaO8Qh1mCFwgJjhGiWk3IWMT6_U9GI9cClPltRPDCNVGqdNDcE
  5180 dQcVWarBhVFWrAs1bSDyo_J1-AOFw5tYM3JEu0-mhAbGeIR72X39IW3Us3USilISMtfWFYeQEVrH5l_d
  5200 StbbwNtdM2Zg87tOvfYQr_7mj_0PQSgO-6O4vHqXn13hnc2NWGAnXy1-zyzuUxBnveyGIwFYwEWZvDpC
  5220 hCIDQzmW7BFdhSaiCTg4mvq8OUH-Hn--RfBNXDw1DrVATdhPER4QCDsfw9OpUcoTOpxYxpmUZrQBKBAi
  5240 lbiV4L4_wfsQNNFICc2BWUTzjoXXG0cij6IgA5HEEbaST9auX1imgVz-ZovaP3VKXm8NumQFP4MLdCKx
  5260 QuY6pHQ8S2xR2rRSuhHAz_CWB87G9nVPZRgDQvRRvNixPxJxUh8MQgqnCGklJ9YwyHS7GAMi2SMUlGuY
  5280 snrItFHBttpHEOkcq8WKAfg4nryBjLp_02ndBsLn0tMee-IJQLZivdUfCJqa0aV31HIXzsfXX-SFH90s
  5300 dIu7gk4hJFL-Lx3cHirYRwoVatDsl5K0BD7eWSzETxrZVC8iv8Mklg0fK5mLyTGPyr9SuwffqjQbJF6G
  5320 4hmZVSkgXQq4ye_RjJY_NTCvoYYASjh2R-lAHNyifY46gvqWnuJ5JsDnsWHSQA8W9p6KOHIxQRcO6YoV
  5340 R6_fBsVKNYeZKY9Fyl_idg5igTxnsLl4FOtg79iD_e-o8qAffY4cUk0b4P6B0OjW1rn2ZSnrBI-XgBd1
  5360 ApIf-yIi8lQ_c4-8RanPUJlc1G-KUqF_bEM7Y_MVkMteybjJcf82eS0K6VrHh873GGq2PKfGgz-0C0sh
  5380 N7xe2bhLb8N50bUyb4-hs462Ep8wZUnJAXLiqL4YzOtTgH4NoAAPGMQOnlBzZUWyZ-nlM4vVkSSn-nay
  5400 Eo_mokW5azsCL-hBznMkD4SPbBMy9FRMc1Wuov5sMwXDBcA6gpQWo5Yj3rfHXosyjOR5hGFLdImgTZ9D
  5420 dzFgabLOqZ1SgacpQz0ic1Lh148Uoa5hP7WUXKCVuLp0wAr66ioBx8ZWUsh-Rtz-vA4Zr50RKztDv4fH
  5440 js3GXBG_UxziOAIOI62JNRQIrcWogbO9_WI0aq3EJiuvmI9zarii8M5V7X4anMCgHuGqY1xxumaFd00G
  5460 wC7mi7vEfwYsMHM4OKU9xpcbe-Pv570sx6nM_Zb9TOfIK8OAQfSGRQh-WCfGsoWAlSBnDkO0MaWLH4CL
  5480 Z5oRN1KZQgkl1MLuE3-gQ2KnDOEJIvv9KjBVnh9MzupTM5Yt2XypbDn7uAzspFm6W4yuFGo_HVff7NYR
  5500 cG9-szAt6__v4QDzItHzHAVPI2C0wS1lPhej5BAds3u9SqMM-t63PrZ7t5FF2I21evsbe5yLzXDfRFFD
  5520 Q6-PdFWMkiD0NthLbweKsozlUcS6wou6QM-PyA3E7hIZuGBdN93yOLwuKF-5d9rSIkOE9K3dD9Vg3nc8
  5540 JqJ88X9PcQg5QKaf6Yto5fzZHC9ulpEbch1j_tI0W4WXjMCQxwpnHGdtvZtmUJfDxM9DdfkyReWpzt1H
  5560 iBfi6-Qf0XD-FofGR023FvzQEwszKh4tXtD3NsgVY7pw_1HQ1gfgHiwFOfe4cX-Zs1Oy3y1Ru_VvkwM4
  5580 JgyEhIMzMOLA1wmmVrf4KzqLZPY5yUKUs6taSNyQ9-NfaO_is1DW1y6Sz6n7Dw0DoJFNZ63b1_c-8Dnt
  5600 4R97krMiix2g5cQ0m-KNGBqnZstHhbjlyMMnQ1aKpb1HNkAuowFo5cyDEGa2qYdpG61o7oapB6DeURqP
  5620 CMZL6nlot7QizY6gatMWRT9ii9SWzNmKCNmT48i4FiUzOcWIrnfUIoG_GGn70X6HcJZ9cSIBC1fzBJ_O
  5640 iISvSnhpgLipa4TFQrQYom0uQUI3VfQOBzNeUp3NNS1ywMindj-oB8X8vnGYbgHgykBnHzBGC4B491mT
  5660 XGwJh3b_vEcNIqjLFeNfiAaE9PZ1gKroN6TnuNs8UUpSkEl19ChtKOnaePJxQFyt2r4CGcQcUbz9q0Y0
  5680 o6MpwF4EimLJhr7cO16Wd_EsWcNx8KLPvyKdkB-ckyTzFJhRSwva3QODcsG4gZ-gJ0B7VskNerox3LEf
  5700 zhyEtfOi-FaCauizT3O444sWlmZy0mbkdRZE7CDYEcOaAQcH0EFSxSH-rM3p5xUnD-zRJ9LynLU0A42H
  5720 ADQK-vCp0SAzoBiaCv28hrcSgklN1mBWDqrqfrob4Yww7kBGX5clenuPO8KuqWOFPuZ-rlWGLgjPw2QQ
  5740 jyTIIkrkcxMyjUZy6c1cWj4dEPr6d85AhyNu5VFAQRPtUP0GAmoUEL2HKqWbMsi0gS4q4O8ooFO9vf20
  5760 sZY9UBAhiRX7icYJWcPE4xsepQJDv39mnR6V7vfAYXGZiuWicUqnGQb9uHgrow93bctruq_8nJREQ0hy
  5780 LLMozu4yinQNS0nrsa1BXHpzkPgBOQXLB59HF-65jbYUoTmQT-8OiArwljtuarpR7r7zTn0PvAd9USFg
  5800 Kv2rOurQLujcxsTCVvtSfbKWfuywwQS88EGWreZzajJiyAYxFK8bzy91Y7mfDEE0053Ccysjw50TTDM_
  5820 XYpMimagilByhnD89DnYy9l2FfkUtdCQn0BTedJTVe-MAOXw4NTSWEEyHZrBSywuO4CxlrKsCmbK-gGu
  5840 7qroeULersSLuGa7hL1Mr5gOs0w3u-OyE7nF7q405hrFcys0lSPS_oJNaLOCDT1RLxEoy8nB2CE8zG8O
  5860 hAPTRwnbrNjoIIhpblkrg-I2rE1WbJ4xZztCNMxKldIQ3R7dqYqPHcq_wAzYMeJ28y-2deXdsJ2RxBlE
  5880 2gHbp6p3hhKuS9pY5J8GLGabRg2QOahX099duWOcoiDV-0lAD8_Fc1xBpNuvujb_j2N4e3VQAg2Yede5
  5900 8lrXtZR73p-LuAVaeUKL4ih_VX-8voSeTY-aCpCIVdU5Gq4-MyHHDhoYju5UF9GozRP02TFtT8UTfSF9
  5920 bO6BaTHmRRxAqU9KheZeccF46yym4zcDHj6sOy1tLxehe1_U9gGuPfCKRCZQoejtUJAwR7vPryKg-yNN
  5940 3bLcl2LbLh4oI7AJbg52iUwsBuQeMRGjznfKGSDOYSsV-FXq6a4s5T0ltwQHBSym7lS-ZV0s_OgLXJCL
  5960 TZFkRDU05kaDO4pabFzMn0IjJTQEeJp-RDZuF4ezWaeXIe2sZDAnwERDpE4Kurn5GbhQnJ3_FfOIfc82
  5980 yPbRPOEx9EJLn5eILcVubF06JYq7MwubWZ62zN7g8yWsTbgVcmxVWLS1JAcYTvUyooVMgaTYCG4ar_-X
  6000 RKTXDHEq_Lz-uCgVi46R_XwZLxOg8MQKSPChbZsA4ONIYMCaSGWpEog68RkH2VU9CQyayyqKgixNAWU2
  6020 LfBKuNnjqszbV2EG_JgpX-l8bBAs92sGLbwzRCk5pliKcZFYZ47jQb5iHHiiZhJDUahlIDWPIHINb0J0
  6040 Ybn9mRLAP5t_sBPgclxKkjYM2El4WjhRDLZcyEeyFP2gCt3MoAlTtFpOQSV3bXbmGKgOoEJULoNYu5Nn
  6060 XAnz8yGtFuiNLAbcnZoG9CAY8mnulmIBzTkPNOHYuh1E6A29vJlZLGR3bXjqCJMgbk7_U1oo5QsYqRv_
  6080 IxUEH8EgZ7h3inmFk8BhASY_34JgFtNDcDzn6UY22nbTT7sKJyuzSBl9NR0ZJisZQvN7p7SuNDAWFKNO
  6100 vkREMeZQKaVoQYe-MU6x7vAut0bu5hq_jlr0cMEYQwdICqsO40IRTEqCRFdRawprxrF99vtG2byCBI-v
  6120 30wJY96JWwCaJbCy0uTcurEYeHUp8tDQqUpbAlsgzaqetsdCc0LTfXM6oXJ7LcV0vnZlh-ZoOKx48F43
  6140 X9wlpw7td41kt36XqW019bvPzlIhAMI_dQpgmEfXTxwDI4Oa9O3ghP2aQpYxaxmW0vs-dFRwHVb1wWrg
  6160 X78Icn0nf26cq-U44buJL_Kq8_DVqlxugDtjJUApjkQZAOfs_MIdqJKd9R1uFcm7oXJDTOL9noXxX4Z_
  6180 BKVcPjlVBXnVDwJO77Aj93QovDxluU1MRRHt3WJGtV-UC0Z-FL1tnvWENhwHrjHDOL06WPgaLbMOYH03
  6200 ChjwQ2o2M3WAiu2gufiQwEsVoa0F2_KYRmQ8DA1dTdNv3L7ZY0AnKntt29AbAf3KCHk_l1IcnPU-AfLj
  6220 5rNAx9mBu0iOEjfJ76MQfoe3bpUhHkCyZeNy_NCDsRBYluWYxGi0ngu8jcuvuQYFxf2rwzdCDgB0U8Ws
  6240 9j_LQ-Ss7o_CanXE57pMBE0zOlyoe8UL_B0rJM01sXUcIzIHC_do-UNGxXTfiUc4iyMDuQfhpfDtcnMi
  6260 I5_UYXZoq26c2ngIZ0TwH7YNRJGOXnR0l9lqh_eOU0mP1gEb9IbdwsidUvIrih7Pmh5S3ys2emo1oq5X
  6280 WbjljIcnsAyhvZ_2SY6cGnqtoiGV3QoLGLwzMe0mmZJH35oJG3T_DKMdiOdMli0lhzYEyEdpbdh5wX8Z
  6300 Xf_gaF-qPkZQitjs1UTZcock7pv4cAP4B5CL9wiRzzwfgo1eey0-NXPoZpdT1yRx1MHcsWRYArd5z63t
  6320 sd3FFbu9r2n4J6K8lxcR_yQMlwTvfehOWIBJ189FiWWHzdOgzgjR93heG4RiAGsMMAvhZxfsoCbY5o8I
  6340 ZeVsaDnF6dg5Q03rhte3dCz0H8fFskmNbaIU-W3XkrVSUPXRd6tKxgvpf31CyzQkFT4ziJ13PkuL9NKA
  6360 cjTbA5C-7yBgHyFQXOkfySgn2KwbH3QFhZ2pKEhd1Zp087A62lCX5VNO-7UG3fEZJobEo48_Olqfgz5p
  6380 cvqs5Arr-9fWRO8Z5IiXWOWoZw51Vh1EweTEZ3AGW9s5F7OMxvQ2y052FHudOCOnxu0G721TiAzL8fHn
  6400 RfDUTuCvDMhgZKvfFpMVTLMr7PcnqnMEKjznpZK2uHPsQZpXMlsyAzM3Kd4nYsLQD_K04r9hnEdX1njd
  6420 sWJaiuT4gOG8Iv_OejzAiWQI62lUb3FmVc75afgya1cNuLQjnd2BuajgTE5Ddx4mnwKcAz-brkXM-5h7
  6440 QbmndDlPxCCgp6V8agSZ_xJD7h_UKJWG_xa596r_J7mIgh63gfo5ZbcKaMJoZG6mEsnesXoxSlm9SmCV
  6460 03zNmByGTW7M9hC8SkpjIO2VvBKDJXhQ0rLRBMxx6WzVXP_Xe8LotPoxHI2ZW2UwKyIiQYaas0NtYwAC
  6480 ys6qMuKuEVRDI3meAGJdjqstGR18V22hmA2UO4UTCJj2XRco93Uq5orYe3POCWi2kC0YQxZ7HH7zAvCu
  6500 arqDWfEyBtUxKbZ0JlqI6A4Qz6DKU-cqVxQmUVDArJAEVwgfy0yF1z9pZlm-90O22Vk1CZiqUTjeYTY2
  6520 rBJq-yxVrYUfdJN0h8eHbmSh7vrBWISeS6vlep2WopFDtZEWRb-KoTD7qWeRE8Xr3hKoqG_aviIqC4oU
  6540 klzsOlHw8bpyp46W3CMwxtqlqIJspIpvLaplS3LA2UOK_Zj1ElqDKmIKLQkClWvq3hkCA2DZCjqlAU8S
  6560 39DQE0C1K9yE73Bf9ofmzTSetjjNFy6hepbqvu0qeM4AW-f-znO7BRjA2VHddvEtLPjgnHveR7t_w4kO
  6580 rS8cmW4TAWXRJ7w8o6pzI5E7HPoX7NjinBmmt8dYmP7swQRfBr4zkX7QdQDVAmFDUoqhjjODFkxFx329
  6600 L_8H6sc1Zvec-h8WOSQp1w_X5WDS4k6NeZDxULF1pAb6wWP2-VZwMSR5UsOgi0k4govS_NRcMGYGLYui
  6620 USisVNt5dZsb6cermcScU3CcZn0cVHqN0NC0bNPl-GjEjhPv55bKL8B3msePsp0biUX_X2x9ayAxRuLY
  6640 gVw4-zr4g27KC_BjZEKnLQqB_RjuNIWFMIwHKo-2YWgiWKUyWHX4HpdI1oxNdq5EDO_Rd-GHCXQGe1Z6
  6660 -Au-t6vqHCsJS5NQKMam6wwbCwq4IbUTH8djoIc1Gq1FRZVgj_YOVXf0S4BDNJs4qonwlpD87EvpPp8-
  6680 fi66DNC5RvZ9fPw9zyQYBxjnEjEHQKgsHT00tgyDijivYlmgoQ78_oXnKOCnXKI5ahXtYAqSv6vSQ1eS
  6700 goK2d7ntF_BFkEdZhaAbiKEX2merDN8zY3zpK3xOdOTi6aQQEN05f9rqLq_atmpzJovzxpDwtuCl1Yp1
  6720 seHXopMk4CkOjhONK5sHuJh8MdO8CPICYEqVmx5kVxGWJk_mZUkN32eOu01ri2_NkYUI8rfdhiH98kWC
  6740 C7sexUNCWLCWahi10aXSsL6ACPu2uctnRDk-Nv7IfJW5Q6ON17CzmYKGtdhNt1GUuzFFU_9I1WwVJxhD
  6760 XRFQNwb-5L3CHNm_dyTNEvyvFkjA6ebGOH6LFRj2-yVAGw5dH4ZhztRVxptuSopq-npMUAVMvIr1-7lC
  6780 J2SkALUNaZYtqZn99KL6b8tYqCZdnWxbQUWwkMgXd_hEPGBXHYe4cXu4YKNJ60K6S2xgpios4acsLiBK
  6800 8_EJvN8NhGV-t3i6s4ArgsPLfrlc3hW2c9NE85Zkw6V_lkCsh5UE4egpoa1lr_Rc5DFfvYeeYUwdxj2H
  6820 kWo98km43zjJSzq55Svr5OchSWFHXx-QaLuCyaDSyjciFpmRYbSsfS8yBtyxdTOp6yWlJXabS_21Qmag
  6840 CuvA9WSE4buSvuvhEn3kcBVgLZzROPBmAUGzJpZPZpRgaA55c_yQEVzdoqg4QpUGA1d0ZiBmLmQUcc5u
  6860 0mEDNAZNz43bo6fI5YJljCMvS-ODUyjKpBXDdFPk_Vate-fAjxsXdXB7C8IX5j3F8If6E2-UvTiQqMXC
  6880 f05mFk1CY9rFxT5ekGQPmGQR8FR5RyJzlPWrkasdgQKx3IqSfBuS3Wc1Y1z3kYjP91nP4OjfyMED_yMk
  6900 gD6RO03WnPKkBFLmcm1sfWCdT0ZRmAy_ujE0dOZHML4p-1xzHOkKfc2o2Kg_23iJxR3KRd8_qucbpR1r
  6920 lTgxxrksJaeXK0yt2AzdjQwNTonIlsgmlEwSaCbLxWngCPyrU3xCAlEEizVEuzB2h58oao2ez4vOVznT
  6940 yykkoVqzNxhliS1XQr-RC08Futi1wUCY3NPBUe44MgzIXIhz06XRNEsQPyGbYgYoehz0nVGnkul4OZtU
  6960 feUYm8Xm53TL3f4YejCSce30dLUb2oqPcV9Kj5D8-KciPSSNTBb942W6MQqE3XIctMLbc2XG4UtoBG-J
  6980 D4CgO83EC-ApXgegiKlkFzUR353myrPPocCTbdzHOpNIlHL3g_AAUnUVhg5_wWzw3pu1usKZ5z6fMfc_
  7000 vMpD9jFdC5-ifpzSPNvxTXLKxBgihJJ32gMcX4STp8rsb8A3NhyBNnFAxrUuHpe4nlyqgsCUiVL7GMrW
  7020 -AfhB99LZzBV88V5aZGAOKhZdzAUffkh-i-ImkRTc-9BDOtXM5p2O86GAjIM1WveMOi4IxSP40cIqFg9
  7040 FI4m_Z3wXXE7uhwON6qAj-geiNTk30-r4EeCV2WzgnyE1TFAaYTvHai4G2JJ2wQAxjwmlil3brhihy58
  7060 -onRtHDGOEssMlNJdiYz_tmcRUj7N5AWkrMyIAh0ddxhNleyIydWtQemc7n7-IoVrDe51W_aS2VmJTp4
  7080 eC1T_68jFzV3EvHnqh3jZQHb7GL1TJVvUvQwPs_-c2w-zK9UJVeGL8OTonBW_nsjjmZ-NNDI9EnRdwxa
  7100 aK8pUprF5zJCToVoYlZMLrQ-8FNYhOCh3vB7Sn9tLPqITYMCwkn1diAOGKGaCdr4FqVT1X6z28GYA0aS
  7120 3nnMNpoD1o4tniuKuWjpydtB1MDGfip7a-1jpApXS6wF2CQe6TMrcMTVlX8QcaJWFkF3bOJVVVQyPRBV
  7140 -OiwcHnquHY1MFzSKUpBKZikckElX5FPrMD-SEAqbyEAXXtHmP25K5pwzYn1IZHRfSAagX9C1pQZHapV
  7160 f5Jb9ocZ3QMjDCcwVRvO6tCCzp6THSorJACt0Z1ZcGnMJiz8__RZyj8PfFQPovqIRY0uVWzu13ttCqk-
  7180 i9pmaNKVYDQwYPvyJx_xBZ2R3IR-1DxHlaUcvMkv3qRVoCkL_02ROmkJZJ2FxYJsxrS5VPfPAz8wkdLq
  7200 M4NwyXN6AKwqbnFijOEh9Yj0d0k_Ij_G4QjHNrnAfo3YYtbgFbjz3xK2IXoU5mlH1IHaJcm9bHNcE9Fp
  7220 qM6Zf5KBJs2SrilK88Ed5hb4H79UxepOaeiWbHQmmXM-1pYWLLtzQb3X7EQuPN5VjoFNLk_gCpA5sd6L
  7240 IuXBv9z4zyA3377Yxhg93KbnIH3YcZlyMrQhyTzEyznPGKT5GJx-5PpsKghKXPI3aR6kO977LF6J-g7U
  7260 jS3kWQ0jkeZbZnHa8kvzPkBPUinqi-Zdi8Ag3NCfG2HPtbc2Gj-o3cBNV0Gbsweal5az6eZbx7gef_h9
  7280 Q6ROU5UtcXMIO8nil5a1brcXRMrKJh7Dv4d3y2tO9wHGnfeKRiUb0CUtsvgkhPwJrWQBx2FX9EYYyUlJ
  7300 BJ8iZb7oP6j9_w-g7mzg7WaKxjnthpFz4ZmWq58_QGmcqjb1PEaob_riLCPWrGubKlABMFzzcM0XMxDU
  7320 MLyofxrNPia5WxL7NMm1iisatF14ftr_I9Wg0iVTgoNmaAIYj4x7ESa2E6_sQKze6VM9frGpZjXLnlFC
  7340 L7e3zSRldafrGvr7GqzFZIMtnzfBaZV9r_rhfJ9EAHBkdLyH-YwOlFAb6NVY6pM2JJp04Wru0Lk4vLRb
  7360 OaypD-gNaiWtUQfD0lhpq452f_aP74-4h9LE9URJD6Qk4A8VXy51sAEaQo-ytYzndcmjVNFm2n7SDJNK
  7380 YgWkt5xD-fviYd6Ux9sGF7hdtMqyB8yMPx5dRwr1tV5MiI0IT0aoRzq7bpCHXd5yRbbfOpcK3YS5JS0P
  7400 t88SKMPUIQ2gawGYUdIBhyXCIh8_EPVaMYyANKYcU-JsEHIDBYvtFFkPqd0NiHWDfYKxLudlLu-XTVKx
  7420 _j98RF-UxChWgcGM7LCgNX0e3GShh9rDEsfeKGE1fss6w2mBVZ0bymW6y3t40txHq0ipIMP_rKUdH3Xf
  7440 9NOt9qWXmjqMyojvsPvInPl0g7_w3R98UfaUakuu4apdMCNlPxx-1gYCOerI2a5dBkCSqp_7uG2YNuTQ
  7460 8QjOOU-FiDMXZTcUYnfyH4C157nFOk4zHgtE8-kmE4EvEQdDfgBvspZaTu7URVdZOMrv0xoZ9MHz_5ow
  7480 9FdvTVSvPHPD6bY2M2wSecXa4dmBdq7Lx6Jh-3gFYeLgfAoklfymRHVPQU-BWa-fhWf2atOCMdhhoGeS
  7500 kC_dGRpika3KwgAiCqO_uC2nxW_I7ik1MwgWy2Xb-I364nmvq2T_8ZXszOry02JENKwZQrl2JV1bmqFa
  7520 FipnGFm0RvgcH436p9s4-QIUYYDXq_ARcXvfDTtTxqZToQNCZVOWziito1yIKMp4jzcnR37Olbw2Cxq8
  7540 p-1q0xo2nB6eCqiMBD3kTLupSK-YUMM72h6bvl6qSxMHcqIMt7UyTcf6Y6-JijKTGyhO7HQ_jYBZDg4F
  7560 XCfhAXA4ZvZhU9GRMkxD_0KboGaNUcrY9RNw8iCzL1kha6EfkZphMm-yTK0yvkQ2QRSUvkLHmyzfg933
  7580 XKyrPJsmUM09jUBn5TePMYVLc4fEzSyw-5Yh1S8v4xVCSUmpnfVy2eetsAaz9fX2WzOBvBobrI7subpr
  7600 adzI3o0RonpKSryVBJ7OyYRYPOE9j4fMoltGsO-eLQFr30CTBJD6-uktKCS2kQt0UqpDUdEpbJjYM_fX
  7620 B8YvIkVXAQ2OUDcokKQ1ogF2pGvbeMgtY0DvtWUtLIunyli9k--yXoagWx00JY8tu4hjl2sF0vgELTUK
  7640 75-eCxR-gGJd1OCjuG32kY9aS69qAMFX9xzo-Pv9cnuOYXo9R8feRFcsher__DZl0KQPxd8m2DLc6EWH
  7660 gqMd-F0on-o2yZ2nf2HLl8YliYDzL4I2D9F7FYTGaG3lxn3ZYVJe7HIOKMycY0-s0nHreIbkB0vOoMX8
  7680 UpO0hBzy28quC0wbND9nzSlbus9u3IKXk9mHi7XJgQbfK_hwEXl9TOVfjt8PpZ6jHOU-Hl8SH7avfBsy
  7700 gAjBJJlp3H7rW0fgKHRLxDdov4b4ZQ2WsbD_9mO6LK3vQiqMDQA1j6syJgbk6SH_LwdZ_albaj-D3Kfc
  7720 3X9RgZpJ38M7MAmsQ2GOdZwheaAe8x7DGEpap8O5GS3tNm__lrl7zLYOg1w6q8_yhMGsIg5ZBduOhy7T
  7740 3fwWvqpOj8G1iil4FM-plveVeN6bN8yXPB_DiEg7XuK8mg1cxW5CBRK0YPIy0LobRJkUf71GjVeUAT2h
  7760 9jBCc_Qbm2um6DDazFBszOwTRvjAtu-cCnayWJkVp0APp-Dt154yjIgSDgST75mULT1zJ-xWwZfdnP3w
  7780 nKyrtvsg9XVOmzueklvNS9uw9L6QeIU5L4alKq4Rv9k605fzjlSGC1NN_bN2lyGEyOrywSTF8gSwSqUc
  7800 4Kqk56Ek5yx5zBxMBEwqYgQJ6QELE3OFHAaZbP0zRcTggUXR0xJzsfgYHZz7GFjoFAuViOve88ThxBu1
  7820 98K5WV3YcK2vzV8Euo3JEKFDNOmr7HDMOWkPaYOCLighalnyFz8mxTLN9_j6o66bg3ZI-emyzub9T8hR
  7840 _JEqOmNdVBYMJR7Ac2pFD8lT1jKR2E8dgRERqUdnQEUwvS-rgRjQBxdQ0ELrJ2pfndd2LpdmT6IsdqOd
  7860 hRxT9MFJrlOMxYJsdfiT7yjpGlkMfY9teDWJZ-FKnYBUE17fTJGYIJ_-EknhNuBanGeQrUUt5TRx6D2Y
  7880 Pj4Q1FuLCRlsbDBONDPW5wBc2sh7awSoHUX6JaWYOicdnNOapMA3GNpRoU-45k6c_XqC9r0J1l8u00qS
  7900 Qb5fkAdD6rRnZcmYtS7zWEsHEeS6iAmsPcbwYjZp7GlrEvKJU0RpwQi9-8l_Q3V5H35wcWJ3KWJwdX33
  7920 sboN1fg_c5YkBmQYZvvgtxqim-ixKYgqGybN3hYkKHhd4_pmnkdiJ_-zrb1w1FwcQwWsHZgxFyJM5UnG
  7940 11ophRBYsYpNyfHzL5K11p2TBsWaXEfUHokm-aC7DffUh2WOHZUtqVxn2tkVX56faBBaBo1qKAbn0W_M
  7960 mvLYiOINAUPNCuyWXOZdIhzV3EB8dqQyuQ1p_jmhP-bXl_I53pb-LW_QVCQM4lXs5_vDCq6XQEKHtQok
  7980 DU8YB0ZFPrwr1qxPcbGxLuHdOZLsmH8upOImIcp6zQvXR4VbCjTxPP5QlFDu_7PKy3S_RFT89hw8CiuK
  8000 _MFOki_w11F497WcYkpDxETOnnADuniNjUkq6GGIR8WpsSDBUTw5Sw_w4Ng32ymefYnb7qXfQaSgX6a7
  8020 Ri29GoNMNTK6yR0-cbLYlxgMfPMRCkGyO5XhAdj7DdvIW_OKC2wXTLqtWIHk--x7D-lIFtJ_YZZks4YM
  8040 RkqifFannDXNOePtp-8rlr8602Ea4WOiCYmYsbSL0bHWcPUefE8rEZPn_m-062F5pZh50_6v-nL5deom
  8060 FAztPumuk8YDs--48iTbGfIKm-fNLUdcZOfcOfQ_p0fEEaj_PEymTsHG5M5gqneS4tcS9ZFCzfkW9-wl
  8080 375Ne-df_Dx95BgTaNBeYbiP_J6JWQRlHWUmF7aFCsF8hujCdAXTPTAZLVdnPaqStM1ZIQnIduAEWCNM
  8100 FrhIff7Bfss7anZ3f3xKGgGS8zkubGmz2-KEgOIsT6XtvRjmwkgfvmRytl6_97m6zoI-fTEfr48zq8a-
  8120 j32coYlui9wuXqW0pEYoIeYMcIF_HNk1y4x4YQC0Cgy2B8EuFezK0_wFlZzV5bLhGwRhoqEmUNG-9zDi
  8140 mq3q1C45CEToPsHoYRwzZ4w0NYQOpw4JMWrdgY5etAstWelULmT8TCxPXod3kA7cscI9co5nBXuq6AWG
  8160 yE8mWfVjRdbtbWPnKPqgnJlGyOxdUTRs-v2M5FeeIW1CQIzWoLhpuIt_KF7thJo-jJLZKdcGtJMpqr1S
  8180 EUPWtEGzYYgEAcioyUx9iSdN4pQvVMZP9of05X5cIdePvIzStWcvotfH4updAzoJpNI2EgNCFwVZHCGP
  8200 zushj8MmkWVZEc3QhUKsll2okbsEPlDn2wdEn506Uk2_QUSD1v8_wJQiH5Q_gVD0f4E6hNYnsbcYW2l7
  8220 JmAsCXXikgs-Z9v-8eJ2X9Ud-XEDhaOlXUOpQnvT6Ef11wujJTMeTJ065lvk1pA4DIVEA920tBR9ia01
  8240 BQ47mViMQpZxFqnyOGZ6-kcNpAoWFiqCP9mg6s6rJNPpU9s-DX_1f0X_XGW9C536CpBFo2HTWB9cNPme
  8260 UlAQX4tgs5MDDK1vO4VjPuXWqo9dCmoBw5CQJSy6UIa1TlBXE9sIPGaTH7Vp9JVdYEKw9t7qgSR1fKk2
  8280 rVUSUgwI78zgZOc8Nhz17D8fFF_suksv8riVc_NPFI3tJqh9JXLe1lPq3Bz6fIE4hUFpg5tHq8PGTyFv
  8300 iCTuZEPEbEpg91mq4FRbxUUTMPkOEVzIa4n3vGUe_ji62LPtrSp5cNbeXDFjZP1jYEWoBiZGr9diF9ry
  8320 rvbJwYN7cbR-0qylt7bb2ndMiVrgm4r4CjMwXitc0aRGouVLeV3fixk5n_Nbng04rwraYA47KfppVX35
  8340 fg_i29CHgNyM4R8caPR9uVCWv9yv0hxJfRYgf42CvS0zAmd-bpkBvnuc2C3wF2LvLwIgQ7h0U6YIc-F4
  8360 r8m_KWp6aVEXLcugR6Kkqdb4uo9o5IS3JZfdAeHau4JEOUuociLp9rrF2zSjuyZHYw2hXET7rdzoPdyD
  8380 Fs1GCH74eN0Yt1Cb0-NCBktJdTDXf6VXUB1rj5_gfeeKdWpXumkS1FawSiDxAeyXsureoGjpSVVCGhpO
  8400 7aoBBvEbZ4H_AuZgR14UOnhnpkHUddNjzcjqqwf1URk3dT-JWu8yAh7C8tEt7T19ecSDk434SfEmB7ad
  8420 YwCztqVQ13PyFnUzKdY-oQjJoFOVHwMYDOLJChMFr1RozZA4R6tIuJaPtcH0Zk82LgixzzaYd4X1ovfj
  8440 wb9CX7BtI8N1_k9hRu1dZVbfSXWO7HKXr5kgghjw4Cfl1sPaZzknb1a2qgR8JN5rkyfGChMjZdfLgTVo
  8460 8aIQ7_xbF0bUPwXSh5UieuAXWLHKWfysaBueMM64Pp2zoBTozVDdxdmp58QiHZaXNnJ5OUCAXZQfz4fr
  8480 7t_Fsy9uC_W_UoidsEXngRNUb-R76EfjzXNfYI3J5IZ3YQXD5HGhQatvnhzNZ-YjGimYiaDScFJqz_wA
  8500 FRi94fVm58nVHOLdICyfsj6_9nS-ccGre8CDXfu9KUHYP6vxtiF5qoelrV9d11IKZZkDQVQ2KUShUfEq
  8520 O9Gn6lTsmSTqoOkRkGFvLENr8kDJRuE5sWwNc5Xk7Q-ZGhK5q4vrSmhpmOwv7JZK7xBMoDhOujUtoXPu
  8540 MrcOYPg4-QD45HvPhWXea8ws8SdH-yW0vG312ZNFXXdzGfiZvuA1DPE9wfW46gSNbm3VRxREDuHjh6Xf
  8560 xr8kuuFCRx7-bXQuGbPZ7yVOUFQ06tBu-k53N7zJO1g6jmJ0mNIpQ7lxfUSSqRR1e2LgJEOI2_47fXIh
  8580 ZouUqp1PcbeYNJu7jIyHcU8XhOTDekor1FtfA38nNK4qEdztM9YPhNLF4QV0lBGi_d76Vn3w3_aKA9ro
  8600 S2ZtstTJWCy8CKYewAJcNCpUCPVyDAhu24WowDlV_WQtkyefZ_6JHdrY-21s1KXYRHSI3kK7VC57v6mz
  8620 HCqFhi9-0FJtHWUe1USDeVDJj63NisdEFEmveUOVQ6a_imwRh0JkdgOiQZC39qJU6mfK6KY1tDAtuckq
  8640 eOmPhZ7KMH1hA-wVkLfGiC-v_SLYPSMJ-RqNUO-yRvlRs5cc64TvCVC-Irxov6VwE-f4eueza89UOqgu
  8660 A_4nxqvIzAo2fbcYeNDCiX1causxzOPXymsfycSd44dA7lNDiPL3xBS5F4E6uaYSchWTT1raAt4rnO4I
  8680 jLa8q8XuhT9EwummibgBvJFwU2OfzRCnAGRyi-tNkZ7alsk7J8AUXypavfATQENu2B-KBmxHXKeooTD5
  8700 32c85vqgvyBd-gsetAzXSiBuX_n2lBqRSCfVNRvcm4X8k1VSu650M6M0sGO5_wX13fj8MNPeB6bIrmyt
  8720 LUYO9MbM2AWN1jeYsQOP3vLZ3XvYEllm1qOb0zWP2lmoZNTfoYwpxtaVl7Hs0FPI078XU5yfvTAJ7H4l
  8740 8Xks8KDyEQFw3M9LKNPkaKOynubbiG2KW-OGDXrPLQcn3XaAU-_XxfmU_Y0QWVbFfIUXsQT3vZ0Spsc6
  8760 0W8Q561XTS2QXv8Zg5UxESi4_oXgHiloBP5ojpQRyUMEEeHeVi59W6Ynr-RL90k5IlOsl2K5NIGoPu8P
  8780 jiiyWOlSj67AaBLnVsjtDoL_rrnu7grjKWM45Of1scUXxltT_yZ6O0nur-djxnjIzffD1X59eRSGSe86
  8800 I3MZn5xBxospzW-hn949TwbC-zicZd7TEwSaRgIjV7ctSEpFRJ1e-1g6Wp1Reb_PCOCyzoECccLGY67j
  8820 XX0I2IiO9oqIjfhYozS5zTc4OI-qp59xrHCmmf8HNOCwT_2WBaIQ4uwIzB6-TTSmOPkX7PhwcsBUx38D
  8840 fsDsPyGm1fVsR57CGSxk9cjWo5LkduyhA6UufS6PPZ_piLOJ-2Pjgt0bYjkvKzvKygZy1-ME4OQKWCXp
  8860 PSy_Pe6klhiPsjdEJLhUJGO9QDKaMG6erchB5itQoUZTOqJLjCv5aRZIp0GIhYCHlP1g0QgrmKr8nHYn
  8880 20jK9OIMgmTuSJ4k2Vl0534SM-0T6dkgDGs_anzbBhVcVYdfawGmISMpR2ibPvyhxXl7v0mBLEM7ce13
  8900 _1Yf5_yPBKLJjJXgx7-qyXp8n5gFsqD6hfS9HmfZ11CEniRofPk-pO1oUUaB8I4Y8_zmtXkDUbz72G1H
  8920 fT9NMNlCH5x9aothDnYdLCnUkh96_b2dEjbh6CyCP27dwGkR5HJI3GWhk8VyZUbsyYPoB4dD1B8E6i_t
  8940 g5wE67HrSq0zGI-B1ueLt2MV9TshpuxiFJbfDqrkRWUf6ias6Z-ubW_6XFhFv5Z8-W4f4wD_txnRuaja
  8960 Z4jLIZQpWZfygyBB_jIua01tdeW6egNyNBPVTHxDEA6K-Ncd_D61kiKGORKNXLjtE-vg_TIbw41kB3Nt
  8980 Z3edbvZ58h4rP5OGBC8j53tommJtLPgxXNNp0A58qBC4dKICyjjt_wxZ5H3kY1PvhsnOKGsgvej4vEo6
  9000 UddVGEouTrqp6m3wLaaSdqEj8KoycY4kCggSvk-0jVl6qrhm43UBVgw-tny_RfwbKgVF-VvkXDlrINzR
  9020 5Bp6N8TEz2HIbMlWcrjyi_90CZLiZVUQKlf5Ub4n1AxKhoFp_4f9_wuVFfEgpnqVcQUBA_urR20adtyy
  9040 1qI7KTujMj0wA1gQpQ6SQLmryeO9Uugls6iC5Lfgm1g_R8gHpqSHa3uupxkxizV6pGhwImuC3pmgaezN
  9060 6nYprzLu9Ih6NDTKcjNCmaDcRaI3pjfnP3K4ltMYAvXBLXppdlixndYuOEnjk--85yNIIAMA6NSxryJB
  9080 QcUmwKU_QmAY5coyKGdK1NMo1aRejeU-B3A0C-lLWJDjQFBWAH6kRNOn_6eIMcRPUbpiodhr9yPAueQm
  9100 PkdVXhMfvHwqCO2UJXMqNVapqLfPeQBlZ9M2LBUAZIvKJED7xuFtrSU6m87Ha9ZtY3VqwplTUX9bZOOB
  9120 cWeUgHaPLcAnhVEEOlQSpk1MsEWUbOY4ioCoUXZXda4m9HwP8mpns5TBPLnjc-4mYxLST3CcWIvpAnoS
  9140 rCBYE5CCe1FYTKAR6rO62MK0jFtAdTSqh6eyuW8rYuInuWYEAywk2QiVylmb2MeDZ74DbehKptXNl-pn
  9160 QDDmvi7YSwkubg__yWj48xUZOr0rl9QNNPCPPsv4FvJ6m3hRdjWmhMgqnEejIjtapVvbAGSbDj3vWFpw
  9180 fiFTEFr3Lh5LgLk4iK23gyf9JAwLbB8TXDyqVJFtygGS-qChkA1L9lVBLNopUCl4x3Y3hOuwawx46s57
  9200 1Wy3PfogFoGrkfXrrtlS8UwpPJ8SGzHNtbPrFQlGTWT7amHBFP-anfqcIMBmsZ2VlOwLZMJKEXDTJVe6
  9220 UGAuYhl2cLNCMnulALXouBGDP9TwmHwQGYjdPbdWUrk4zLOyuaK-avNuTeCuWyjN8q3RRf-iKUWzVIrj
  9240 rpQArqhPYvyislTSvhLA_85G3B1RG9R6S4eDvp7uDHqdL1d0b9xXQSOtfk8pOn97bMWIvAVJm3eozwuu
  9260 6zcwa-EEvy81F_7e3sBupmIhKgSBPG5qja7pcsv0RYU8wTOKVoi5rwaSATfUHo9drsJmdxPxr0bkxEQh
  9280 ACobcGRh4nlBePu4zHGlEHxzuvHQFswosdcm2zVPDR8gEYbtzjGxYUh8mLvCMZIkREgxPseNW4kXFY9m
  9300 1MXje-YNwV3beApvINLBxlKIGRPcdArsf_Beq-UoJV_3bNRh3Wti6thy5dTVRBeBpDdiRhnqD5ARIjmA
  9320 9FgU60CSb1Ej8u9lhEgFS1pTnNbkEXNppLxADxZYv1_N9Obdnt2eZ_cQRGm8d0wuQ53jnNh1w1y8Dn1s
  9340 yu7is4ym2NcRFGMumQ9Yrn48fR_YVsGNuMyvzzIWcozkCzWGkWrxURMAA-UnVdcp_uGbIfvcEg0dBekN
  9360 -5fI1q3wzAH8Fy2S8ysPbdWeiIu6i-WJT5dXJCKEikTZwd8QILvP0Fth2CJsg9qAd1xd_StKlYw2EP4U
  9380 64TnkyKZixnA-t1wSzYak_LJP9D9KrLYDGP-7kr_itGaY4Y6K8z6EDEtCbVrqL95QHXWmbbM9YUNGsSd
  9400 KSJMlflLhFoh8kkKYCiVhKWHEijSnBjYhMVIWMInh_-QTbOaRd--6hd6rhXqDjK5ZKX60Nfk0CHWYmOQ
  9420 P6gOsfztSARu_DmpNTqP-G54VgCCeEXV2QGNfU6tb61S73XO60EbUPE4CZbCrrO0SLNbPAIA0WncUOCR
  9440 8yBFhHena6sgXLw4PVM7gqHmheRhenMa-6SD5Eoaejv3zkuAKheEKX76rJLi-CzdJEGSm5nPZbM9F5-z
  9460 uP32KL99J730_drS2vEbvYanbBbqYino9GGPDjHOC0DG7lhon-b6-_mIDSRQgPQ5MRnhXNAAXi6qJ9Du
  9480 qvmNEHwi_PDDKFu0iq9weRHLY_9p5HrM2NuTMmdTpX4QFbKuvgyGTZQjR-hn-e4c5jrF37qdp1DjhQ7Q
  9500 RIIY5JfnhHu5oMwiIa12pekuoQNnUHxTvaQhDMpwtGxCYai9KbDeE2vC64zKUpMHdazkw_5EQH6zPSo4
  9520 vOefox_nchlXvWGv2K4MjUGkTyKx5o7GvWMLPp0luNIN2SF3GtqNtAFlqUtn5M8ZzlZTWJCSI1RV5QZd
  9540 xs_YKBbl9DFQavZtd8_QM2vZAoIF_baH_oFzUjkc81F7Dm6AYhgVtj7ilPq679yxkFt7sNsJdoPiXPoU
  9560 5NP3d1ppY9-_0RusB8LZJY--uHQu5yYjeILsWASziikDFOI35h9g_BcTdwRzpMMVHPhTvpVfJ7JGc_wG
  9580 5TC1QeIhXiCOV3vMLxcWBr2JpZZlwObtpZUtHbXfocCx1g2FnR_Z3ovasfahjeGl_NAKtpccho0-od7w
  9600 m3WP6g9gfYDUD1RhPnIm1WUncK6vyDAa8Qilzs2luTyHPcnK_SWZmaMltR3Rh_t2lAPM6_UD_j-RfENi
  9620 9vXcR64pAidElEKQtpFq9VVy8vp7amC9kM0BhwZSlOQmlyvb-EyE3xaXxLKYYzI5352-EnGTTsXK-xI0
  9640 E73xX9AdxRbKLW7UZ74N2Cyd-eceC71HGOTB_SBCvq79UNdeAYGXODx0xmmHnw9717r262TpV7iTzZqm
  9660 i2uoczkNs5ZHX21cSNg1qpElvJ4F4itfGwBCuUxugLDLwnVzLnWG6Nrh--L9LbOXjm_McuzZn6FYmGcK
  9680 wjDtlrYCdm6rk3dNLGXHtO_DavI2KT-XGwwieQMSRlC14cqgrDltJRSBNjky93m3gQQXUmODSr2R9g8c
  9700 1bEYn4DpGEzTheyp45qL1kNCCs8FEdFdwbEuFGmDov_SjK8EAi1iFxyUn00NnUDLSGBt15F6xi4rzKBC
  9720 6J7WAK12mZMbvCH7JrOPehtb65g8CndL_ueSR9tf9VB4_P-nIEU7itjHMOi3x_tfXq56Y1R3lIx3EFcZ
  9740 xfDPppGsayV5yJXl1F650TKTeLZfzaC-FJWsQF8IOKYzIDHwMN7ORmCNpexKbRJWHDg85TrJP45ynzMD
  9760 Y8KoNLPlmSZ30E_-PZ3f3FojKII9swq6r6ZIK4HrZ_G1WURZqZ8g2MaD7GZXfO997lvOKxD6T3jRYBZv
  9780 M8KIXdSZNsw9bcTRFt3JjFxZINcI2GNhGpg9zaaLjkQMIcsNLakKlwWFgpVcgWfjDJ9Czk268kju3Slh
  9800 3XiMoZ999xrzTgei9hVVsd-Hh1zUloPpRRlFUd85exjWqeAhVCeHqa1jdkdF9QURO5PqgW5L_Hswkj-x
  9820 _cyUqQ0coyceLJuXw4vF7jXQ-oWJ9PpmR5wLMrlsUSyYY5exC_bxNJSDF59torUPj7fyAlWz4ba762y4
  9840 s4TuYNhdk91HK1mIt8bF0EzPnW4YLII6tbgOAlzEwWefHAvZFuAIIMmXR70-rgU4UVGvRMaS2aGLGdL6
  9860 21UD3FxFOfXYUMqKKWuqj3CHXUEuAjMV8XgACT-u7HikvX26ng5pB8iaB4LqqZ5nvLuaU-x-M2uZCW2l
  9880 9tcFK6IPrbE_IuAMFXa-Mw-21gk_fhYtXD3z8boLuXWN7sHhcCbqumo02aSb36CdAGEUDUPVwloP6Zw7
  9900 o_3dcIeCdutE6DpDTzw4WAvugrMf-H4k0UonmXA4_nIiUlgyB3SzVo7UF9dMN42jQlBfECqQrUlOxgJ0
  9920 7agcEw506P1IZ9e0yeQTEiRBC56jzBYeGFe1vkGCPtKX9VEHGbGyKURsA6VWue2uZeplu071A34jeSla
  9940 R3DFafjVtHbhplzFcyyehF-_IVpguMNSXWVaExaFeOelRL1bFXf6pDQ2bAPJVkLn2zvHWsiYVv6HUeWd
  9960 osCggz-uTfnoARC6S9A5NL0p2mlPiH35Gfbdivg_h71ycNJQzxgGbsRwRzmK1DLyXSi54R1aLQMhYHvn
  9980 oZWNBAen2CP74EWHy2972BWl2h5isTgDrJoLFPAIKVl6D_gtHM4jHA7vS2NxcYbO2wXNYO-u87Rmkz8B
  10000 eiQyLbFYkSyOPaljHdZrI8ckjiuPy-c3MPyItQ0of6u1EJxXWaMeHaqDZvncYdaBtV8jXsnwfV9-RhL6
  10020 hZFPlAGtON4wM5Y5lVVbUPIjxcr1P-CqvAvyt-YSg8GpZrCkPMlFmhyvEwnTbbDuUf5EAZmBj4mAsY_f
  10040 EwICtt2L2tURSUtu_uj63f5fjVSw6ACAsCl_bysUIntf1NCVF5lkOUuuACgxM3yjI3eG8hbcGYiHWfrc
  10060 RQ6jCtjtslCKas4-2A6eieqZiU9wgLU5c9Qepmb9iCHh5gBy1C1bfw0eyrHfOjssef13lCu6WTo6-nZQ
  10080 sn2VMfRa1_G_gAXhOlxcU63aTXPejv_OUBAz-cB1MRCCuJbTwLXD6DTxlhxDraPPjIm5uqSGoSZk81j3
  10100 XQXdZco4G1pcyktA3wQKjafGD4lI54FHCrS2MFKEwRtihApfBbotH-CPc0HdGaWI5yheV5eJG06Kd8Q6
  10120 XGN5vLW1zCN-wHVZJuJpONXjyoqWW0IFnjEv_yiszym3SKIaf67WiJLQVOwDvr0ZBb8_EyV4KW6CZENq
  10140 TrQppJgHVz47OqCMYAW_XHwVQCbCTJzJafh508aNi3P-gvhVQi-dH-HB1Flgm3phXk6iL1a7fiSg2453
  10160 1iEI2zhYXlro674DzSlAV3JVoBpGw0KH_LooJVwKeelGZIh17MxfuvOb5EXDX02_VhRB2x5QRrZ_soPZ
  10180 ToIU9qdau8PwiqD2ndW_nA_-ffzMQkm8gYuAO0WJI0HwrS8pxFiSVrem7UeyNj1VPRL-TflWEkTC4vyJ
  10200 Oz-nhm6a-KndkIkzJhuvBhVmxhE7alCQ3G1BlKYHi0jnbHHeyK4NPDqZE5eNXsAfwZZRZI9odAry18we
  10220 gjg0819QaezwtQ1XWp3PVnFoecuDLqq7yFGJJSOige6C5U8j7I1TwHRxUOYnzbEwskfv_khmfW8h_7Rq
  10240 5pqoi4ZpQ1g8LpY8QC-4vZtnDCkwfwl2Sw2BYF-a_A8gEbz6sgJuY8Z33-IX68ib-sF0mjlFjyQvzpN7
  10260 v-L5utm9AreKq4_Fqkv2xE-6D3J4PtF57ealeEh4XjLuu2XiN41zGz1tkyJePu_INq_l0r-38JqQNfm5
  10280 rsI2PGKxgk17XFSQQ5SDODBGk5AlTNX2XjSFoc6YaZqjpcUVIkrAxSw6hC2gFnwDKs3TgETquf16DrK8
  10300 jBCAviF6zt19IiDDKLP6Z2RE7TnmbTRtyO54aMl7qDynimY_DgrUItEtxS5u6fxft6a5LyNEQI8pnS6Y
  10320 UzTW040-K_pQdz_JWSU8BAi8neVFeWGbDIos9W60jA8RkK8JML2IacwHYIzTHamRGTZ1KzXl12emsPjy
  10340 ISIU_eBOr-P0DSgIdxlVRwJvwy8mE7a6883FsdHlAFtqQ2k2ti-FbFeSbMFLrA3qGfQKDBCV0saKaZAn
  10360 DucC_jVaMeLg71KajuJIeTHQopYk5Rwy1SwZOdhfOnXCrTOdzuWqQPQ_ipVJKI6lNyiIvSx0a0vsW0Ek
  10380 _ZhOfreadUW7LNkZSX3HzXQW8e8BqbWN89OlWfshlaGE4d_6sms6O8EHRGtxPbgrI4hbA4btaDjyxy5f
  10400 DXmJib8s-HD8eCcCHqTJryjbMGn9EtxaWzBnk99MKCYLb3AYtKz5mD6B-0QJbK1vIsZ-08ZOaFADnDT3
  10420 IsnCwShJw0WSRxyrOLrdVnR0_CXXuQxjsutOeWibwjR7NCqfCNln-viszUCVIJYdTW0hSRjTqtypGdY9
  10440 UaVRIJFTreFePNh4NcuWRGynbsE0FXhyjXRlXfQdSG8eJBpxrifjx1vYzguyLrKRjO3AfZUU7M9F9N7F
  10460 AuFHwUoGc55yZQIlYzgF82EZLtWQaWWE_zpFatjLMf_nEcP2mCHJGCrB7ajWFUM2Y5hCnLp-jHVLKrul
  10480 xqpluuKETQ3AbvIqBOGNTkKTq9yT6j7EbON8_fGevRuY4wItc7AdJ7oC8WxTKU3AxdjKv7lJoX84HXxl
  10500 PcTgDPTVMG6Q8IZMFJhQXr9w-Re1Gcdb-FHpaT13hD4GZH9keGDG0x76OY-WnUSFSzlnVRrkJ6CDr1Uk
  10520 erDUMx3SssRGSrCNVg2NbDdly05WtuzBpw0hbRWMKcg7F_g98hq2WYEeoLlp8nI5rm5Kr2FjhH6Z7ySq
  10540 q6fbfwk-4t7zjXojGetMzT7lh3rH6Lc2BRQ6y3qrk51dXPSa_THPSeqWwde9xVoUOVpA50ooiaYhj1GM
  10560 yZEGAAd2EIDaObPajjoDPkws_frkLjKaVs1QaxfFiWBH19xpwiZXPl_Yp5TM5K0LH1u6jSWaWCyaSZGl
  10580 MUeytka7AVd309FDJ-tYaAR8Sr2xwOQinLthMZVVgnpBITTGf8WSxs8icE1fQMioCb17EUGrnk1J4-97
  10600 j_xa3Xhi8YUa0IwIbKqkvy2R8NwbCezndB620yz67QBovxIU1S0wFEEYJBKtppoDqUJPcGI3mE_PRUs7
  10620 nQHncGUPYn7_Nw8ZnFfVp_A4EE902CFCPBZkBRHM4xX8ao3D95Y3S0WJ6YAFnJAWSAODXGGeRSy_vBZ3
  10640 c2Z54wm_WIYdGfcUSZv1grUVUA7on5CEm7zfTqwIbRD30hIT6-4m64eOLhvj50YU9BxYr7KmTMRiczCs
  10660 CQn6YRZr2cMSmGIaeJNicfCLjsCIXXCmMClBeOMBkfiJMJszTlwOh8A9r819XAozztJArHWZReHz9QGe
  10680 2x-NMw1WLX77vod3Z1Vl6Z4qeckSh6i_dXisC2lA6UaMJVK1nFp_wHWW5_s5qRn2PS0_-dscRJEZKHau
  10700 4Ev0zAK8FIZLIiWZl0WsgG9TzLQ5lv7DbCF_rYSQEzGaWPyx4xxelg3zaQS_h4CkIPD3uSRYRYKkxcLg
  10720 dwqSasahQXieRhbNNKQ2fAO321F3pOAezuqzLlHKbP7APKKw-3dw2fUM2Im8TLU6plaMZVk8ZKoMqyvf
  10740 9w4FG3UsQXJQEGrrjoR9OpWs8HH8hF-4D4rKYtNwr2FO-UCpPVaOpOREZ8lAMAku0qmb6vsW9LrE0gQ1
  10760 rKanbRX57YHcaUbFQJS4yPHzD08UtBVyLZ5MDQQwpJHc1PnHhRH0C27XfsJH2GoHNeWc2oHar5VllLxq
  10780 gHS5N2CQdm3ihLIKA6eDqfgxhFyGqttYjEvYDJugWTKHA1VsdzlEddopC58Oh9KKmCWZokoLh6BblO7D
  10800 Wy0bhrXrhCTELvqceeVF4gVmEJ-ZpElz8IKU_9I9T27wPWx4K5qinPQ6AQ0x32VYPaTAWGxHrybKz-gQ
  10820 qgzZ0Lhc_y9f6fs1zCRyg9H-vTqTMzk6e_h4gOI3f4R0U9PUwALKvSt4TIyQlLfdJuOu9U39yX46bfc0
  10840 mIEZM0aoCF4gAczyUAqEjDNiqo9hDWyJI7BDwgXGrawvOWFOlsyJXLTMVUPTy2o5AJUpDYnH2Kq9JwgK
  10860 D2wLOWKN-_6IUk4W2cyQ4FA5m3ZDUdIZk5rNyn_db7ePCwAiVgONOJ3EiKyNSGRLpC6DlUIYlwd7riaS
  10880 IHxZO5UblsszPYcAq3w39m2PxO1lg-ubwynFXIdgyeMhUEL3edQ150bGgBTSqYq1aLcVfsxVK2AhNgtu
  10900 Dt9uwcuv23GlU_Ydk6Hx6k3EW4C7x_kCUkMLCUlX8hlNt-Dpg3g1w4MIbiqatnvl-yPk6FXbzhHYz7O0
  10920 mhlTg9c1mRRMQv7TFMKUl9NDURLG4DQWP4lSohBp_rCZqjNj_JvNW3SwFCpna1_Q4hkm1q26lMNGsKED
  10940 Kr53wMXAM1ORgXcuXEjDZU7x2s_da81UrOXZ8txEPNMyNJYT-L2xB268LqtmPKKSQmtaGN_dnvy-Ge-v
  10960 qloUik9w6lCYYqCmBVY4aY6w0D1awNO0ntC0Qc8Fhu4DdLtRooQVZvBTvtZ_w4X-iN-9Lx4ta-zRAWbS
  10980 8I2m1R9USSS2ZiVainonJcptRFocAGs5uyS8geO3FQbL66TN7AmFpOqjOZcHvYyffYorlRbeHRAMLNiT
  11000 AeG-jlWnKYmE6kEOcBL8FnHpxaCpGkKuC5wqct0VNhFMm5Aq-iZTCTr09k2RMLE49RPdEW_rJ77YyYiE
  11020 ZWDl9RpLyhEb-w672qDlbma2Jn1AcC-87PyS6ZFbeu0u-laGW1upsNyjCn82Yhgjic4651Zp5BuWg2Ml
  11040 YmnB2weQkrkqlOLS_Eya0EonsYDpNo-77iN80PX2nzkBIAYGuPhmG-4xffxqYlSXPn4rnhkHKcdNZYQ_
  11060 hPGWZkxrD4KPkhHR8UeGWWxp5mV1_ucCAQlWkAaI9Ha5dpJ2zIMeVgm3oRWOZxs2d-5DOn_wPJz3X81J
  11080 LS7qe084FBvymiT3Hrjjo1sA1EGTaUEC9cCPX3l8KkfmfCJzUzNG_shH06c5LQ_O-yrlyq5pc1zjBFZ3
  11100 OjXETiLKWSIzANF_x3wvelPOVVxwbENk5JfBA-SSV7ZzjyEr6HDxF0pgJNJyiFPT9Q6DE145X2d50tzr
  11120 a8-4bJu8rB5JEq75Z57SfOhAJRdk1SshItP7tJvV2V_vwr3BUbWRgAfEXWY7DC-Qb7diVLGk57GXsF1o
  11140 K15q2BBEhbW9HmT4C0wx40Au1vlKWWzd0UTJmpPdRBQX6wN529v-W0EbRa1o4N4q-sVBCnKMNIIkXYVA
  11160 y85T_3bXWEoxGg2-8-ubKLNRBE9aJd5Nh5gDuVk3z3ydf0G57vEDM_Vz0mii7cRPwIduklJMQsqlhLB0
  11180 yh6TUAFDchlIqg6mEibd1NbjYUi_ICL7xJuZX_XRbQrheqt0KniX3qyX-af4uzV5PL7KXWat-tIrRX3-
  11200 L-lZDRGk6Qar9oiPkIsvqa4e7gX1oAw1WQKN6_pwJO_qUL9-6_MZlWEPaJfbEooLuRBFbA0tngNv0bEd
  11220 bMbihzM1cQMHaymnMrol52BEQ31CCfjF3GN94lvE8tJNbNemp2El0Xw8ahiFv303GXRuy1i5TOxC926D
  11240 l-lEkgqzHW3a-fxBdBjn5KMkhxc3b0_DGI92TthjRlSkuDkTtEak4_mhaDz2ojK4acNZ3Phe3T2pC5Lo
  11260 nxs8sc0MDPNQ_ttVh-dSi-F8BCpb0DPARZpFp_XzfiIY2yTx31yZf4UHak4isMlI1YEK2WPajMLaPGmP
  11280 YL5AO_ELMfbN6S0okPOFuJRxMPVlgJGEFcORji-2RAcliic7xsyYUIE4hwD9Z2cimgpIMOgkl6J3SC12
  11300 P01hwMec1QDCiJVBeHPZ4wMrk3FpZVUZVAepeC5rjLcNVLJhxeIsrSB7iKCW_WcwmBJs7kzbkMnNrfUI
  11320 3MeHGO9cSaBlf7XHCt6m-qhHom9pq9zDyKxev_8woj4-O-OVGnjWIXOj7uTyuEfkOpQDDvZcgANmPJZ0
  11340 iPt2BbbABXhFcgNfzWCoimQyR-Dk7ZyKU5j5i-s7V54ADyqvmN9KKGr1aelpQSE2Itb4sSPCYrBiAXJj
  11360 wynE8kGczblmSqsR7euB9y1JGfcor_ttmvRIGuIcDi9rk2gcUj_WzzVkgygRQnib4yftKagn8l4n5BuC
  11380 OZyBG2VYQLUA_4-Zx3igcCEpuuSQY8f7zPbNEQZ0i4TZj-TvfT9RQZ0FvfGqQ50zTRYy6-9QK-xEEuQs
  11400 Nog2kIcVCHxog5nJ0Q2tn43jL9gKfhWc66w3lxJ8XRTKwVk_Xza71iQiegBDPGqbXnHPZTf-L1W9hoX9
  11420 92-k6Ulsvn9JTGdjhjuOrUd1795u7bHEVfaDikOHbbGile6NYVj4_kN84EXvWsJfcgM4OIy2dj8Qv64L
  11440 kcfKfYwEO4fpZQcUO-tek-S40LXEj1XCfbIcnQDE1Qq9IqS0PidBV6yEqSMhM3lLFsdv4vwUzTuOWTyI
  11460 fJWGDvTj5mQcA2xCbcw_LCP5Qgh3eMfhJbKF3WcvKdOsHlcE8jt31LMkZpUwoCPLhdDZQqkJTCpZR0ho
  11480 vI_JtybErF9Af96DeqcJjXBW1SnVZiBJf8kRDRZSTvPIiofgZIXoL2R96WE9q6TjF5KbnWgwHyHBAqYo
  11500 ygM1DSikyoSmtU_KAtOBmjrWtMNxN38qGYBa4n9WDjOBdhG-Owr1HxAx9cuOeTVAcG8TtsKjj2vlV1rK
  11520 XC0WwmVvdAwzo-BSjaXj_NZ4Zb6SyQe1N1ZCe9lD9Eu0EwBB-NOqpYlSTuNAuPo-iU76Fla9iLX8bQhz
  11540 KS0zv_buzamSpqDoBc-uXTWOt6JY6lb-Z3hboFbOoZCVVAEpQnPzh5TGQX2X9lQy5asaLsQhjvyzwUg5
  11560 r53NvXlAw4j1j-1RKPuiSlu2kVbH9ssMO9c0Uu_T2mgXyYgYcPNVvojndmqum-ynzsbKt9-wLOct6uyZ
  11580 rIvq8rCEJyTvF9H0eNYYZN2k86_hODYq_q-Jxa8WQSL6K61klAnax9M2jBBTi_hONdjkBhBO8lNKetuV
  11600 mzCs_c_ugO4YVNXDoRiKX5e4J5vZSNadtPo8Gfc0dtMN7f5xA-KyYrO22xHGe2IOVnM_KJArrz1vIju5
  11620 JTOktuDGfEdkJF_ANQjBObZrBf865s49RVHhCWHrgkL3_SpQsqGoKTN4NYVXINOx67hu1qyumCQOrEbq
  11640 Z--CvK7NVo7kDYwvhZhFTwOpMbJefO2YPcqhygwYNrBnM5WUDhFTCHlxQh8QK0R4ar-znSckJFtEZmVk
  11660 4LTc9KRC3puZEaDTWQg32XHzajuNapA23-lEy2L3i2K9DBUE2eZOX2k8z6mLAM2Js2I9wemVstwk7LqY
  11680 rIcFiLNKR21gttnwEpKslOsBSKAGH-TmgDGMeErArLXdwCbc_lzV62gOjketp9pOOsZOqngDSFYD6IBo
  11700 fSMBXZQStn0PXH7aSeU5Ed5uCCZgmnOOcoWc7bMPlJ1DWVS2Rbp2rC5yBZUyzzIl7Ht8lQhBvnX7mQY6
  11720 sZaBxLmFq-0Km5rTwzjkL64tkxH3iamaEM8On5343vumC46fWl51lS02QZJHlGsAOcnZO4gvRRKsgM2r
  11740 uHNZC92WGpQCe7mLQyFQCdpTjbygl2SHR8NAdktiX4aQAKWLyzof5ZPVt9p27FzXS1C1aWljGXvakrKk
  11760 VPwi4NR5UtoKQtfMS4Y57vDbkBpzCIlxPY7CoObc3TfPKIdkEVU48yi7a0qhfOuIxL0aP5Ob2-2xwqmQ
  11780 8scxEghl2i8dItRbNPnI9RuKFSBqMMLqVTVvWFEkTDZhwOhbpAoqkpB0hbdPCBFOt-XEhQs_Pw62Z_Oo
  11800 JZ6Bs7HEcCJ1QX1nWpfnSgHXJvkIzLpQbJ9l5vfaOMzkl4Vy72xDjBZZ02g1MKhe0LkoR7_Fd0bM0v5H
  11820 8BLUbQfnjQM7Ou8ZbUEL_nIsQDyIozxR5TuxRWtitp4JS-Q9x904rRBSBiDBHL1hgQhSlut6UXya5Gxb
  11840 SGhX4jyDoA9huXyKTh16tcOoCgfUnAqdOjJP-oY0Fz4Ot_uYhJqcKqOwh31X8V21u96c8ZBWe798GpWn
  11860 CV7mCSxQq0HJe6g-fYUDxBfuKk6_webh8WFtnh9HdPfzRus1FS9sRbsV06L4pif6kxqStR50Yg5RO3IX
  11880 xKYK4HtrblnwPw_feY-HYeLTIa1tFv0mcgjRvdjNKFQa-rVR7PgS1SHWRlwYeXZoUODrdXIDgUBm-7og
  11900 -n-TTKwkKiEZqaEtrjMAhPsXpnx3ywE5nT1QBzhlnWCSknEuK4HvwBSzqVkvDkvdgBmeBhcPzBROzHwf
  11920 YNW_TTHua4WjwE21VThYueBI_8uhFiq2RbvtLf8d1HVtQGeSlw-BuanqFj3wvJtqGXn2rQ54dm7a41eY
  11940 _f22rpuHEQX2Hx1we2aeV7Nx15OsdmHsPUmy-VmhryqHHzXpJCzLzLuvfzCqMdjtp331RZ2lBKyuQLdI
  11960 eThL1z-O3YpJc7vFMTw-LN6b5d0HVg0xOXZHBrPf11dpEzIeip-GQIOHKqkvj9mzGEG-dXl7jYhw2usA
  11980 gM8JdvMHg23o1GbedtzMfkXhZZi1gZ--_J34QZJbDqaK0CzuMIKjem0yX23_ygLszQ1DtGW_IEQRKyvq
  12000 cbJp0n89iDCo94Fw7AjHid5uE8jo18HqxOG5cuLBn3XQ7Qt7DnSAuHjnTL4pu6gVdHzc9lP-FM0a8DaO
  12020 lpBMhVkpc1Uj1ilN20SxCyJYSasYsFdyhIfZG5sLDPHyaGK7SVZij0aACxUij2Tad96YEpDbghUXkZ-r
  12040 lyvrC1tvkxdENdu8I6wXYGXaYksyFtpz_A_-ZNeNU1pTw3CXw7GRq4VN94nBY-pLRzdzDy0yZ737g2bp
  12060 qt0qCDRl_8mbgdle8wmUnTdste5_yndvDxL8CW8dL19FyQ4L4U13Iuwe4f7IJLE9-m-Fud5Vt3reK2BH
  12080 81Im1lv7oJPRVjIUuF1kA0c3KY_k_y521S2JOlsLEzKgJFstMxqSJqoWi39i9CcrdJ4DFIJM2l0WE8rh
  12100 7hRd8kiBqBaTILOHkugEgiIui4FIrtj6M8mhjlu4PpwVL0JURq021zYGq48zS0GeZee_PMAaRxAOr-Mx
  12120 utXE8JeIc9-fgpWH3bLXPpiHoXSxyAcmR1FtQknpSvvOM4wsnSMeA53WnFvMIT17hXSb4AgFeRocI1yX
  12140 YmgpsAWP4bk6V4r9-d3UYawiqUmQAHREF21kjADfkhn_4fqWwJbN68J8LqVWCLN-EyYA4vf_oi0cHXh0
  12160 lUVmVy4Emkaw4NixL1AeAkVIiM1uHN3zWnrmwc4W-NqZbWxFCj4BhbZJ7fxrY976ERxcfNFroVr1yput
  12180 caMnnRjTHzOpFab4p1gspTdzb55DAUzdi92oN3cbCQzYKCixxYKhko3wJ16-Fd84zGns4mK4YyHlXXTZ
  12200 7248gMd4_ESvXdKPh2BlJJbySvXwZLNdR0VicuAGeB2MNwSiMBLfNw0n1QkoLxyH7gEhxmlsjJ5qGLHr
  12220 c8X8dsFCvuVGOzotQNQWNoYFgLiUD0GqKMkQKItoRNbKJF4OQwk6VjmF75Wc4zmD7qMw4ixbPWJdcGn9
  12240 zW6KSJiqGQ8qHUPJP98i6R_fCXwoXW4oy8XVZEjunDkQRJhPIT3Oh5fZ2Cg4BrzlJQ6Ni67j0yPp6uDS
  12260 ydbGlAw4XISUYmhRnlYujxa2hkI5d21BeGVV0lIsJdJjJAJ5v8R4xbSI1TXDoBWf9MqLTgJ3VD1VumyE
  12280 peadwGvhAU6QUVI7SqIUs5NLs6p1watpb3sbqVq_XR3Ed_TNo54zFeJWruQ_80M0kyf8UzT0JsTMUAlh
  12300 jMN-DRP2uxQhYDlTvgxFcs7FPByhMgu2nKdyiO-BTAUwlZ7_Oj8SBaVh-g3yjpnKxuXxTUU-2lH3PpBg
  12320 woP0mbTxbeBhW00V_saLG5fJRMe42Bwct4ovNkQzccURkjWfCOqwKBPKse_YjP7BckJwf1jW24L7_Bja
  12340 FmGXbMvrL2RaSRAclKYQkIXprM0lWNh57hoM4tOLMI2r5JQ5WM8GXy6HzytgF5tBDQ0lbw3gDkFIDCRB
  12360 t0hLGkcjmBeqr12j2DIhnNms3nm5iPR3OaD1nJ7YSB6l6BmmNQGMaLgxokDR7l9KuT8KzZkjrFQPsQGK
  12380 zMakkkNc9633_iEw9gG00gUINe1010a7vlhy8Nf6oREeMlPit2RV0tnHoTqmSsNLBBmnvWttlXQAmiH5
  12400 X53I7GRJzPyPWmBJI2pWJlmZy9pIqDmLeU27ifSdlAOT4-zGJIQjRPE-zDRzeiymnaGWvQrXU8TGj5I8
  12420 UPTsLAM6YQVLr9opULKMC_oaFv1A4HC59K8Tx8CqxJ5Qg3n0V8zuBHPMqheiQC0bzUqV3LEmSM_iN0uw
  12440 AiYgDiqYgv1WbfH7pkH7CrbOnQfDzhMfdze-8IaE40jWAxqY2atzf45tYjHWc1zaw84dEK8gBrCC18jk
  12460 Ftofk-XEMsMORGfH8THXk7IDnFoTe9X-Itw-AoDkRXwFo6DWkmBWW9BeC2Szn-li21TcvXUByknl7Klg
  12480 _wA37teGaYxLk2zf49a0JIR-mZpqiuMQ-vs2vZJgBuNQPtKlb16QWwJ6IWHwoH_-gyBu27z6xFdqnlZM
  12500 lQ1Q96prw7M1Wfy8ZqPsVQMnjCQ8EUC4OgAT0xmW3FM8eZgjuWJQwSB4rxRbT0cXOxT9bXajp9pkneM5
  12520 ySaAV4HJ5IwtC7YbXwD0jmiEKDEyT0isWcZ_0JDjj7gUxV72rsi9KXf6q0LH9S8T3hJDbPCOXes3LJlU
  12540 d8-TGVJwIdP2RaIu1ozfWZ9_LzZtfzAmgDvLwhFmk4IGTYLQR3sqfyVej_Pujd05mg5cNH6CQB5F5BDC
  12560 89Gu70-DB1FKl0AQmSq-vNcmaGYXLU1qmxAFf2iEMAdy4CimhdK5SBiSWoOOtGL5q7QOVMuFrAj7zsXN
  12580 7lutmcNgDllttxA05vmLc8ME5fWZP5S7N8TYbIfoFMASDdby_YjQEr5JHIW9svjLKTfAoYXN9VH3djgM
  12600 ZihvBdmqGHs9V2l4A1q-eEh7adI77HZYXhR1pXUotS4DR6wGAO4dUDO0rniQK-Bgh3s0VRfJG33qj69b
  12620 sJPcV2DZKW327fdXBdkK1E0__CXQMY2TggJt8S0qxDyk7j4ro_2YIisLrpNEoaB98Uh9iKd2WlRn0M1Y
  12640 wlndBD7beZpTuZSBBBVAtUvTVY5CJndK2D7wE3p8yeSC2kbSg-8aVds_0urb8WHp_4_xv-r_NsDaTDRg
  12660 LecFMJMeEO3YbDsBjeE-OuqdtFjNlKoYeXilYh4B-oAmsoD7HKBuO3ZKqUU0iOHtkrfk816BqIsfIawM
  12680 DkbeAWhrrLOYpNxSwFA1WVRogjlErgy4iPD4KTGIdOPWUJgQQR7um4oCcYWFU05OjlS80prMR9rDYHpN
  12700 jfsShhjw671zVw-X78ASv1etVEqr9-gUrdtFUpDg88pxpjv04USUa6xuOV3S5qkWWh_EdBjcxPjQjpmh
  12720 c5Arg4fJOMDD6PNHTyyA8p67lRxBXhxaCHY31iEZqZCGmujyqbUZ6wI0cExB7fygqqGGgmD06QEL7ai9
  12740 WFYS-n8ecMwzB5-hVU7HMQUFW4OcuuXbXHHVCUG59UiLK76ifduMZ6qpu6hl6FAzY5xOKbJfaHgUZfcK
  12760 xppwpf1U6wbb5w6-7XvRtggDksaGB7N0FH8brwWxeWNyhEzAi7HMJpm3PNHWq2gm2AtdZqZU54_Bn84q
  12780 gcmpb1bUuIuSY_UW5mG3DCDcvnlC_S29xr4XDA6wtMZKd95widS7rC0dBLc42cmSawpMvuMjEKvOANLq
  12800 wAkxsupkHKQsFHFAb2Yzg-JSLxsx7iTBeymVf9qg69t7vbOJV0QljuSnXYTAq7pe557Gwx9ofnPo0gko
  12820 hR5Ex7FPUSFrsyH_ileVroSKAYi66INOr-h6qIYgQu9U6jtghRG1ZxiJFsGe_GDymyWDJaDTurXkTjFY
  12840 DLGayULKIFrpA0zJm7jC9sBW-DXEg_2BanfxGnfkBNyVsBRCkOiF8BCQJNxsU-IpO4bltVTsHjlHGXlt
  12860 jy9wXy0oRckiUz6zxXKFQoPBJNP2RalZhdPu-cAzNt0_1DK-Se3nJzTNVHnUVLlefEuddZgFATDUG2yO
  12880 WE8DrKAHEJioaL_Vy5pOjklG3LT6kBFTAdQdg922_biQDyQ6EZ_cZ-_SK_7QBFCYKCXGb_-2zExoVxi4
  12900 PsuVmdHayRn8_0Bbz8fp-LAD8wwNs7F-F44rt3tHT9JXUcBPd8Nm9EREkzzVWYrkCP9kBjj6Gcw5cxyL
  12920 keh3zIlKGNRF-rKbzL1xjHppS1MYxNqErhfbABgEIq8UHwQSb5SfxWu9eLvKB25iyMCfxqpKVutIkyC3
  12940 ocVDfzc0zoDQOUT1VOGRs15Ax9vLfTt-XY_fUqq3w7MobVqRnYHePKdFJbu305ofrYIDuUZhW1hNspQ4
  12960 k8RT2BYo5Sil5N-kV9fnVWP52NHvSbd5GdreMHpjetAOQXyhvtfKKSIYbVHqak1fL8mTPNmvU8dDMH88
  12980 nlSnzYDhNef3C6u7P0yyvDCQLcHytrAslbkKZYUF2HjZacTy8gAPOqTMxJy1yRaGJz6Db0fZJnNOZj_9
  13000 F7eyxBTzjebVJGaZ8Xf-jw_5TD6vmmQaT0mYT2tLdVT_xhEdfTMwZ3-PwUJaEfINWBtUWLpQ1GKY4ilZ
  13020 YYXuBUNB1-eEP9BUMn1iEkey160938TYCKK3-GY2T6YY64xgS0E3IunnHHsui2VMRG6BgZ9mbC2WBMsq
  13040 Ms1FTVPitKREV80O_EwEpx65bCSZ7SPZ5kB25pW0onZnlpDjeIEY-HQjj1qSfaLoRJdtWYVtf2JVYfvv
  13060 0rcC1_NwfE-R7UCTY-wvnTyq7_R5f3JSmjpUrdhUO-8w4CwC_mAHJTmItbbdDYQ9Tq69YjhHyHeOzMXB
  13080 I4TH-mXoLhW5KB8sV9kIZM0r563CVGZpUd8nDxBiIj4lfo6TXvfVFQW1G41heN6h30zbreeB1oJiiJyE
  13100 kFKRhemCweIXndofin912NRFyg-kHuxVUa6cP8V9GpMot3MHzCku3zHIRkLqn0MVJKV0N9ZBCKZrw-hM
  13120 gCG3plwZNQHLDaT-ipanP7RqIl3vIERsJJfs3KbiAvMwQ9rzd4TDEg7wjzkd-ce2X50v3UF0QSwuerDI
  13140 oDKjAV6WyYhEvhsctRJmlNzvdznXtjSEEPFrPQSCwIi74iVIF64nl6gUp8sRVgDCjZ4grZwSY9VhIUM7
  13160 43gY0PFHV79oCXeCy5JgZkwsPxuEFiV-4BubSmySK2QLXhiXna99ApOoPTTJ2552BRQ8XTQzA6dZ28fW
  13180 iC1PFd6w6zqac2v9RyZZHOOyH9uLJcd6AFmLuzwWHXYyNo5awnpoNhtLYpher73xAodq9LCnDLPCJ_8D
  13200 MtpWZtmmbkf8izUnh1i9kx2yYvNm-Ri4kI_IluUyZmnt2ASAUUYXqcux5sn6pYv9YFYRaMO0upd1cet-
  13220 K5xJa-tocCpbdlGSJGfArZ7hz0WhLNfcy0rfYRJAkfhoJe7W-Lu5NOjcpEkNPwX8NjwOBv37ghkLK76a
  13240 mpNARGVXmJQ9VPdffIZdmZZe0u7_LrP9w4r-0KxzxgGQVitMmUNGBphahnRA3HXOP2TQdNbY0w5J2pwR
  13260 9p9cdtZ5usmVD0TXH5rIFtqaNHOhzAJwrTj08oc74guDu5kbCmS69XZyA2CFhkwR7WdH5fwp-6ekG7ej
  13280 zYa9FsGpqUug_SKGXcO8SL4GlQ1DXw0ZITPebWlJc0kCPSnThatcjj6btAEcHtx10zkgsVYzFdhkrNG2
  13300 -XvzQoZmrsxlUl2Oq5OIaVb3oUZEHc01kqQJlFIzt7gXcTcECEt0uoEtlqIyJhfMdR-MoCBi7y4wWRrY
  13320 qL4vGlJI2qHSoyFMSlEOtS4adlN42Rjdt4Gy4leoMaInfefwGd1RXw0LAYwbqz-7T7jbMkP9xnEEN75t
  13340 VykwUD9SsVsD70dp3MVfv2DGZofKmKJQyrSR8HJfTNxrKTIMRvAPieYG4MeciXbY6JmI0WfSZlV1GkhJ
  13360 4Ma3dZmsBViGj41M8ZdeYOK7b9e3_rijFCwiM9Ph6s1AlkbIIL9VBSf_ixUA-fHV1SjiEKjIjyMv0QmI
  13380 EE7hIFuOmzZaKHR32TbcsnahQUIV1snOqDm9FD6VyhIKt5caXUEZIMpTr-92kGgeyt9xiW4mxDuVD1xJ
  13400 mgE-u2INPbc3_oXacdWSX4n4UwcSQx9ySldZnIz9z7lEpiLWeYgFmqQ8msFEXO-9CAVsehSxhSlu0BQd
  13420 pUNsHBhwJZqnJM_SFTFlf9fRgC66J98G3mQyEBOqFsYZJ6N4xUkoNuY49xYPN2GVQ4ZiqQXfr-psR97b
  13440 uTGc4H6uXgh5qoJHJaTcFajGoXGkUn7EVhdKVhPLnYVGkf-r395awN9PmtI-uWtdwGlTlfwEZO8F-YJW
  13460 0lDDgQSGwYh73vN2TtZs8kbrOt_Vf7oYGKLfzgX1cA4bRWf-8c4bTI0CKoNz-QzH61_QriNcG0pTNFLF
  13480 swCxcWTlOSmy_zaIcNKfYwitAWtmNsor8KKLWUF7TjWIOtVXrx1CPKDGn3cjGq2uu6o46XTUjVchdNFn
  13500 TxPjnLDK4OyFGcWoq8qqg-WFqqstTZ5OfG0rBEvlmx8frrKFeoNW2pOClWvj6IVgOA9BrZEGqsy29dt5
  13520 -bBkT0RWmXDI-MD3OGqkHanwX5G75fZ7qBOz8xgYkpg-G--1UlE8CwyCzAUtkU0kEZ17xPwZWrRIaqvh
  13540 fg7ymJK4b82Jp089-iVTaFUMH1FKzy37eeIyyPiA2XRP-2hpy9PjaP8loimT2ueCV1QDqzZm5u7653DP
  13560 Q4I-nI1NleM635iETZc3d3-u0SWzViFgBUefOu8LtpyjXBRtenlLddCyVA42abE8urf-1hGJA5538yoN
  13580 fNxPnYCf9Ht6U1QtaqCeQmsIbMzlxDoMntzXOHguxDIuGuIjK13Wl2uxMuNGUenlDt5DUh67Av6SD3W9
  13600 S3ZPiZuQA2FBwg2_-tWkSOAYFm0oajfD15Wo4KXHgwHJAqe_p-WfMYgqZK6hH8MwoApkPAqTw0IZ0TS4
  13620 Af3c_XOdAQnKRFXwKb_qVZGWaUytPj3T8xrv_Hi-PXynDefyyygECaTlMKr7rh5JY1cWyJPsjrsN-r38
  13640 ZDzBM_WOT09ggiSbajluuCfKLGShtv2TmjlcxUyddDIUjndCTKVgzOfzXjSjPKxaz9eto4fVLWBAoUzM
  13660 5cL7kLIDVqpXTqS47MsQ4cZExOFMYgNG7CuXDrgG8OsU8sap4QKHwMAHRkE0AaGxKJobMsCOzxxw7mIH
  13680 lP4yosfqr7aHOpLzLnwolmF7nX_ZtISE-uO5reA61ZEuAfLWJufmDsD69LjIXiEI5Sju_TmxtPmYSmIa
  13700 eRTbog7nCWlkaPwtu9OgjhpDYM9486OGJbfSUeVYCREYhTLfvZwqQK_bHZmkwGaa5MgJtzlOobtBUsZz
  13720 9Ti-LrA1sYD-MK_OS1rOIyYgJf66_IZkSdI7B-oMSQoWtwcyRaJv78L2UsXxsogGygYvG2kpt_e71pp0
  13740 JZD7sEbaz960QwWKtKqS-k3yQnGZ9HH7z4sNdgrYOoOCy5ul4F5Kn-pld3ccDHVJ55RbV6nFcU_ocsd5
  13760 SWfVEvjrovGlfX0hvcHsRxJr6DJaeM-r2YBGeHq0pg5PdPe30Zu57vEJTlIvjDpIcxbw4IisXiYfEti7
  13780 itfxG64BWnvyNHNRUorgL_IHZ-WGyMVKEvxhS5cyOAg-49_rWHAbReeWiNFTdMnNYiX0ReEpJnTLza95
  13800 nf2G1jS6Dr311V-znBxgaSB4arqcGa1AvNXTIufWWwki3ZF4Y4GLN6DpxD0J0L-fZRIVAGKZuKTB9m95
  13820 n0O4CMKRvlzMjOWoVPZPKVKH5p-o5O2LCghGpT3W9dzmz_95X8uUJLUS9gFUa-YXob7HLhxZBq2lAerS
  13840 CBZ-Henu65Jr1571yGgJkvrUspiQucrnXhzo3NP6OHrb5DnyqDNkVFocV7WrPs94GD-65pFaFImp1RcZ
  13860 He-jb6uQyNVNxb_PvS9oIptmdMCxQW8e8nVNa6eyYD_WpWjwnG7f-BPPfbu8iJ9HIUiN7I7wmsMnvEBp
  13880 z_iG62lTv7UtajIueRdtLj8_VfzBtXd7bLct2jXVe1xd3I2jqpRZMHBwNuKKyspeOVz5zYkTqL72_HrU
  13900 FU9d9Rj3hZv7N4NaoOS16zTTaqvvWu27PGyZO9d_COaYQYubspIHiDxC_4-jWg7-qYJoORim4BtPX3fk
  13920 Y4o3kfvrETYNDBiynaz1sllECHTUcLeX2J3d7AdPfCDb7sm0sWP3A0nm9B7RKI66MhwX7PQJR0GOrxDN
  13940 33TzUq4g0PuNIbZr71W1pR3I05bUFbjEOPKn0p63u0DaSXD1cldON2vdjt59tqXbAz7x_YNHNiBs2X9m
  13960 SWyKMDNE1wsdrZ72_-S_ueMaXP2y1XIISidzX9LDp4tPlHM-6WeinLsTuPVigfyjgdok2GzwuYVBPPIt
  13980 cPG4MFuNQBdc0OOQTTWsx8Rs0jk5zsnUKgkBkgTqxKfMEmhQ6rtokcSoclO0Kdcwiz8XTDrajSCir7n3
  14000 W-d-V3fsZUFQWCd0tc_XzV0sMbGTcSifCWVyoHLq4GdQdD3EG_jSH49xhNn9MIa4KDl0lWCVxkgRKvl2
  14020 GDpho8e0tePIxDQwvRe9F2qYU3fw5PO0XksXw8M8TxGSbgpiOxYmSZvUbuF_aOg5-DeeY2ldyPtSeR8D
  14040 mMkA9WqGqtmIgEa4n93DfNp_cdabWzmyKuEQaXTtpRt9dxgl-necTX5_anntCEDf6fA96oj0-h9iK8wq
  14060 8n0Bag1vnPqoIvaDQ7JguIi7LVhvp5xsb3dkPZUsuQCi3WR2tSeQedZ-ML4rN8FlDzViU8R5F6CymmzF
  14080 i_MknCEOwRP7GFHftGFirDwrjCw830bDtVP2xl1MV2BqobPeuldYE1u9F9b6uzDKMeXIK6S_r2ZA91V5
  14100 p0sMtn1_Wz2V5xyWI5nqVaFR5PpRHANDyrgvEeher0KO5gQMdMci48PYJZ_BtxWJeQuXvIVrOfTxgNq9
  14120 87Q4FYqheyr_7_OU7LxE5UBFj1wlvbYk5Qt0CRfoEqJvtGVtirIE6nr7cHvd7QEWNnLH9XjrbtIE9rjn
  14140 zKZvy8QqXLRM7FR_VmZ8-dXlfXyQ3PaNAOC6zOjYQQiyBHHvBmtyvyD5CdypHNePi8s0bPUQ0TjnmS8g
  14160 THn-R48ovsYEu2gC4-H16TFgp6aL6xYiNRCajqcLa-yjzsWrBgty-rMqVyeWjIJVH1yTmNnZCd8VrsJV
  14180 YcYCbs9zUb_1nUJEswvZUPtgN12s7dFHwi8sxWgCq6KN_GxH5xR5eY-iKUEtQ6l9nc3SFfH4SdK0u8_5
  14200 Mr7NK-Cfgfmml39xwq3UR_Wx6UlpbXu5k25v8pVQMahHL36ThmdQTleY50sCeL3JRyXvvx_uZN6WtDWH
  14220 VJUOmrlHAl6er-jjwc73JhX1jrJ7wja8RgwQXYRXL-8IyJLviyEFSyTsU3xmlzdzIbErFwv-UqpStIbG
  14240 E7UQsaPGJXudRUe7v_ouki450XitShm-zdgt_RkNi8j4wc3kdB-Tpd4J9G4PGfEaDzkMHeCgVYTYzGKp
  14260 S_MBHuFK_LuUG9uQjXTJ7fjC6kQcQxCrHZFtWaFKcRRHyu7zinL-KORgVuqgRZvPZ0HYNoACoa9pYg7N
  14280 Mb5J-zoOO7H4zPlFBoeO0PYb3LUjcYjukBc2cDJbIiqHWvbnaSD5uxPr4abEuF5w-5fAZ63I8sQbmk_a
  14300 QnFBy5R6BLxwFUQ1sfbfofDJ-lePkZbtBkKK5fGHQ_OZBMW8o5pZuLuSuXRu7T8uDIr8e6hyBnBYx0x4
  14320 8hllNoccemLhBrJqwaLjU15xaJ0z0yxojgiF1uBPbwNL-axDVl_0okw1c3d1WDua0phbvbjby4QzpxMQ
  14340 y2WZPxKasQ8rMt82B8SEjiutoRmxCkQC5JjCYRzYKyj4MOuVBxx5-clbn1qZ21eZ1mls2VgINBrqipuV
  14360 nLtZ1SM7IF2HE5Q-BjUus1Wm-MSeTpzmr-pSBejZoHdE2VLS8VcLwQNftolnOPgChZ2SJYwAvadHhA9X
  14380 Y6erES6QG50EEsSR1ncpGZu0YxvyR4pv-6TT1o8-FBR9rrgLRV46iJydDqhvGFwjBckyfA5zuv_3Ot7d
  14400 _AqPDUE6rd02dr918Ir_cfi-L8hIGya0sdztJmIar35gLyAr5Qg5UhBL_PUsUqdywnSTZJnqLBtjx6XZ
  14420 IDsLGruxQ6ZcjqXTxg11vsF6nbtIjjkgQ0DhehLV4Lv0TmGDmRy52ND7bq3AcB8XI6az9uMHOJ9RDhdK
  14440 gRiWmVHkWXhWJXEnp1vgicIe3DvLD7ECtKcoJuRoBRdB3rvQGH3dXTOxJxBQ3jnWCPhph30aEzXTHrx8
  14460 X8f1g5dCw_EDAE_-7ZDJUluenpjC3aPTzG5Lh3gIIcX1AQN8O4QaYrNJrhX-GryoY_m55qDnXkrk3-ZE
  14480 C5WjggVhO8PTNawBkD-AyNG-EIxDFnGpAIDQhFNRq6xkSyIck0sJBnf5zXm8KESqEa_fUJRvFO9hW3GZ
  14500 p2z0_Byie5h4qmxcJ9ZavLZbSKnsiv7Xhv5xlPBqcgZsAm7VUuD9mLNr_pNs0qZbtbVMpw7o05pLs9xz
  14520 kwRHF66VjUtgRUPkR0SOgF2oExDSRMEXReoIdbJS_uBSUsWEENH7XajHlssmvReWcX3talr1Fq7Nd8GT
  14540 EvSB5pBXg0JCi4QI4nZq1VcMDghQGAkvejwiG2o4V1rTvxrumco0Yq16IrBEw8VQ7awyyC2VuBctr1FR
  14560 4LhsVeblz2ESRkZiXCvcpsMi4PRoYEN1p4EfWEfrBSfszBPx6_7X5SFsFto5fjdqMH3SZTzVrdRyZx9g
  14580 kOT3qWvEBqSmthEacmtmI4B3NF7WR4kCBCtYhu67QvqkD-GZWiP-gwQbvrFZVF_whDXU-eQ5JShLO_hh
  14600 pl89ahR_HdL0HLTMtsu6R3B-xtt631tnA56WjjLKJsBUXpCoNwMxq3mnwPJzt1FsIUA5xslDDd9XcLgg
  14620 NLvtO5S-3uQHEvDiI147RCY-8GdBepgE1PMaOr4uW_jSb_8uk_4PIT0-IoRMA_7QcdQTNhrpy_jYQ_zl
  14640 _uVJtNLRCO2aRPB16nD9adPm6vPbq8fZGS4xxg6wD5d95riYinnqiBSpMe9KS--YVCJZzHVdCrcSRTmA
  14660 rqQ-is61UKOHih1BDtqSXAqL-UoulJtuYjr-ihjtOuBvZWCZkIVf-Z7RJMCvV3P9mkzsCZKMmojjoR-W
  14680 k71Ru35Lhl8-qw6OuP8L2FgO9wxD52cco0mnoOnP9pces5f8X_ErsiDcv3F-FCqReXbci5aycEjyWNke
  14700 2vk0UErMATz5z0BsR-__Qjxiz-v2RXu_JtE_enyzLKM1xFUMxqRLYpi8Z7AxysxR-VlO_ZnP1G0_7-4w
  14720 u7MWDogydKogkyt7k_EqkN1DsBiaS9ilffaREjvUNuqGtZvZKjIXi9XqoioSLl4YcFMEokrtM6eDdBW8
  14740 Wgx5cB6uqe9rNsVBPsCDgAesUI7YF8jGrTZF2FvEq_aKZXcXWuKB_iyCI1DLckuPvdVDAKqBtu1FAmH9
  14760 Y7fUYs-BuXhkOc9Dm6L-Syr5WHV0Bk3hHQpb0W8uRvk8Vb2aCmn1TrYFIb3-840-nYUUdN0asg82ElM9
  14780 7ZKdy78Yy1LvD05RGpnH0K_AFtam2s6GJoI_RCdTE9r6LLuEbfR8QYKoX6VCVPieaC2sXuib2r8HZUGX
  14800 aBxcwEPG2-NzfVsEPfkGjnn3_qz6cIVdhshA-e_bGUoMwVUoLYkTQjebrwwZxtkzOxaH4WZ9pOTaqQcI
  14820 YcH2Rt2bX38Ykwk2Nno77E-QSAR2J0AB1nlzwxRcRemoeCotmBRXh8OFqa_W3Pr6OxbkI39qU2baVUAJ
  14840 JUrWqWxjY4J8_cta8R3DHFXAOBh5mmIheGb2d966fEWlxu3BwUDevqCq1LfS3jHUhJHCZMs7J5-oyuGZ
  14860 oGGErbhG_TQVTvuo1kV6ug7dkgP4LKP0pgk9EyN8NmwmZ4g9Um-TleuqHN42tHWR_5d3TTSy-fZW5-Ir
  14880 30NsDKSxak2aezEcae_cY04603Lqhq3a-9gsUNxYEo8axjYagaaQNS3VwVNOy-VzPPua6rK0eGtcbXzP
  14900 kPHIvkXYprzyExsT95OY_AJ4zMvf2thLbXuuyWxjNaBouIlvt0qO4UECmMBvrJVDtkLA7hozPLrFR4Af
  14920 a7Hb-EAHsEq8H-5JKsCbnmdFDwkg9aKtwROA5N-wnAV9v9lLyyL7dtYb9suN1hWNmHrPCtYl15PA0FKr
  14940 DRUIJbJsfT1cUE1_xs6TeyiNGrX6aQ1md9erCIiUq-995WGFmH9dBtMTK35D9Oig4t9PV66uV6FWVq4j
  14960 x7wZF9d6q_pmFyCRBW93W9J9dmOiBOm16wXINus8TLS2xxSGkPHJskMB22ItpoHCBFtx-OoGEbpTgDRM
  14980 ON77ygpZr6mUuCL3qnPbU3D7h0FOfRDPCtKsU4K0S614syUERhelF3aKxuMf1cb-WeIJdcNg-45kZao0
  15000 WbZVyL4tV4XwRPdrmPsunhLexo_TqaoVPYFlFsZiMr5l8meE_KQaupUOfklgbK0It3ldXVMla5xX2ztj
  15020 5Eq7E9stNfRaBi10kzryyLy1c1R06Yydxmkw3HLKLvG4AZWIP5nIaCMhlgBvOVXpD97Wm25kTzshsmna
  15040 j-xnyb7HE7Etlij8QrfrYhvlIrNGwNKGI0XoWLbDMELKEDZEIoVJY9qVKGY8AA2iGN8FVVAfzJI7QMST
  15060 zx_DJnU-avD3z_gjOTr2wAVWB3nH0ZaFRfMeTbO8O7t3h3zvtpJRfGNLqwgCEnh1XxSp6sNqvwpiQget
  15080 MCfz7N1WCBFmnezYpwU2l8QGNR0HgZvZ7i9d0M13axy_S1ri1b69UBC_Zn5AtrwzS4_-fIHQHwX-spMl
  15100 SdKejiQWe1WdZ5ZyuDfpwapjrYmtAzHW15j_mUHHhMXhgVB8XzVW3CgFnqI3oJizU8b-d_e55ryAAYOH
  15120 jJMIVfYDK8TF8mnqoldfaasBNJB94cU2XdimxWlipW6Do3SQjJISuniYlOJOeM9lfHdsM5jvh-c22HMs
  15140 K40OKkfOcq-OOTfjNn3nLlZIFhqoxDlPTcXM7kbEidVKPXT7PiIgBPlqet0Pq7GhOznhqakJVhnUc3jb
  15160 A_QCwhE9-nccCcsFhX4kHJ5oGAYVry5rmuha1FIQeXrYf4tw92QGmhQMzMVXTZ2iCPO4uER2KsCHRV2y
  15180 S2YhoTiyEjl9DBEyej4ZFgwOlxUBQEHTOBmpVzfdtNhvpO4Y9jeDGtDUUQm2UzfUPYZlRPjePe9WO0Uw
  15200 Ceo9mGadoVB2DuI6NJkmrMZ3nki2gpJPGNvVOkk-vbSOqfy15uo5YPKV4dSpESKFEXH8o2PydS0hY87C
  15220 bBtVBOtTi_n8okniRqv0WwUBGsWF55Mfxt5sYfpJVaRzm7ATRn2zCKMziw_yURFKAnTc3cYkohFUkji1
  15240 vnWyEbWMKvVZvKVM4cdPQNS03sN0J2WHYrjSW7FqY5fO2she9v6Qdq_mfhh4DVINzSmJ_HqfLEQTgHml
  15260 J001Pq3tiMfVtsp_hyqwpZXnSjvAuWRWlYLIh1BE8Rueh0cddZMrx_6zt6ijDMnXhAFVoV_b2kF8CK03
  15280 3RK8hrocx3Cvr79XgioC-MuOgz1T-3jAAeafL3RhBXoP01pVnJz64GVMc9t3deVHbJJryQ127X6FMqT2
  15300 a1t_9fw7JVfPJ4LjWHsTAdBvSi6RIGnXs8h8gpnEO_JiGwZ1j84YYn9EtK54laJQofy4wDxavmpMbzH9
  15320 cGlZFhSmMMLgIuErgkQ2KwjuU1F6D-6u_ruH4kjG5lpjQGMhIyo-a9CRUbezxye8FQeiwHyQ1wHExlmx
  15340 zuRMDLtCg4kZuZwR_6fQNKpWUxXtn4E0Z7fN6jmiaTp1P0cyjwSd30y4YRLOkniHHzsJ3MssilEqVv8C
  15360 Sdz7o6UrXMt7Z7EJqGIeWrCSMrYO3wpCY6ajkN995g1R61tcbRb69GO1x-EuVbL5XcfvI3-4MlsOQa2k
  15380 d9zw_UwvgUzf8oW5NlM-GPSGoV8qv7jRqKAXefLDLW6H3oKAl3mO_w34EKjKdHd0VILg7KhsVrBtmSyH
  15400 YSyKJjPYGDpLOWlbVMOtRV1jJrbTyjMku7_-GizWR8dZ1veFNs749pTXYQOstuMN1hEBuUzZEmIBkvQA
  15420 kR4AIYoTyt4jKsBwrwtoCtytmzxdDfTLsEfLvtpcYOabM79ipgT3SY-QFeYkiAM-P1vQ82LUNkngiSUy
  15440 ckvYe3vCYL4yu6cISfucNWPlFPvEAMiiUVlp7hr5Oop4JODvQMtqBA8YS11RAgHAhjH3b6LifZiHdkGH
  15460 KH9iMhvb4EDLrRvco2udZpjGTS7QHmhDjwpjirfQsXzFLd-BbEhBUdl9_mi0Iqo50fJkawcgWTDjHuH-
  15480 GtXZFGxCyF7nPnS_YwEktB9ZXlRDq-1O4Gj9rjjAuUDuP9GNAGthVYX9euq4ZFCGeYN-dTqiuFVZcAl2
  15500 KPJpxN7xfFEMQfZ2Go0FNRdZdH5LYili3hXLlzVZ3HEN3BLfry8-6RdBJ8NbIsG97OdVBhJFvdm0tBAj
  15520 W21NOXCTFSIUhVjL09LArPgAsp-RjRFza4V4Hy8p2pJCw0Nocd6Y6PPt-EQMuMJtNaRylxO_-7FL-k9a
  15540 xT5AJYOa0uzggwiNMgnGN2YkvVr8UddTfwEtaAWLF1xmqxon19risUGS_WraQqOIhHzp2pJo_Zv0wA1s
  15560 1ZSKwdwgL-S5C_NbHeR0wTGLMOZDmO3jw2m7K8ILJUPjhBO45VkOGxJZm8pxQOm8m27ZUDuXmLkSG7It
  15580 FBldPaoKTJRpPHzTql9kcjwUGlUwIICbaMwVn1tE8iskgoo8vAKOSPDCmhEFRVMUxOjxdi37sioMXWRF
  15600 cAwxJE38IOhBA8uZJ69C4fUxBOqnPHn7HBTwOFFP9Vzv2O7smkhz9fmbNAzToyex5k79olwi06oZluB_
  15620 vN2uMIcTlDymqGutF5sMEv6f3rCIh3GxQLPZ1kvkcHQrMX7ByakajQgm3iO2IkLz9k2ZH02CGO6vYVg_
  15640 EY7oh5mQjhIdMB2IZPYhDn3idrPpR5yXNi0chIcBGlJwOU2N3kvgU7yJ9jaIuC6XDWdwmEDo05qO-v6o
  15660 HtnyTbBQptBboiFLOvT8FzuGfQhwFyrq6B8DR3XkvQ71xWAFIcyL97ez4dejtKp9BL6xzhG9cdTd0KsD
  15680 YvmKU2Zymjjih_XI08ctDoi1JqHzkKiA0ahHag_B9aRqIqcf3CO_orAlLH-90fV1Pwap4WISx5sNHM7n
  15700 DjPekM7pay9rYyprU0en-ui5gGAmVIAeBAIDOywH0abO8plJPlQBH-QDvGLS03kSoDMFSOsQtYChnFPh
  15720 sC7SMTFzUEiVmHWBllUlf8-sWJV-11kiQrzHsI68gjfAOJNk2PtnGjKsRTXLiHnHaHCHnhafX2nvFH2x
  15740 N9uQppCIAe1Kbvm-VJeWVdLoUYvoZENw3ogOp9v817_nP9k9J_kTXCmw0kN2OysjjmUSCHlN4J9wiXtE
  15760 r4mUHYZZxeLKnGmUvVtW07WfN9PSjkxE4QOYoN02wjfqDcW4k0Wn3gL4CsNh8g5p9ic7OwxiBYJU0qPH
  15780 sLD0eVxxkoYfLjDh3WApTd0mSOnxXim6PJkWn0L_IOdDBug8Uk930E184SZNSYfr1Dk2w2ra5svT5y4o
  15800 2WNRFX6y--H-HHv8FlCI3oD1lp0d-1JByZYvbbW4I2T1n-2GwA4laWXb_NgwaAXnjj6XXM_22PYRfbka
  15820 VmNyYnw7YYyHCXDadyvWtVWpa_WLvDYiKId-s8gqaplWBKUqzv0eSXAS5mAtzN_9xBlNHl5KiGxgdbth
  15840 JLE-EEb7tHqX0V1KBJHDhYMZ6ee5l46O0PE9LNdhZDKQNs1AM_lGZ_4K68YnyJnZxY4gjWmJXt5LW0C4
  15860 ym2slUNyu6yZzpx07MA4WnOtlToj6Mx5qcYSPM1WCxbwuE_zBFZz7GgTY1Hh84fdetQj_wMKLze3hnDK
  15880 8wxh6wBX2FPP3rEyosL3hAVMHgOp-cY7_8BFM1cqBWdSJIIjLsgk6fyiyDDlwcE67xgq_p-eaZn8oP2W
  15900 vBvfXOjbMY7auAJXu90clpRqXgsO_tweErbcRZ_mzghkIA-7A9STNTscO3DpB6KEgUb13XWA11NgDzhk
  15920 mBmS3eWa4LW9A1A0Ci-hevWPaCssE-dVwjo3L_Vo6yiuag72z9JyqZ26NrvxmhvQ-omEra3StCrOBSUR
  15940 gfDG41J9gjV0Xphg9-OePXrg3f0l_k268p_56OFkx20MXTRiZ0GjQQuuZsknNlUXUM3tBHrxWxME-nSF
  15960 -m6ME1dWJndzF6yo2FTpx_JxSUZHcBjDHYbE2khl-LtlDEtObfa9Nuj4snI67Lhgb2NpLTbr-evMGiRl
  15980 6DWYLELq4qjTXOOQvSW8FX1G8DWxHcglyNLYZKgMt97MH1lQbt9V575nEuWRAxrwZG6jFQKTmaGldI7G
  16000 RCnHivrPTJBIvlSJGkm_-P7Z0v3qlVrlVcIVFvK17nhn3Mn5JjPtg5gQAITqEg1byyQ3_BfDK5VZ81J0
  16020 mPcgo6nDWXrUG1d_ezZDCKesy7yauTRTtq9suhPCFC0KmZDFjkzGyOsYYAl7CrDvN5FAnhT0wJFczqFn
  16040 1688jsjikTn2itFgEEiFpiWnzgkLGthu1vbZYFSQ8z-hkR7L7VfXzZfgxSaUW8HEm6kQogioH_tjQN7C
  16060 -mZfMqtXXZ-2WNtSubxqmIvSZCQ_KHs8RpTDjOQAt5f1dmolHlCDPjTJLm656yKAvJDkLldFV1ubflDt
  16080 xpOZqjCyxPmxN0yOEI6-YjQME-OkUocrB62JhqimVX4otRGtYZNeB5imq9d3NABYoW24jQWv1oYpArJl
  16100 LyJaYA3ayz5Kh9tPY2W7wEj_5veQX-QWfhX0AZ91FOgFFFVcIyMUqObAuWMMGiqDwDcMljJpYK-0JomV
  16120 8qNOstA6T8uBs9LOf_tqg0MxmcvcO-l9eFVuIZSnX7dbsI_gj8CguQtGj3_vrQ0a2UR25q6Ifl25ouOe
  16140 wNUHvZvb6RG4xUZ-eBtvO7U9NIE-MpJvWBmUQZPO93lvZj4guRxB6wBshmJKWr8zLaAnZk-ZWVhsQq_Q
  16160 J0eLSBruPRlrueyKjdTibTUM6kKfvyUhDo4VFRfN4TYgORN1Jp-qynYryysgJcSBcVG0HzRxdnnjjRw0
  16180 JMvHXf1qE7ZPg_uw9aWaBRnL22arKT-pT_xRcg9oDpz16z5E6xu_3NX9YwYAd0gxb7RYJSBJ2EFtXNnT
  16200 I5QZCzpzgTH4HBObW9FfWvBC3kQGLHIaXC7lbtG3iceF6FpzoYiloRSxy4JypMsjbDB2CpcCJSWea78E
  16220 D8yG4T3b3CsLLqt0k2x0z_cMcdcpKBFm2PIqjGDdDEotbOABRS35XtrT4GUDieUziVyksSQm3eRieLsE
  16240 YPKyG31JTJr8UDaErt01BBvAf6JUrf2P-uEZucbaz5iX1l9Xvvi6cOWjxjHNHMggzmx_vGgM8_3lBuQx
  16260 a5578zVZu1DBRbI37d244ub4FKYGTKJypVmeOiqPxRVKRgMB_fWTMTiHUKr2DcIRhA3NADgtl9nx4l5G
  16280 Ll0V0gaWPLoScBmrBswTf5FdjBwvyQHfPwp2n0slonPaWBWAQFfPXBL4UQrgNUjbmoKZLZmR2xSKBldQ
  16300 ek1vCzFu1twK3qWtfr8HOON3pZ4RmWxmIM0dFdXs9odchcKWOoDQpka4vRZb5OLTwjDAGVBpWNb0ASv3
  16320 zwdgj2sZIW7DT9OK6sse2CZx7wKbkjBdhaLisCVvqzEWqJP50QGqi59bIdj2v8IreYSSQJZsbdKXUYoG
  16340 J2g4j4u9SmTZVF-0zCFEGuIiyFzbSt0qC5CE8pk5uDAcXakFvdaae819hrS5uFpNUdVjAKZTCW9_a5u3
  16360 Mwtk0w-M8XS6plYNdmATCBcsyJJD92KBlVvZAmZuMdN07GhlImGrYESn0I-NtvbTimJaPkGQ4PJrB0Tm
  16380 q5blRVjqiRIAJpTvg5PmWx5SuJMp8iQ_zI_QIG9fYgmx5iIQXKxlpwB88Ur8tnpEDNL0tyBa35XGKVH6
  16400 BvJdh27apZ2Oh5GeEAAB1a1Bs5WbexXy103B500EavdLVvKYj5XmG9DoV6BCDXBYvHcPuQ-8VBB6Px1z
  16420 Ipfh7VOCrX6CjrcJeT_o7r3zkYgTYHNwy2Yf21-c_MELGxSN5Bh2O2xmKRnxqCRHQgGt7OUt9BThflkN
  16440 wChBybMO9TutIKbxHZrTa_ZDRoFn38p6fXeQ2jvDwCROzwW-8-kJR6bBzVVFxEm_Ak0qjKUTUUzcWI4_
  16460 Slmftbec2Q91cUFEcmoq9HbNBM-XOMfp5L19o0JwVDFulkyoyzA-KL2mEcQJ6YjDSVZoVumDCTGj2KpV
  16480 vJA5WD_8jWw-2b_C-heMGVtZMDCrNnMNyW2jmVV0ZgMrVwGx9RBG0bPLqPBA3HGuV2eNMqQIx372E2iw
  16500 bbg1COnwRzde2flAhru3pNXfuWG9d3h3tsjKHhnkIaaZyQmQ9M6MHhHKUrdzzC4tTigfSW22yFlb5_hE
  16520 aI4Hf1k4-ebFS4mGOM4jiBbQgE46YoYNHPzv2RGmQibezXxwMai2OxiUxA99Q3G_tKy6d7cjxalCqCnA
  16540 9mLnHHpoJ0V1xUz7_wNH7gvWCGtBEQT8EN88wIZKBjHpDReoaBtJAR6KsQ6e13AVkDmwKBBMAGTB7U-1
  16560 Ho-0ARuob89vxdJOReqcVec5szCQRY5cd2muCAlL8X-mQI4XBU9enZBQXMVtoiSXndsLHAI8v17imduI
  16580 8N6UXeXANnrJr1UROrTJj0ZIAgwTyickccmRRAw5E_SYhuiZ7DKpEUFcczuMYUBX6kFNSge2nWmavngp
  16600 qhZFmd6onnc6-us-GZjXAfRWYsSxtfRcDc2HlNGeG91bqMSotGIkQAqBtSoD6Lrr4WfStPqyZDXS3jZf
  16620 eUE318mcf1JMu23eLMfS6uoekWM6bQ0JQkCPAHnkGrrZBaeu4reKMfmmLd6BKdHe-oCIyMSEDwmFywox
  16640 UiGxA0hBr12AhnAtAft9TEpoQxvnIbnvuhqxUJzbRP1yxLb0zxGtqLXacewHPWqOrG8XoDDqXOE6rDwb
  16660 i_ju0ytouU4xRFsVszbftnrSDzqo5Knpp7IZcPv-DPrK7AHYwrhmBxM6QDBUYiFR_e4BSL55xVcmOIRQ
  16680 FN3Etk2j91wmYXrBLCBWHQiwWaItZb-GUaNGehmro9BK3pGeAFJOt4lmvjziTfMoqC54yMjdCm_sO3GM
  16700 2N8SIM0vlDRa-3tTqgU1McGZrC6R5-0IRlDdMn0LBmNwseT-FLMyW96csTwsl3Z8Om41FQm7BHhlfPbP
  16720 lUJfUKuN82_PQoY9yRfozK7vDUyMhl-atAXz3W0UIEjXVMW2kptgb3mJlsLJD9wCmpKQsP7nn9TJ7CKv
  16740 kKkr5XbieNkxEBHJ8n0NdDhrptQf1n-EUbtitHpxmWdlsrco8twTB8eJA-3y9_bxGo4ORNOdEYNSX__U
  16760 c5p1KriWYuywDOR0Hu9XzoYeULbRbYMPJ-Xp3YlN2V7fh8DwUkQRoTudsaJxoH5QlVlbfXX7ormfBK3b
  16780 RUAyjs8f9EoDN9do2Jce10Yb_zJED5XpSsROx8hzaXeu5xvYZlQvOKwrkL4KSHJWNgAT29vPUvHQhmD6
  16800 zduOLRacNykwCxdXixwOhHPkpMoIxe5cn3WvcPBATch0uLuWfVy40Q8b_tR4K6SWJgKeJqCmYquXNLCh
  16820 ZS-FHUHBxu5SV-2R8_Xm2wClQSq3xVgOkw3vhoxBN87sHqpvZKHP-bE5p_I3iNmLaImjyuLaK6Vf-N8j
  16840 H7bCQP_i2OJ0FVvl2Tkg85eB9IyicPUy2Dw1xDy547gtlSglokJmiOFdYJ3Ax0l-BIbi9rSrm0HCvO3o
  16860 OZ3gI_vudsc-T3OJY5dj7HhetCv1WJDsN1XJXZwWohMpwkl-QepfAnjbXatyPmld7QVlXJ_q67tfKQKz
  16880 IG1F0rrRLhvGtgdqtCOZOKA1okgyLkkLSiaPxxC2zIeXjYYmWyc1l-MsPrcFV6AO8rWY_qY5TLFr-XfM
  16900 Oe26FZxlY_4z18u0qfdNEmbJh2OFUI685PUe5Fm4RFf-u2Is5YbSgcZBs2ke0dJEI9-Xkv9Pdrr8eva3
  16920 7jwm_aAkSUSpBNL5UF9sSU4pp-ZYXK1_wrEfPVA63CJb-IOkGb5btZh0KoOuFa6g7kjONW6ngqv8hyq1
  16940 yRTjtBeIATDlOMvLDNiw7k9QhVTwmzlbm8AG297mLtYRcEz3_x4LxdIyNVE1fc_qJQzc1-AoHrhpi3E5
  16960 iHalfsXscluo0ouDwFYPqnpzENkagUDH0-EjAI79mhl1J4i7fPU9emb8WwHAJ7PaoAQClsx_RC6LUpnx
  16980 yVum_C-lI9nrzaUVzZV91dUrmMUffJgrs_L3DD9BvbJxwuZ2zpDDcuo_qdkUWsTGzejqHYGXrXDUgiTk
  17000 ehrGgrGlRyEa6uOSrpvhnCjm8Emutj8AEqT7TqxIdQxw77tYBwCqq6tDpvmfW7DTPQQK08KYLN5LWjzq
  17020 0xxcN0rpj8DudTRQ52Rj8oLkhySQe9YBbYmPjlNLrZnRiyWHN9ZDXuB0Uue1GSAd3O0VtwBL3wkLBq4c
  17040 rEpT-7IdjEvYY5tGp0GWYyQNWPUDjkcBp4CsS-5uEv6tYOWHONdQV3oM1ndsIyEyOXyGKKVTx7snJLyl
  17060 rD1ImZluGqYJ_S4AxPxMD530cEIdKJ_Vp1FhWr9jbRQvBHUzZkXR-5yeifNqq7GLKHnvyn5ejSO5HcJG
  17080 YwwHTqapioM8aUGN6QshganSuuuNAxz3wKcUySlEc2l6Uz1BPnSrwvnR0Ha9QBGGKHggXdfVZdh2bHiU
  17100 5_VeZao-02_dTY0GfTd_98jin3bNkJP5D7FmYLqIJOEt5y0m5Hk22aayO2R4UrNXakDs6pWa__yhGLBP
  17120 XqCFRe9r52oDowzZB5uoXgI2UVeL1QxN-aUPzHqJCewbUH1FA1l5NkEqXIVChP01Ev4qZIe538VbX2a7
  17140 9ggFeNsJqVzrwtF8UdwuMWUi_2s3qbuzGAsXU-5dUhLzA10yor55VFuhHnKvFRC_3jY9vCXEZj_Oqev5
  17160 Sl-JaINAvzVpzwLpJNMwCMjbIUN7JYZL4_t6cZ5VFdWcbYuX9y-ntuOtFd-E6plt3s3YUnQx4PvibVRQ
  17180 QLr83xP4q_y6_S9BANSNXbeJhK_c3i2o3hoWjxvt1qMnlHkzkWZGWK9ct-ONLPxOOJ8QkytwTTJlMg72
  17200 cPY-R3O8p9Be7ZxyLxH1V9RN614pQxzOr2OQ_jHCCTKFGTpiBRzcQUASt1CdkBXrVMZdeUuTXXjsd_E6
  17220 BFZQxTboXQ9G65FdWHMeizbX0iP0s-NZ7iDUIkg8uz5VFz9BlrmN5-R2YLIsdHa1ljuryBQmixXcwB2i
  17240 5JXLlb_KdCpgCe4d133KhP8SMij5rOqV4ym7TVkCYd6V8pA_kCG42HeK1Cb3jBZ4f-IcvLhekVRNgHzr
  17260 50irM_LVPcwqE56bJld1H_N3KFP_aP-ZVRS644h365g2EMWsQoHaLQKL8Pxc9Jva6TQ8JH9k23z5ZTgD
  17280 L0UQ8IugMIKg1MOAWHFb5IBefMTozYLad0QOpLHbiEi8Tem--ny9EGI9OUHQir5Jtel8KSd2PUvVrf1u
  17300 jKGGysTf44KiJqQi-4IuPHIGBN5KrFV9mrPguHbaQf69wySYyk3zKkm87ZCFF4tjvttpuYEQ5c4dhL2z
  17320 wDyoU9Tg60YA19CyAO8cuD_RQjvYSvTz2PCrImYvvtjBUIS-dh6PGO-EvILptCy4s4PlZhPe85HBx-fN
  17340 HibS_IzG3FvyZ19ZyRVUkAVyaSFz-lkVVcI-H8dMB4G87pMRsJKrJX_RK_LxjHC94RoPA1Dih5GGvm_0
  17360 PS13B6ipmU03y174iRAZN9Zqh60eag1-LOk54azaIkU9_PhD30lAD4JwqTJLR16BrpsBSHbAk10OHoUW
  17380 6JDLiU3UdNSJT1cj7QySt7Z9C3Jy7H3a2hoBOH60RJ7nqhXBhRAMgIgthkXkgosV1S8bQznMHqtpfzo6
  17400 xQtSc4kxekODkLcm2K8Yb_x9IbZqowjamazwtkEup-xZ9qyOZ_KdPYSCN_G7HDj7k6MAcBnzcJ8Matxe
  17420 uIWFjo203cY-ti97-wPnM7HEafjSILXxrGXt4ARfRr6-DX9wo4dMpZkO356bQCCS6aCVLa_T8z4z1eJM
  17440 Xo5q7KvJTVKJXlnizToP2gyDDgyOuG31LUX_m-JLi2RZjHNEkxGChkU9uHXw3CAMJEeBEQlkWgjn7I3g
  17460 TNiYbs5vXBBhOsP-LPG6n-EU9-KlKjkFkwBFW3vlz9ABJnyUP9sabF00AYI4poOaR3UXnRTuYdOSP7wB
  17480 OuT1RXmF1aXfNcc8KlqexIInsjNBmoAc2qg3s4LAnkUZ4u00DTEDq0b7LcXR1HKTKTGJwPg5jqNO4aMJ
  17500 icmGneMF0M7ZBRGarLw4_4LUd_noJSKUDAd0_39aaCHISvebfRoEaq_5D1Apgg7N73Foi7tgWjl-Ori1
  17520 Zr0V797Eh2KwRrsLncvw0_mpIT-_PwkYOmBlD3EyV8DLyB_Ajoket04LH23vdSRJ9sQsla2PkSlPfU3_
  17540 GG1WsbXviPqPqXDgA0hqMr8eobTpjK1DrjAcBbLRN7__grHONOpaRYfeN3Vikyntd-FD59_LU_skwo_G
  17560 Cd9QchAahW0KsoE5ewD6cF1Q2860XrZuZOYuBriE0_7jFZ_6nxrLvWpQWMBtVKogAj3bjDsuaDeBYx1q
  17580 0JvqDaAUXLoo84HJ4cmJNA-CWQLWWURfuV6Uz2Od3pPGlDxSOE5vgce6BbZPwPFBUPsw_uEVOgdwQ6kj
  17600 VrbY2lGjDKlIqmZHF2UnVG5a-lp8JisY-h5FqR-p-_cPLEH46N1KcVe4vx1Mx0aIPRzczK_-giJRr6IP
  17620 S2D2IoZw_hIg1Gv_Hcb4-IDBX-uNrPseH6goxERTFaaOajCquAWsp2tFcl7uLf9ZRxyi8lczgko-75pR
  17640 _Fd8DTQSxjg-TSoG5INSOKuGX4_qpNj3OyXsb1hFVC6YtR47Y5lYwIj1kaToT6iRAE6yc1MacK16hQT2
  17660 2OOM6n7-gHblaE3yzznkt-3zIuu7EDXW2Ez_q-XKtQ5dwKShe4xLv-ZQUJGrkxHh_5YMDFGC_LMUVobl
  17680 194tE6ERBwyu0TCVjiZmz0VCabqmYnd_ShguC0XSun5C5sjSOx-_A5n2vbwN8pJEH1KbBdAh0-DzgFqV
  17700 jWrftUVDTFQkOCCuuODoqrHPSdH4xRItTkN_OidIWcEa7OdQ03joEUAfCouRrb21OofddZZ4Pnf-k-Er
  17720 jdvklumOj6bT9-fnsROLnBahpnFYd5WvWgtwsHFvYKgr2PdlIuEyIVslAYSsU3cPxxDeZFEDrUH0jbS-
  17740 P8QVqZIfv72EJgdYRcLEibq_7gSS-1zlfgPHTh9s4zbLOeCZ8Q6aLiS_1wLuQGVEUCg0AYW3dyxVnWcd
  17760 1hHn6hjJW8kg6xNLQoiql3IyR2ehLsoMRA-lW9leke-fHUFRp1yGZ80XDuOQSZ5l0SRLPw-zziWq2nLx
  17780 PdZxIVkrOfyW_Jcw233-gcE-Ed3pM8-AOGJW6USWrwjYzw-H6FNGV5iR56ENJXPQuRWf2OboJj8DUU3b
  17800 IebL8nGuljhNoGSp46afPdC_1scR8ykeAP7X7A6qJYJNCb0GRQbG4KC-SdtBLAVJnvyXInNGqd-QIE6h
  17820 1OZwKsZmcBH7BPVi1pHNZYtYL1Ly_hxdC3sib-dkW1CFMrUnaMaltynXO42GKxa_AFkez1w5SOnk6Lcv
  17840 fJg62io7MbILitzuCDGmKaDVdvVxGHqzvwoidwBm0rWaR3DZIOHRwAo0mCIAx6m-ScqwZLgXyMMQhC0a
  17860 QatF9vU3HEoWahMbBN8u60fT3IXGK6DgEsIjj4N2io2wa_gjBqWBiUzxU5mF-70hIwO-EywgKzCKzKLN
  17880 prQImvVpwXIt233m98MfBDE0zae2WiADaf7rLXzLEudQUP9kELwG6JbvS8dDuIDWb3qdcUfKbkEozSjD
  17900 j0Jg5Jj5zKwubOyQVp8c3yLhqowgEHgHn-tEked26QpGsGR5ekCTDMhAMNrBA3gStg694xt58ris2xKh
  17920 ZAQHj5_Ej1YSMpHhQV5meFacqBtMfo0KOIogAtP6olDVw4Swyor4XFOR8KJOM9xZupowpdYWiXAJZZBr
  17940 6ZYrf_FtCC1tIYZ1cwu4s61al9xKbmx4_OMkSEHfj6uH52Karbfd73_IdL5WMMReGj9RPmVdK9zQq6Wl
  17960 C0HLW8rOoPTg_eF_HWT9KnYsMYHkxB8L-HkHiMPmW6MQ8FsS3fP-5pNgcFVEuEXS0-_MRaJBuscjBViU
  17980 rNuzps1ykFceZXhy1lVuERYbr8yegaBPMsjoQjnZx_n04VLbi_GJdJIqYeVgr-BXJR6WfPdS7oiX4han
  18000 uk2fzeRipCgDBhgKAlxOEt4PIVTUI7qrRhQFN6QE_pWppjKwpL-hNb83-Im4PSlZ8GFUzm0L4--ufNtg
  18020 ygEhSye1ANRYJt9sjpQeHrc0-XVdsn4r5IJuOwCfSCT1v8YTcUyQ-0YLYyCKucE2109Moyh-oOKOBA6e
  18040 Tf5bJzs-qCJWx-qrgTCxYkgTXycGqP3RE1vqXEQiWGr_q_6O7ED9Maouu5DbTo8eQNUii9jTVWAubsZb
  18060 kHcc3OqKYQP4-AsdRAx5Sg0LC5bIMnhVvYTdnEd0KkGEdeyal1fGceTymOREIowExwT9sRdMEko95Iiu
  18080 jk1DKBy5iY1y-cuy2axN4W73vqU-fXycnunj8BRaFhBpOavDW-SVHjsd1Lvut3_AWWFPXzdsdC4diSft
  18100 8GMZOFJ2ABL3gRVtJCQeM73kjWrJTCU2dUGUoOK9u2Gq6p_FbjDrk9DVrCQ59xNDMLO0MrDx9kbwvUa_
  18120 CxTijGoQIykzNIoLW_iEK-kiPJd0_6iOEPsYEpEfER2OPYq_BincWGZB31I0pEVeIiCyIEn7wGKt-p7c
  18140 CqAa2zn_40-tRH0o54BMR46qCbHJoeT42eSK5Jx04NBcAkBVTIE7aQBYHyoC03Kwo9ouxzn0iX7nn2T1
  18160 8hQeI2Rx6CIOnFjEC68F9Nd4SNiOpkVgwodfcrutIKBBmHgVuLTA_TIZ2IktaS53C7Szl7vpTKmPE0zQ
  18180 p1neRKCaGlyp1O72YuBt2uhUSDLN2F26yensWnSRpABYQdJ0AAkaVD0Y-Cc024O6qrH55L4N5j6CF9A0
  18200 HU_m2Ud2H3XIknxVAcFV8jqXKJgMCf8Rgity0EmuPbsbR0-8RO3dyGkq9A5eNaXoNyIX0dQpsTTeqohn
  18220 lvOxSwa2uauPb806SzPYJDSriqsA_ZFA6Fy8SoaxzNWwNLomzVKPGKo4TDOrGtIl0NfktZR6rTvdzCfK
  18240 Ftw_ukOlqz9fLl5a6I119PoOBIYnKvrw4Vs_XCNbnXJqipY11CWzzm5lHbJ8a3sBVZjTbZ9KFh_yg9_4
  18260 HTGUUon0quKiN7DaMCWMtIAe9Ff9pIWVO7kbTzHppu1cGONIzXHF9iVojLcSP9isYwTtmYbVRBHwXCuK
  18280 -xfOUHM4jpkZEyGO3yZqio6Mt97qj1PUW9EFGM7RB7Il0kD7Qb5YEopy8DpvHlMXFDrtyIen5jfJzg0w
  18300 2i1WIzgstGqWng5JfXbIJK1OVqKolowLWzEjMrtHnCvEi17CXhH92c-4HPB3WQCwdLv6vvJixmTkniOn
  18320 EmBmtYUNkR8y-Bn82QGRpY23FTitdvmG6sj0Anw1n9WIxBJVpalX7gotEDxAucgQBwbdnGCxzoP0yyog
  18340 90v1xTjR3Tl4kfCjudyo4M8-Ux31Era73V6GpnlhIO3VzoL5rj2F7KUw8vnia19MKTGY4tsNaRbfUR4W
  18360 y5-6IUqd5QIdxfn4m8DiSQrEs-lBA7CBu8NUz5nRwpmN_NsayyneexedW2vpgTmSMm5prCeczrRf_CjI
  18380 QnR5nUqSo7Rhe1pwUzPvznnp0rvrNbLu7bV7Ohx6Ci2WJdWnaOSBqxluVRhqYWJey83xM_JEBFwzogxO
  18400 a1j1PuhrEuMb-gNvZ-TTWwXpmcsQ-vV3imPSOECu6YWRYfjgjcBLHIAex_4_pDK9WFuqTCNwfOGkjHBC
  18420 9PWl1tAYyG44OV24NTFUWBSnUme8sMr6-l8cJdSKxoRZuoc1Dvv4cNBjJZeW704fPqMp9xLkaV5EjZqG
  18440 ZeunitnmRsqoMFyEb92FTfupa5ldlht1BTjfGmqc1l613vsaYqvaFFVDq99dE-9NLCuKcFPakMDWpe-p
  18460 fTCFUJ5eAOv46sGsACPBf9Jsn5UOGeoofVNxhj-aPLYmp01tMn2-arud-Qgi6F_a-rrsnqf7OG5Wm1ND
  18480 nShXGo7QRdqz8M7icPnz1mCnocGSOj2PkIfSHmYueBxYvlvb4LLjMHVmuDBBAI3_mBF3WhBVkVsdruuT
  18500 NzDmkQH3iJDd7fLttWNh4nNRQvNfnNbLBX1qsplZf8Y-MbFF8p0rgZx43EUtq6nqLUaaPHavqYf8cTDS
  18520 bIT0MF6_BC2Aq8y5gD6XNel6E9ZNIe5-EjWa4qBXaDLFPltYqmRGmt1127BFaayDzd_3fmbGSOpZgpHN
  18540 LBlWxG-jtLDc7Nsn8fhc5xj9XcsiTTZKENOSFktEZREPO7lwsEwawl7_vCv7pjD-WUvk4Fl9bSOUAfsS
  18560 HNwdode8epGPD5akUo_Qz7c7x_b23AOY63nWYvVZm1RsKFtaIXE-lgTg5ZR955SwzZaYPa01wdG6P5Sc
  18580 lCRbuVOGzJudQFz8XIycOFDwB5eWKl989Av8oUk5nMwqF90ym-S2K1VZI8qTl_vo848P--eyzMo27ys3
  18600 D2N4Jnoi23mo72r3SMgU7BSZL9mAhuCo1XiOI7hk9Lz22GkSegKpn_5QW7H7-56pXqdI9pmbDKWpErSM
  18620 TIEUzUYmEBrJWflCfgMNiYY_M0zNRvk18YdrAx9Rc3bM201sFFwXzmQxJViEaC9r5UW2p_ihrlNl3Vtr
  18640 BvhloEwmR-GwKWF4v8jltnQD6cAzJwdRhqp4aFyUErsMsCpBkMEwWPNCq98laVkc5rkSiv4nsfqNd-fc
  18660 TRD6bKo6E6cp4I5ujtUtC3tQJ_poWcSKX9w7nf6ZTD8yLMjOJsXhL6e3u4RSFfCdsfVUtoP7CF6ueLjT
  18680 47FY8kmeF7c-5bncag97t7avJglp8rWzfv8RX15G4FF7zUhip05jNdHd0HvW2t995TnY68z5xx8mAcWJ
  18700 KnssF5zcvp_A5UfQRw8CIfQOm8akOnl_Ro7Sc-9xl2TZFBywNNMtwPUgRNVK7V0vjSA9ehyn0cv6rcph
  18720 6B7rS5RbhYKDWoWZ4bq6vOiBcJCtcsPYFbV23pkHRN_b0eiu3V4miw-uFnGtK4XQo8F5ckM0hPusQtEo
  18740 FYiL_zKUEm5ymoub0TWoi9pzjp7-9abY1jM-7_b3jeUIIg8H-AKyhdqYL0IKdhVvbz3-ryPhrsmu_4F0
  18760 W_RD23QlijBGZBNvwjBnvXf2mR86fegNsBaE1RVIyxN0265oCwyouQebVEPu2q00SoqEclwokwpao_k_
  18780 amCKNxR5asvDMYmf4mvL8PYLuWKC3VabEf3mbDW2I5U8DLLJLbkG4E3g_mZ7qJKOlMTNs947jWE9gXwH
  18800 ResrdCu8n67bHSkAgIFhdN7X_LNujMe9gYQ2_ZjFoacyesIaA4xk9wdMuCHSE090Eacj8op4-Vp1JUiq
  18820 VYyiRO04AoHKDKxJ12K4dQY-lHbs_eiGrESS0Gg86voIv_60C9zOIBpVmqTOisifDhw888CGnhQni0h4
  18840 wyvGeLb3jxhuicDNumeeHVplLkpODLhBSMnJhkx0wN0atFiTp8aMRrNnQxNEFsV1uPHlqR85kCNDZVXK
  18860 Gc8BEmcY1bvwQj86dVLvOio-qMpmnl9n44w7yK67iYq7iErF6tF2hX-vObyVA5c5SdcN2nEzWtyswUPC
  18880 hcs4PD4xjTv7JZQ-NyOXThCpplbyt9ULD_R5OoxmSL6Vq9ZgcnStuwfU4u3jq-zUGKr0sKwHeGVUsLcD
  18900 -zglYUOQaqgDXG4Q55ks3E5aEaIPJdy9VxKWOMucSfY0TOLcmy-tfcJD5KDYTmdy5Zg7X5LDO2jbmrw2
  18920 VXuJAaFZ_IFZhVnxYfQwHv2YidQ0NpOnLafaNu4BJCF8q7dp8Qth8fKTLNLUpj87nRQ-yBawq-Ozl-xd
  18940 QAYR-eXF8eUzlqD7kYZev4uSENYels7smOSvtIZ5mpUj8WgLsBWaDEirnw_WFDNDtsV55QD27ZoDmI-q
  18960 5GjL8MocxhvZAws2otEFZ7kA0N3XA6Wmcz1D2Z_OLc3q1S1ZFxvp1E-HYaKhv8fo_fXIimiSIrnmOOom
  18980 po0YAboSnlEQJfXqOxmuyMksHwwulKo9Nff5YxRI5xGW3ttYJFuJev9ja-wSXKAkSlegumk4qx7kBfKW
  19000 _6VgKHkjGDPAKKtyXX4XC5UBHhvlrdBJsRUXzXjeQDYtwD6l6k7n9X8cCFmS_9sXQP1JRpb_bP5pvgWM
  19020 dIxCkRIzAQ2Og8RXzJEXCblFS23fDqv8SxenLgQ5NE6cbnDGsv0XHwONeaag_Pl1a74WGkhjdenRi5CE
  19040 3ith7OSXnXieJvCeWfTkYeS7F1S33W3b9X4wRsx6g9tOF1U_8Vr4e7uHNwc2vP8iujMnDvTwJ843Y2co
  19060 sPmQb1CHFjv80OYnieBb7FYHMeuFx0jkATrbCKdwp-Wf0_7wbc1KRsb1xC3uRIBhdKxtrptDViItXe9o
  19080 O9Qwya_Sm_0HBEMP0vttq4sbwvmckazsDtY4X4QLLY2c2ahtPvtgkVkz0dt_lFESOEJlDLoqH4s8FrQn
  19100 1-WQpA1F7PVtCmoviD8xhHVJhQkOQbZb89B4JPoShN9QFA8qLIJMsRIoNPS2DEUnVXQ7HCfeSYXSQ33P
  19120 ZaxIVN4AbxE_LKiiaxpGR1XqLszspwgXC1S9eIBsR2nl7nRXr6oIgtFUFHNrjmWgfTRZuLjZ9tuOS1Ta
  19140 iZAi1ypwt5ySnQWMwWcwTJ6ZX2548DUcYTrRu8UZD-uGq6LdsfMgflc8S54Aj6-OsHH7A7DC0xvE85hF
  19160 zyF7VxBMpMbPlvbiIK-Tb3hiHL-IhkDfp_jJ5HY2jWp43b26ekSnvSOklYkfkQ0c9Y47aF46Aqs6o7gi
  19180 p2JwYcsrjUok15PNxxbFh3Aorzzw1tT87Sz0bYCAkBZHt2CxndL4Cm3gSiwP5CNzda-oLvNRU-V4OQtN
  19200 QC9H_7sZsMo3IRqz6EzkUcRxfjHTA4caLWCxH_0lZfJMgqc_QaR32fu1D2IMiTYH_dDctmi5R_Z0Dp_5
  19220 MHFU2vICDLyOHMl7-yz7gg5T4oE0r5VFoxH6mYi7HQ076lREpuUu2Yn13IcloR4ljxFEa5Lvw8mRzU-l
  19240 khJJQjXwMwmFB7YMDQvtV5ym6tW2YVjjUzcXgSNSEbIvr0KWt7GinU5BXSeX0yvmtTpFMUl0AuHKigId
  19260 xYEm753Q356lN4rOvZNKBr_S1BEuqMyKVZXi9uwhCWs9LHfMEA3JjaFjcHDW7lIbzrHzbkBPLEHfnquJ
  19280 jISPLgSEISOQOY7toPMKtI2kexQAI4fbdvGoJdG_kse94VypnUM6-bf1VZaMR3-fIF8NXpOY6pS0Grr0
  19300 rFZ6fPlpsRuMzxXpDWUmlKk3dYaVjE_ikIwpia6LmikF1EDJQk7ADpH_rrzww-5E-s5-nkHf02zGGufx
  19320 kX-kUqIGtvCV4fiOHxFSgsJkkjLNUkxuKJbYaOgLryACGcgCDBpjML4dxtZ-LL3u5E5-tTfj8TRYe0S3
  19340 Pzq0fJdbvKIjIWmZvvs8DvoQnU1qc2EWk-roMRs31rF67Ml13xGw3EE0kXgKHH3crOSRViCrHpjOt6rr
  19360 _PVAEtfgYZgeZMAzEJkLvFMhIBlqXEqZN2y6M84_P6FL5oJ5NQtfZRUZjIBZsLAWZkIvzu1D3j41BKXo
  19380 3Fm5vrIeu2cLXIzqMJZo94hutjYEcnlUg5j5fTCEODSl1xw61Qr5ut8OQBE08H7KdHDDtDXp6mF2hEX9
  19400 2iM0TckUpQYLjZ-dajk138tbD7A6Wt4RbczaUXhpfkgj2ud13WEs9rxdoxUcihCmgF1ZWlHViFt67NCO
  19420 DxfXZ09pY-9mMjTjjgA_NnC-gf3km0QBssqdCEz4tWCSznFrCZM3Sy1tzEI4g7CGvyypWOXgfSc9XGpt
  19440 Df98UC3PTfY1dG4rMq-fmnEHdJ5UZjZ5mcwJEslcsXxI26HiQEcOZdgkS9jZzju8GgXHsudwZan_5ZFU
  19460 6otVjbBrQvBCtfNXDpHI8Q4eZfjdDdTxuH-2W8AusyZPhdiMXVlOWk6p_GcZ91LSnvMESV8Rd_kjg5tn
  19480 y_GZXJaJGqsEYSAAHwpxMG3t9U902UpN3uOLWo2miTSKYJWDmOEET7njPMaYUEwOOZtLbqeRruy9GugE
  19500 OVbfrpV3xFan64Xkn5Z6XWncKosVx1EAHVc9apqWB3Zh_dW-fvv9MVr7Brj0xyjP33ukuNneaHx43OWD
  19520 OM101DWgftzEwYND97DVLiEO29hCjQdAhtRSN0hbGwsCjdnj1B_xzk4VdhMADtzsAjjBTcbh1Nb86woP
  19540 eZBUXoZkn0z3oM2C8RGKw3LibJwdS1ETujqSJEAd_8f68N88x6cmZM2m84TD4htfeZhRS5pk88DiD0sY
  19560 AKmUqPnaKZAbQxWbcbwFWQIe0FsOFAUhjsf_QhGQ1bsG6AP09mORltkEO-JZahmLDGXkVa5r7yDYMKw8
  19580 RTlz4oRBAZsoae7KPMdUuny-GrIgT5ao2cSXX7xXndmdrieBsJqkgt4IzU2t-4n1EKgA1eTupUVvFSiS
  19600 0-9kqnAjc_vwmL57u1wkZpRr83eOLo1xMSZzTnMfwWKecOX5WOCMJHzwHQXiVGYrV9e4h0G5JsGydad-
  19620 c7hUHATIqGeQqbBuQHsoxo_UZ6ek-voToqe53cZKoG8eGzAuCMx1qm_C3QyALWwePdBFTjoc5KE_PYd1
  19640 ULTcXtScLckwSvPy-1gRjqk0Ky84SCvDqGjgsD2ml5L8Wv8wGTveBblHF8L2XRYgFaIZ79Bk99r9dgue
  19660 2qUhgLQwvlr5dyu4DcxCgT4mqCAvWoueVyca71MFBVLQzNARoYHz2wqi_7EHgsZ1qKCeB1Wi8yRml_Dz
  19680 rAPzH281CjK02ppWElX_C6O6JX21qzTQKc0NVajxoa_o5eXtNrAotMDivj_DTKY_77sCtcjNU0bircDA
  19700 WIFp-LfkJ-sOB4QZQNIZhU2DRy8_YcBnL3UVgnbsrOvbZfYMxxtar-8NVybjcF_ZBou6rPQv1f8R4agS
  19720 0Vj0jtPcq8DET8yt2VKCtszA4BNOj3Qn6UkwVVoG5hk4j275LrQzWqLCR4mwUL6Hna15AcB-qyID0tvc
  19740 WKoXqkFfwWkm5Nu1tXtqWXGsOMP9cAELGJ78rI4hKxKBx8jq8I_Nh9vEILK7949HdqCbYBN57pSU3C7A
  19760 ytYlELnSBMQ9lKFYUHO7l4SmMqdr3iLckOn9hnQDe507T1-yXaeWywk0B8f7pPxTkZZONINKmhsgBhez
  19780 raV9NGXx1T-9CJlYQBNHh2mup_ikdLimfO89-DcGjdtxcck-cvvpP5K5eq2WCbPMXopaoJzi9_7iDvNZ
  19800 v5ZoDkb6ILqqIUiTJdYkXYfMb5j5FRr4ijnkaS6UJ6lk50pbA-ALalcerVd_LiVxZHETU2acCQSU1QYU
  19820 PooRpdxkzWhTLvmEhbYODpEnUyAg76Ta4RdOpPe1psVRN449yUuGhCGlKk3qzjbPf5kc8_8sj_zFthSv
  19840 cBWSf3TdyvqYOVfjNYTPrfw967ctyBr5pOYKCRj_HDAXbgy3noJ1NL4kbTPpYI4dwtf09wlQsoiso8ST
  19860 jqiDFomuWpxiMNF-bkDLh4AbYNV_0IgCHRh0yo9I5XERySu_rpAi3tk60OFx8DXKCUNaZBs-Knjmtify
  19880 ytQCfaB3y5LeX9iUpx_KNqZqEPmHkKKaafGzgnDslkpeNtLIFOMka9e8e2lNyL1G4NShr5MaLHmo3Qxp
  19900 oswFTmFraAQRryrv_pTbsvabaLPy60yTr_SJoWSp-jIj5skyB1jZI8U7UAMzU-Xt2fPBUvj3PCYCXd3u
  19920 avz5E_4Xu7REmI3hABp7sZ7N-OoNrV5F9PGnU6Vcjdldj36TJxqQSCo-FFiqHWWzLXnNWDQLrJtP29WN
  19940 SYUliC3M09Fpy-7uam5tyYtGKhFOwbhM_tUWk1sSTZU1BRbF5daCb_SfaDW2pO0lI2GSWjqOoE_pPrN-
  19960 QshIQT-l-PzAE4HEnKnzOvu8il1iMvHJM5u27VZ3TcMVWY3_2bDdeN-QpgTnF57eFHKo5S5ePckPVV_h
  19980 qcXFcVRDZ7OsRUGoYvh9jlEC_XqOsKw5nJ2rcNy-8fPd1yrmrIwpeP90Gx9YD5PHkGVPlNt-69SxfY0T
  20000 n-UX4gXB_xbXYqgflp3rwd67ciNpnwG9Igyy95KfVzNkWs3051R5nNOGVnDe29czdurbQN-pvK50KMx3
  20020 LAmoQONKDJhEfbhgH3sPbB8Gv58JcsrmeU3gVFcSTnA8knz-Bl2_wn2Kl_95lAkuEkCQSPGldCJUKRXt
  20040 Z_ERUr5nEPFCatTxl_mQJmouIvte-fooUJI6a3yjFy25kH3M886-aDQl58co7Mvt_y59cvH4rWPelAuQ
  20060 RQP2z0S_p0t7H9hQKbykPz6w6fpD0GtaWHeojncfe9FNrl3OCcWxc-s1k49xnpz64IW54So0FBxY4qWH
  20080 4xDsezk8fGx-G09vI3K29I5IHyEKFQzRc61LvuHHascZxqnyBd7X_aRQpO-kmBP6mwrNd9l5OiPE0OY_
  20100 fx0jnSWQ6FNpsCTHaU3tHrEWbmaBERDH83catGO3XAN8B4Y3-3oTKxisra4Au56pPOu49z7odONVQ58E
  20120 3R-p5mFe4qBtpd9_lAGLTe69223eEOL7A2R2NlUlZoK_DKI_opnNtipNGgqugjEyTHppLyCSWNHl_rpy
  20140 NDoAVDigDATe96TXXjxK6MmZ_-ZXewliaLrU9VUX3d2POrm_lNhMx6QCGLuoxpgYhKzZcpewohbxg23Z
  20160 D6SL7qTZN5KpmaQ_P_s0WXq8JfoFSR6db3RH9LWxFs3qfHmtaLDMKaJ5i8VxITranKha9L28Ba1F4y-H
  20180 TQAXc7lry77bkJx6wREXDrGa3WzY5ZiM7coiS4OppiZ0pGoO46wg5IMR6E55oVcjonwwpMbNYY6aTaRL
  20200 s5H4V68rbSIIXWDI36jqrJMYoy9ahgGS9zMxmGVWEUpLrhXIZeYQQPUSCCi0gS1w4k-39LAtcAFdQcOp
  20220 CbxuOsoiOI9Okt3rPdbBcAVjK7kJ_Wyp8yno0Iq-rVqM4DEEfKkpQ6MRBXbvwxcgBv5rFp6J-amqJvkp
  20240 N4FV2fWjBucer0BuvQEf0rWmprj_hbkOkVCdI818uaCzigcmx79iu-an7e0xIeX6alIk5Qx6jwMYBRlx
  20260 5aAB8nfJEKFh2_0oXhshI2URcoyyUJH_m446Rp0fxmMe70gaoWqndI2EHWOS7oL7ZKTbxnKUqq6-EOGy
  20280 Q3g8uIbK-XmTJw6y-F-IQEg1lmwnMrwPmYs6uQoOCcJ-xntIE-EkTSyaYBXGufsarBVMOxefcoIfxgZW
  20300 PvQVQEN1WwaBTLtp2D0imvEu40rSSYdJtMTX8dxBbsGbKXnJK1XPdOMXBFtSD9xKp8fZbyzZrfSeEdeq
  20320 rSB1ggwCKlYAC-HhEPWXhDIN5Wy-35Jp2zaa_f5HB8UvTevOXK5hPdqLUaSzVV_aGlgVc3IdJqV1cy11
  20340 MleU3HJl4RtuP73gg4J40_4bM-3jGcLJ9fa9O9Pauf9dnumcsWJRatLfqLmxtRyKqT7FwrK2EnXirb0J
  20360 B2s63xLX6_Rt6IZFFz9ci68GzYN0YA85nOenXWBCM7lYUgjWWPKUaP7zW4T14oT6MeE1mhibcgdockB6
  20380 XM34338vrXhly61mywJAjnSu1IdbNYRICLWwwKynRBYFwk-5JGhozpmsFlrawMPzOwx8FGZPFf5o1KXo
  20400 smwGLNKA06iTOBdoEN7FXyYLk4zu8RlO0-3dI39A6YFp1K_OJInS3MINknBL9l52eYxhEfqv2pO1hvon
  20420 YPB4bd_P9io8jSTtTbqpvyrNhYFSWIvTIKM6CiH8nTR7jXosU-AmTONyp9N_bfGkZNBqg33XDiOrbnbF
  20440 Yw6sbDhSa96HC93QkSm4UB1OoETRVYe8bOfmDNQxjY75HG_mcCeK6vhelZWv5HWViyhhGyu9btOqjdoU
  20460 KljGEChRCJHfly8mN2cCiiLdNhkE-B4EVlIrsvYofB2JUKByqdAT1SEfmkCoTfNsg-r0q7AyurqjL99g
  20480 jACKEjEU7EiLTeu2DWjtkU2IYWwhTjBuGrzl8N_DGzrxNFBRQonpj9TrVgsB99cLhrDvczk1i-aEjFi8
  20500 TxnssGl5OtBm2-AGoVqI2yqv6o4YNVJTAtUHPQ72nDkmMSdL8zr3apNPfFcKAwsRS5lWsbwflAn2V181
  20520 bfUPC4R3hunu1IpZHuewPLg1-ROa_1fBRrxh_zlZX40DOP45juV_9tjIEGc8tHYBtvjRvcq1zj8sKYtN
  20540 bBCWTV3q3-cbHE5w6ZXvoJPC5w3AU-tSJz3Z835URPHtn4DfacWa9ofxeBM_qMlnyZDxI5_Mh7J_aCv-
  20560 7UZhHsNfeSumoF7pjAyXmNs7bTS4vkia5Lk4bRlb720D3Ggs7_b03slbgaUX4bDZ8ra8Z9nBObLXs9Jq
  20580 2fK1KQ_ez-jgrrO1iB10nH-OHPm-MHAjJOBL7TSB-MMW-oofPWdwctRgY4UJDb9I-TkdOvf9M1HalFH6
  20600 mqMGFaWFGHE9uhjeC6gE81kJ4sE1-5IQV1KP3Vxkm-PwySZs0wLpj-mgtRnVb6lFz2aLAtKwF5qFvusj
  20620 IJFKosw4NVN9E20ANowsfWuHnCk_5WUK4QFD_FLXTLdvIhd7HoqSyWTKt2vrdAobEjxOJ7CP5luStVnW
  20640 knO1Jec_gWk9XrHKE09M3KRum80XHtZkL8KBSISSzQBFS9XVcpYzqClJkz1voMUURN3fEYrhUq2HyIYf
  20660 Prv1RdV-epn9W1k4h_ox7D5T64vhvfA9cF95ldvIV7jqJsGvfnE6lh5R15pXjoG9pHgark2qDIF_blOi
  20680 V4mF0v8fribAb6MazMuWuFuYlyFktM5b3qLFjzxlCSZEAFID__mUtj60Ke0F358Jn4XctPBEKoXvrwnl
  20700 R5lpjeGKQn5ObLqyG7uRetOcHWGpHj2T1b9pVw_PuyKOREwjH2G9GGP0nDYCImTdSD7MhniFvr8JtHH-
  20720 O9wlNwa-riCjuRbz3ZwNQGPSGZaeVEFLX4DY51Fm99rPvasqvZSfBnfu73Fkoat5yXjyy6lU4Uq4FRAx
  20740 dyWmtsnNtjifd5F_7UA02l4W1IqZAUn2IdcIbIRqsHvjXbFhBJHPPySQ9-q5ZEd4WwILds2uxGQ4t5Pu
  20760 IEI_2u88vndZsAqDTfs9zAxcKvXL8sYho_HV6dJ92VRYR1IttyyDSFNP4W62mSCNyY_hVzW0fENqtkpe
  20780 IHHYlexCE5XGbKd50uKWtcyvjCtw4Gbn9i4LOKop-5xQihzK5o7NfXJ6OpHnT28KY4Z5A2xrj6FCDq-a
  20800 GIlKTXYKEj9extCGFwVR74VoD4gGy_atO9IN_ZVh_Hi7dIJi-Y3QxfXIrX9QXUPqq-UwtJALWTy1nuVq
  20820 WNbhLzAWG02PscU-iLg7YDSYcpdLGmrrTkx7D3LhKWUtDCeKI_-9QwXnaRRVRT8CEsR3oP4uoU8IfvXC
  20840 afg8bgw6zD7t8ZFROSzwjCrVDCWCSChcbKkvYRLcVliutaNOQqi70_kdLc-bWvkLfnuXRIFcAorfoOrF
  20860 OAEBE67notEC7pu7uKUJ39ovz6n844JKR1HN4-09THKWe9T99eQIxMDJYPEUZwVJx3aCaSyWRiwupCuL
  20880 Ixg4NMx3p-XnlfmfG4-gRG4JW8ZCbCoRE9vvImEMoPLW77634yb27cQt0kXkBUJn1ScACYHQWeS6mYIR
  20900 D6pQJmUgBZL-va7GsollLOT6FND79rbDlMCm9sNX1SrAjIbZr_gFRgRwSk_Xi6bw9uvT2RY5PbVd-JHz
  20920 GIWPa1ipitp0gF60kBX10y-US-bC_vgHTWDwp3hFPwDA5177tjBARQmLRCj1pMMv5NJC9y4ApTbiYjJ6
  20940 rVj5R46VIidW-9lIpx4G4b_a9okATyVN5F7gYLaeZu2R1RV9KCAyS4u1WGYtIZ1GiGsF638x7KhBTHH7
  20960 pDIpwEz4GrPtS77CahfRH_qckM8QVGFMQpolzDu7U4aWpqiMwXfiVBicy1L-o4pHGC7unHWWdK7inAqC
  20980 ZZO38MuColSEivRxZd3OfRdk2-lFPeKCbdOV_iLoXAowG1xbz835JjythJEHxxaFF6iamvbLuibiYhSc
  21000 QO8ouSbgV1jRv_9UgoDjO6oTPm1rkVZCIMR337wryQhuu5mcEHyiBTZ4Ci52xrM4MH7FeGlUVGucxZ8n
  21020 lYCogzhSbbm2A93LBj8Ye2Bmde1gp2us6NyiJXyoEfnKIu34p-ZTYN7QV1lsGppyg69e-fWRCNfyrpXq
  21040 ToYM_pN-hUFUTYx00Jx5BnUKIRRSkZc-iIh8KbvsDv7OabTVxR2ZUMkvstxQHdh1c9lQUT6ER7smh1Zi
  21060 ZNsX9BgqFZ-I9AHYSXAgGty15UlFNYHvxz11wmnmqxRKo2wGBoOh9C4Hbd-wV_SzvUEWXaPe4TxTT2Fm
  21080 ZdNjZ7bz9iyNoJkuDAdscOhdB8huVOq3rzdNugpwr0Gu3bPYMmYozOQG0c1CtOjXA1oPr8O0yFLmWj-9
  21100 5iB6rFnaIMoT7QdY5CcC_NYxPr29-SU2CcROP_mIRgTp0yV3vf7Ge1Ob5VRckUG2vKdwRthHjLHprXT_
  21120 V8rLnwyBM2ydiZc6fUb8RTzBplbxBwFsrkz3181Q1orQr3UmRlxPDGsPm-LJCHfeOAq4Pvc8hAasFLx5
  21140 pGVPyqr43OwvX2hfaMe2WVfQpd8DhbV6NccZ-3xUydNMwV_8xXezayoJ6eog8C2Dhs5-c0p2fTIpLbnR
  21160 rtCw8c8vuOXjGfL5zGlSnVkKjG-7YQ2V8EsZxrSuhinjVszu6iOj8huLpaLSiLvlYF_TYUXSv7jTHMic
  21180 BGsxcz6sSLE2JvtMzSZSWSBHd7s5L9MdJ296wQPSjDULJm8R4IT09KhhdrTAyDXt1ybwRpDFpY0fEj2d
  21200 494n1eARXosGF-UjyW4g5ICS2c_fY5RtZe1UXSUy2YgIUjCZH5n9b2SINOSmtWnJX8nKUZDZF9ZrJu02
  21220 RMgU52W9k-w_g4hoflNRZ8rBxordL1walTmzB7OGLoKmLqk8sLaGrLBMDJbFDghWLf1i1egeGowLFmSF
  21240 1nEzI2TgQ0gvmrmsaQs-O9lQgta6gTuuNumoUcM8HKpKHfYSaIjZR3dd7M1LhMLKlDbA1i8Of8-EQ8LJ
  21260 am0q9hugTVUkNBe89gS3JYcn0Vn922UETSos2LJHUTuw8cVCCqrfEjjY7HnoLEplN2ZcfaZfal6rjWU2
  21280 qxonLBDVtp-0VQ1AEm4Eo8znslw1RY3epjh1M7R5MEUWeIHmUZzW-QN6Rh4IZmqNk8JEA-92FiHcfQSE
  21300 7F5ki9vXTmwNBtzq9ecQyngjBCFJyg0P6qGuolSuOmT3ofMoAgcxUwrATDD-22hZJbU9C7Op3SfCMUpk
  21320 zE7klLRxnAHXtICDJx8l4SuPOq-aGSXX5UWDDwSvUDD_xNugdJR_4kvWHsSUdfy2iLEi0BmAqy7AtXIU
  21340 3Ia9E2qcbThVnLsa2roElyc9Xxq9H_23HiWgFmje3BQyHcL6HLpZNcuhF5eplBmr5wG6_mVT_NWyY5mU
  21360 VeiLo67OPA2BgA5my2jHLmEFSL40mm0hufwrHooB-8aAApV5arij2sD16C_YLrOrG1TRtzTfcTyx8AJ8
  21380 ujs2V_iffr1Y16Rke8jBQ8F-8EVu24ASy1ZkpBSxPE7q3ZH91b_XWYXRnyrnm2OhVhU7S6ykLx3NKCoI
  21400 Z-RBy470-Ccf7ZZywD7Cimzl2hniQcXju4pzTNr9iWWgh6xjijlgKLJ5TwwPBxnS5SuuPof2GTLEy7oL
  21420 urQyeCS7B04RgN4NCUmCde3U7zRZ3Px6sEUJxB8nObir0kxTo3mMDunadPQQCeHr4p5wcywNUWDbWyF3
  21440 5PzAD2TIq4UFgQ5o0eAVW2G7135OjXmSTbeP12PTdFU46tsBoadW294hB2BU8ARPNwI1kqnhj9QoyeJA
  21460 q-m4DNXhmw7O95PXHT_58xbI1E7wCoAmWeEsSGegSdNP2yZDiu--FqTxMYLPVIEwSdHYKx31_QMFPWZo
  21480 67AZ5FtzUdLq4XFgp_l7uiZS69QYfwClpP-EoVuiV16FT8BRkia01ohvo3D19lDNgAn2pNGvu55lGWUs
  21500 m8zJfilaz-NnZSKldv_mGqSiusdCiRXbMSYs3eYxc8noj9u_-Hzd1FcarOWZynRKGTrslbh2uRPx1t88
  21520 pwBnygq0AdExYDnJagLRbLEq5c9gy8AESyaRBT8MRsdbfD3osQru4_2ltL4kmfRwzEV78T1D4rP_mrnG
  21540 FT_KUkim7zzGxR8pmrCcKyP5E0xPQl9M0Z6bTJrXqAJYdszvkaH7SPcpnHaeGSPP_H7OXvm9QUezX8hU
  21560 _Mj1sS4Kc1hAG3sBg7dNhWg25xXIkLlohoIU1tNAdpyRtOSsLr9NZmQv1Bkf5EaY8TX4c3HAhbfNeXNB
  21580 V_eawQNF8NgWCmkvupuMVXoeisVuxm73W3ZpT614KeiqgOFyCdO8ZwYW8Wexf763aHmuVOABhayGUTIe
  21600 KUPUELsa-s1ZK1HzejBY3ECCAgStNM0MmOSRuWPz5hSRupRSmT0VLfki71NaoG7scvCt-mOSwAVk5WJN
  21620 plGonDJ6t1ghtqA78pA11vp4jKn0_c9RBcCYcg6fBeRpU8ys04BJjpXlMsMMKjsxGW_x8W5NmdBLQq5T
  21640 16mfhE1n8HqsVXU1uPl8PvBS5whjon2K0lvo16LJ9o9jwbz8TiFsw8np1FoaB86p4-Xv6wKzG2r7n2HX
  21660 73vxfMQZsReuPPlmBxKenLf2MwUtWd3cCSRKlbccd4aHACKZKZOiT_AnKnSKcCM3yNe3TB5fqFfhu2qt
  21680 AKlV8Rhvkp3HxC4IzFv5ValaNTRpVibJgw5IpwGfER6nuxCxTwinPaXFh8zyJj7Wzzm0RoNXAzTHXFB3
  21700 ppO95I9s7OA2LtCMF3SYyUSliRlt016TCulWibzZG1KIJx0VQa2MIb2xgUyGAopYeJgE_eKncmr9Fqwc
  21720 sj2rYEleP5ZYouneQSoYVHN1Kk2gP6E1wlrIZ5n5lhDG_lmeCCz9O54eLX3Kfv5upO_BuBST6dwny-OK
  21740 mH3zan5ay94WccnHolo3HPFi8OrlnZ8y_vH7PU2pa3XZEyAo8-paRemmyPPYfGMetVgaeXuZlkW3G4Ut
  21760 isRweKuaJ9OmHl5ubyWO0yHWWZFOOFhhjIB6Oi3x8SXrRe1TkOPJ45-OmR0-8MaN8tMD3Oscu65lEM2R
  21780 gtS_K7zjtGNJORoyX7GF316qkT6HtEDwDEgM6mlycCMsfVwoYJxB_U6NR9SLgry2OoXeTszFI7TUJJ19
  21800 RM7Lzb9aIdl0R4y994NiEHe5utPIAncyZsAeW4Qy_nKh77vxqbWFfPC6K2Su4g9GXuDATKfeOpE61hr0
  21820 vej4qsihigUTBFPydsoTtWXq7thCgIQ9AVZ22pSQRPLbLyOg2nblAKTpsS9flYj3Gu8ZY-J034MBoK86
  21840 v2NCbKIl4pvznqzDZECKj5jzvPbDGzeVqJyb5f4iFeuZY1pMqcrgra4rBjooJqVDxp82LcHzHDviBdd3
  21860 2YEX83zSDJtWvFM9QMSFtNjFLrQGN66COlAP6nxE7A8OYHHzCIi192cD-eWkkc0wbTqdUxUVa-rQ7Mlh
  21880 JY7IUbu_TEQ61nUTZXKq636AogrPCPf1tUbPhoSJ3bXEl7z_lBWDjj3KM41IB-U4BTu_VOQer5n8aqD4
  21900 ZXO7XIbYJde9WfY9N8rZj1vn7Buho5_rP2qZSaxM-2INpsYB8e5lBILngHW_vp_fvngVrvVFHhKEolsz
  21920 VulTaYchFNLdpAeGbQyWdzTC0VBBUbSa2Wex7A4XF7dao-I2vKul_bQECp1ZazHbTxw4PK04JxskDMo3
  21940 DANzipCbxv_bpdlZLMyIw_Ny-qwR9bDUS35WbEG1oqfPtLBmGg9hSEwaqPCj6a7cZxLoRhu0kjgdzgej
  21960 tuHzL8aheLSfnPPQOQlvcf9EEnpOwvFQrl-WnQ-kYd-7MDMy-J1gdqpuVtmnYhOlIdYh9P52WvHyf8Dl
  21980 KmwfIl4RBEr5NXLuxB4rR1sLHRgRQGJu7YKcgHoY4fGBTNaucctG4YhW3Rj-RMfbGQrtqj_hBSAvSM0i
  22000 QiH1gYHItPj0MWv1oxApFeuejKb-BZC6t7SGY-OzSXoPTo-9JiJQVGd20d7cLLOSeObqIE_eSJSmqtW4
  22020 XBX6cHWvxJn6lJhcdf8--mw3KvehCEV0936VNcp4-F5qINSmd9xQIiNkLyC8KW2LmqRxTYy6sL8qgRKo
  22040 BGSSstBAWzU840JzOhSkSHJGxh5cmFpzNSCZ7uHtp371ggbngpCNuiFx5F4XMU97ZLIuVw6tjNQ8RJ1-
  22060 _uhhRngDgTaXl4OF6jeuss7ICWrX-BRJppFTOLxZWj1FsIBEs4_Nhcry0ddXLyYc8Th2g8xg9B7fi0NN
  22080 E5AuqTZ_LnhZCZS0k_S7fJ5VljfYtbeRDTRD18QS9SWyp1Vi8ln11moUD7epOiMihAg_sWy6BBYDlX7-
  22100 Gf8NJIRPh3i7pNCz6yrw8RqWeFAOLvrTsA7Se4Q82vm6zXKumamu-R3jA7VCMzOe8qF8XRX71PZt5n-x
  22120 DxvtL9bofMocaOQxKcjNEiNplReorfDae-FLfur9oqFzorFmWh3SW6WkoSeJxeTjjU9xfFhOOWPOzMky
  22140 XaButMtCFlVUBWQgXGjHiQZZCTBTJSn66sP4M6PcWkOBmRaOinOAMxyvfuZL0Oq69ndswAO5wWNJxdic
  22160 yFhc1d1qDkuIarV6AyXo0byGvLGcYGPB
