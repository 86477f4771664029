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
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 150}
  - {key: Left, ticks: 20}
  - {ticks: 80}
  - {key: Right, ticks: 50}
  - {ticks: 100}
  - {key: Left, ticks: 60}
  - {ticks: 90}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 30}
  - {ticks: 40}
  - {key: [Right, Up], ticks: 10}
  - {key: Left, ticks: 50}
  - {ticks: 50}
  - {key: Right, ticks: 40}
  - {ticks: 60}
  - {key: Left, ticks: 30}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 70}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down], ticks: 30}
  - {ticks: 70}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 70}
  - {key: Left, ticks: 30}
  - {ticks: 110}
  - {key: Right, ticks: 60}
  - {ticks: 120}
  - {key: Left, ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 20}
  - {ticks: 130}
  - {key: Right, ticks: 20}
  - {key: Up, ticks: 30}
  - {ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Down, ticks: 30}
  - {ticks: 80}
  - {key: Right, ticks: 40}
  - {ticks: 150}
  - {key: Left, ticks: 40}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {ticks: 70}
  - {key: Left, ticks: 30}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 150}
  - {key: Right, ticks: 30}
  - {ticks: 20}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 480}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 80}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 40}
  - {key: Left, ticks: 10}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 50}
  - {key: Right, ticks: 10}
  - {ticks: 180}
  - {key: Right, ticks: 10}
  - {ticks: 110}
  - {key: Down, ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 90}
  - {key: Down, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 100}
  - {key: [Left, Z], ticks: 20}
  - {key: Up, ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 10}
  - {ticks: 150}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 277}
  - expect: FrameName$ = "reef"
  - {ticks: 243}
  - {key: Right, ticks: 30}
  - {ticks: 80}
  - {key: Left, ticks: 40}
  - {ticks: 100}
  - {key: Left, ticks: 10}
  - {key: Right, ticks: 40}
  - {ticks: 30}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 30}
  - {ticks: 260}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 40}
  - {key: Right, ticks: 30}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 30}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 20}
  - {key: Left, ticks: 20}
  - {ticks: 280}
  - {key: Right, ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: Right, ticks: 30}
  - {ticks: 60}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 30}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 220}
  - {key: Right, ticks: 30}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 70}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 20}
  - {key: [Right, Down], ticks: 10}
  - {key: Left, ticks: 40}
  - {key: Up, ticks: 30}
  - {ticks: 50}
  - {key: Down, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 10}
  - {key: Left, ticks: 30}
  - {ticks: 100}
  - {key: Left, ticks: 30}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 40}
  - {key: Left, ticks: 20}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 20}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: Right, ticks: 20}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: Right, ticks: 20}
  - {key: Down, ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 10}
  - {key: Up, ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 20}
  - {ticks: 40}
  - {key: Right, ticks: 30}
  - {ticks: 180}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 40}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 60}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 50}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 30}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 510}
  - {key: Right, ticks: 10}
  - {ticks: 120}
  - {key: Down, ticks: 20}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 40}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 20}
  - {key: Up, ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 50}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 40}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Z], ticks: 20}
  - {ticks: 20}
  - {key: [Right, Z], ticks: 20}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 100}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 330}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 20}
  - {key: Down, ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 110}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 20}
  - {key: Down, ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Down, Z], ticks: 20}
  - {key: Down, ticks: 20}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 20}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 280}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 100}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 80}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 90}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 100}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 150}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 272}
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
  - {key: Right, ticks: 60}
  - {ticks: 100}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 100}
  - {key: Left, ticks: 20}
  - {ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 20}
  - {ticks: 10}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 40}
  - {key: [Right, Up], ticks: 20}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 20}
  - {ticks: 80}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 50}
  - {key: Right, ticks: 30}
  - {key: Up, ticks: 40}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 20}
  - {key: [Left, Z], ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: Right, ticks: 10}
  - {key: [Right, Down], ticks: 40}
  - {ticks: 80}
  - {key: Left, ticks: 10}
  - {ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Left, Down], ticks: 20}
  - {ticks: 100}
  - {key: Up, ticks: 10}
  - {ticks: 50}
  - {key: Left, ticks: 10}
  - {ticks: 160}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up], ticks: 10}
  - {key: Right, ticks: 20}
  - {ticks: 100}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down, Z], ticks: 30}
  - {ticks: 110}
  - {key: [Left, Up], ticks: 10}
  - {key: Up, ticks: 30}
  - {ticks: 10}
  - {key: Right, ticks: 30}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 270}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 150}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 90}
  - {key: Left, ticks: 10}
  - {ticks: 170}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 20}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: Right, ticks: 10}
  - {ticks: 30}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 130}
  - {key: [Left, Up], ticks: 10}
  - {ticks: 130}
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
  - {key: [Left, Z], ticks: 10}
  - {ticks: 100}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 80}
  - {key: Up, ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {ticks: 170}
  - {key: [Right, Up], ticks: 10}
  - {ticks: 30}
  - {key: Right, ticks: 10}
  - {ticks: 70}
  - {key: Down, ticks: 10}
  - {ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {ticks: 30}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 30}
  - {key: Left, ticks: 10}
  - {ticks: 70}
  - {key: Left, ticks: 10}
  - {ticks: 60}
  - {key: Right, ticks: 10}
  - {ticks: 40}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down], ticks: 20}
  - {ticks: 60}
  - {key: [Right, Down], ticks: 10}
  - {ticks: 40}
  - {key: Up, ticks: 10}
  - {ticks: 60}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 370}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Down, Z], ticks: 30}
  - {key: Down, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: Right, ticks: 10}
  - {ticks: 20}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Down], ticks: 10}
  - {ticks: 10}
  - {key: Left, ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 20}
  - {key: [Left, Down], ticks: 10}
  - {key: [Right, Up, Z], ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 20}
  - {key: [Down, Z], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: Left, ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: Down, ticks: 20}
  - {key: Right, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 10}
  - {key: Right, ticks: 10}
  - {key: Up, ticks: 20}
  - {key: Left, ticks: 10}
  - {ticks: 140}
  - {key: Down, ticks: 10}
  - {ticks: 20}
  - {key: [Left, Down, Z], ticks: 20}
  - {key: [Left, Z], ticks: 10}
  - {key: [Right, Down], ticks: 10}
  - {key: Left, ticks: 10}
  - {ticks: 10}
  - {key: [Left, Up, Z], ticks: 10}
  - {ticks: 10}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Down, ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Left, Z], ticks: 10}
  - {key: Up, ticks: 10}
  - {key: [Right, Z], ticks: 10}
  - {key: [Left, Down, Z], ticks: 10}
  - {key: [Down, Z], ticks: 10}
  - {key: Right, ticks: 20}
  - {key: [Right, Up], ticks: 10}
  - {key: [Right, Up, Z], ticks: 10}
  - {ticks: 90}
  - {key: [Left, Up], ticks: 20}
  - {ticks: 599}
  - expect: FrameName$ = "ending" and Best = 81980
hashes: |
  0 6uAZXOGJ45XYZbrKEZE301Gu3Xu7cBAevXLHASkBe09t6HTLA_UjHYo_yrHPi6I1fEXrmyoEjnpLq189
  20 IVdQrWqz9R323oW_u3NhCk1caqb4OvwmvQsxWGorglUd-hrmkRoBbVQDzG3Ru8fulMZcWSX2dfUMTu7T
  40 MNLRSGoUMBq8fPhggThr4C0R9Hq7pfM7fUwM7UV3kFTJuarURIEZeFHUBiRijHQ2kaiRHCKKdh0SQIk2
  60 pu4KTpduy6fO9JRYhwG8QKL_Xtez7QSzQozYCPRDBNmP4mxz5L24mds_TfnZZamYzt1TQV5d7sYF7eeB
  80 L3_xtpjpeaLDgiFHMGvjjN5uhU-leoXIgNHPOrs-zxXt2bOFEsUJTisA67Z4smMnOhOecvverxdP2sgL
  100 yB4oXgmJ0Qp01VEUDsqtkSIAj96LC92p6bUPMoXnKgTRT0JHGPygluOJx0fj5rj77q09xocOcFczQY2_
  120 TaBj3A0WfWr_mmGUoDbCUIJtbSSBnwNkqu-_bC6UB_S3yxVh-Kqv2c9ymSyuwL5gQOkCNC8ODnt1kkqa
  140 KE6HrOKGXUa6hwfAk14aGoViJEXSsgRayDb_cEOaIvOgboRTClA9ft64-klJ8lmwjzpOMggHB--b3o-Z
  160 lvwA7O_KczbmWuABwgL61gkM6_KMNsLbly2G6B7ySelhUutNz6dUjE4RWat2y2o7TKKmnmoAC3u5iYtp
  180 dDplwWY92wA26bvTwBYY9iLXAdwAj-0eC6dotRGgvWjgZvtlPcYXG4xmKOcSoGGlGgBQ1a-slvNzvptg
  200 XgOCVfWDsBH-4qcF789YGskIDmknmUdKvzc_zuYE6XY1Iv4LmF_sWc0AT0FiO-X0FDZvg0Njv-7iVDXU
  220 evmLnnZYFzEnljZYudHxmJwfBY3TTsJOGkFZhPk4asrOf1Xsl2bZU8CinsGPYHc4Fnp-7XsKSfEwy_Dx
  240 hplycwE-IbY3sKDgAHq0riaFODuC9v053Afx1zZ0PMBoTeTdeV2Pt2DJvFjs_c5bxL7AzWh0cZ_EgdyP
  260 L8J0p-KORsErkkOHxSzLFQWlyNKVfWjkVhn8dcRIWcERqqhKNed-qMsxKQWmgvkKQ7MPjMGLodnYk-U3
  280 YsbIfNPFn76u9iUCupwe4r5wLTXgeN-hil8FLD_8Cl82VY-asehxpxYvHpX7ZZv47tuZchYuqMrxF5OD
  300 WWBtH_4ISwaNAFBEM63f27reiJdt0XZNpTddSaJ5f3Y4T4kdvWkZiuFL17149rjh3QSYX0wvxN7jEbol
  320 7rSXNJoW9QerGsBVOfoN7vrkBQyMx2G7vjzWzq268Wa43KH30uAEKxcEOoBFE4Mv-5ozr465pE7NIG7r
  340 1a0o9vlA-xGUO7k9thsFARghJ7AfYGD-KHHe5HD765EgHyRvWK0DHV4fJYXwT4Eku8dbBqp9SxJyZom4
  360 yzNUtcZFOlhVjH_yrQ9iqH-NOJ75ubvwRN5pP59CgQifV-zcyawBrOMOVpy4UxHVdSFySUZ_c4kGexYh
  380 2yfG2cwsuTz2UbsDqbwVdYsqFJ4LmphI8H36P_3LubwE7IM16ps5EKssudBpRzTlneFmGArajCUfmRTv
  400 bNqiIEL_bcORWxs132RP6ZzED95tIguWqKcMHkR4IzaZkZfwD3ECUXt-ILXITgKoOciei4plkWxjjhlg
  420 IQGqUfyt8924vLYZTeGUlXfkgyVIlZ5FXmYIFiGdiXaFZe0m-QI9TIKUScoc22kzP9v3glom_1qFl1eG
  440 1u49Zq2Cm-Z4U8XLFPEPBwLXUSx3otCHsoMVJBpr8C22MhwLyfob4vI97VYFFlj6e7sb3_J-Ki8BgzGB
  460 yk1ZgfaAXBMILWPIv5G6XC3OQcZ7WPaNkA-YRTDABgzWi-R_KRN-d7MkXgQHxEqWxM9mBG1wQ5Dgxr-t
  480 itiDHb5B4UUL1hYaH9nG0IMcxt3ZAJoOaQuPa75rPkJ3cY_K1TeGjCrSen2KcLojqTq7-TcyeuNEtorc
  500 UWbxvp4_nNiQ3X_rEZEaToTtejALjZs9xGAZmKGZ921i4iNela47_ZTKi7BramhBAzaxY_Z8-oNQ-Ab1
  520 eLv2AcmA4nq9SrGW79CZmD94TEOFrfb4PLi16DWX4bdmPOmMEAfZP61_2ml0TTDU8b25VMb_A8e2Xbhc
  540 jsJvSVzVdqihFz88bulDvDKwA9kqHdk8kTSWSpOT3DIC6B8H9C2qDsv5vDCfEAPws0x1RszUvxfpbNOw
  560 OFuVzniQB80ie_zLh7-buYSlh0kiBI-sazaUNVHXgoyQNY09SIOXWxd9QlH7NYjweDtyAM3AYoIIbqDu
  580 X0-oYrzlUSBnIgbyqME7Z41AcMCv6iYlx9Gq76Dq4gp50AquVmF5M9ENNJWmT3QKbIXGMqXztVh2jATa
  600 ojw-mpjFTnNJ9hq5xDUmxALBuH4hy0Sdzbq8PkBkS_UKzAh4swIeiod1qXnxFDr_jKqFxJ47QEbszJjp
  620 -Z0jeOhi_d3HJeNJ53916CRIB3u4wJtK5Yp6Iaf5OZu9PXg_U3F-Oo_7EUoQSdoIXZOtJvP4WahkgQk0
  640 AwsiPoRpuwd7PdBAxagTvZUBwHpO9lopBcv6VirMNihhlqYQJV-4eELzsfhD9Jii6Bw9QElWjipZdUV7
  660 Wz7Ff6qOa9bgnW9CcRIlROq5waK1Pdy6yWv0CjCS2RDPsnbbZGHfttFIzjeP3hzqixVamyPjaQImaSY9
  680 FSs49yP6nBB_zME8WCo38kzViaaYAkBe2iXQlq77qVlpT-lVdOhTPIKQsSd4Fb4S6nLP7n9tnJAmgbu-
  700 bs_UhyvYvLgJYXB-72-Wdu8hX7k7cZsTS9SLDS2mT2BCakGh7MvimHKO1oPjvPJ18sgn9o4Zc35P3ovp
  720 _F_6m0l6zdYTiCY0i5ocy0jmqc7FGOK2WuGoz7C5bpktYuOglrOnC7uQeX2eyK0pCV_9EpTuplHNF5ft
  740 u7TpA9nilMF-1pQ8FmPwfgh0FzKq1x3BOCQ4MD51CAsBo-yoe7OlWBbM1PRhhWJjW0Q9uRxUiYRYMik4
  760 qhccLMRMqPLbMr3FezS2qpwyCAJ1exq2fjwD3iATc64FZ45VbLqzPSzD6EY8Vv26Y1bNKKjX4cwIhEJ5
  780 K-168I4GbQMSBWw7pRtaQvu1-8mn6yGr3Jq8ifewyu4p8_LHvfmK-eV0hvJEQR8Nj69B5UZ82gQXpGF_
  800 gvUAo5RBV_JfvkTViYBaok1cg1geJDCac4nGai3SOd1hUHNkUND2txejNgmSV99VWQrZ8SFOZiJJtFwW
  820 EdFYcJWqRD2zaDSV_SE1ah7_QQXKCie5w5dGKDVGZCA1QNEL2JruqGrAybriRJ5Ne_zEUomQy_QQKv2O
  840 ELz0DRb5r7QxxdR8T0wH92-MefCKA_xyWkJyDUKMWebrt3y7dJGrGYQoDovl49OuwqEHcSrJFFU39eRI
  860 33EnWqNlGS6mcxdZzf7UG3OmLR1__yvdW1X_8SrEHsjpWO3iWuHn94ZeDGXRmBIuXoighCJ725DsNAWS
  880 -lgr5zFBUUVMrKoslikj2-rzZp3_f59spXbJeHSt21cvR3vD3R1qWjijEHJf5QhtXfI0L2fChyBlALc5
  900 DO1wdd1R6xiF4YJ0nMMVkrorN-yWvWpODIOSBptEHo4-bN64eDbgaj7wegPWeIv4ySfSecJuy-OiUjEj
  920 52noAdfBfS5NCmr31O8IhW-xG1W2xuYcyFPmhL5AWZET7r8av559cGc1QQD-Lu4NQP4sOtUmMaiCs-W5
  940 GEoHD7Raw8axW2JxWiT2VimR3bXsH0DpnWmDfmRcrnEN1_RwKdhHEKuDSo-HMMVuLb8fZ5EniQYEfVwX
  960 7laoHHKwm7KdwJrfv8pksn-zFneAwBmJXZnxVFEMI2WDiZ0IjJh2glwrWPhooQsxctkKRJO2xunk4o0b
  980 M9Q6TGFK_GS7jqj0vJHZsFDvppjkYYWWRrcW1wdMvpWrBQSwiK-p0Ucr7kEw7csCShgBlodw2h94cVsr
  1000 i9IEtuMf2aSSFt6GvdGRZ--Pz4I46qnKRcoNgdq6-I7e2-01SSYGVMsiKmO_g8TA0q8LqQNnLVBb-hDC
  1020 utAA6rP7NxPLm1M6oHjQyVsaLrXvX3OVudO7_VpMuPYQnjZScj8biTfvHDK15g6egPs5UwDMS94yehyd
  1040 AMINR8UvmBw22nBdTTO7WwCh77K1AP7B5tD9zL0TW24Z-XXt9CyV7gh-2XeTQeAAvjk4XnkE3nKYia-s
  1060 GVK2b9vfz_s-aj8nwNlE8RGK62PUPm3ohY9PL9h_7qdPQwiWHTzXu5EuntJb23QPcZRIgr7RRiHZ3vaS
  1080 ZhqPzcY-jN6PPf2ANu8nE7rWXx2QgR9zJRBD9HO2DKVElQ6IAW8_rvtqEnljziQVYKvmwtJwLcmGtAtW
  1100 H6KjZUyzoKAUqNF2saAqMA7qSG3fvhtPsFte1khQh1rHdhwv9epqT9lctCxJELWE28jIHiBwVnfL17Q1
  1120 OxjkOSpHb-C4FVbFjAgNzrFE-imyColJakNvHg1SYz2BRvi9RVIrl0sew0WGACdXvzcH_9gfKU-fLWcW
  1140 reL1fmBg8hb6qAEldBepi3x9vjSg0BQNOsglaBOWM6-xsiQ30MLqDkLNLP9EbSvr4UE36fuDp28ywUgu
  1160 I9MIlORNezkH4kCTlSAw2_rDXjCVdsEoXx2Ydap_7J46Ev6jKcpq56UtcaKxmik5C2NfovcHcEWhGjei
  1180 ZSgLWv-UxEOpn5hHglhuaubuB3YHfzxMMDUVcqJFOBz6qmCneALYs821aj2CVYE86i7Ta00w5uTw88He
  1200 pZJby-CWyPOon7YCyW2ej8DFNYng_uGrEWVQRStUGP-KtCXAh-WHEgcvGrTBSKleyulkaZfHfkcZ7sHy
  1220 ZT3P8YEy6OYTcezW6CxKjNjX4Qi2dP9AIEv5Nw7S2IkMGT7eGvk7cKLmDlHzhF6oMhpuygGz8dv5XVka
  1240 9N5ScZtfDHUfX8KdrBfnqKtFUTjZu3hBYpJpRvDvaUPAiwjd7ZBRw_YGWNHfybeMm6HTbodUSKlTqWDw
  1260 U-x5Jp2PJLWrWeAe5U7XcrJiADgFofgd4qc-U5LmwmWj25kZglevIN7vaORTvBrxwb4QSiAs0BucRq_s
  1280 ST0JrNT1m36BsR4HF-PnPZeK6HpTYgdllofc8jC9opieWVldp84VAgHhB8r63IuzP752a5ZSYUZ6msrw
  1300 eV_-p6EyUlzbKEUr6Ca6JZV04Y41KFwxSqntGqoPsRW7XqVUt7OVScVC6NATVv9QOmePLzkKktu7OLl_
  1320 1F9JOn6xqbAEE1KoQfIwNaOXLDfDG01Ck2c9B4UEuWbNF_riy4Tppb2fnDhsi4Pa1CS0aimi_DwsMq1x
  1340 LOWr0IE06PCUQisy8ZR-ETcq64FZtKF7n1Y7k92JL6d05LMsix2URuRjR9pgh4mc1cBSO4uF1Jhea9fO
  1360 FsCflkOz7BolK7uRUY-skdWUhAFD2aUZh8PsH7XDVBbMzFPnWQF1mvPotEBWjkF7oC3bK40loeSmOs2o
  1380 DI1iaAY2Zj6mThRj8nKQpIW6izKuQ4aeGTkhMqrKWHLOyqzZ81yTMU5KYrZX7t51teVl45DTWVUO_gPO
  1400 OIfkwx9PKgdqIhd-VaI2nLLi9DfttOug72J0TD2WA_5uwOl99sD7K7UoMk4V9MSg2VxlNtFNy6Qd2HRM
  1420 ri0BCZwsMKe-7I7Rx3ZMp5lf7264WjGnlila64WOjFjpwFw9wAeLsmIHuE7bl5K2yUUiva6CSXBRKzz5
  1440 em6PtNj_F6XAjdgaYVb7rL21X6cezqxOLNFKNWin1xrjXgDFwlB2WIqwOx5IzpyRmETXVQxEBboaS047
  1460 gHVgYZuT2RgzHPBHBUOvDMn-oL0n5A2J0QwKRZW96M5I_BlTvHNRmG9fbiOXJ2yzdfXF-2i_JTrNMtHD
  1480 iHkm_zXE610WkavKORHp7IWGXyHNcgjtKjyqEw7Zropj8-8DnGkEQrDo_lrpnSbkRqDCGmF413bhg0Be
  1500 i8bIrLw31JvFeEUFgBtoGVVHWnmEgPeEJ8K-sZdIApb0HfxNjdWvifwlpjxMObapklCHNXyPY1_9VMAl
  1520 5uQyYSAezhPcgrc0IQsVk0Kie-jUsguG-pZE_4ywZKGHJFoW81o3zulBwCboDjEPYKrb0RHRcEa2Rz6K
  1540 fh9sUtBTOGMSRj3fr1FlA_K8bTwEb_fUC8_CfK3BBuLR8D82ej-PD3eMQn4OjDeMA6y4BLSFbsuYlLsh
  1560 3OvWfuA8Ddb1shF4pENZc9YrhJu__H5bzzGPqacPM08Yr_nYKn00be59nqPunDsnnYk436lSn5CPvlPd
  1580 JBnzYJ4gnHnJfpwxAOsJ0sGHHFJmKwPuD95aN7icejV6_z0PMvioqYYPAfKJpQYKPFZ4PuplkrL3ctVZ
  1600 QXvjHTTAJcJcA36p6Q3I5sIY6YNYlqVN6kQJY39-6nU2HFgSU1QgC-_D9Id0gg3B4wClz5H-NdUdyF5W
  1620 rcWQoV27eS14STWz2jJvSGr9PFoqKbTo5n7TclmySOz3jcWOazXVv9nQSKxwi5-yomgYmpUrrMExCuQO
  1640 dc4U9ZUSIw0I8RmiNHIELkP7cjpnlkiRkQhtuK94KmQiYyTaO3AbseXyM2p87_cKaA2hoK16FI6CuB8w
  1660 UHu8DqI3yOsLzbG0hSA3wtrAUDRQ80HicIs0KTa-l75xF2B0XvlvORzj29brB-C26J5Pux2wW5ViqA5H
  1680 nFmArqf1oh5TQHjefgjIqbrLHIDPl25MJbuE130GMbj2z8pdNBnFUwjxMG5R5NTjABZ7ygGRFG9WwHwQ
  1700 fR5sPPzCTGrFbJU-LPX6CW_GR-7iCXDvz6538Vx9w8j0bNgg3ZvRAsbvzL9FISnOX5qRoxcYI2qx-8KP
  1720 MbAzef6DY-3r8RwB6bCEHpgiga6TfVavf9XzG2wp_KX0DJUWWTK4oP8887zmL6AhdguvNUDi_EAdzyeh
  1740 pFA_hzo3CyfGjdxE5kaTd46pQsqIRgLtipJUF4ugOgudfhJh6HUqGgwCdXdhwvSYhoSEyvMpyjfwoFzi
  1760 C44brWqeFJynpbBMriDBnCURMMu4tWBMsqi-g4Uyd1ayUuDKON7Vo5QzNM1eVelmjBJsozZ-Pe1WnD6y
  1780 mYlYJp8ZOYwkj1koZqWMDVSzIu161WWO2WH8vLQPdm6yeJM_L1-mnVR4zgEMgA1Uti51gwGBLJK1aspA
  1800 yu_okGYL1GK_h7hCit2nctUyhmX_PT3G42xpYt-U1XKknK2hT5Pt7XQ_dpC0jS3zMxOSLPIOWyQBFMDG
  1820 hHB7KKKHt4n-_GjDPjjFAr3FIvNo_MIIWO48Yc9ayuX3DuZiE4qaYjQvuGTfuiMDcJ8IaEQdTiCDPenh
  1840 vH-vNCjNGvrCBHBMxT9zwLFFqoUop3DddGTKa2-FjSx2BN-RaFuJ7rXQtTTzyvFniDQNeRfvWUBdF3ql
  1860 UuboxdjeElQ-o-ZnYWqaT10KtaoUOU9dme5yriy_zouSaAwLHLZay_wJ8NDAGa-xoiMU6ZzT_U7gQeSl
  1880 0hWoybyp_IWEGJC5seiv2VHnKkt58qqsZsG2bdSRqzKlq4266yvWpuiiFZxJcKjJTBmmOUFFtHnM4478
  1900 xkW7j30-635xpdHhE8miYINfgiIDQcz6NGLNpaKAVgaEoC-WBSYEgyPfLwUSHzWZFNYI3nZ-m9Z9T3Lm
  1920 W1WGFzI9qchToSjKxZe3YTaZsJlD9dn7C1wyOliVQQSUIe9_de6UbtiBtwc95ey674mK1JI7OYbZ3yqD
  1940 NTd-M5x60jrcYqXb4O8Eu0DQrRXeJ32DfBJF5LqG8TerndhN0XJnT8vyIgTeOkQNCoqc6xp7DqO0AOWw
  1960 LV8OHyXMmvUcLO_COPhfpRLhKm7Q34B49ETm0sFmESW-F-LcgeyKfhVDcsivjTJ8EF763_OV3s6v_kyZ
  1980 bi_n3TVtNDsWG6oi14e3QupJLnIpfoRazFmvYB7YYevDKxs-sGeGujkAgMfNFxydhH6HcHr67EWgCfwh
  2000 jMlCs154rVZcjl2mACunbmimbwIVpbV-4TZKVwSVJ4ugwQEA8kQDDEithilY0oP73Q8drMGeASWkABm4
  2020 gJiMWo_7wYL02lsD_pPVlU0G_X_XuIO05BGIwN2qLgnDNSt1aXMtnZvhPcYC9z_wpbvYb_q6_2KOQkPa
  2040 lV8TxAMalH4RO7RFzlRNYXI3UORRVxQNFLO4EVK8YAZzYNOyG-xWoAnjffeNnNkNNbbsZEv2UeFWrDiK
  2060 TJRoFhvBs3FkLaha4t8gl20fjzELIvdCIenhNY2K9fdy_blAyeabg-VBlAcQR9gW0-dMiL5R-yp4x2Xk
  2080 BIIDQkkgO4MJ4A9IZC2tnfBqLNJZiaFbyGAiN1w-8bD0hWX8f31q7LhXvZvPV90EUmoI0RDS5c5pAQqB
  2100 SQRjHhzA1pQNaWkA-A1Pp_7jyO_SddcKnZqlBxvNfbVBLdwPsXLzoPzsoeS6UfFqNsmX8B9PYUaJg-9p
  2120 5bE3iFQpRrLh5fO2IB1Ucz2b4e68AEPYZeTcJ92N7ZHO8yp-FUsKI5PzG-MDeUa36tg5rHmFQynhY7ax
  2140 Q3YO7g-66UYFg76Nxr50_Ltw-KAWu3pMOdPXqWr00ZMVnySJZ0pxg-x-Q8x4mIIbD7xIwF4JM5Pm_Yfa
  2160 Y33t1sFCIOhXrvVoX31-2NLxmvXKvZ2d-vFiqHBni6mpOsap_6Zrt6SRznY2aXIUB88ZcBlh6jIXog9G
  2180 cN0S5Dz2SPfaeXY5JurU2x3tuGZw5DAAbTGkD5ICWFz1hJN8vZKV31dGStSyG8B6Fx3EC4zJkuBB8cQy
  2200 27ihNvZWIau9FwR9BLFzV66GYbVStCStiIPEkwj3---c0zpwMxR4zVKR9Sr1uV84PvSStVBY4_QebWQ5
  2220 BZcyALo7Ex0RTrInL5uCnhs-6UnLR8eK1scwVONSmC0TZ5Sz2XTtSNOg2JsKSuDQrPfyuvWTWEYyCN1s
  2240 Izzw6ZNPYgCNvU_0VsmX82Efr0Ey6_0iy53A5E2iEvsmJUbyYlIgrXXCle0JipEZjtrUkDVYTUtdEy7l
  2260 3ZgmETJXLT6X7EvnVsesxTg8WlRD2sGjUV0btTGJlmJKW0FckpjI6hKESiiCmcJWd2-1O6RDTvZVak81
  2280 ORlcv1ToJ0m7WjszQltkxlgmNMnFQdAAnew2eGf02TqgQakpkyiJm4P_Fkw65pBOdnwHQmDtNXmz0b6b
  2300 2JocG1w-qLJFZW69bWjK0wuj9586pKL2fkIFHFhkAJbI5rshDbc6CpLzMPqH0S3mNzDtyvDLyNqYscMt
  2320 QaG8A73wPivnZTpkHlbnHcLGFuBJ_L8-wyv1Yzs7zrNMqT5adN09VD592g0HYZZFOHLpjzGgmdyTwM6H
  2340 y0MAGSNof0r9F7WJkoX5VldZpCPWwtOYDko1wUHMPz6kPSkmlfCM3MvjuHv6OyxGoW2iiV6EQYW5KFbh
  2360 Z3NnIcHNN1RHd-MxokOMAUS7hLcf9oqn-cOoX9_t26jIhny7sR-1H3vgtIIHVbo5EiV1ZUVIvizxI1pC
  2380 oGK5n3IsWweqI546LjRTPc9SrAPbIOaAoH2T7SPHTuRnhSIXRhUHPrOa-UfYO85lK3fyNLQdVrt04PTJ
  2400 CCNnmUCCAW5iA3UzIIxP0Q4rDOgsIkzHYXekmWJedHD_x8u2zIJgE83evA8eko38grzImDZ4xO12t-11
  2420 -YD-VmpkSo6bSHVRwUYeAewUDhcrO_GoKiADTfyhEkzmGgDlllebXv4hWSLln5nv9N8qjpfnc6qUO6W6
  2440 2187TjgHH2OQxSIewpxrbyiobyYmwg44pNdtXjHcVI-ICHTy_orkiX9OrigJ0I62LkGBNSXeS8lmtuLh
  2460 TDsikSuOlXN3X2QGJHohPzRPV3Jb_fDDk0bazq7kxQZRku_XRPTHDFsv1bIlywJ49-oujmUErqzgtvfL
  2480 Vlvk2TuKMbvuTqJQWA5JYIz7nH-ubZfexGeudSAw5TnzFbx4jNalfNo1OUAis2XkUzVeR8Og3Gydp7oz
  2500 4HC4qJzUGq_KFerFAdeHwqYryPC_RsBfCm0JAv7Il8mK7Jp_baItMQHbP1Jg1p0AHqqOrSMA9X5ipTqe
  2520 oaKJoD--0ODVy8vXA9IpW_hMcLzBt7zHOWkGzQvT76nKXsu_7beWOkaPi25iobxkPy5MV4tW7rG6hnmj
  2540 GsatDMY02yBbsfM_g85sUCqQz3XPUl6zjnAi3DR9VwgBMPpuQ2xgwrQHGxvIdssQp0CMIWuvLb6YfYu4
  2560 J4tevN1NKGgdxW6cJ0TQgQ0TyZXrFt4DsBW5UeNozr1kOLvjLOB86Euoj74jJ-mMV2KEPhyvKz6opbgx
  2580 u-TlcvszC8jTy05qdunak5Hk3oZR5CjfGuJwCqatTzHZ_2NQCsCt-vg6M7WptecbMvYLk8DlnGnoInEf
  2600 vZYi2GwFUpQZL_XObxUhwkQtkcaUcxEojeeLoCu3-0d10jIJF3UjcV7e8S4W7rm1yFUFUXyy6iSobQ0b
  2620 KBkucoHfkoH15c97OGPnD9vaW0MsAVTeXt1mpqQvlOtsGRvX9Hu_dt0W3NBlhP4TVEgbsbQv2mQCDueW
  2640 csxvipjZ9qGUrlvTAUMfUPdHQE17L9DMgHEf75XnfmxgFlFrodeEFOyRNNdgaUlV5FCP5CKEGf0wakNz
  2660 G6c2pDegMsW5w0IiFnbKZIDnvFwQ8dzPa-ZDwRlI6NW6hzvT4bXruMjS3-hbHhTu0NmUli4fzUBg8bIj
  2680 nEKnOwpfPaTfrh6e20Eaq06RlA9L9jJ0RD7Mkt2xCTYm-9ed4wnRMq_lxrBKHNlf8KZFzjIYP4z0KpUv
  2700 nmcXFO8tY2R_8NRNyH8I7395kuT2NHowRH3qsKU2WAfkEkGyctZJd7CYxjkhgOzaVkmdu91IIyI96UQY
  2720 wNrbcttFDPD9lJ7XPcg2wRmWyMD7i0JijCDfgCdqghUru9z9rTmYqKKh9WQh5mbeTxl3A7DRa6X5PvFo
  2740 FmU31TL-ZoG5VQxJteA3tJ62HQPUATBw43Rc4Vrb2_Es5RNSycvl23l2RpexW_nEN3nqzCx4Rh8l-KUS
  2760 qs-pGIhjthg9LZ0ErjpCTc9tA4QTxUW4BdIppzLW3TbPyEyr3fNTujIMSZw4IyQbnTGnFRx8Ahngh3NL
  2780 bbFgMVeNU-kpUmbavql2gVFQu-anddkwP9cnwzw7OFvLkZaM-0ZY9Ssy_ieHL3Yq6OlGG05TrhzdWDpT
  2800 an9UbE-33zjCE51MjNksSqU5GzodYKDwLCu0MSYv80Q8J2dFV2XtOjISmXs_rOdDSkX3z7szf7EB7yP5
  2820 YarsjVMdyfSgp1pAKnt_fA1rvfzVuTj4JgBzxfxUSHXuwLeqPVrB45h48AOnN2I5br5bpMS20bVS68iE
  2840 knwe8XzjWmfWHTCl_miBafz1gp5oDlCY_71Yx99wPrImrO6-GQ0b6uMZcQAkUTh-EZrFZXa-6vn6dZaP
  2860 q04L7iTNUoYV1g-iRRTd5X4NjQYT1DISjSZOeAg3nAZfu5m19CVbs8L3RHjmO6OZfY1_EiJS5iLmCtYw
  2880 tUPrKkiUKH5fTlhm_RhTiERYJ8bubsjYDH9QKcMtyCSSwebCTBDchakFXJ0A6JiCnAGxKQyXiQ8bjUub
  2900 duTWU-yV90FBbwErLHqEIJPDgoeIW3Kq0P-V20Ymfc6833_5ITUT7o573kTM_XAFxe6PpLeONVBfIQ4G
  2920 rhyS-2t15j7M1DFQX65oa9xvbncwrmp0xvODUGr29MuusNwk2Y7fMahFjG7gKwMkBUE5jMyrqnvthRO4
  2940 9y7NB58TdBKUyteCMzWuX_GDNiSTEZkn5R2VayFeztjxBEptnIEtQNjX6viXw6hXCLnvMzdndfjmZS90
  2960 9XPuvLrsUH13sntT6UhZRn1Zs6l9-PGM0a8tAiW6C1RpaPcRCfQyqoCuz7a0MMgtTACOUVd7aoSO0wS9
  2980 fs7c_xYvwh_OyJPiJSD9U0ZHSLjpZ8kdObjZ-3JySuyUgFY-cLIJ2mjqc5B61afO6I7CX41BQUO7KXaG
  3000 bS0KR6BVWxA1ZckF6fJ28PfSLXDHj2AH6zR8z7nv2Il8xsqEoImvls_fMAmR7B4yP3a-2xLwkrm83dZu
  3020 3x_a_xogP-v__FyOyFGIGDdITtxzVXsyu2GeuLD4qy2d_AcxxI8B8Msi8qp5YOJrkny3gDqrMD_eOQOW
  3040 SrMW6US0X_akaHvb46IzP5dPlig1Yub0C_76TN8QYmr2pn8DyC_XKxKBg5KSAMgAz3CWvkgGWf4NiFiV
  3060 wJotU9k_ZuwC557B09bsjFik_25xYda8h1t9eKcEHw2bGS0pAgF2anA8P8lzJaPzrFhCPAzML4JW-IfE
  3080 OkTwyYuhdsuzaucvbI07S1rRFRjsnCS2LfkWeTjjCs0wpeNp_1UWrAfTVhrZjNxfM2va3vYZr6fPm3XX
  3100 f0sTIL6_V5t8K9w3_6FRxSBGNptapIXDv2YAhxLTVWV4L0J1S-gHNhKHZalG_fx6JJZxqTPHlkIDRHu8
  3120 umf-SxqZlho9e7P-60PBX5SD8oZLwA_GJqwXHVKRUFhnpzXFbdJuO0e6jzcrHXqwOLCp5jANKwZ_yzve
  3140 cJDoabvIHaZcvu1ZXE_memL62LV1eY5zVCa0W7psLjeiyVnd4vfcABW4lr9H-qDNWfJNTgokrCY4b9WB
  3160 BK6-G8li2GwZTPuKiYcH_4sEoftYW3qPJ1zTXTHUtTfeXyNO58r23gQtod66Q1m0oIU-IRUauGPQK_W5
  3180 PCOoaPFo6G1fjwAt-H9smnA6qRcESCVKUJx4M6IQfC88GqL8zPk1oH0xlH9nn0hqNjgRl8ExMQgMFDus
  3200 O1T15vmkgp54iY56SSIptuEF-4r6ZphJL40ecXZ4rwudchjfbDKG-V8xnX1e5U5qBfNUV5pYmk12sU_-
  3220 xMlVnLb21NYp_gTiAufHrk9lcge3Q7bHoTko0zjUY8E2_pBKQRGSdFiwKJcHfmTRtwYO6aZIw4uR-9-u
  3240 bIL4xBk73R_RuBBzCZa6Vl10M1dCH2WCt898YYDWgu5zhfXCY7oxbHQMyrK5zd5BclHvgK6AJoiVfXNU
  3260 Wdi-V1WZoVeO6UbBzLojmkyfLZ_bi2_NfL2tJ7jeY5YQhH8CiP0mlhYn5uCmxSPVdTq9788VBa6MyFtn
  3280 lz-RKHItf2_mndB59j3ZiaskfcitobUqiSrjKBs1B4wAxZwtKpOxWWhxR0SkMY-i_Vg0ZJ-ptTCO-8bf
  3300 j5Lx5ujZwdB0I_PtyaY0IXOKj9QYsjd02GmsgpdF0Ywfk7KkOroBYaE0DCuUieLnpahw14_k20CUQ91p
  3320 NI_9GtPb6SzOYWSCGUt76VF61WS93TdRZEks7ArG8BUSxQn6ETZ6TaNIDlh7QY7juE1Tc0QbmUrRphRr
  3340 v7zpKkXk7puYW6SAasXcwCh1dVSYqrJajf4y4owBJLoYEVxOdKAQnpt48nG6UoqkjybjpyiYLup9Iv83
  3360 e-BMEpJyerOOn976JKCWuiSlBBTnts2SZ8puLb9Z7HSyUvReNMz4zvcglHmKgDy6Pb7vDMx9SfJeDSrM
  3380 3VyCeuMANz-kAXrZdOJt6fwIkaktxkjGSshAk1ihGkyxm-rrI584GQNfDDUvrCZxH-SML6XaHs4wOP1o
  3400 ev7inWgjvSYu2oqKzrGtU91RMb3U0ip7YnTU092oyT9Pz-0CtEjzBXxqpUMME5g4n86YTEcotNHk0CCA
  3420 hiXOyOvgy9LuSNR1CUWgGt-1k1lV9qGMioAJGWe-l2r9db72QM0Ohoi4lgX9DK_eiI0oVArWUDRCaS2C
  3440 -PtLwTSL204w-ZRPNXSdVtnSTsPpoTFq8ypkEpRRhPJXzXmk-xYVB2uSL-CQ33M18Fi0ZNihK-wOC9lI
  3460 Ob6OIVXaxtx4gXRvBqLN169-Lb3qZw33NJvBR2hz9jzm0au7zR7uEkeLIboi9lRt8YFlYVCie_MqY6zC
  3480 duZIB4P5eET-aCRo5hZrVYr9EPJj7ZrEpbSWPgs8h_qeZsuORVPgvKCtCBI4ks-A3cqN5TLPczy1ZpR3
  3500 ik_jbo62lpnTJUUbK8K5NG-lJgsiVf8Hvw0ZfUQs20PGE05CDel6fEUdBruJGqkNx7cQevrJFbCft6R5
  3520 rNd-a3HV3c2kPzNqqu_s8FkWeVWP1vccMiUzbvoEHgkrKrPkMj-n-IQ2RDChOWFM6jSnj0m78yq0wRO4
  3540 14naeOTtod09bIRubcbT6U4KHxsfmvVrcpTtd0YqZQ4UkNy_oRCWeajr8UphVDLkBJ492dfZ3J0Czu3Q
  3560 YbTmHfWwT5Ju4YgjUcRtQ87vEoFvUq15-8Pcb6lDfvmSzq4t-FcD4K7NbOZjzgXXXjwnLDzS9UUAsczu
  3580 A8fpydHF_gNLWOA9HxTM1oQt1PkiNf_RnG7QG9CBulX8iTa5JD7XDLWHpfH0qZI1Lvzeczk6M10lhM_j
  3600 K3CJp1Xag35GkC355j1fIbhUIjdIqoirdEX1NscKOkWmOSbr-qeeVVHgbWvvrNBImq0kA3XhPIsBMRAj
  3620 eVz-RB5YZfk4UhnE2PawbYBiNjoWN3VHqHieHrGaV2IdL-r7hz0nxjs5AKC-Jl80EOf6T45Rzq1XQwLr
  3640 CozUobxnkWV5rU19BEJMl0rVGLe6ZdNs08Ey1qRnsCVZmLDPeNa3-76douhiRCCJaOAF7oEXPJH2pY5u
  3660 GaQVte_LVWry_6bmz9JYDc2jFdMPLhHzd08nKzkhMBLoe3msKOk2Kd5YE4nC3KHYZtP12B-hsihznkyr
  3680 T37YPfhGwhswEa3wS7l_TrNkiYlft2ayjinocGcogrL6RegnUmKdD_0EwocbUhsNpEbc-Qd_P98Y5PRk
  3700 DnY20I9cUDsrKo8c9Q6s6lWIx8gsbtY-DTdA2mjGY04bw8l22CKawqrAn_41O9TVi2IcPpH3RYtEwrJD
  3720 loYbwhHIZgKkupqQDV-dvjh8pXvsGtnQdYZ4URvWfGBUqiEwM1ykLz2MCtv88lU-EgnFiKcOO9nvcaR_
  3740 Ic_xZ3LfVnadUL9KRAs1NtKuULqivBGdyp_A_azoOjSw2hVYYcxxaG_xv48-ZpN0Z6OcYekPBh4V9LPl
  3760 nQSCQmSjr4R4GAAhvbI9ADwgQeWumUAVmhu1-ktHF9ugThxEmWDDilL1gnnqjJ6cXvkkXPvBfs94zB4_
  3780 Lvnqe9qndZhilb9SVzXiIXey3uDUq1bGZjvJYt8Kk_jOXkjQ9npC7xxg-xTbYxaQwV_c7e6Zf0eLsDKi
  3800 ZsxXGCjxNrbP01XH4De0B5266qZouIJkNw-lIRyESpQvzI955HJeol5ne3em3jjWtVbIZYJrjochAZtt
  3820 72VUBm3C9UqUQbBs0vBGQWVjWa083jGYuUxG6qiyn3nRGAZX20dIwC17CYXzPsTTlUUCT6JwppHrDd2_
  3840 Q9cpDl2d8DE34Nx3aiI-PJcCtwHLqEdO-_frkvPbICqB8XWfjxMVecmFLoQYZKE5N0oeFw9F9ZxWnAvH
  3860 4rL9vDO2q3leqcz5eQx3tXvM_5je3zHTK6DUMN4dej-fNjBVOGZoKfxRBpWDXRz48op-BWVFUlw6z84M
  3880 nYtjzCfShfl5mXyhPdWrj-I0BkWNWZIYDUktbXgFajnlrRHkfTq5Ju1xaCrKt76UcG7L9-AkFCKuzcky
  3900 tI7joz79mBOXq6pbfWo6-DvegMXsg3kQmrmXfdlqNInIzMPXsA6s4-75m4ilpo5PtbmhmyYpsUUlKWgj
  3920 92s6x9nTS-THWzZOCTCkeuYCmWywZB8T2A1sFSqwhiwUTF5awtkEQKn_rtdFRLI4zp5cezBJjMMsUFk9
  3940 qb6GCODVH4tHD7B0av-reuO8U-0lNDv5g8fC_1B1yUNDKAYDP7v5MrxecZSJSQ_93cfTz_AThvFa7OPq
  3960 BZNDF0vYXwZlsmeyG1YiGgTvXqHseEpWpSRnalA_XipUWsLiw89iTCLsqIEY0sy8qQygaoA4AyfWTalZ
  3980 7uG6a9fBfSTLxGs_e3oBNEAmKXhZcka19Oo9I3X_fDPVGDy7VFDICRkIIOaRvN316bys3Tc-1JNgxCqW
  4000 JX3I2MCUQo_zsRhKD1OKmVbqMSZ-bVWb_Fm1ghdf4jzifyRsB1_RGFCKKo1OeqK2QpQk_QigomnPk6Bu
  4020 GwkfMmFcpoFSTe-FnbJt8NO5EaxanHZtyVxuQri_lMAeUcQ_Fol-oelMUg82jPLGjdNVvpUmsaSGiElF
  4040 AE2jlDhyXQ7rxF8s2api0_4tzpbQMXRK-qtOMVS4f60DIRyWt4EgcAgy33SEONx8kz1Arw1mzf52c_2l
  4060 DIOSXLAap7PbPkKksy9pM34qoNHjnR8UgI4MB9OffLCFpZwm6_ctl227MrAOHDX1W7MJKyuFqNZ48lxo
  4080 WdnI5f79QPiYyth2cG0jevMvU6b-HFhN7XyVntwTiBt6e9sadLtOogjOXJls9DIpj-Lw_Jwe_BzFmcbp
  4100 1AvbEvQjIxActL81n_TxQqYsliXYno7j1-Zz89OvqPPwOFxGLvbyVTbtAeVSXxCeNtMgG4grt-NL5aQH
  4120 sqm_8MK4zL6CJOwZpurwyRxevgDB9YNbd5EgQUPqosWIjbY4lokcblyoDKdDJSev8IISNGtyupN0Iu80
  4140 SJfNH9QCNeSGmxE31LIiONHajYDKwWvSxPBrBq-hmzKqYkuql9YJZMUnvrX_rq7XHRPgW7OxLkLQCyCk
  4160 _I3pMuE7JxIvWUnKsfiNI2NPmrvs7cmgYFIwXFluYjaMRdZ4LAQh-8ncvzd9wbrIfZS6Mhzv9C8CU_4K
  4180 B8rvUEmqWyrkc9clVFSVV_I84y5KvuMl1jBYbZ7yqVyjviS46YmPTQ-Bi6NzCipdU6T3NKjEI_gRHx3v
  4200 Lm3JmIlZPSJiDhkE6lrptSm73TvxqqAsARtkoAi371ENfQje3VbiyLZgVCAGlWrI3ptP_XyC_taaqWaC
  4220 YdJxiV6MQrd17gDukZp_guFGvdjOIpWufl2EV0PzT8VUCPMcr4NrhC9X4vxLP3wTeLmLv3AJ9FqoA_PU
  4240 wuovjThFtcfBWuaTOeFvktmNhNQ4-3L6m6GPuRcxsrqJmekkSi4whgWVqOyEFR8iSzqFiRUDoF4OXOOJ
  4260 -3RBJrfS_8UhJWmKsdxNSB2TPlZEXd0zciRSEd--kpNsTkwX6N8qP7rpdni88S0kL92GmPvtDgmpwVLg
  4280 kx_E8CEgqX5bPZvzBkJYtXm1g9m-NG-ExR7HDHQo-yA8i_Hw6yrPTJU2RuAIL0KnQ77fVCOtaX-3BAF2
  4300 67WH048kWIRwNakqQOfXnzxtdLgtBEJO_IXwnL_DwbZKIp-OsDEwTA5ylq7CYbhoXz3juhSvQguN7dfK
  4320 LLJc3Fk1kUNcrMQZElB3FtBNHbi58hU5Ef97z-TiJCA5aFT1t1qvRALPvBFLni8TzoVy4J4dO0zZ6O1S
  4340 1oX5aJC7D_t06Wz3gQyJO3sITLiiEu7zzIOtp4Vy3WKwBy0IrKnBxePB0nVS9wpGlhNugkeoI54SPq9v
  4360 ewPBvjqMjPYCSHbVUMvD9LFln6ZDEz3St1PDh-_vcao2TYo-oOhhHrN929gHrPIOICGfzfUy9Ie0APjj
  4380 z2KDVz5jERbLIVN1ciop4y9ZA8f0CdLpbB3QFct-f9m4IDiONjVg9ip3ST4FCbGSVv24diiMI0zQ21av
  4400 a_rP8TwhdkDRpVVvCSFsALxARm2pQsc4wNBEJFWm68fqULPB8UdAr87Wuvwym3IQn1VXKJ96_3-avVnW
  4420 p109RkShc_WzcZF2Wy6hxTtZ8z0TF2gYmR0r4gWq3WIR3E2I8iGBibNFX5IT5mxcrcARhBcDdVko7QEp
  4440 VFeWU2Xa7w14VO_tDIuAx01HKNdbr6KbxYfec95ZaHMZLt0CEnb-RgiJqFaZT0UaOfC-RiTFNXmEjeLC
  4460 IbP-dQslNc7hAURJtwQT2yDQaZTI5F99lNEt2wG2UkdhcQM5WqUeURAQ3ZG38p0SUpwetvZE_SaPBE-8
  4480 _89WvPx3pNMESdzLYi1tcEYg1dl2FPnXO1dP3CFLZrJxurqtBvNVkAYqD20BjnHhsjZpBopBzVXt8vep
  4500 fojmPidlOvbjPTUsOUEFGxWZvwYfaufWuTZyjmkM3UHrMWFhxIVZxLBM0z4FnQIrOb9W93lj1MyOELil
  4520 Eoy2sU65jCSnAS7qd3atyCmWrvY1lAJxGlygWt6eyASmUJYTtDL6028wgNdTMLQ7CgYlol3Dd1NTri_6
  4540 25vYpSN0tlOyltbYxJqru7AFtUiD-5xulCjDhiWh02y7wRHqP2z_7YAULNmffwPZabiAwbxo5bWAeeq0
  4560 qGrI-mpE3tFp0c0wwSgnJuTwGUTjZhLB3tripDuGg1sy12uBTsy6X1VKc_MV0yrErz86vHCXFY61Ivcn
  4580 mkqRoJDUqaXnZbKcuQqvP_CDuU7_YomC_tf1tNsN252nxKAkMDvzBqRSodt7CgEhahTn1zi7n3Ajeyeh
  4600 -Pkpb-itDPQVG5_ZiqvCMYlwIfln38WAh6FSkCf9wyIy_wFkGwj166D_3IPiWJNSwq-r9afeD0lNBVef
  4620 yL0HR8O6YIOcPhvNdsBrKCWYNEUcX3BEuiRSDfiuhan49DTVyE-JCtkaqC2RVgtyFomYE4l69o4uKgxO
  4640 zeZnEQ7lp1CMJgmnqjTAJaBoAbyUfMOY9NA4KA-W8aApRM_fC3tr34hUSdYbSekH9whS3qXllVOX7-ra
  4660 eN5pmQGt3V_EWMJ97SjoTnunHbxKM3SNBpamOhkKzvLEPmuxdhTTducwImSFs9zoxYXPp1GBjyLko7QQ
  4680 f4ULgA_Wb9p3Y9iHyx-CAW11846Z3Owy5gG56cA_n1ag4UvV0Xq9JhHrJiylsKqDtXu6HsiJCg6z5QsN
  4700 Z0G-lo17cXTp1_LidffzUvUXOz7yv7wIwxmfDjKAWcl20xWXowye_K71oM6QEUlhwK7jZLFBiWaAiXN_
  4720 fByoYO-83kRlvejV2l0zibuisPJNadyDD1u7M6Bxbsz20a34-d-UbH0oQAIW8ABV0IH5iE7cG55y9ugW
  4740 iTqbKm1u3trJalgXKgEuW-tapEY_2stQNr02w4x6G4d4sefUd8QFEby1CN2RWXA12QwWo__BpvAOpSS-
  4760 FrSaEG6MtHgoXK_FSCAnZhKx4BSGU2lqNQNTMZCc4uvb3cogbCfdwSlASspvm-AYJvDCwrHXbI40qFXh
  4780 mlAzSwga927eE3g6vUqap01hDiCULezkMyuL1eQYKwXQ0cQr5up-vW5yLbz4OS6bd6RlWD2VxgIXZxSG
  4800 28-hoAoIYn4gDMbdVlPrjROH0Ym1-7BDBJRNUFv4VzaQZWNVLHyAejCbiuJ4xKVQQIkSC1ahYzVm0FL6
  4820 AL6OvMKh48_-y9s5WWENmFDnEGoC8aW7lJgjao4u6eyq1aBjpCbQPvHUTjGyjGVEXpFUKFe-62Amkw3S
  4840 ytI0QaO9OZ_DgqaCA0-Y8KvjxOHoiTfAVn1--xyOCMXZNZZJdJ3bROPJBX30D3SqufkfuaF4I6eukGTw
  4860 a_uXMz26h3kQHgHCsOopAf-QI-Gb-Fi9IanEkMWWJDrFOlYOLRrNF4O6olhAeyfzvJBj-cXfqN5JdW0v
  4880 kTu6aTxU1CJUBTDwzpfiE5s2xCZOxitNfWFeS7uQ3wVF0hQgD7Wg78BCiX7TNenJibn8M59jL10YcaST
  4900 Hxavwjx1AUFcPzxL6pdmC0tOmJ1lDpu-8-B3aqaA5mJkmvNozbwipbnQTBZuxMO_ptjgR5CNxNrbb9bc
  4920 gaCULAsvC5Z8jUJNc_kpDPzvkl9cXenJY2mvZFFjc1u9T9mxYRqK-Ic-EmNWrgByyluIy_uB2tdkNolL
  4940 MkYRtkr9odIsIdHeFhgF7xY-ShlgHZoesvcdOcDiwBjYT3XrJRn53q4vpmKf3k6mJnjj2sm81x5HmCF4
  4960 MgWyzcr8HAxS43K8-dACiH8i7ZOErtHnYLy7vpAoMlmHVsr96GwZwlN1AikZIYowN2YOZuURpQSzLk0b
  4980 NhBgRH9A70hxhYkwGtGgBNmQe-R6ZkVaQBf8-0FEEFD6cBEeEXueHykAIKBWYsm6PM15cExXSZkfVcSM
  5000 bTE8jncMyp9AARJSVd2vjfdgZKymVhOz64RMpfUlNsZpPnziX9-GBvFWcv4zfm9udvc-9TzRFCidxV8W
  5020 ptJIXrDPChe0cAH6Gnt0Fvj0qxkaLZDmMfwz4Kyttt3mm6i-25dJt_jZpk4CVeVYnvzWNM8PFSy66T1D
  5040 f-joMjfq6NJYfL1pKtjGbDpQqiHVGnPdCujYFyllIrPC6owzeCrzOoObvzhVuKkU-WT0aZLliD8mzW7U
  5060 D84vVSEhTjsZyEm-QyhKk5FmciaiHneFZmvItOHoWkDGD7vpKmt3RW3zjuxQ0U127RlqSxPttMf8SwIm
  5080 wwAQLKK1-ef6y0M6qy-2MZ2WUSCNC4sJTKPrHh2irt0HmFk3F_WhEksVWx9EeuXaBh_my4DVL6ZrNFjz
  5100 h4k2TZkJ_AZwXbQLDLAA0hN3ESaZFEwbRPQx8rBiAev-lhb_QcU1oNfu1edJdGa1H8wcC5Mom6IC8YMy
  5120 Nxjgvtgs4wno8q4K-XVYbL5nC-7yVzX57rexaY1xVo4qA8BZ_WX-GJ823WpIb2m8XpSufXDDApHfctbP
  5140 VH1sI29E3KLwqHd6Ms0ncuzU2JFLMn-aKAD97BQPKlcDVdXFHi8khXsefv5V-U4t8rovtShHR1acElUd
  5160 PFJdDUlbsFZa-DxiWL_rp9bSeEeEo0ytlXj49ETqOiOXlk_psJUrlnFWHGK1H5irEOfr3OteIJqlvN9g
  5180 wgpCw3XljaZG47ZOLlkgPRnoOzs5u_dY8oEnoD0SEP2t4J91dt2fsxThkjyoKeDPd5JjlK2s77nfBBD9
  5200 yx-Xm520mJe6VQOSwmzYezCr2gVhN-DJqIhZS_HnP9M-6cv1krTp0DLKX72mCnnxJXQQ7co20pOi2FJZ
  5220 YKVDnmTe9llKP-AKW2uRe1q6WSKLSdtigGwPEuwFtQZ_qyqWl29tCW3Yv1F6iXKfBgoOaAen5dO7nUj6
  5240 vWrwFvWSgzfou47oT6R6wrE3Ihz55gBqMfpzziNdtBspCb0HgD-INQDj5LoPm4m_tqp37DdhdRw00C3w
  5260 sNhqdkahY1ZysXgCELYzzWVIIIPaIsoTioVwOg6NO74aeBrzzaugOw9xnCbFBjSZmyHAGFaMA_QkfuP5
  5280 sN4CodvFgHdRosgqEQemmt0gejGkEH9sCJpVb1sOvDGGQzEIkr9aAKO1OYO5NpYugHdr4kNwAuwPZDF-
  5300 pxsDSI2jl9KKw_6dZ29r3mKngpt18XYxti7sCFKkaDiFlKZLIYdJm7PhbvPq4IXF1pkkCyST5WA0cMXx
  5320 DjwLAQtI7m0iV_wgou7INVh0XskvWebWjlafl4VK8aJ5yoR_NViv9CLLqtcAFGknJJLvK3breghXCSfH
  5340 Ir-oTpu-ucLb9Qo52sG2JKOPQACG6Qeyh2NBsBg6fdYpg2S_WR8fJWLESNBk_2Vjg3dM_YwGgmtWdbYu
  5360 GP_qvvu0VA5f6uPqdERObp-70n4Oke20aWTRn50hwXIwshY2FfKCUrO7AhSG1i7R9UKZ_BI4kAq3yexL
  5380 M3B8WpYQF2SJnm0MubkJf3KghBMTxyMAI_6KGClTobYgb4XFMvL67DIiiVGeHbn7-JxOhgP3dFsJOZfn
  5400 xvfHA_boZ2mM9z4xKkpX1Lc-wxsEWmX4VxVLY7n2QGu3xFnSG-56T_5Q-phrNDfuHvLcemj5KW7STShe
  5420 BSsSoNuoBVWh2y1GSAIdxc3Gf0CvMRkI6PbrdTNOuqRoKBo1afTuiSiV7_-wZu0ZWew62Ch9sB2r7DbK
  5440 ws9ZxLXRl3n80p0VP22F8rDmVjlltg7kRpNX31CF05TJnsaxgoxT_Mevp1nacdLeIn7FkcGmJJznzhkL
  5460 lLaO7ZBorKO8DELC3AmzCaOzjN7L6-u0AQoUpoaUd5-tpVpbhRKOLCv_pno1OE5uUqfQ5vVy7u5g1gQh
  5480 5PbbiZ30teJa-37NvDHlP4FT_A-GPiJLulMvNC_KbiXgqhFJB5o7JJgXgDkffjUeM_ouwmbfM0C67zJo
  5500 5hC1XpXDhzMmzDz1N2CQTG_hrK1FVSwJ2Vbp2lzwKwdOeppyFYqP8wqRqEVKSKMOFM-BRaBXqAkb5aXH
  5520 PAafXZYgQ5xUZ4HiwJ-xuIYkmis8TyXsuKCsEmssmNFvxEt-fyEC9eB2_-GzWAVzt9j3xf9JWGMjYriE
  5540 pq5FYIZH0hCIzBwymhIPTm_RL75cHOtfbW2tqlSRyzdOv4OqRLurM-yYUCXZsKGHJMNWS_eTqXp3fRpc
  5560 6ObblR6BRye3lWXD2AbqhwWpUfPehA9xnjsBHMaG2ItWEnNGO9KT9SWSdmW2gJNoW6F6WlGO9PKT1xD2
  5580 bHX9g91a3i56Y5zBwb3JE6xEeydo3lqH-Ev6XUEmDvBCnCE2ZIlr1EBAtDpfgwLT-Teq8CUeP-8s2vfE
  5600 D-ruYQZ2-4FhugJ4-xjjMCjI8BJlRA5o4_Rwnn0gJAyx8QB_ezkz2L4ZROo49TE34NDdVt52jFNEAs4Q
  5620 wu8LX7NWnv3M81itNRpgwdTwblFyPtl_1s01SnjCSUXyVhZGZ0jWR_4oiT08N9J8GpIondjJCmfU-X_E
  5640 jRKf1T1Ir6t5txQR1eS4Jz361PVFpvbuSP-CD3pfYE3H5qQkuiNy5y_dLMaUd7_dxTVEqn-X_fq38CGz
  5660 D3T-MDeU4Rc5rrhF_Uoy7KtzJd9M8_aYmTFamC4c5UwFTcCHnj9m4Zw27LOqqAymR_uFE-hDOwzkCrxe
  5680 -CoerBh9dGocu8K8UhT13bEJK7zBL59GY5rJikYT6p3dB4jBVdDkWFq9jhh5DikhBEu_DHfm2u3ZX6g5
  5700 wtuIpJ1usqN1FBOQUBbQ8imUheqAvIGfRNcL3OnHXXsohkI7tdp3mPuthr6YWex_uKT3PfFK-MzJ3bVE
  5720 zPHeKkrx_z3OL35yr49I9cSR37V1bzS8aGkHDHUBJ1EsVHmlnr8IsAvpyHb03Rl6i_zYprgHBSrqYTTs
  5740 BTAm7aExYOX9_wH4_5qh0n97gTm1N2biXx9_pNcfHF3_brb33lhRsErS7BklPMFLsjVYvgTj57eumYV7
  5760 YvXBdAV2qpGCfjKjAGbXIB5lZotCeSDznzjwJlbdK9Gks5oDj_6PkRYYk4pY2gzeQYLecPcFAP4TIeJS
  5780 q-zfD_XF_iXM5HdUzRYIi5N6zsOZcBn1lwfqnFLIe_iUusstabpZVtcMXtvX1W7KGyBHzRFf-INhx106
  5800 kzDPeZa4gZXo4hpRM4O9WkIAPCiMiGS7M4MjXINVTaErZ3h2NqGCoRAA1XyUHsi59UuLItkYNRJgcbkX
  5820 yd0X9CZprSvMydknM-BHR308rBRrI2eNRQ67wKZhRLzE7-GcGxoKBwBsAUrQLNPLQIKVknyfuEnUYaSG
  5840 S7YyHh824w8ih1TRHgfastn7mwhigUKaTdS1YWDDQ3yEZzsRiEH9FjGNLXJ8K6vNTMk5MmdB6BAvXeTG
  5860 VOoCYWFfdkUsJeDcKwjmJj4AN4vnJ_keGuco8StrsE59A-ztA1KhPv3_8U9zx7X20x9K5XzEOy7xNxdF
  5880 cApDFFOoiQO4khkfbNrQY3dLsPciH8V9vF514elfn9W8vDhuFTmn9vWlniC6TsUvR6C2FnEZMdZi5Fak
  5900 CeY_KhCdpERKTJ05TG70h-XdW5Y6VPFH3LJ1Tmk5miwrSAoAc1rhfAtbMAX1ZmM9uqK6fXttvRMaYhfi
  5920 c3ET21mMLF6MK2SPy3Hr5WNDjrwoMoZEEnlJQrIygNUcApowPkYz5DAEf7MmM0-b27pSrwyzQXFd4Fws
  5940 seOB0Xxt0Sv0KsjQKV2k0I1RWWuDWhwtczX8Eqpy-lqG7dSMLdYRTDLJo7B_n_RQlTVuPic8sJrhovvf
  5960 V-p6TvPcEYl_C_1M74mTmeH4PWnAGq4WDS0Um04MJAaslTW_R6TVbTeL8j35g_0qvsdLH0vFeRAhYwum
  5980 q_oypoIU1X_rCTu3eLTz7O3ZlvP-rZigtk_IMC-BV-cPZMe_sLALVYa3f6W6EZUuSUhU_2usPE08HhYS
  6000 xxgC48M_Q1HBo7UlJ7R56-S_BK3YkRR9O10lY3cefIxqowe9NF-z9C7Y8-trsTqKfsjb41Bv-8CJW46c
  6020 XeGL_oLAjxeblTV4MB9Wj0sdx7jg478mueKV4Xo5brBtMasoF1gIxOR5lxtJ-8EUpUdSZFpXSuc1TatS
  6040 ot8X7b7UbZCjDPYS3UwhhAjZ6BmWTVp4ROhXXIqi7uMxePW5U7fDT3CmGwwiRFIHBXF919L8G_okUB6M
  6060 fBDyC7OGysDWfrNozS9vOfpPzIvmt1apUb13lWFLWWGLb0UENrPdMfNndUL14YxMzq_ZBugo18kpWIVe
  6080 K3kPWHJzWpKdLmAFJXhF6L8lauwA7PnaGkAXIzjmX44cecAPDQx8olwGoL1h26f_2ChZBC-_uHO0vTNh
  6100 0L4dfjifNPQNpCuED7P6Qq7bUe66dNCla0P3vOiuwLPX7W581ZzaikSbo3-PX8MfpHFovyYiqQ4_3UOh
  6120 Q_6XwaAuiTrD7ojKg3uiXkAOmLdjBzf5pZhVhl8DSbjLngK1ocmEy7Pm7uL2UgthF2U6B9x44I-Nek-S
  6140 u4PmnAQ9oPXIvNC9VkbZTBwkrPkwGEg3tqPPirM6rAc628edsw-ABl9Wk1XBiXQgnjeWGnlCYxLDvRug
  6160 bNz555_ykn8su38sHjqzyIWwF8kCsMqA5JhI7ycYmYYbhPCfMwnZ6FtZfeAxGZbe7Wg6EFImePs-0C9q
  6180 _ndUg9xOnkZ1uOBBbLUJjGKglkF2z2_Ee74jZYyNHldq4NcM7axMDsnT8vd6j9YIx8qTkW4Un_EReXCX
  6200 zArUu7rPxl1tWKGKTCeGvVYH28MbR4bGiRVDZ9itdN4WeS9T0CMdw3lZjftE-x9qmjt-zOsW1o-E4B4G
  6220 _-3U72kUGXgR6kCMayuz9uXSWmxy4THpmZqE1KfUyDMy9UyG3b5DlMusDgIkWnL4omHFxBG4TyOdbori
  6240 tYYuNO42PwZ74l8Sgv-_TxErjC8y7LBEiv7KlcgwOo2GyIGtXGxhg63p5pbDPnMfhl0CN9SYYpjRJTex
  6260 9wfp7wVlmdt3RB0mbaC_L22jz0ujJqXm3tKGI4hAZELNze6wiSQp1a6Y-71sXYzNZEfeaIm5G2S6wus8
  6280 VCpM1VUPVw5WgeIOpQVgo_FwGz2JF--2DyxdQwpdUtagZMSHlw9zHUEJib6hgE64yn0DMPF9GVXSP8OE
  6300 BbtFHQRwv9PxIgQRjWgXVscwrdrH0hR7p0pT25maZ9MneBANCYNU0h6-rBjrHczrelVEoYxbzcR4wlQt
  6320 8VwUIZ5TBm157YG_u-qYS8Q9lE26emwX08Bet37mL3cpgy0g0Wc48vlGTKD7CKKTiH-ii4aQidrwKkix
  6340 wPfmLAXizTItxrdivUNyKUKcsh-AriBsLrZ1HDy7j_VZ-mWN1di1EaE-1NJZ28UouP-M_eencLIRlR4n
  6360 28OVxUfcpWvJtOZWSObWd7aGJhcqlP6oP6Cal9jovrtj6PWt6UXheb8nF0GAPuSv4fz6ggx4jokpuqvB
  6380 Kojhwv1j1d_7P65cykMyAoSXr_Jx-GhUp6x5EUBWLET5krJL_EBzS-xAYZHrh8MZLtaV9e8qApurDknB
  6400 82Ho6-UVQC9kf_2DJEfUQ-3-rV8x2JjJacfn15J-72MS73eNycJsEero3wOKTJvKPoIpyMjyuxsNTUfC
  6420 TzkTRvH1QnygJ-7fNzy5rYv2rY5D8yLTfXUwyClbab9O9gB4WMFwRIZIbT2v2I5bsFY-IDnoP_lOKYwx
  6440 3L8qq8IfnRl1qNPSvx1iL99UBaDUALkngJ4xRGQ7BN9BJRje4DFullJU2_BbWhw2BVV61Q0zInYhQyza
  6460 imuF6fOXAcDeRO1utMBzeqI-_1YnaOKoXRIZe7FYcSygMFpjaLZkYeKAU6m_Y8KdrT2QWTkfx7owPy3W
  6480 TUGTEMcK6caOCyLMdrDKAuAGUay4vHzTvqO8Z6YVhEOb7f_i9nzX1RNK5NEys7eix85aUorWp_O_5JX2
  6500 pJ9VloCh18XGUF_awgvxJ-ch2_3cQIRItcy0Evw5q1Z1oeLjtc1Ivd9t0sPZ4PNImbfHEJe0evlpkl5I
  6520 Lev70W4WJLnRmIlz6tGPLOrzmPd2avS8HlTfNoypLYEXEu72kTUSIF_C6Qs4-BbzfcRpJvb2dX3YLjfz
  6540 dEUdu8uY5surjcqSajc5_gelzwOb8j_fNDe2tiVIRdbrbwJ6904vzyEJJuWGRavfpyp5P25iSkE7hec5
  6560 DQ_7GgrS9X7vM7LTUVDQfSANRO-NrxKExeMfkem11biQF2h8T2AytMr5CVF9iTlsBSVoVoxnrJZ1pYgq
  6580 -5NYT2Ucma8xQ4VpitqsrhQG9fNXBRpzK4QReZ43HCs34LtE0wHbPy9fXcBD2YP_RzM3iYBG-L0nslU7
  6600 CvnCh3Rjs5FTVCK1PV_4IHlewzRoyuwNZpFzhL8ptkQvPaZIR5HCBeh7YugYB6cWGcU30_KDYvtk3Ykw
  6620 dEibM_fq9V_XvV2SqtoLjG0Peed6cHX_iH-jbRmlOjxs7jE312iUiLZvYh4quGnB9wqpK0x7p07lZKBy
  6640 0-m8GU7zVOOSDXFCUjah7dMpZ0Z27WdxrtdWTrK2CdOhkIqOK2aR4_14GXtchex0Mt3MRIBNJAaiWG45
  6660 fmQ63sL_IprYPCxCDzgK0n2ybVPTfmPiXvQqToH_5xWV6rRRQhh3gY7UeLIVA4QLaFnSKUNpzlIOYP3t
  6680 1BOPrDlfusrmJxH2OqmDvLhYX6PV3M_gS5HfjTdEd6ku_TKODSwc0JMOn8ytAAqxptw14tjDABOFFR7e
  6700 0AUNMM4s-tJavbi_XOEM4DwZdO9_ZP3kpcvy8acDQnj4RCnAjzl5qvyKlv7DoK2rGY7jX8pRWjFcbq9u
  6720 EBbn4CysHGpQNfqp7xNcTObWtFI3CLNuNBD6b4gU3szALIuA-7esNJJ5MecSacz4u16fZVnbhALqWvXn
  6740 RSekPn8ULCZLcse5xuzCmM3JvczHelJYcsza-j1CPnQGS0pDKe2pP_YmjtkFOty-G52Zs-CbEwQJBirw
  6760 FRvimkrhj-JdwNfmsyq9okbqH9dYFpTrtBKmZyC9KPfVmtbKXLslPXTWpZrFbznfKxPisPEWb_iU6FFP
  6780 RR-3n5qjWQLyGYQwGkTqTCFYEwtwyTii6GxPzKipqXHfHR7HbAjAjaN5xXKb5FBB65GqKV4ovCfaS7uL
  6800 wA_-9gtvvYz5IYkWJy-jISLr80sBbq8f027n5B7USAVn3VO5he0izXgRfJS0L-_59pD4bwAWDKZY0r_c
  6820 C1_t9cl6ag2qSNnyXcl2U8kpIWnaAObf3vSBJQ4AhhPtKbhNza3ZBOtd9vUsfsd883EEOhDQgr8ycm8c
  6840 zpWIFCPynnXMbYDEqhCApBA7yo_rYi4O5iKKfM3dxxLtGP0opXAC_geNj10HXG-OZpLOESStJiwHWvVm
  6860 3RTgLz03fNaBirRlHUOS6TP-MnimI5eULa1EMwx_YCRaWTkecxD46s-HMz-47b-qmBbK04FU7MxaK5h3
  6880 F3Dw_6hmEBxx8zFsqnX4wzf73am9RLSb0cCL4cFQmz_5sbCdFHwBqfAP_CJwpa2VeUYPt715RgA_Y6Ki
  6900 A2lKZ8KH-Ymgj0K4BDMBEqcQPpDJTq-t9fYaJ4yvmRNaEJNKsK1pOB5CuJd-_-hK8OgZSVe-stisDBo5
  6920 jATvHDaXnb7SEJqbz4VUZSwQ_ggNZ_AdOxQx_7QpObuIpUXrdoZsshR0awn4qYag_yoLzapjfSm25Qsq
  6940 XG57_trhkIX3fev825cyeuHf1ID4p27KMsy43fyrGSjHRcYkiRhdXLPMv5OkgGJDjwzxnzNopKxx36P9
  6960 IW8nEeY1MqNbcc3K3vdrykBjSC5evqbaLZst2T2lJ8feJDfT8fBse4tk_Dq017UzpZNFhiBncmY9k8RV
  6980 MDZGKqPn5hvbJy1G3QIDx4oGXOom8WdQ_-bZr9g9API-yQyP-nnbqjR1FtFEMTkNq_p2VMAq4nXUA3CO
  7000 KKGXSZ2JgUxQDrFyXZejPtFkoH7wbZ2LvrtzGxI8IApWLZ6cp5SXELfa-c3-Qr_KQaSTcM8NuK-6ZdSG
  7020 LBmVK4kKR7CnK9dTd-uYgjq3Mk65RcTkqU5U4VY4baEUHlNP_jHyDKGKsXUIPHGXn4EeTJDTZkbuijYI
  7040 UsR8GOhOaF-D5orqv_kFO16yaEoz8Pk5AN1wVnhE4y0gbBjAQAYVXKN1T0xnse5H_P9s1j9qg2PCv_Vl
  7060 lm3bDg5SfTdMAF2-HM5b-Rzu7KiEFIfPMAD0sFhwzEGyHk8Q0scF-wMHcQUI40A_XrWjagnYxVt90GxL
  7080 quRrvZGmgfCXSRRBYgJIPfBi7jJJof7lpaJJM8jLpYo9oCD1JnehNvCb66e9_H5S3j1IN-2aLtfybyAB
  7100 6QqJ-g3OmIs0eC2d-G4OQYODF3s6q9c3i5RcAKsjMoexjO4hFkwQKm2GMvKFnvOt0E8_Da_qpX5kLCs-
  7120 Qw3M4dppQfkKRebdLPEUehZsO5Sndoj_Vl1skhigwK9XfbndEdVc042yC1pvB3dSa8mcX_oHjeIHAvBr
  7140 gMpDALPctkbVSlBVLdqwf-d4ASIdHnO9W4lu6txS18NR8yidtY0O_6xnJpUXUJ_DdMpTEsf70saTZF6K
  7160 9gvrPfQvpaBcOFxQOgQfzJKUziaNAMRwZfHOZuvexY7hQP010OpLqQkr7dNbU9OWSeBcpbGTZSaLJP85
  7180 FcUrkcY_ExRD4L_erqsmrHYSRW1UcpJN1irKhvYjSnKlRhrG_Mr8cAK3HBtyGJl6Ju-GRY-IuIveU2OY
  7200 fpT9GROThJuNQ-Dd56wjZwf3NERiLlgcFuN2MtfXU1Wvq-jSi3ZwmIp76U4wQl9MmT2k9LMgYX1t72S3
  7220 K59T4kH0IjUX7IblAQpFI5LYRguKqkhr878amjkm79zEDlAT1ZuJJF072m7194H4nNYS7pGgoZTkiBnk
  7240 mFbZ-3TGZ09kF6g3ETXhkXD2ZSupJOFUAhVxXJ6TJ0cjKki61EsR1Cw-Z-IejPBQfc7mYCxd79l3YSZx
  7260 BfA5fj4KczVb3SKs0nFsHdi8zEqfRS-oE05cYsBBdHKnb1rUNHuFl9VO7uN2tORFtWSLcSNqVzRC6GVx
  7280 50MmiEm_sEWrEUzHSjOtoe3oUbWcwjfMRHewwL-xgzTMwWwnwuctcxWmEdNSc6CKLKyP_lK2-WeVjfcv
  7300 YDV2yE36bysUraN5g5DAODALKozPGcj8RxPQ3Y8rqz6Wak9ScjcRW181T4GjwFXa5QpFzioqXgePSzKK
  7320 3P_wEBVfBwt0xAIpst5-zkG9SlCshXgRIDsIS0U8-ti-NCJUnAbTfwXIkXrrM5-EcKeHTu0p6bTWKy0I
  7340 AVLcY-M0bWUHQXRtCO5FPPYdGWLeb1kKW8xePZqLQXSqBTlVyWvnY6Qf6EsSqaTxFpvOePum6m1pFgZg
  7360 TDqjMxPs_YEsNjLjdmQEJ0XuJzarU-dZoXXoxEdDCXqS_8SCVXaL6vat6MzxXYO7L9NGJBbFgFf0Z_FD
  7380 UU465t3MIXwqD95acl58voju6NR4ZpPmMDsGyEx1-OtYkBaRUwNjLQ_tSOyn9LDq-DnhBNma63Dh4_wf
  7400 jfrYKiBcLurdJnFquT0VYX9KV-TxpgIO0cIVDE05Jwe0neja4lagI8cX8hM-r0nESbJ7pbDwmyLaUVck
  7420 wvoENkyeCmUqTQYVqujTyZyZKaqxcUv0zzr3ZQbXVQUb_FS9RhJ9HZEqMWj3PJv4Prldzq5PQe5F4JOo
  7440 tRBSUXVcOBLo4iPDINW90ruNCHKK3jenwvpagAE_vJYmBl6Qwf7Xqg_oYtCkCjmSqaVHZL7iXCMXiDmN
  7460 Li5CjZvxO88eJBs1_lzAwr5miRQhWw1BTQYD4hoAr2nH5UnP20muRk0KNQCGRxlJwhqJz3-GxU1jWvav
  7480 un8bNNYHtz57Ic7bjk8DNVwdOdnDKDaGAFh0IfuLfP1V-1cPxeE2_Aw-y7pBOZ2IfqolJW4DpRFs6ckR
  7500 p2qEqTq4r8Vf_aHHb-BCIyFgMzYiMAtdofpGozVnLDVMP3d92qXhSKh2gsIvXBbpUVlLIcNclhFQ4eW2
  7520 OIn5wsEDB30BE1iF9ELcy_0oJ0jMo88f8qXo2Dt_DYrE9a2Xh-rUeHsXyWDasNlzfX2ZcbSnqXh3l5A6
  7540 nhd_Y_WL8WBpXgo15oqLqUEfPlC8UXurT0XQcpPs3GZMSqrOIXvLAitE-NqlzKWsc7_6iM2Q6PS9xxVp
  7560 vzJ2XsNxJlH-B87Sl7Xb04xxr89XxZj-QgRMBs2mgZ8j6dLYou1Kb5z0VQWomNOXTCQoTie0oD3NlueF
  7580 sF0ERmwRR62kteHO3kpbk5eSdaT1gK9Inr7rNvFtjfGd20zkKX5Lb71-vzEg0BVc_ak8cCpOC5pYIZnx
  7600 pQZi5sf5Bz519x5_AOpJvaOABdRF-BkIRvRu1vgSKeLaBjuZWJp35DBfj741jA10jWqW8VGf9RIY2cCu
  7620 ZvkYQi0ztmWnlaeeXkwnhiqw-LmwnCukNXh_sqJwqMIKs9zVz90lukMLchtwybPm9FcgQXfa7GXkGYCd
  7640 eatYwnd5rFDw7_4UvnQt33l1PltrER7SU0YFzwl-ovgOwdWXmL01JY_0uKx6ldjl7MMY36OaVGTRwt5h
  7660 8gUnHd6zWDYpbVRYkhT7BihJ1S3fsMjD7-t3W8vZ_NAw-UQEUJyoR4Q-5fvh1BNz30bHUyelKLu5eK0f
  7680 eGBt4LuKXChX1tiUQdN1rjQqsVfXTK8qb1QhG_gx_uSr2KVJDyOhIucNiPCsOEdAG9E6w07O8PeXfNHg
  7700 YEXcTnzy1YiucxebZ_LHSijvNW5Wtnz2c8BQTiwJbPtCR7W5tVhKdAf2Kkg_oJQwKSDR2n9we7xf-fu3
  7720 pJeoHZx7Iw4MdvMqwVSQqu_xr8d-eKzjd_NbgX0uwOTfNk6zI71N-OQDHfcZBcVjyVZWyS4Z5ogcb9R4
  7740 KVm0RW-xuyGBGcKYJoBEcWvp-VILfbtT3oHn_VM4JG0L_Mp373fkAOr8IyCzrGtPxR-sYpKrEUchjvIa
  7760 nynS7iJ5741zzwjHLy4w66mTMvj3sqi46nR4VhBCf2rhPXUhFjjYRoH3iRpsJYBMEtWuGF63bHsbQUlq
  7780 bBVd_qrV8Rv5-16fAZTMqD86drPeOLvsN4ATGdbNXXvvYxXMnQLGuGwJulqN-hhGevzWElUud0z_Y-XY
  7800 -AZ-zjt8s7-JIn9azTilih8a_NwB1oeGDrIPEFnsXpZ60THIgOraX6cf9c9B53jJORWk0DSBgr3vt9Io
  7820 FbxAiD8SfDodm5BH_gZ0MD2MkifjWEbo1sVL5EriqZ3dTgPMQkdyJpEmovq6EFzUs9BeisyZ3_FGg5ZW
  7840 fLNXto6Ss9oIgZduvqruDwTdd2rGs7U6KLXKaX2TiTH7o-Zpj3hwtMApKY0vJF-KKo6V1I_W6-634TAx
  7860 lioP253QxMnEsF48gxCpoz4AqEKcZrZMHGEyujwouoXfh_z8XmvberZ4j3ZAVQ0Z8W2qI3b23QEeGc0F
  7880 8-9AvDdmS3H_oo6LJUxNlDTHtJ-LRg_wl_uUwcmEMZvsGKgxcry9upJFzpNZq-oqTFvkFLdmYSN4F7lH
  7900 OlOSBse4XbY8ZfiX2JeulboI1mGis-Prb_zN8BYLSUmkdpVyBVV3c-IXpAcRpaE8l5Cu6mHUKHYT5lCu
  7920 0an1jb-g6FOFlXB9vE4XusMpikESlcMv8CAIaIEm-8tBrWKZrq7zIvK8UL3FiSZg6sbVvDbFPEVZZP9E
  7940 2ouPMOPYGsfCmQmD88KPB6o13yInR9VPhkJRQvkwhRGiRnmVsBbDHFARweMvVerV04eV8OQwipSucNUS
  7960 BkF8CfdjiXz-kdcEoY7Zn2dWyNyInHR_bIaqPEU-fyP6fVfB467UWnTjfZAAI2OPB1hRfClY-d8GcVEt
  7980 zpC0chEOvio_olgm_5vJU0vyvVMoSmz8K9U9Q-2iiGTA6E2TDuyLai24PEN9WgPRaqj_Is_RBB-qgWs2
  8000 2ButpHPpwhizIODQXbtkmNe1u4H5jsiXhAnImaeCPNQhKfHo_Wxj1mbzRH2oS--KpYDReMk3L_6Xj6gG
  8020 WRjMxSRMVLjmKpCPXTn6G8qdZfogR86zcvxT2PJPAnxuGSKpozYH7IK50TpXi2nyu7IMjytBSFapFGBe
  8040 gU1CICLyCl68ruHujWOH8e5eCIuFRrwYIrbyqqeshiydvVlwkS-tY03QURxnCDN3bJpEIreKPoVtUtPE
  8060 OxMoNH2XRx4TZ7kGrYP7YZW0mgofXEvcu_TWPNuIUdqUg9O4i9WmLHox-YqZNXg1G5zUCyKPlSmouJDc
  8080 jowXVnXn56GIgxkrRvGyAV9NpWxBrkiQ_HUKojREBjLF8xgtnJ9CY5gEkRq6kmBBSH-gmoW47aC6EOKX
  8100 rF-XqR3naRbwVgvBA1PRzwPCWk2jnacbEriIgN67fx9aKFltA0nmDI6IZidRWBXj3ayIDytDUGzanPjf
  8120 gv-rr994cWRH_vL7HH9tuQF3gJRWhah2G-9CdQBqfzhgeeCfjKeDIGN27usU_Tn7IneCSUEQVDRLj7wP
  8140 niyCviG7T8dNZzPuSruV1qUCxqlI78mLVj3w9OpdPkctC_yLSwOd148CTmmT1aT67PPoPsT0Za40jn8P
  8160 3MKGQGwVtPddF_kuEfFuVOiVJP0FiKmEiXcrZO_EcooipY4DzX7iSHjYNSPy4GO5eLpHn0TIZ-xmHRlQ
  8180 OSIkqwEIzV3cUO-Wzfa6qCTUAz7GzwzUBzfBJyiidk5tkvkU7oRSB4X2IljtoIfRE6qA5BTmzAV9eaDO
  8200 Kgcd-NRQMcexlaoNLnn10k5DnRtFe7is3uGWo2cN0KsV7WmERMZFV1MZB1gu8REh08vpudMU5RB7n0B9
  8220 wElYUd2AUlxX4sHm2NefF_lmtGSjJCTLrMGhW1H6teXPqH-Tgfx4FrcdUoWJO0JRCKuCTX8j0qbY3Vss
  8240 epNGqgyANWZrEfU0vB-__z0saSPGBFhskBsFQrLgsjnQ5-O_A_fQs0kOSj-qtmoXvhOPx309oLFRAX0C
  8260 qFh7VTy_RwJ2L_shanSAv-Jm_GE5dLI1W8XCksALLJEij384-V7VBuhLykoX-bKrDuG8DkU8sVlM4bMn
  8280 zBfVp1XdO9jzc6fDKjkYKJnVBJ_L-L0FHEsyTwF5jcX98p-diQXF1ibqpyakjs22AXzKxTRnuCFpSpH-
  8300 g3K_mZoiNwICOmS8aJefyyu9vGBrrOXNWqcK3TcSvaPaSIPZI3OalTuw3FT4qpNk6fMkfOr0oBX_j0Og
  8320 SESegygJ_-tq9F1QWReoCMcLwe7Y39zpiRad53nLYT4IutDSGLppCwdsW6OJG_-I33n-Gs3qK6kX6C7a
  8340 k1c5mP1cZ8uE-OX7vPQABYmhNxmqabej75Pp-xOMkzPzNwVFHSOsd06sxorwWzFc-swHgcUZVOqwSQQ-
  8360 Fjb7SMFSXQoIVBxvNbUEhndxDZ00ANxeFoGZGwwllxmREcbhAdc3a7ncSmDPdcV5TLjtzeADs3qjMKvi
  8380 -GbsbwiS3f9KOrElomWzRHfqMDliIAKuH-QbvLXpFaOtA_w4TCquWMdLK4bxA_3jPVrLPILblVOyx6tI
  8400 3b_ZN9gADw9jhO5VzmhoKeQRlxVvmKRRNRCZLapENgJQ_2fpcnA3xG9vz7J-AWFrTn7RfblTfosmS3Pb
  8420 CCIPuqrvDScznEcn--n-b0hSciN_jex953C2lQhML1aVSJO0U9ol7D-T_hIk4S6Y-0tiLeCO0pqn7VDs
  8440 MoXpdgfY37bWMCUjJqWLXr4dX2md2QNzRKBYpT_b43E67vpwWtt2HOrUVeizRt3LxOnZI9ovKav7hvBA
  8460 s8Fn84SZ_q8ZwtoOH6tdUuT-OGof4b-vWB07htZyqN68csDoQfbQ9tzz9D6GQhIsi-pIaDC2ctehoc2d
  8480 4Yqp_BxkfTw559Z_wqZoOApNdI8pFwMvb3Adkkisk6Vka1G46QHngjXuOekzRN9GYF-WVtkoa8uKFZ0J
  8500 lf7BPU8iEIFuD668i-0x99GASmx9es_L4qe1sMle3jNHheyCmTvqDutPyx83Ebcbb79gntNachBN3M1U
  8520 p3fYY-XE9lUoQFnteZk1szGEdmhpMD2jUHdNkKsFTGksg5opkmXtgsGWePLuIyDTkUa9dEU8K-rFL1iX
  8540 GA74w4ghZdLwQT3Vi27IX46TBZrqXotbCzyCrFPboHZmB7hp25Ax0fITawwvntE2anQDNXVv181WnB5M
  8560 QQUAn7ukhhkwXhC52dpA5QXfp3jMhsbBauMBDldbrj8ZjZLgvLuyauGcfJcoe5PPlPKP4Kwr0JUMYAHj
  8580 FuXM4k0U-tG_J5z0Ku2ma6WwWYCfaJ1q4Ecq8lJGyJ5od7QtaOLRZJyQK_eWH0iDO83a8w94S6af2fEn
  8600 RhDqxT_NqPohEtbDdDd5LFCUAnjSQlhXnuGhogDuzKYz4BlsJyCUwz8-l_UzFYWwC-YCHO5hQZzWFlc9
  8620 a5KGNwYF5uH6NPWbGZxOzuLChjBiTZRSdFyhGdkhGQX2WVi6rne9E92oMcyXnhmyv3F1QrPo3w6l9dia
  8640 I0YO1pygqz51RfE9K6hUikytbwJzZrwVqxMpRxjtjGv58O-zJNBiGIW7_rbJNXB__9HdMm1dWZTTgvSy
  8660 2WIXb8nNbbJyBCTpfh3qMaO9fSylxSgaQIL1HnpcF8my3DgDEhoYoDvdbDdupEkcpa8E4P7w4Bn5wylO
  8680 HIFrz1Wnu5NHkpMMKEbRcvEQxDdMZ6eGFp5b9tbSlmd-DsWS77SqyvOxPW3fxpSIe2OkslR2exswspKr
  8700 2BttYINw0lQsEHZ88tBE6U8MMAbkYkWWgTEKFThL2gumnnPbAsAwz_AzF-4GtuPIpva3rCU63MITeAqy
  8720 PC0vfFUmc4IweIhJVPihBsbvgeU7ps7S0EC_BNncjRkO2mqH5VNrtXsYfkm_56sfY6X3kCl6L5iK2Cc9
  8740 BnUGnMD28f5WErBkiHwcMyODa3WiaTBBFcAcIjpZG8Jo8FzPAEemlHrWAVFPzxUX36lJ6kkLi65iXkOv
  8760 LQF-UASLVJh6WQ0ZyMSSKntpnKCt7ctdR3-Vif-J0WRv7849KFaH-siN1yHSmnC2p0yCesLkfjfmVnFR
  8780 sM9hnD7KJcuiJ_QaaZrTfkUgFxZbdDMyIIvrRhV3mTPyqRISecNStLktnkNpF42dNagvpLB95gGZel75
  8800 jyD2vDTyUyk5kpez7sIksxHuBFbcu9uagHGyFiShG1z0xMciRW5nAqZD8K_UFdQRo6TmD-bf2bp3YhK3
  8820 wfl8r1Y-MvQbhZquQvduFp_jDcWOoMRYGkTRwbWDhTltytgBi9aSGeZrDtdXmtUUhjOefvDqXQit0e4c
  8840 Y_UJDYmfStWt7qqxE3ntvjIVxyqlTofWLJ-U6IG45iGXPRjlD6IUwwc9VWNanxYxuUiIe9CacHJqUrRJ
  8860 a6cLIjwkZpUP99M07moeXns6GDpNcxEYPBXbTYwOO7aezcpwoya6VAmBjXCACOCHYCt_3zS-yqYUForR
  8880 vd8h3A52yJy1w1BMoRQgLmMRKmK0ozt4kNmUE1Oido8ge2r97xej1QGyUJA9HxAlvk-qA9Eiqfp6FkGm
  8900 E_ReepZuxEywo_ewzDnPjhb2J9wJQBLfyOvj_9yeHiBe5zV6qRK_OuU4PaXgCEvkJhmpHhmQeZuIXWsQ
  8920 q02hS0cDaY3h9qk802gPoQeIEo2vThJaJRRnBlVpULK7V_kt-znDXagB8R7ljRBB2SP7dexXyJxvOwGC
  8940 -6XeTRDdgRabM4EasxfFRwQrwisizJp58Sj_ejIdXtoekD0BR7GhedSQo2cxchxx0bK4SzS8VAxhy9aQ
  8960 cRe-LfCBZrqsllJmmnD6ASXSYoIXUeq9V_yha5QjwhcgznomtM4oWslg6WbSADDZKLKVYZyqn4fy8WbL
  8980 xlbDeDiiyz285fZO8-Ttwb6Y8xkSLykT1sljZYiGwujX77ugHBlfgLvOgA94DVFJLeR77jE2VdYyuMCQ
  9000 4x-_qayStu3RHF3YbpApYs3B5LdYXmjzOJQhm66Wt_vs0Ug0NG60HJreSX0TIb84wvjjMACpoln5L0QU
  9020 dyk6A4A8IV3TsOzDOwwiVnrYW61BwmwZqtRIVa2l9mSZ3hsoHmmoli9iyOBpFCleThQanOlFB9fCx0rt
  9040 4anJsya5ZRvMStEbQkLqqGpU0HGBV8kZ3cMCkfVb4CJaM1d-agREZWilWrR1AwBhFyqg9V9ilre3JBh6
  9060 GQypYX8kUl5eLQQHp9G5r7eIxyZ9ErKQ5w9QWh6xlyCVI6mg7Mu9Dj7VtdP46rt4ZNi6eY0sNt7HmrUN
  9080 9d0qlJAolFOabgzhfbK5CYiKzvs3u7ZOAeNB56k-AG0llY-Wb50Yhd4D1ukWh_FyoLm_JdWSPFUL47cr
  9100 h1aOVKLNwswrhvtHOI-lPJ50NxxWKGGuKL_dVWTVdbsUedQNRVgaglLwsEB--DKKNOGoJLExJyarP2p4
  9120 oWii04OdAuqW9NFxoP4UUZu_76BjwLt4DhDUANOu50gP81Cjv__P4-NCZE0YqQvdIR4f6-BCfAaim6F7
  9140 RW2lpPAknJOqVbtMPzecPMdR07h5_36O0_-JtZDpS9ncTrKdje8HRwekR7mMbal-RrWiRkBMbkPT8qdM
  9160 kJzTq246VTB4_t09l1kHVJV-kmDYSQuXFkxWqKjV_Fa5e6omicqD5PTZew9QUnycJYVDMmEoO-Q7mtcg
  9180 kUVBQADnPKltlqRsfWrP6Lv08Q-sms6TU6xw5suO3bnU3vBxmvXdEXr-H5kU6617CCGXqQQj9A8FnHXS
  9200 K0uZU7s-rl72B13nnMYZb3Ur64DhUXy3IOySVMNzZZXk-O8R0YfAUHuxXm_5xkrVueQuW-0eQwwuteFl
  9220 ILFaul0O1Ahim7cUcnBhR-A5PL5z2je0ALryVjwjfoGSWwi0mLSDcOibQw6soQ-jbMhMgSU04cKS7Yf5
  9240 AZHKxHVg1d6LKb27cn9wLX8xrMGgv20LYvx2w-Z9RImsiJL6OUemzcjrrYs_QysCDHRzHXqNutZPQftO
  9260 8CCii5YuEtcxqMGw6lhm-olJXUaEBLLwB7ZDxPQr_I1RewY_n8nAM0KBSKmygn48AC_iuB-9DQ-aydrB
  9280 FSExOkDoY9AfJfH1hg3UdYSpRLpzMlUZ3cEETLnx1rD3lXrMV6fLYFHtLUWLWSi90vczd4XylgGagjwS
  9300 y8vrzPsJUiyQT_jxt3fqOlqoWAADqUPFhADFjGrmJ9MIPXHdm_NNbx6WRrOvq-BZkWELcy2TAThXt2PP
  9320 jQPQ7EgU_NgrblXaJ3iuYQJZtWuWL5gKFIKPXZEWXVtUTMSO7j7NCka-6QPQV-0GoErMZPKjifeqACWD
  9340 gPgwhMZsfqoivKyblGkPPw-GJ2NtWHROgU1QETJ4COohThQU4XzH7_SsKU1AwVsFwA_hAvsJJLyZjYYN
  9360 c9cCyj6bjZ_aTJPDvuoHTwhErBO-M5fKLxs-hoGRSV9LImuVA1G0vCEEtp8m7sQ-y1ctXJg1A7UugZEA
  9380 pr1w37N7UNMmHFobh5kiXXjJvOYVmY3mksYYa3n9aQnwJ85Y5EgkS_eTasmqHKHuvKMiaADjscshAb1d
  9400 LAW4TWw6Nfb13fbswPZpHajQ5wm5REZDJYlKqlTeyqHl5LJRUsEgcPkwMG_dRZkPlJUlRaFRh9hPk1Zi
  9420 mdWiPF0qUX3Q8Dr6n8jmRmtKMI5i5eH-nde7cLhRgoupII0KLAQ3rFnEC7iWira69AyAJDvxmw8LKJpU
  9440 tq8IiQVRxRR4VsuA0EbifZFNdQ-QihPcECEUYGPQp09rFOp4jaWnFcn19evUdtk7hLRAuGczT5kyvSw5
  9460 8m1uUc7vKHOXzneXnkgYEwgN9BLNejOIJpziC9NJWwgxAstDJ4r21DemN2YAn8RLhA1zZX6Jr9xsvAjv
  9480 asaNQFXtF6dglIpsjdUk2BYFBV_fpByKvpiR_o0xk66JaFjt3lN6ZkAihzN4LQKdaxG5N8q8fja-MbbL
  9500 V41GtoylQfbqbBCOknOTr0sAysMNGD7wJpSQRVjD3FCHGJ5fZUZdqL5UNU-fxzQIKOb6bQgZj6cG7RPh
  9520 8BWruhIBD8Q_g0kB5OIrUs0flTSTuDY2_U5qdybEdkxZ4OG487IYPAHlYg2AMpfrSnUkQWV6NFiE3ZPC
  9540 kG7CY2aU8qZFxvMFXDwW6prxdFI2P6-O42LaL0QnmhkIsEwgS18q2AoxwC6cF6y-ULEd6pt1oWsuDW2C
  9560 pXPRkObboX4T95bn12RLZGaWtFKjS-YGM8Z47nHOk4MjZJSf-tJL2RUpFQzNSq4-xYb_SlD7o6jNi2ly
  9580 dG1ELyzJa4IEGGSBARLL3U9X9Q5xjsI9HnL_libsJQO8-2XyEqoV2PJ_rBfoT3-eftCa-fXxZq6ocfZg
  9600 aFOQKyv1dt-TXLXzEmea-HlIDZF0g6wDOQDywa2ZgHX8jv66E-fDK64tSENbp8-p7F3UHYzsQ3HiRtgt
  9620 Km4JYb2HAo3SdjqfToA_I1NL9sEYO6nD4naWg3epd-lVy37EOZ6Pspv97_5as1e9IzSxcJGK-l-PUEF4
  9640 c0SOvs3Qag31N3pr_duxy6eADyHMvOWmy9rIDwA85TsxWTFcrQtkKOi7vmHw45TQ7tPWURhEQOl9hEKa
  9660 LhjhidrkYCNTQ4CUgLRZd2JE9bZJlVxT1iROoqsZkRHw1btMGDioOondfwQeVaeXGdJxxaWZvVqhOczr
  9680 d6fn6ErEgrPijJgJ9HgiR4Dgngvl0Edzv5-IjPsUEv3Q69HEDzIbk1edU0mvfD16b6aXCrQzzHHZfGtT
  9700 ug8yCPcwPoQG86SrVk-c9pw3guwqtDqRDV4JFAjvRgJgJXZJFNKbYH3ggi9h48LZnQh0jL-WAcFs5Wdd
  9720 xY0Hu-aRBfyHBLpw7m5c1uw66sqZVEyl5XDL8l4uM3pvd6lEtoWxFyaXQtCUXLS9uCDEALJnq0anpxRh
  9740 Vmqo0SH_RJO2myHA5yL-ChZ0iba4rnDQaKBBNh2MBGAvHOUWBVe1LON9Ekjl3d968-5bBr5yUNlLnWvp
  9760 jYvqT8pcUICCuDqs1cdifDws3csnSShvlKhOzE5SF_SzTttuDzMh_CLGPnWNCWGunctlZO4xvm-VNFOb
  9780 n1IzEDvlSsl5ljZVPWwLw2vgEd-e8iSI0t7HhUX1om_iStKbukRHPmjzr_ehDrzq87DhCDNkl0gWlg2w
  9800 UDRqqAZeZR_IvvRZj-p3sqzpw23rv42mcVJHxtcPbQ0ErQyhPQfPwZnDfMhHVNgzrQw5_hoNEPUhPrXQ
  9820 NIT_AY4wXy1ivdkMpaAPR2G-2ToebZD7R_q0WpgksXujugBSyZQ35akwX0iYJDGsYix5HsMRFVOHNYKr
  9840 FcaKf-gGOQb6nfYwuhS_HBO7OrZ4HQcO3-2IYxEJznsC-cefpKdthHpOJzfphmVv0ROQw41DuP3eeFI1
  9860 aw0XyjJ6z0mMQp0Tp98D6WapNFQEH0Y6F0ZsCC6Tds0RiFK53PtsElSNtxZenyS58Wrofh0FqHP6RVwq
  9880 T0tODrA392yjl60o_ewM9DFB7KSuGnBS4TsquFsBlWOEAmaatYxpB8BMROJePHZCQ-cijvaAAWcTWn_9
  9900 8cTLTn68-eBQUbR7Y_goadRLvj1pr5x1_ixdw_ULM-vCRylSLv8gDtUWJ_mxsyoeoKOtyGZyzEOZ9Psn
  9920 RATR5o6rc6He8_nqREn6xBWzqQG5ft8lOeZqWUOy1EB5Ex9og6dJVk4IkkH3lEkgSzX_W_7eyuOJk3mq
  9940 B2G99ByFftAXERmaCTsbf5ESRVM5R8-s3BYxoNWd_7F222j4QwN4AiWAkxI8z8Q-IYsIbeLWEJqsJct3
  9960 A4zY4KFhKqL99_V8-fOaW0SQ4EofqH3WdvhMULFatsoj-JXG2fHypjszd56HF-sYdSZ3rA7uWVUjFtrf
  9980 myZQhd2lqktqy7vsm9trCDo_SVw_-5ZOzamuZuhY7bR0dUZOXNijGqAARPN2X2pnQlSa_mChJc8tnYn0
  10000 ZLk83vlRKwI-d9P7fj8CojFvZua56uwzqEYEnbFwjvB7vm78xnlQqb1k7bxHorqp_b6MLOykVjM_FI3p
  10020 aoN5hWzqY6r474i-ArxGMHh4xvJEkZxTrhxeLV940KBs5ZHCML2vOn5-y6TCijDP_icCXlTf15diExKo
  10040 iP2Ujzp7k0rPYeKZl7OIjq-zZ_PH1OBLB2askPIOAyS8CU6Rwfq0TVeNmjtlSGAM36VCiaL6gErHVOFU
  10060 zl6EsYdnmJz2_aOvXbhQH3q8gZIl7Srp3Q8NAdlA0UqPU2V7kZFQPh7B5BaNIqmOC5RAZPidYjE9lKGT
  10080 X2zmRgFXk50ek8lEE8vyHVGrs46B6WAnRd_GzGi4d_GL-UoX1OqfMN7_Q8-RxalV9FeFoePm_v4N1lun
  10100 jmlbgj_HtFP_2Qg37_oc24HYg95D0aaoGoKbsW9-65qGOMnjYPV3IBDQ5MBNPXWQPRdfj1pkC4yG5ZjF
  10120 npmezQ7o01-njcxlGYRJeOPCbcJNhbm420y8h9PxB4dggBNhI9wRxHDNKfCAk6gT3dEVDYUKZoq_r7p4
  10140 LEsmZZ9EQa5GRsREgL2n-jVrn8wCNgPx5LOz-pSYQ1DmKnwhHNIOaVRhvp4FTVd1fGJswxM7aVdF3H-p
  10160 7o3jwAE1EDKnkpm47J-18fq4cWs7XVCkQHZHpVq-mImfCKjg0GVsGL8h8g2aNMFoCwgQhBbTEvQ_MQiW
  10180 rSe1EsK-CgumoyJQhBqfsPDL7YovnP6Gb_fcuoOCesVYsyWIYci5FX6fiSTK609WfyPzQUNx-RqvVJFh
  10200 Mqf_R7c0jppi1BgmGJqI5scha1Q-QyHLvNaVJxWZkSxRGA5FxMMDeNS1gYzz4AUS282ZuzoXWbWcuVKe
  10220 j6h2KoVu3SDN5LoeA2Qj-uD7m2AeHMk99989v7edZUoqzN8Nt-H54g1KD3EJm51_H-iCUbLFcvMlXi3B
  10240 HWd6vXw17BGBmTzGX1-gSuxZSRkscCOVoEXOo8FJwqjniowgcLL2AXX1a3Www_H4w0Fac6onhyiPY65H
  10260 Bw9LsYxjPm3fbtYdfQd71O20xIyodPCrY53QD04auZ4OU6cokk59v4rN-aj1zD1yuEr-5MDikmRpM0J_
  10280 EvKfgkEvdqAeEg0Tys33GzJ_2uRsZAh_4oekG-TqQJrp3HCxjMHda-uybSkNKS6tVD7NuPUxHL9DhCEI
  10300 dNSnt1dXnkxNLBC3lLlNUliBGYWDrp88RcTsVCRmjVc-gUBH86VBMuzqp2-Hq1dLhpvFqz4cIS6rqyw6
  10320 p8jF_wpWWplwWtXTqL7drkCaguMvVcro8vCoKfqJDyryfYTBSW0lTe87bF7_nwOT5qcDqVRxICxATKGo
  10340 jbJ-2Yxmr3wJckNLpaL7ELmiLJTo1B3xRXekzchiXBraWsmrUQp52f8AEZmuJZTlwDK18LU-wZbVK4tD
  10360 gQ133wmCuky4et4bV40h6dkcltZDmnHub3jUTR50XoRVtweWoPNuLc5SqLBOWnJQdg3jmfXyo3aOklrI
  10380 x-jzWwwg-o65JXokLbW3CXtCGLafz2Tx11BcrlrrpmHAyc3kncjpB0QAKxoQgDzZMXxBitvU8Y7-QSRA
  10400 T6UOt2uwordKaEDvoIePnRJ5103uf4MjSltTry2iuKqRhI8AYKr5DAjvuvJFGRujvrIYY925sl7K-TGz
  10420 2ppZJ9RFyfxb3apLbY037-Ne7H3ce2XXHEVacV2plAul1uhBBeEXTOWiaxsGxUueT5yllpGOsHZeBnt4
  10440 BgJru65Fhvz1r1iPYjcJob-2jEKEfGba-qKIZ7YtfQh9_ZHTakedcal8Ng69no-amsV8ojvrk7Z4x0Nz
  10460 2UOYgLyDAbjbr6rimSMp59iKaOTyxb-mUgHmyljXz1vP2Y9nEM6Q00vXUs4BsXnjVHWg7tK3ISyhdBi6
  10480 c0noSthdsb2S2dNA4qBcPERAjHfLY_-y8J5AqSJTSY7HtTTf0WgVyDq150KRYMgXxfVI6QxnqAF9EMq4
  10500 DaZ5u3bZ64rp9ZDv6IhV1MtnTt2t5QjghieQKVcH9h5Ks1rBnbVeaVhUzGZUFlQLUEGjv6YmsegRhIcd
  10520 3nPMy_frjKGuxVsnzIMxuds1IIFkmjAC-UoYm9CPFqxiSZL5TfabTwgNa-V-KJ9ckptOjtqQqdkT0FOO
  10540 sJxFCfoXlEppyfBQElXh8h_nLbTjwbL0XZeOVjLZJ_Yi746ZxLPI5XtBPgPGPfbxCjLb5L0VZx_gAZSr
  10560 pFLR7af2S3a9Ak2SshyoYk_zB5lHZqnooj6Xa5hkltImguVyh-qfP1dAs-MCSG20H4Q8y0MTSDrv4yVc
  10580 Tr3HhMm7XQwiAd6h9ldG3zYLqLKZF69wDVdNachAhLdrArO0OenNAH0TMRhn_Mhjd45H1CwPeikINHMQ
  10600 V3vRBSlJUYYNkfzW-5PXkzMexMyo3RXqf7lWGZ8S8Vwo8214H4V_n7k_ylsWh3flulMVDuYUGRcMbTcX
  10620 CFNfdWmvhnD7n8W1OA2tnQalhX13lhlsLt0d2c9xd3Hhy9oSU9wnA6rC-yqorVtJb_y_Cl9m721sLX2F
  10640 SVTahCfjDCmJi3RX2-GUTW0Y44caqv9zVfeNDfmNAX45mTMWa06tYSwkcL_koG2nRW3Ms3gfYrbD5RLU
  10660 KEicsrykdCE2_pZl_eCbrV803BpFS3JWS-InZllZz0YqkbR0qXtblKUXidoUKT8Bze_0rCksInNMJA-4
  10680 npT987QPWl50Mv7Rc5KlpOfxlm89R1QG7iH78y_JHr5xuotIrEyoaJ1FKeg_B-37nvccio18acXxhWje
  10700 wFsZJTd1tX6pzve0bvfno-Xd8aajpIPe9-GWxcG7xFLQSR9FHNqBI6aksKIVOqit6nw85-n-0164WP9O
  10720 LDSkLFRMDQdZfxbvRlqwtMaZvmO6N_H2bFvm9zludnLjEyxjHwJ4oaoHcGs4LmXoefRB84B3OrwKNMOz
  10740 AAPmpzGp8Z8HbVrbEGVvkTjgrolQs55Wn5b2vs3HtIqGBbcNJYVWnQNH6DgvHuhsgz__pEjqiFNCI-9m
  10760 NMsoHxXsz-344lukQS9wflma52SaJa4gPAD3rMtXPsgqGfbsHKoqEKkr8wykDy_X5TwUTtvUzvZtaVKf
  10780 YxxrpN0Et2FCP9wObekFOCCR3_DBkV8WpxSwIosh-yPM_cP14JrS3V2wdKCGjBcOhsi1Ws52l0y6T8T9
  10800 IpZtUzyW6hcMq8Fqb0fhBc8ZEmlp_uzIAoCowCV41eZJLswRT6c3w25-146JRvNWYHo4d1jlnfaP8FFB
  10820 y5yeIQsiQDIVqiCqU5Yo1VGlNlHGSklvmU-tglaSAFciA3LfHkZq7MchS-ih6nTYVCHpRrV3LGqALP_o
  10840 qFXRwh3klI2XhmcCGaxLBjlpDgTthqr7TGmnChrqq6UdeHqnynUMjQaIiSRSfjf5tyZmHsSuKxZvusrh
  10860 Jtqghv3QEHl7vzBkH6YF-Kq8IuAit2RfXp141VtrllW5YfXG3reo5LCm33yWEjTajM-c8uKALnAuuBk3
  10880 2TYs0AoCvO7CR0scmxzxJVLSRsWaiGpseJ-dlKLDriBWdPW17uGrmR8gavf3e19zt60GYU0RcVUUQv9B
  10900 e7wh6WerPu7WUsfduHeDaqQGSIOgODttIUIYiXCoo_PwMzKrzTNI3RxJaHeaK9zsuWvp_RXQd2eseveP
  10920 kiBZwBRK1poGU0lF5q2MrawSR56Y2WHa4dgp6N-P5L8VqcUrdYR1SYpHiSdF_nE7DbtL1xZyFY-16GpS
  10940 fUitPzNzZlPXqDeeUBgMxsHmbKaiKpz7mPhDWVT3pNZM-UH8jHT8FPy7d7bnONL-lmSP6Z_NrsbGlYQl
  10960 u8aXcAW8blnbHDo4Ru_tVve0Q_BVNlLi1wbBJDScV6_Oy9g1r0AL-fo1hP68f7Ff0hVY1kcHqZig6e_9
  10980 zxXaUiJVMPDUcoTO-04DT9mL7yQ3ep9y1fe5fh5d1Qz0jPwjBc4VkRYrfknsVpdehGzH72_BuarFuIcV
  11000 e9wMv2RBRcmT3lt772iYZQKaCS6OwdQw3ZmhHMXiZp3iaeL_NScuj0KdeBRZwrZAmdrSksLbD0EX6YCq
  11020 XNK5_CiAgPxTZ465Uk5CTDKJ14kKDdrY_HnNDYXxcxrpaeH0idKRspDOtJEM6gRLEp6jWh1J4k9TIlbI
  11040 -TY7fcIKXNJ3R1vInQY_b5QJZQ2pXDi9gYcx6vF0pXoI5lOf8meDsgw9eCeKTMg56D5ZHSqYF3e-BoTi
  11060 iScHQaHi4OgVqFX3qA29xkMEj5sf3nZd0NBpTHn_U3Cn7YYnJaYW-9FzHRN3NSyUR1FCR4IDqhg9sZMA
  11080 nfu2h3C0GD_1PCHWdm8b63mNIIFU2kkmkODvxxUSyrb-UtkORO8W-EASfznzg7mlCef9uElR3INO7QY6
  11100 9Fdzw35QPMZ3PN3Q3IgNxpwHZn9DyLv4Xiun1j945OJ6IhvVim6TZHuTzYPQJHUOrbQH0g-DzFYW1QJK
  11120 nr4QmTl537E55VkPAiHxOpEeJVoXS_u-tJDHfUcfIvaCSMf81IVjovn7hcRMmecyx03wDvM-j1DW7lEN
  11140 _BBcq_eawvx7RBxXODkjhOXUKkD1OsOXknVeAA-OnxA1DfBC0OtLo1Ium_os1qqJVkSEIcphYQseGpn6
  11160 rkCydOIrFvOMgEno18hcxzkUgIRZKBSMyP2lTB0b8UJxOuSoOdvxtXMz8oT0TAJPrpRlclGrU4OXurd2
  11180 A7-VuNWxUzsnh-rWqvqimhNjFLKTd7xlzOfzFcWqHtRsDNSIZx5d0vzNoEvBxHdcLIHNcL90gMJP7VM6
  11200 N2xb5Gbp5u_TT_etCl_H-UoHRinxSgKi2WOwMWDw03rjLBd8GXcRlH20V30kM8hxFMwCP-j4qoosoKUh
  11220 w8k_rWJpWePHZe8c7o7m1muVhA8tBO_5WUWWBtkJPC5rdiYl-SeCmVleh-9kFQtzzbcAXcWubK7CkcZu
  11240 pImLrCEKAf_RSXugQY3OPC7r9dOaMmC811gSKQQXdQRNbFNp5GWVUT8LRKfnxt0XlbwKZzAZebGCiE5C
  11260 a3V1R4DKGBZ8kFQK-1Wv2ZSoWZ0yLPBXy8CZx9NLgjx5V8kTbt-RVeI04GrlkViGnlhRZM5i3rAqrl6O
  11280 m1I9mBYnoz169X2KRMaT_jjq18bmqc7wwtLFlgHHYLG1wcoHg97qVPOFFARMd88IshIYZWLBWvF_00RK
  11300 D-lnLLx2KdO2xU4E8xVdOfSk6EYl5XWSN5y01joIINywcPSfRt4TvJ24XSziqpG_NJrZb3M1Gsx2MnEp
  11320 XDydcxS4a88Ivg7vC1m7OTqCzJuD-mXUDnkX3O-wvUK7BPGzNQc3rZpbLkIThasABva7Du6xfvmf0-eo
  11340 TBEfVpxUN8O8zy-ge8o3pwefzy9nj1uKEsV-vlKSR2GGTzj1W0np1_ME0niJQh7pVgWnBWZEBFPAfH-s
  11360 sVw-tn8nra2Ui6I0HYlEC7AXby3wKgQJmbql54c03SQap-GKMcpxk3favxYgRX9m9ofSAopyUV4g2xi1
  11380 sA6iqXIQHfUcZA6keOt_1GwsDkpGcJGhwhSigUkgfRCxY5yb7a7jgRaEmQwVGWNFO297PEPITfEMqVEi
  11400 Fw51SRRfuZypaRCTa3A8IZ7SrBTj__jzfwHSMnoHuGxUle0hjBXYgPxt2jXR6U6yp2cnmduq0vwjm7-K
  11420 qpZnueGfKcTs0Y2QtGG8UyDV90nKISKy6icZZzhqtm4OZwJZ9dYGo8-TvFGpeaFUl5CfWLuqnb6CV-zL
  11440 WRWmxEyW7wLD0k8LLCaO-LGiorEAUckG6KTPU1SwjanDTn7ucLEQWnqpyvpmBuOxu5ySEt_2ffGPkEWy
  11460 FTtUTl4PBbb0QeRtQnI4PR0U22B-qcMh5DP4q63R4iUbpw5z9bG81KYQsGKkwh9NW0lOOzPNUXhq1p5M
  11480 Sk7fKSPeILSVb5I1MjDv3iY6fxtj11PztHWbX28UDoo8UFcLch2Av7iRxTVNSzuGiVGInD699455HBz8
  11500 eWYLdJOKfe0I1vXF7IGJ-iJJ5DnNJuxqBpPJh3M_XZQ0u-IR9qIjHC5gLUmQwBADByPdFYNKl-4PEOYH
  11520 SEv_Isp6I_WkHE4gQd82kGTkiNWTLI24ZD1TBnO4hLmkOWyiyJ8ntnVfxmGAAu7_BJeJQAJ4OMhGI8Io
  11540 qhQr0OXCJz6IKXQKYqZtw1T9Ou7SdGGEAJuPJR3e4dWJpxxh49G09glSLZOxdkQA09_bggB4HEjrAsfg
  11560 RYQ6x-OMeBanfV_-8S6IV9hE_I3aeUKezODmFKgQ_IBWZ7aCNVQ-IrIdhgmN7-cO49cIlEGaQOM1kXPj
  11580 ugb76f3xLYUwxDN-O2aQL0Vy_3VGr7q4lm7B9t_seI-oZMWnVOfZq5vlZz2SPf63NHEIDxgD3ueXkNvr
  11600 ngLlr-DZGXzrLwOEamC3UgHHMHrkDrTNyXkegR6gpOFIJVPc-FJdX8VS-LmvpjrgAGCaW3kRqDA0T6wb
  11620 LGyJF6sA0dGYZfjD-5QG-XHZpBR2mR58b18_2yXQTVb32oiGb6tDEaEJjo-nWeB60-lo-5pWxk5Kzf0W
  11640 ruvBiJhrX0qFuHgRjY7PuP8kO3Xp5tElZ4Pfv65rgpuz7UY0zR3hGwMdriGQLVzUgAoqkPF9ZtyFEjv5
  11660 3X73qFqAH30tv_iWN6tQeiAfmbZHMnQXb0u_Onjj6JFNrBxnH0rFQtlSBdCAmqlyEdxQwiZH1Yp90-Yd
  11680 712tO7otB6WKYBMYTKLxJhHputZvTuqlyO5sNjc9-Fyx2DKFdRruq2IpDZCauCRWBz4D3368D-RobAsM
  11700 NgZYC1vWs6LIcmm19SPxl6Bf-EZRYlDlH7C-VzOM2iN2Eehy8vWt7oJSiVBG-8Y8rQ20ALL7GlHxmiH7
  11720 DT4lWSndzmVkR7kxTwWEljYgxrsBiXQ3jTIc8CvAuRNHVL8XM5Y2Zz7Z3l-EQYn-_uVAXgk_IkMAZj7N
  11740 B2RJ8RVRosytm7473dmmFt1OMVu2O1YTNF-jP5GLIogY0kf3Sj3oOtuoGKxivzP9RsGmKzMBMnfHjzgd
  11760 ZlDJX7JEjCQrqOObjnHYzOQB5-aevCJIY28QwlRRYWda7fMUEOqJbcWfewlNtvRV7QaubLt9U7TEnb9B
  11780 I4nuJhRBMkw04W-Yk5g_ixlL1xfe3-BA5tT2kJum18uJU9aoziDolfT-8hrPpdQ-qag1qz5U0RPmdNBN
  11800 su0Zldz7qBSS7pb1YR9hTn1ulZUWsCdGnjTTTeKozkwCFlawcVwdcmvPFbcp6bWVHCZ-3PizC3xE3YvX
  11820 q7vLXET2d91g-hkRBT8RYFpJL9VfxqZUFM4ZLW6NzZmtt8zukUhmrWWnFN2C3an3niJw8xoD16jdIvXB
  11840 xyb48uj4A1S55HNa_aEkaFbx6uKu5P7-PInSdHhHEcQdguQGFb7044uPjGwQw9imTb9XsvOLULaZ4C-E
  11860 QIbC462OoRyqcsyEMUAAR5Vl_PtUaQpR15OgAM_08QqrMx55HmO2jEmalYCww3pvPBDSy7Wvb8CYv-Zs
  11880 ThASSYGT9eRXayWGWWlbH3TigJAqjSIyeg6sWyY_wLtSnczc8IYJnEe8Fbm74BkD-Bq1MLT9H6tuv9Wv
  11900 eCoYTUFhyhCq_xDpOXnjP0H0Nz9ICq3ZKXFX1aELxkczx0VBZ30L9bBLWVz0FrceoqFZNXkMF-8fs1w-
  11920 s5DS4IBJn8LW885Jj54DJQu_hwBKIyk1VQkDLvNbLLkXSbcGq3Q58A6zjifgeKy-0sqDjW21cN9nlYKD
  11940 QSjHENrKDFdlVjgKDQHHlIlzX5vjVpOV2AFD15JAyCNnh_PPzAVaFdCW5aRd1I_KvsHargC71_WNmPhR
  11960 oeOd1bpf4sjihcPSe9kCLMC4_whm99CLYpbrC2N3C5oqmhfQQjw4-NW_6sBSZCn0LlEmW2NhJMMSPJiq
  11980 4WObes1hzSiTuyXjnE4Ee-_ZlxFH2HBIqMgJ5Z2ISvzuIT1qOC4MMNcdi9ttaJ8NqzjhyfeacblhxkEi
  12000 xWK1tM2mAY1a33kgC3UzMF2CSTR0cYniCi4KDQrAt5F3n-__pLh28hnvYihpcoLDNcXN-avz91wJjADR
  12020 qS4Mieg_eZyyhTWYGHt9vmVdhgxU2kcWgmIYlEdfkfdP729NsQa1kbVy5ZYPW8xfQ0jPLGPvNbebVeuj
  12040 KLJId14xCq0CnfKjptcS_KGvKQ63WHngSWoY6i9MOwhYxSIMo98nM3779_kZVKdSycXb3qfyq-5uOtIf
  12060 7o6oFAdr9ybUvnpvpCv48_x_xIcO_f0B31aMgLLeDFLBShHq_7gF32q2dQE9yd38vuUFqMVRf6y4pEji
  12080 ZO0FeTOz3qeEcc4DzYnLlxQu9VrJW8D1ZySB_uVrVCMtUB51WnPEAxCNC0MvHzKbqerEXN65AxdJX-uQ
  12100 794lNCjN-4Z5hZG_KVTIo_hqRAkZBwFGbkK0ze0Xyf_ep7eBobqQlzx7Yp80i3Q4WgMWlIjQ7Ja0nd8Z
  12120 mCty0quYnOFFGMFuS8CkM3N3FTHh9szSa6AkLkpLwbzYY2EgSvOWDkKWqxeVAUqQHZmcsIPCvTb2ro5c
  12140 yDo989nVrMdEbeuBJLzDVnV-h3_Dsu7qbWGCE80i76qGEUwwHDK84bLxS_EdhN0ok7zN-pIMqW6xgpCJ
  12160 UTgkAInDkCxxGXqH4qDBeC9baYwooXCqYN9sGmJXun9ZN6V0IHhI96DIfz1IsTWeuNgy4BLmHc-tDaYj
  12180 iWwRsiopmWXf9a8BV4UkVHpE2HJiTmiUPUXuD4dfML0W7y47UjY1tuglUzCCyPowSu2y5hCJaOKSGdKU
  12200 fbojRyTM1NIjydTXMCQxKq0ge9cIOm42rSLha0oqYUVUfiRs2GipFe8_-lRz2OI73nMupKL15oLrj4v0
  12220 U3CSELb2lGHLyDp3Zzemp98i5GWk3G6algEKpE8Xy3ODFd3OZTGcJkKqT_VADYgzn485fU4SaSa8QnQR
  12240 JlBqC0kRbYBXqClujzHJP8QTzxLbhvQke3_kNALLTkfTf9yCgrC0XG7XxFN5krHF0oVb9G7Qnsc7zNnS
  12260 d-cHDM9zkc53WRQxB2f3tqdusdQHtsUKrUdkT3SU0YEnRNZ-PU2q8ikCydXc2VsJA-_uusPuLtZgkMyp
  12280 93p9SsnNZA4ZM6dHSaTH_Mjrn3uNJ9DpcTm6nJgtTocjjNsiTLj7abUdDrW1o39sVK8aLrcrLF72gaU1
  12300 s3BOG5dBsM9pQP9jHkyu1-L5VxAvbWgkA-oz58_l2cEEUZ9n8A0BF1wD79B6Gj5lTNU9sBo9wH-VUIO3
  12320 PmrbJCOhYg8v-Fj9v3hNzWQZdSdtkzmVbwu_OaXmT5AFEjaI1iCrT-eF3ZtZZhY5x4fE1Bms4IdtDTpV
  12340 0S7cqkKmBDBDUO1pVEM9_IbAn5RJEpYgW3Z43R2hAy-mhNPWYKLtiHbzvCzSy2LpuQNBQHXfA2Sp5uQg
  12360 S906_Q-xoEbUFO-ln6JWq1T2o75EYMx_YIRIY8AagzqAxxQWnDITX4a9LYotdhNriSnkIovylK3OR7zo
  12380 R7vxcgTHxFIGy3baQWjhw6-RKpahHqHUKtFbHUBf7qOgQUlYkXn6BkyZ-5668EPuMC7FULGGVdqmfUMn
  12400 hibYaAmHj35G3RLXr4L3TLskB1l-p2CoPnvhSB4mUA0Pu_2FEU29hrFY0ShsCwW0qFpU1D9aHCrRlBE2
  12420 cBwQIrRsNnPgZ7BGxbyBbeNbPhoEQ6xSEr1hYFFHSV4zWo1gck_MYxBwbO90rV5oShmbSYboTT-LrY-i
  12440 GxVnkI-PrgEJeBhdwwAOPUtFWh8N6jM9uOUqt6N6kJVkC8Hfpz5gUf2DvKnVOLK71aVPYC9GIRGl_sJ5
  12460 JuungJ0JSG0fXRrnGqpNLLxa6JkE7qMoqfa-4S5H_CPL4iu8dVSzjgapkv_IGSVBoBEIhAxhsUDwgt1r
  12480 bNaRijmqMTzKeJiI1iFEZ0mOa5OtuREX1GlTXexEcAeY7cLtGrCee4CCy87uwOFvbsU2RtjDg1gQ_t4Y
  12500 Nr6hDi9Sb7q95ZrXLB4nAOJ8EGqi54wFshhi8dT37etTbPgBlQXjHED1uYsFxPdD2o7OkJERfkhQ15a1
  12520 WnW_9BktKkTt3HB4wx_32V4-FG2HRBpw1U00PvJsjxhVeuLyG55ilIPPMJ3ajJ1NiTwv2949L7gIjo31
  12540 iiRWOoGpFr9Y2JydioSLmla2r5uMoKq2xMHeUu7wpaR0sAvXYeNpebb_-oQq5ITyHP8-gCDi2nk0tMgX
  12560 rGcpj1SiTBLMRedAxFdnF6mdgh-8wgqsqlKmFMmW1g_IR3btdN3MSjSj552Ma626UdFXrDQ-iwI4KG0b
  12580 tGoIYDoFYu76k9QbHBqiIdnJ4Zhdm4ZvUhf7Dm7Ea5uN62HJrktEST36V699_2NXlFYfnEzVc297JcRS
  12600 _739v4hsBDMu2qYLNp2L24ggC0nKVPBJzzXVAFmsW_H7pOzNDJJbe7x9nd1pZvlw1Cb832K0RG3LTSKh
  12620 GRbtsdeFIthc5jvqvIy3IZy76RbbcZ7vCkMOaWfYpgXZSvid7bUWyxBzgThzgx9fG3TjV94PVDzlzoOZ
  12640 lRhbY5WkmmEYCCvAeKXWKmEfbhl8WUlsrAhEL4qXsMAJOP5XCy8TNrAxvtGExH1ZZt-OS3A9kfcCP-SG
  12660 DFEZM6vtSvIPLvqwaMmsSVLZy8gH1467ay-GjVfFxyrGmeqRrKPM56i-OLXRIaPklC8Uu4RjlIhwEU9a
  12680 d0hr5btYIHbFrPdv03UKhKY2qQKf2LPredMzyuAA__FbH46FDTTLeYPT9IfwqrF2cS2287qWWEO4ebKn
  12700 fqzI2r5YZn8kY6Z6x5sX9sbuucV0jisOgJm5IMgua6atwiGykjV1UNPIBYu6csDzfwp_l6JgS7t4W0Sf
  12720 pCRUkyb6afmV9S23J7WH0lmN93sLki7sO0Wt0T_um1WaCkZxxyR5WZyD72lAbD-AY6gc0j7dsaSCrVLg
  12740 joGY6CnqeMsOT72GjDpnp-v6MGboDhx4lMqP4NwXLq3l1noIvMYWbu4We_BoKQH6fJbpph60Jygv1Dea
  12760 Sooa40CideGlo2_yDd62PghjVGVY50eU4_8eP4qxXpW5NTFE2uyxYi7KYZzw3AeaxAkhnZQ5RsBP85vV
  12780 tb_RjErB3Ak7FA-2ImBA4EFboOzuQyOyOreoE1cLx9Ti_wvy9nom6pZEwVF0JShwg_eVX7NpfJoYNkJG
  12800 QA39t_QoL7NiArBZ8hOKC66t6jAGghKbElbSiS13VrdmBf_whScNJzPAIdSc-3zxdevRO51RNoUyiTSw
  12820 LROkSwI-ecrblNdiCtl35WuWZ1tx5DDbltqXdUdmw187J2U3SywuL7iD_XS4KQ8UerUTxLKM8HUhJ-wu
  12840 E1zQkYh84m4fEcbLQd5peLy3_4GgNyriT09Og3pKwJnfWozGY14NanLnDwBkb9RQNUKevvWIfyzJW3dT
  12860 x7RnNd6l4SaLq7DHhMrRSQEVBYfIga2j6TFEraw8159V1L4zlMNQRUWljJ__QgeAe8-sxAw1GPXn2uE5
  12880 UZekOCbr_T8B63YALUtFSpr4GPSAcZjSK1_llJZO5jwOUJFIyE7E8jhQkco-pVZ6mmQvHr2wtppSF_Vr
  12900 N1LjVq-GF6D1Sk6QuUjBal-CrRmg7clzudxFBNVC2l_IKrWTv9nX7zCaV6VJAV36N_db8kt1OJFOTXEc
  12920 GQhPW38iSO8gk-XJF1qgiDN-OTiNepaufHtQBSsfMMWFqDsbkZBvtydxkUBjtR4il0aDGQOC83QF0xJv
  12940 r-dtwqym-UEuXp3ukPxAb5GYrhYS4gelKnuXEwPJRStH_0wtM37EpLRRMIxgU7He7c_zhlV2wdevRIYS
  12960 -uIG9tW5gPwyEU8622K6Xqb6dWi8afAVngDivj3ObXz5_XEztYTjOKMDLDSOjjRlifV4AFFMVBixr6xX
  12980 ePGNHcp4JsuJCj0OuMR3xs6YPcU3__37_8sVfegVj-CxC6B449TnIFtiKn5Vw7Od9lE1df_fIePhpSyf
  13000 yLRJclbzq4acw5aqoGm0DPglBL2tbO52iXExxS_UVcJpHMlrMR9OZqHKGvWxF9zQCGCsXK9t4o_DhvxA
  13020 _9NG9EvpSngaD4PTYECOZtm2vQt-Q1goSOkKHxOIgA_OSOWSo3Acs5wxwmUlRdEgXEXmf6SC0CvWejso
  13040 J5PESgm5YqQCcCGu6SvA70sz6nMBq9e115L5vFsRIkKXnKnIK-54oXS_XHaNczLcHdfYe8e_az5EA4yZ
  13060 as19MGptqAsTJJNQUAvZyzUDz6TyX1JGtfPvFPGf4NGcc1IR-Gv-bvz5pciigY_pdPapMD-ujZ6sorA5
  13080 tcB4LOv4u-mQgekmr4tS0Iisv3p9MDbtJtn9Mxy0no1vaLzLh-aBeq6VeTA3jUtQFnPsDWMPP4zaKAeg
  13100 aNu7m53p_pUkVGFAZ52h5IRRY07bM3oarjCltvTT1nlrbZRxW535-CCGVMFw0OVEHcClLduFRhco2sI7
  13120 fgufbCMBhzjYHeXTeETgyqpA4seTeoPm4Y2rowARN3GT7BxMeMZxZE4HlRI4THjvHVYTy6RKmwBEbr-f
  13140 OanSwJ1OELGa8e9xkDWd4nhf1Da546WKjYm49OsA6BGWiAplSH5NcWiOdIjTsHGneU8lrGEesOuGl3aF
  13160 LmITpXIdp1a3aX6oE-SLPunEPZy9mBIpcsm9mmhBZkLU8SI4Pxb0qllwFYq0PbDHh409AdM-QhIrHG3W
  13180 9qhxrNUHYBWCsycKph8rptE9M0YOZoR5x3SLtnkWWMZhKJ_e3wa-IZHl0JqIxnhvqLWO5QVdBWjANRNC
  13200 DaV3fGhLa5oIQLXhRREWwSOWGohQgkKQFvU9WXkW5v7QvTb-QXEaNTirGbJl_ljaOVxnQc58IrWIefOD
  13220 ET05HtgqfeXz_oPcfNKX7skyIKM4NmA9_hVBfRuIsG3XF-UH0jbPdbW6qjao3WedDJp5qz7Tajkxnv3D
  13240 gRBKtObsZBVrGy7AF4204FTCqmWBI3pC07k4X4GAFdfpXoqyxcZxxtu6IJnLr0yi4kSbgebTIrF9_hsT
  13260 lnrHHpoG5GAWveccfcA7KQ9TEMzRaGH-4FW3vqzHO4sbTZUyugpWxMcS7kW1Ab4BB9LRzR2fk8c4m3-O
  13280 flToSRb9fKkD60HzqgEMLuyIntZ5EUaBxy6yApyKlngBPoj7QPVRF4rk8KsPX65CEHSLl_ieWpuMnS9h
  13300 nCP0htJzLdq00BO8FODttUsuZ2XiFwUADy-3iNokxLChdU6lHhbEO7ICkM0bsE2vMBjQKoQ2F71BQc8b
  13320 p3E9iaBsqGNUShSLaIFnaD29bsCypai5DkCyd7nxQUWds0nxSaJJag8Yn87ZABwNriC8XKBnBEwMRDeA
  13340 6XiL9oo_iNDa-o_xHdcDfFM_-bnZl4nNRoTv8HjKe-8IYoZxS5Ghl8QfUDVgZSnlsP3bl6D3UJpBeZ7S
  13360 H1vgr87nkJ6kiKeDDdTG1JcbMON0x-nHSfqdP_I5bOSfDY5cmwCAM6n3htlG8KlUu9f8b-tfKNx3p9EI
  13380 VRyDv_dcWE7UuH6DedvCELBPL7Ab8L8dA4dCBNoBGNLbNPaAZT7MO78ltSgxBaIzx_EZxjl4TPlcenWq
  13400 ai0CJXC2ooUk-pYsGGGg7kQx812nEPQ9SDTLPtN9Q1ZI3GvCQGUXBJuNEF7ZS9hluP4esMRiN0p0eGja
  13420 DXA09q8uT4OnEvhNpeXvkaqWQE3P8KPs9T2xfyGwj4Tx-ke2FynbklVE-0kZhcr2CC65HHw_vqdB0HbA
  13440 WqQYN1anvJA9HWPHYEtwShDI9YvD2du9Zr5KDeM8g0xWXXFqU98kmqK4aUNS3Smhy3bUk7oXU4I1allj
  13460 poShpSb7mTnhaHPaJ1bJ2WbXY_9GBhL7mSAdxsKxDGCSwYyK7vJjyUv-ErW_ssAl2KWYMVFOlZws8BE9
  13480 gUZMpYJCuTRMdeVSAFYp7yLa-BqPNGWRihhH3FTi8q20Zou3vljEFCV_IPZHh4r2W2kZACHZiXEqBg3y
  13500 TFE4OekMNRl7zV-31lnlOkEPZeeS96a9q9RQJFauBvzGWXI00TUTbPYInhAipUSwwRcFbvrfhqA7urZL
  13520 al4b59ib9io4WNA2U_0Pcb0Gjrq4224Cg5WkYEajIE5k47EnS6eNhgr10C0i7oDza3Hw3G2QVLXmT4Ey
  13540 nAm2COSuDF-WIIX6WQDrfptgrog0rjbt3KhPjNzixKcq69tYZNFYKsrtVD_f-HnIlj3L9LcldT5nMpE_
  13560 UDdT6874calYJNLjktRgaJS_AW-Ai_pI3q1m6eZb7QAo6oXMHEhCXoOQG3qlN3F5v0UbURZY3KLLEPQg
  13580 WR4Naj7ZaVUsubW3GmivbqEF7I41qgvc-o3NFcv3EANHQap2TB3VCEkZ14gidoGeN1k3Z5FNu9gJFpwp
  13600 IJu90ITaWShOECpk3vezs89BA-xY1v1oSTMHcOQ2O-htAGIQW9E_Ogeu8OTu0Zc-a_xG8ErrX9QoVT4d
  13620 -KDgu8JgWNphKvhfX5x_ktVFRqQt4d0s20jl0F1sDN_YxZWTmE2Bwwxof6VEhX7hbey6MueF9WrDRiFl
  13640 oz07o8t0g29eXkA9nHMcqnwVHmtsy3pAST9xaj0wmFmqR5X4Q1pX4cFkGF3MbO8phHTwKs5SYowJBUo-
  13660 0wrc6h_sB0pY-jqtQIUim2aqsvazbaAH80E5s_hlIZoDsBKU2a5vwscSmvKPOpBveG0JEyQy8jC3JkBL
  13680 cWhNmLzCMnog76FLPQ4Se3MFm4buYtVmcvjfEuyoOIsHmNjP34TooMQSvfUGkxQVPjcAhrEyBYC6gvy9
  13700 TnHeN2qWg_PgpsOw0SJKBy0QTLvS1XxC996gnnfJ-zNEOWSlGKEwJYNvKYQvDSwTl32DpipEHN28a5dQ
  13720 39QDrvL_QXBRbx4paNz92IOK4imSMPShPm8neblK_6HfgDpJIYz1JF5hiNjOx6Q_Gfa_pDKwYI8_YT4D
  13740 8yOCoslotmut7bzi-0jEeu7uKhrOth0zYKsen1FVnJNVCvSeZKd8pVaWQXRWU2sKEGR4Oz4PzFs9IGCx
  13760 y1hQXsIv3C8IK9VowxnKNiW-MDA08zT5iqAwY-J65pFDK15E26D0MjOVhubK7-aNkZo--bANoGgrk9_J
  13780 uFjmGXSNhJl05ugBY4jStj6XuFL3QRJ_ehFr_86ZesKxDXYllrRSd0VMoFs5H3kALQp3biPQM-Zg7BkR
  13800 kyl7HWntWMYKiutEO2_Ep3-IFo9d2dDFYdSO8sO6S00eoY-DK-UoB_XweuJb9oiuIYSzuqUxRCphb2qB
  13820 2AfmjyOnfKOAjWmlIsJdis7bRIX4LZITpTmK_2MYU56QqJNvZYHL-4ngMX8sjVLrZzlr1uCFZN4mwYpP
  13840 DPFziO2qMh7HVXY4AcHhNGoLEqtFssx_2BmciJcbGIUepa4rmyFYBkvRbSSvtYo7FP2F4JIFehFv_Mqf
  13860 fAwVQE-r0lcFLqM0FAwwWIgBlFp3VvYizwYxEtRwJ9jzwKjt9L9PYc2RyEk5c3KGMezPtS7Vt0dj3nCP
  13880 K-RkpYKUgcCKhPHsSX4dmXyc7oWur1mJ0ve419T6ijKWk7XR3g7OTUeUQHdYr6ybrWX8EL1MeNVf3p9q
  13900 ztt08hK6DnIXXlPtC5IxR43uyz-GOARz3gzYznw9LDyLyf30XyrpWtwCqqZ8zgEcSVR7CkroGgyHftX-
  13920 FTkfRH2HB4QgsZtAfciWai9U4TJe1xhedkdEnZf9GYMsInS_-RV7vbtXI3qTqWypub1MWuwa3FtL0N42
  13940 V5zEy2iCbSCK3sYBb4uVfcRwkkINywkTYM_SwELs31wctBqqQK_BrDy-jntMfcy1YJk8rSDW7KJdcMaU
  13960 l1oal80JtJkXZj79tEnGSUfRKvQqDx4RKornjO5WCkoe7xVX6hiz_HFVwASt4EItPY46YT12gcyZRzQt
  13980 qKxVQ_LYwkwNEC4UiLzCSMLLMwjqcDYr3Dh1rjtnRUPljJKdD18Y514tL5_RGwwUkBrN-_nCjLR4EXmw
  14000 rxPHhPDgUUYgYk3i5QdaPXJj0DZLNlvHB7AZ707l6luw0tLJU4DAKT720tHrt3FpDdU0f5eDFJaoP_cT
  14020 _QNn4uwIPNtj-3i3jZskR2Uhab8oRTRSXUk9vYXGDrDNYz8VTXLoK-T9sRqwS0a2vcqDTadQDM3XCU4t
  14040 OK_VBmSZULOT5o4Lmzzl1EY4o0CUdvLlGC1hnCwomxAI-2M1dYqK2O_YkRzOFu4vGyHpLTruxMv8u_32
  14060 BvR95d9blMIbfQ1dn4v1KEtVahpyz0FJGBeWQIHFCTc67qt737gO63znAzMkpme0geZI9kEwTaCyu7lb
  14080 KtM0kmJD0M36hyuf8PvacnIJSatjFCiNuXRepimNtyKcxVx9l45K81xY1uCQRzyR4JGjYzxjmKVQiofr
  14100 8P82-F1IgtbFEt82rNnsmS3cKyLOhPM7v1qDU8xWo9Qth-Pq0LBjgIU6tWHRNJDoyGKmVfiYUpBdEWYE
  14120 1U42HZnlUQTFt3Ua_NIMlsDTE5Ht2qutij4NTHG4E13D3YMU4E5w9mZbQ5mvUZeHHt8tR0-9g0wuhHXB
  14140 H0vD5P8XoohYF6uc_fvM1fe_cVDRpd98Dkp7C-iSj_yHsXjmQU6tT4vCcCNeNSDAKkkdApo1xfFD2-VB
  14160 0PWoBDqVfsUIoZoYi6j5dEoHRVxQTIfY52g8_Oh7io5a1T_fJIuyEi7eIyM67GtffRlrCDW5BO7cNP8Q
  14180 TIrNa12D7jhoSn0_VgVrUEvq6GPVI0wBCxct7qNnTEtt8PSzxXOYfNHmRXsEAVtjUDSDc_fz3KD3YA0l
  14200 iykj4B3RzEzmiTDYrbDSKLzSKyvyUEyzqtXHXUynpAEnOeyBkRuglERrgfcgn0lLS13Q6tdhHEqWVpQq
  14220 -W35INqguVGFbjWoI_XzpinTMByhqpGdEx6D4nkTymNNsaHeAyFZQdZyUuk1k2mWZzk6ltmrzSxyT4DV
  14240 fS-x329LhOHhV2oA4zjzNXC-4M0uGqKL6ycsKWYcvoPZN4cIOyhoqniknC4QRFqOehyrzybkhQtvZn-V
  14260 8JkB6PFhrGxmINRkcI0k9mvqALdlGDNyFgIABYihzHlSMN67SnFtW3E7UXqH6RQmcclO1McHlfFRfnxH
  14280 J7YQtaW1Lw1mqQuMXyfCPpbaQzBglvj_QrvpgQiX3kZ29hGfGATvqDuIc-HmTdLdGwOkQ-NFVJUJ8mjR
  14300 WG3gZZqgCzoHtnAh8bG5iVk_eot5iq8UPPzUMP_7SKb75FRHqu6z3BX0Wk0BmW8kLLTqROnp60LpCjUY
  14320 VuUCdM0Jy59jos3B9kh-sVtngiVOPRE71w90UX4RNHQN8aeT2kqt94jISt_Wa0zXl9BgbsEsmwVD3_jq
  14340 latS9WuZdKJhzd1TFJrEafZEvYZgKfG04mziVls6_OrcnBuIcaRTNdhZI2RkwRUaxPD4RHDANRmyt7Xv
  14360 N_lbCok0jSrWHarFvCC9wMkDN4H2jFQ5dpycYiW8g9VTa4ZyaLnCJyAtal_ZOM64kL4W38bPKGADJbm_
  14380 oi_p3FQMzPR75mjrzlESwtWhHaRnhKum9v93yLwQiwbn3Xt_moYW22XlCI8E2XAK1_DEkN_r7eVURM-O
  14400 1QgBCDpYaasGBCz_aVSdJKXhasV5mIYsDfNktV5L-lPtUd8edPoL-ny1qkq2ah4H4PZ6zPhsjdv7NfTk
  14420 n0V65bhXhqj-CU-TP058JCrBNS_pPwDFrA77OM567XVzI3P3W8IvDC0aqEME9GyqWtVF8mwPkaw0V3Bl
  14440 fMgs38ecCts3f2_EcOcPGhxkZdexI0UcKYFjyk9lWm3xCd6CY-dMv0tdq7ya4H-fcBosWvLlk1J8e7Cy
  14460 k0a9GuiWLZVMSBOfmLhBCU_SZunqx2lNLRD64jwPqGy2fCSH9k4ssO5fmFsf_aE6mW7hnTWMTauJbI_o
  14480 2OEAxxporik364j8bfv2U60idqx77Y95_gYP5chdzFuqAoWmX7jMVBkaBxX2ehH5m_nwliFkxkq1dr1U
  14500 ZhoswL-Inbei_-OdnBn12ED1WVmwHH0An6nk3l2DiMGmcjFEgkFa3gJhlXJzBzl4H773fh3qyvVA4CZA
  14520 iNV8eEcWMc-znUjSTiCTxzt8zu3ImRIsGO52rURv09-xU3ki6lvKf9TKc4ayU3v5P8Csr1PMCtRXbmuW
  14540 GG8VvZM1xjqyOn1U2bb9Nt1pIqeqxbeOiclErrU4xAkhQxaF42z5PVnoAAHrNor5V_hZDG5EqTmfTkiv
  14560 q1uaSmpjQ3QDJPQdT7Lfj03xcuP_rpzfOxSzBzr0wq6L9ygcBp-k1I8TF1cwCc7YnXLtMkcwA4FgKp7l
  14580 bU5KpcPCaLGu5H3JITQea83Qq2Dgp1oyPbrz7_P6KmhnCH9c2L8vubGs7K8wNTcHMAaryLeTJxmwQKGX
  14600 EIYT8GAWhDhbYePALSpeKV1lpbBgrlVy4fTPQgV9XY4YyZSnAIgSyaNgoNPjSygB0RmmBgQ4s8nGBj7J
  14620 3sAzeAJBkztuBjHMXJvZA9uYOz2YfzMSgPZF9hIBNLiu-k5EJzVWt0viUYJydvL4bddiikNxS63jkojV
  14640 FBDLRJJ_ZASneMenksRxZiPH5cfQYM62owLzxIopfKfiwkRZl3GwKCMUpIrnGVMfLextmblMTY14xiZf
  14660 lIqV0KhiQtk2gLs6dpTe5BEsOz5Dg11T2FYaZG312BxUBQYN3BEHUEdR4GM6pD0Y0oRxgd_WC92jJpQH
  14680 Q0F0_W588v_4wmAWvUiNlT_HrJ2bjlbwbGs1kpYd77FiCA43AxNXnn_ofKbhvu3BMvBLJUm7aypzovQh
  14700 VVitUCEjalxw5R16z4qUw7P4pxG_5_nQNfAEiAGZv_Jc2YD8iu8ZhSrUfGouwLfkCgcVUnj3lHfhceoR
  14720 YyZbQSVu-w5qQity-ZpgOgVand5hWsz7Onl72XTXUxB_hoPcmKhqr-UIm9htYjUCSa70yvZwylCL2cjJ
  14740 RAjxhWT8QT0mLTgCB-C224uaM5i0Eunby_fg6XBkf9VDrvlsqFO3vViZF29GbpdedcQpTjKmEgYtBAaA
  14760 rGQxucc7-2br98P_b7M8Q1cgMTPFq4rRA3kYF8XlIcst6yzLIEuIMqMX5zGMm_aMh8DppD-74H2oecTC
  14780 DTF6POUCU2wgXLpB5xV-S6bwMyemamXtuUCXDQozswEQMxpYwi5MsIlSkMLr85Bt-ZdfXSOSxBRYVxRn
  14800 mNxOKoY-W-pyL2LuOtoIOOEKh7F4Vmh1xEM4-Wjfg7fiPxqp5u5R7eNCngC6dfwu6mO0KzREIkWMCkMP
  14820 PLjNcA5bB9SZE1jSFPfxdUdkZmJSwJg0XQ7R--hKjs17G6CCpB80ObJfqE2FT6pQEHn-ZDpVroCusjsR
  14840 cc5P6kI3HUvYRi00FvHI6Wf-3s0DC7o5J7jqpfqkfzKpCi6ZfTTj1YNZseysit4b1BZNOP8QKRHYH3q1
  14860 VS5FaNDcxHHZO4EBY4U4OcduxOWQNJcAfi3Qiapmpldhn25M8oljVZdQIq_4Is0QNRvkrOQAW1rXMBM6
  14880 eXaZdcpjeRZfx5CHv8zngpB6sw8pV8PEfkpwOUphIdgPbpQ_thVu-BIzMwA_Hjj3LeI3I6osiz5G2rzT
  14900 FTgJmf0MeGO5wkpKwqfkntzwspw09onXok81qsHBhhW2cr_Cmnxll2Uson6mjN0MKv1v_GsCoE10zqlb
  14920 jfYaOC3RcurBuni9g0VheGRWgH1x6J3aQO5MkQyof8KEZ2GFPRUXHARVnh4VcANay6E8Iwp9n50oBcxx
  14940 uEO6tjM_mel3pmLX_h61cxajXSFGhdC8N7UHOU_6urhCB6-N65HfEjME4rRZuw9_bf1C7Dgj7RsY-3L6
  14960 bSppYDixpRAUfzKGBjLotpvzRzCJon1sJF_47JISqU1ixnFH-5nnWVlLOWg_HbHwiZBiV8OMZ00buZsw
  14980 BLnqZlvK_LBsbXlDVGdtJUvR-BLUmL49i7ybsp5LD8hX2vUMcnInFuUhaL-4zNiWqBxSOMA1qouYXWLN
  15000 fq0HRqXl980SMGuzY2jHkpkocisQKRZLM8QzeVTw64G_Fk467YxF3kSecqUiqLszDj7f2nb_kQ_xCIYv
  15020 L0myOD_4rOyYy9BSGmlMBUE4IxJfqhW4rKjhgRKAOtE9N78ivMYs7vr8vwhpW6R-ZYzC7NfLeiRamokM
  15040 iZfiDxdDHnMESup8S8VQ5GzHG3vUUWZkJ6TH5B7cGqkwURhNQo8hMRZ2mObh6M3bZLzM4mI_FLW8mJzc
  15060 fiHr2sbcR1qyUGIuC8RVgdpyTrcWncf-2VEFPnbOP0bWO8JLnhDCQYrMZ0J0AFkl1mXUeUSgEy7JXZGl
  15080 Ba-cz7c1M9y1CiUqjwceSr6nmtURY6bJozFU07ImKjUDtYsWAojg0rGC000pWLKeGwX29Ft7wdRdvQQk
  15100 SdEGwopMyaMa5MSPpRoMlcHJPfgegBq2wxibBMEEjJH6j-2dn5g_Xr4kXhUEeGwWy9i2K4ISul8jSn2r
  15120 fk8DAuPVDIbzuf-J_V7XC8Mvvd8AFidu9ThHtf34mDsdtvdekzlV9uBkz4FIgqv2Ls4BOaSG7t7Hmk0C
  15140 vduavHYFwXvV8YUVOjOw5qeiOiw6ntP_N8Ve-n8yWYBNWBoQfaKACL2KGntU92OXq3Dp0DXiB2cgb6FZ
  15160 5Y1rP60JvgkBZbdjEnGMDKrfoc1RlvBKsxsxy2tdBLIvUrH3mobMyoTzOwk3hePLcphsedUjCaSTtxcU
  15180 -2-bY0uh4nPxpYiB4CE_4Svz-r9rWtiOgpCwJOrvwvWHU9sxux344H3qk28iXyUwUhcviFpSJ98cU_Ur
  15200 nLkqvRjWRBiVT_d68J0PRT0J80gw-houSjVKbGRmXelbqV6446RZWqHbFgbzyePmRVpNiA4DZtgleQW_
  15220 B6_BM-EeDsc5Z_cw7oeeVFePnXDM4uIpXuG7dgdpZuZWN-98mcCCC9qjZ7eNMBMWjUyU3gtufSuVwA33
  15240 JA3K07-dnWZIEeHIR5MT65KpXwggZFr8EwiKolm3f2U0LNMapjxmAOaiwW69EV2mWS4KDBd3hi3lBdTC
  15260 qLAg03MH-aPfQoFU_qOMT392DjjHCZ2Zg3iT5G9rE_-flBRtQvAeul4jfDSAv7X8Fgr6yn1KGD6rifT7
  15280 L7ckVOQwfXcndP2m-8m0wOAv5uWgl4RtE3tzQsSRK6WrUtB2hZz9jpE0Lj7BYVm3qKABPF9EowNg-Ksv
  15300 5kmUCEe5_lvaUZdiAVGnSJIaeNcOmsWh3XKl0l3KkdEQAp5zjuym7_f_Zr80UeCs_oWBDXGdZiylCHkj
  15320 Pij6MeIEfgqjam_4assn4fcrBK5DHcniv8wRji4jV3dTwCg2VDWKDsTCKTzDpK0r_3BJRPeh9hINttEP
  15340 Ay96LSuWcDT3NsKFGRJJu0RtsJIkMwRJC7VxBGPl_JfanMGK5oMuF1yAi9PS063aWtj7nnWN2bzcPV66
  15360 vxTilLR9BR-zovEvREfCxm8T49sxB9XxZgHJJ1ChtaP2Z-RklypDu18lfBhVYOacMZrM0Udb3flOg3Yt
  15380 CBqJSJ89Xy2HtiIicGV-vf5J3F45MAa92ozl3AWdxfXppf1NKkiSPsFc7kRiykSm-qino0hXm4uiUHT3
  15400 BLdRXAGHJJ9UTYj5T9Ij-i_N-nsXSU1DwbTbfCKJT5r7nrcUJCU44mBCMASBMfnqTBAYR-8GjiRirCeV
  15420 wAzn2yWpXYZCiiI8H7bXngv8PmZs78yfWxragINba8c5A3k3bAsHTttThf4urA9hZRde6Sjq-xaQBRMX
  15440 YW-DJynO-8D33Tz6f3KRSfqb2NmFlJJk-aNfomNvbeIFVtYv7NVYD2goSD7gU43aw28mZVzRRYhjUMqY
  15460 oHXdMYVbIFVSmLAiw9mdEx5D5KyEvub7clSEfcJBNzJTW2FU9SWDw-2Uvrm2pYtKs6rxZBdiXULfRKLy
  15480 9Mk_EQUighbf0gPPXt-UNowypNEzcbdCvxum3rVL2XazUE_0R5x_GlmnUZCHHL4kTbnhMvUA3SqOlG-d
  15500 de4Qb5uaGquEB9MV0CJKx1wTyVBVUTSRCr9VmflQOfhBXMqOTz2ENSr24Ja6LCEFBJDGLQ0o6-iR6Sha
  15520 -1DtXd4ofhr5AE38NWAxvVlcJnnhNXq8q1W6fdEPfmoZ1WyIQfjfrUOxkeYV3pJHpii8WGST_jHtVJV6
  15540 qUDt4ytGiHVfKvYZ89ZU6luteV_SQsh91hvbNCuQa7pVmw3tYMymzqznl2wdxDjCYbT-Ax4L0L0MYMkH
  15560 hqQqEiA6hkIO3h_TU-R56h6VyIFe-C-tI5bnSbIe2hcc9xSQpUpPvsH9WSjXZzY4ihNMoUG9-jrrXJKk
  15580 PQTcrmk8XGgZL292dp-IH3vgIftnHFYpVyTaLPi9ZSC5HwzqMVVLSgSLxofKCjUy9gT-gtRNEHXP6vtZ
  15600 f0I9NKRIybWlxtu5U94_HxbSqU3WmhmdrngVQa4Ya-fO0s7FhoeDFRF2HAH2EDGUXWPakLyBLKkvcZYO
  15620 aze35nnEN-4x3FkAHeJdg_pXs7BHAPC2C2B-QpxqPhdPLabLySX6a7DIU9BL9-jPnsUdBjEYELEChNuA
  15640 OpoPDUusuT2Nmxx1F5sNQiUqW4soNQ8qaZq2P3cxIA0ic3i4buw4s56GLIIcC-SoSHwMUYI8miz3WlqT
  15660 tQoc32xhMIjUmrLRfGX1ItuDuBLfUGUvvFnRIXbsp7N9tG6Ngq7P6g_-TGFE3KG-QP-ZL9ncOnUwtkDh
  15680 MOnJGzDhfjAgX8vBecSAq0KEyBHfIreNq7HzTREjD67xNqyL7xb95EkpFd53DRINUhrkO1vHXvUTDkoK
  15700 9S-wrWJFqxDyrcEdwnzS9sk5-y5pnmaTTYhHHYb8vyHo2Ay0bvD5fZEsGvcZfUikv2aTGl_Zumanou5q
  15720 WDNnVBaRix3cIVeCjyZvdE49xfI5iqlF-z3EzsQCbcnaJBiNvTVHK8bD_fBL2ILnB1YIx02BHc5pR6l3
  15740 7YxrZ_g2aybD4WlLoEeDEzPA4kGFQ4f82SbLr9W6wMD8y-j-4k0PaFgb55EPztk9eNqoJaI6ZRiRyTdY
  15760 0KHKciVeEwDdCJG7o5Ry65vcUlSQU5GTRdsVM9_EbVT-_-ojTmB0OQkAOiL5OsA9q8s1rtZHNUDw_JjT
  15780 AM83QEmhgrJ0eAP3s4GpjOme2LQYMiVAdr7bbPpk2UklQ6Ipyv8p4ef7oej1BVXyYFrBJM5_0zLcKi-k
  15800 4C3aWW88ad8f43oeI_CMt6ZicNh1WkTPSWvsdYjO4Ez2I6kOp__RJQ9NXSynZDUsrrWEklrtzk21E1Ij
  15820 N-kixuL_oLGj8IZ3kFGMwBiNDMvrUoomBRlsPE6qotBQPkt9GPZwnbBYA8zhyqbYVMCXZEc0-uRtJBge
  15840 O5IJg13wle_wbdkCLCbLYyDZaQTcFMgAKtRQuYNaZd99U1Ne2M_u_Xz1ZlMUt4COYO3kiGawJxLfb7iS
  15860 GjmW5DXXgzBQBMPHvkGKkg9RyNkxhkN-Sw5Vw-aox1aPgjY41KhjEDVvXTAGLd0YntWRiWlmz1IacPdN
  15880 O47SYepIlEz0_WkUmr9iZIKGA0bnNM7Cxu8gnB8x0dEd8ClXvXbJTEx7MlGH0HLsWXZgwNrhty6D2LG-
  15900 qao6iv2wcrx3la6ZuJusPjKk5DbJ8R7T5H7UyUSn2_zUCBiu6k24SXBy0X8OnlZsdjP9GGVkFNcX2-0h
  15920 9QNPTVoyDjilCTbzJv0B8YHTMRkDxTc6aGTUB36OWU7iHcqEY7Gv1DuvU6ZcXROOE5xFH-YPN0cIc1V-
  15940 taDtEZLXbGcIBMPg1BZT3d_B7UKQUyBOoYwWCObba7OUGJGYhXc9cvYdPNuBagsqTRdHlPhxcU4J4Puz
  15960 R1Dvt2Pfq_cZItzjLKMWJ4MQMxl317sIMVSNrwBahMS2qAKVtYN2DB868Zy6uM_HjuTCVGFrkOjlhG4V
  15980 TgnQBWTv-Ihd25uR5d2w84mbLlyHJpovgvuxjUpBPl8thu2KEn7aed1AD0gB6Jj4bJpxWA3Ey-lVYXyv
  16000 V4iv8yTdrXd5P6u5HNzz0qO5nJXFrzIWF1u-aYBGOe69ZAv9qYt-SUI6XjkAY38mteb4ZV0o78Z02blU
  16020 KW2-fyxhVnSi6ClmTBFv5fVTjJzsrHYmGm_io07KLTP2jQkAdP0xcB7HLCgGFSY4iNAH8kb70Y3-pkC6
  16040 KHZtIvvNN4c0HPoTaRNVRfmxFV01cmJN8axIDnP_nb5L5lc-QuIpe311piOe-7nvmU_kB_LhjiBtZUnL
  16060 4ySihWvhpJiWwgNsTr2KFNQsaQFIsJffhpXNWLJAK7axG1YWFUZ3sY1FTD6-WMmto3d2v9_ROBqsSqrU
  16080 BIvQNEPy2azA40lWKHP_i0pwEGHgrKq5--LMHGe6--qvrCQDlCDPuW0ZFJkFgEVdeKcXP4lruo_I85Il
  16100 qvXfUlWcWBnKpkeRfFC0K1qHRfEqYfhaDSMgXIzs31oEx5IouTsxDah6214VYV8P0q--o_mLU9zo9zsk
  16120 9XISjdA0FcvT4nIiz651Eg1fkUOdbXjbrDu9M_TUpDq8IY5MuKAcJlkEplntPBVYvkSrmZDMExGDTjfk
  16140 wJAamKO4CRWtaq7RcDgSVLnR4fOx5YYXjr3ODqShGU5e2EgUedipdtO1m5Td3FdadEMR3Pha7WAkURVK
  16160 K6Eh4r-3OmSXWd1zDeyrltj5sGX2MNt6Mdgn3OMo6LPgwwNi8iWRNU1_zdBG4R21f6r0c-0kUxRwoCZd
  16180 1t17dUNGzrkIrfhNWkEpakJMOmp9pCQdWk1JVO8UqfrknvlT-q7qHrVaqMSuuaynNkFyY-YgcQry-07W
  16200 2uHs6olJq4Ps7zerJ713B0e3h07-ZZeMeFfAtmGRnWS-1RQfazwau4DstLHDhOEgOUKtPeMUcPfuDQHu
  16220 faj_YoXeqBewCQSX16edtqbgMteafa3EMJOwGpXn1pgRle46NlpmQpBks3iMDYvxbepr20lgoxVSfrtR
  16240 6khE9-XnOC18izp8a0OD4xMQvETSrB90TvyNc5q1wevfgwdRlRX0YWQSfZiJw3Rl_XicZmMWC8fOH6Zj
  16260 w0glYP2Fr0cdxCDrY3oQQ7Z1D9tJaDdiRpPb2mMcRjhXF5jXjaPhXhco7mU_n2iwwyaLiisfW5BTYodk
  16280 GTiRKEQTP_IGjKytYP0j7LwtpXXLHv-GLazHFXOpNo-XjqYrSNC0DspnAetPk0CehNiKqC8Ucfwh691-
  16300 naPG5HH-R_Gs6_4QNGobjqxh8SVWd2_Oj_oJFnrbVJu_OkAOIMRc9YZNUX9BnSMI4eYZ5D_jyFj7eC4Z
  16320 hM4CNyNt9awjU242jZoHF_YytCjnNdqkKTk8cAU4klZEpgOTW5hZAkep4V2Z2Q8KE99ZN9j5npHDjhEO
  16340 OQJDclDuoxvX7Rc07sWLbX0S9OaBIoR7H89EYxUXqynMYzy9n2H9DC87B1H_Cr4ebHzckscv6tbiEpnG
  16360 CLfwt9nCf8VLfIS890cKZW7xbNokoVoKJwb6IoSCTcNospXJtitQfGGn7jtTXltv1ZNMrJbXtZf4f3jE
  16380 sAmJcvg2kKxxQxlBCWBFG-pxBGDL1PMcbhKM5IWcsylOruq-UyZNh8t1jM1EpBtg9hkndDRqtsctFL6G
  16400 fVx64a8BpDj9L0I-me8JFJZb99_7SIr5SsPWSz8RUZPzUFarpfP2_t7BkwkwPRM7XdaitaPS8rRuySGF
  16420 xWYpz-rdt8Y8gWzl89HnpaoFUQRQUWmUly3VFR9dEwaf6rjJG18QQGLf-1-amfAvFFnpvfKH14SQ_cwW
  16440 F_WVWjYOEKfjnjYlpAJksUz1xi8nOMY8RsAy2ATSOULhjNl9xRJRShBUPGL8vs6pN9LhQs_-qp3iJdFo
  16460 ZHwxSKFf5SEy6mM9CPhMfrV4yjVerY9-hNuBqvHSEIkuV3jQYReSKOuevUC1mE9zSHn2ILtG0HLwXc7L
  16480 zkG5jBEqISFBe49fSxWr04-55ivXcP8hSLI2je_lqulR90wnKbKWC6ScPj5IJQh6B6t120zdMXJMNFil
  16500 9po_tfD8g2G39ZcQ7y190pYsPfHJ8Rchg6FI6035HqMC2UJKn4kWVQbP_bYxAD3yfVhHRgLwNgPWkni8
  16520 gg226hJ55IGoeDVULAJsoIBnwTGruuP0Ew2Rnuzjb5RkImU_d_JajdxhZwWnq2AWwpgJBP0RxjZFjSO-
  16540 viLQaa75VFJSVDQSlkkNuggkzcTuHyGZONChQWLSBPZYSWnDEFN4ddHb_fdbyt2BnEzssLPHRcnkY8zk
  16560 nFK4X9aC2cSFFW6NjeJ54emHH6n-OT-2JjvVohOzkTOz3bQzuvGSa0RrC4eVUBTndC3aavv8p3Nh-nSQ
  16580 Sk8csP8c8LB0nRYydtql6ewENLH3cRDPbyVhBorGWewJgJ0RO306Vhf1tr5_fOgpKpRjS20CNgZzxtck
  16600 IUDz2i_S7uqSjFeBViRmipjuA2lC1v6gnnLR4bZt-MWaz96GLZo8qjxrfmgaJoKg2v7OWHp1Qz377gmT
  16620 Pir_LoApuNRs9fmn5UyOYXkPiYiyAsP3cnqgO5UnYkqLIglB_jfwPOHYIVnf4Mb0-lm5xd3M5ut3gKlb
  16640 rK8-1zBaUlsXvooC_JVqBGpYdWy_dDsShV36s2SfzGaWayGVFuoS_kH37Yi1bhokRDHQmIXdzzSG47C1
  16660 KrCyrdCi2bqazVyOo4XrySssT1jxMMb40CJkb0Qv68LTMttVwnK2hl45RSwMc-szDDPX3QCXeP2q4las
  16680 iBjKucK1Q5HY-X9iy1NxcVeghKOzBZpFQl0kf7jQCdnYrTGR5vQrFjXvO7umDK7gOb9ad1AMYSJzid23
  16700 vfJIcYDy8EiHx70dVcu0W8hi4cafQfaG1cfX2RvaXa5lQkyp2bdbQiaRG_GNGYfT8C5Ucawngz_Gkq3R
  16720 Z7HeHcnPMjnOqWiZe2VkPiMBp65v34t2RB8cwZTDtDcN_T_J_sbPl1eI3qmDAgBh3ifApDfeU-9nHeGh
  16740 8cN8Ipf7Aopcm3JqgEU-IY10AoXv9AvwMCURrrb3yrlA-OjwfJbQ2OysoiJvMr0x86ZADC00oYwSqE4-
  16760 jkdthjNBQ3dE6GU1WS1E2XbPOYNaOEKMJFUd0oJXKt4znkh1-odwaNgdD6AyFAhRLRaFUhEMh9QTkEby
  16780 u25RxAADQvpvCWeDxCVLdn3ad4iMD5aO4IyjB9fXXfB24xnfdixdt0lt2FfiAZqMMZPAzbZRf3r-uyFT
  16800 DTRrmoIGG2YDpQWPiXIgsV0AiWoqsNhG6iYyIs6zexAbnHXkDtnTryvWJqWED-g3_ziMBJBoBSKExcVs
  16820 PzZ1HbK_OmvSRmmRetph3963ndcEF9lWE4TH-_yDEWxg1nATuXhQi_ztjVcIaGRuExXqYpL6U5XOBySb
  16840 -JjXlUe0cfCxR_NndK1tIVSa15zhwsrYLi15TiGEYmQOCzmUpV1otZ7PdHhut9gu6bzYLFVD6_s7Gic-
  16860 kdyZsES4LZdRRqjNDVP_zAvxYSwnHAhBbQl4oYFc_cdEKwiU1vldbpEAnDXlHNRuS0WQFJ0EbvEj5Hep
  16880 W5Qgf85OplnYI_HinmikpftUsgBVuAyt_LL6_MwPw40yLM9wdP0_IOqERH17hNuiDbUC28S5Zcs-Xy5z
  16900 -YfvUJv4uNB7iKQwuzBd906hplnRAG_6Znk_HkqRXFDrHr_mdhOa3Cum610XzTeWyQKhVw60GEeKb7Uc
  16920 i2iccr38jahKWWaWNO3ZEr_aEHKBLp0Gm6wGwlk6D2AzEIQR2x7Px4fktOK_D4ArQK3rJ2P2Ensrc4NP
  16940 iuyxBmcbkleu6uqww4JnipV8nSJK3E1v_FUhZj9FYOUwekICkSYvTbpB_mU832A-rfBGoENPF3hvwtSS
  16960 GidNK_crklWf8FIDIYb99WtT118n7DwdZN7lEb0jkJRYEETTa7YDVw3M2_i5hmUxxdfGndLN33AAfQY9
  16980 P4Dr_8m0XTCVuC8McsNKe7-8QBN62u6Bx22rlmNHdZ9OfjcD-l4nqb60Y7dVMQzEU0XfrC5eByuAoV3W
  17000 kd4BmpI_DOXSxuMCHCOQDr5kifMkVbwkPmX22mZIilU8IWshbndQEhpsLLVgBw8cDlhENiX6HixwjBiy
  17020 rKzPB8GR-S-GlEJPXc1Ko0SP22S8rQCiEGu37tVhopqylcP7rZNSf46tmXNyAYvRq_WlVl_TAzD3w1mk
  17040 2qw_l3ObXMBf-JIFcwQDEj0QKaSjaHKqFAeDpASJds6H4WZztnN2IUQHS3PxjFvjJG1UfNNIOTRNzdag
  17060 mJ2ZR_wBrSUgm65yfUr9zdb54Ye47EElWeyGxCSX3RSNzSGaYWNitSL6fPY1p-OGpTQBm67X7NA90Sa2
  17080 PVt0UUF4GfBtKaDC4_fwtniXNb1REH2fV35wdkNT6REIze7WEGxat7ILWSH2zW2zOM4hTSq4Q6l1CI5B
  17100 CTQ5ZLAo6y5Q-z1XQCZuvUJd9se2ePn5znVU_cJxHTg7aAE9MrE_8ZWbCAGEu2RwiQinWmBheHPs3ZdL
  17120 yVNicu5WKS-rfP3X-8CS9qSi_5FEIjFa754I8Sn3oTCt9kgBthHV-MxW2U4AETey9Jo1F4zNCn7KAfku
  17140 1-omAIw9mCyoEgmIcb9dxoip2vuYUfcH1BYhtLB5yKDu_BZEuD0aEuACEbTRVSdirWfkKAQP7lqdIAqc
  17160 f7WlYHgJVtANgAfVlD-AJAWTafspHObCF1VnVgYwJAh97J7m50ldyCuO3FlR-M4TsNeas5Bvo7PvXyM5
  17180 vR7YSeEqFtfOnUf_E-fshw3oCTpXDsp38-BmOT1OxzFo1jvlwhLGTtKNuvfYJf_d85lBYTZJ_sneWwp5
  17200 vaTF4fIGAECVVZsaG38hUF397p4CADj6Bs9O7GPyQrm7ZbghC3eN6xpURs7eLzNbm2Q_7q2RB_hRPNh4
  17220 fnjAnGPb_ZPp_azflaW87tDcbaV_jSsQHIm-rv_Dne3A48aOJREo3xlIJyAcdT88RuJeLjEGaGSK56RW
  17240 zenQH29JPO6-JeIK8KWZFnXXE7fIM2SxAKGBjB1bQKTWeu3BmvA-mxUGaEna_vxxFQKGujR5eXH62rtw
  17260 0WfiSYdXAvRTujGFCGcH5kzpaPRkq7Pe-VGIT50Z05LBNyAOgZotLHofmcr8k_xC3iI8q_06oiEBmOpu
  17280 zCDmo33bQfF8sWdm8RKJysj0IqyfGD1eX15eCJWpXDkUEowpZ6GykcNg9Icn77UIaJ3z3sNpqPppduBW
  17300 p0kQoG_SK0anL0frFH9-NvOFqCkjtRvyFf4YBP2LsEmhPXodpgSq_VOFOgqY0liCNIv4gjm0AQ98oD-I
  17320 l6Lf2PwjItwkJitvvz9Q1XhheCdWk6VYRVYPgBy5E2UOdMFFYbg8Hr_kprfvsonbrDuyJXURgKW0yOjZ
  17340 jKTeadfsfayFuAaXk_UOfzYQZNbO97zTcPzO_9qVIRik5HrGOUcE6AE8Mjpj1Pka38dcJi-Vj2plKyn2
  17360 Rb6v7qLVNHyk63AUkBPQN_Ab4JGCC-GqsMxhJxNF8u3U2mTOk-Mz6WH1McrEC-zysb9wUAj2sdBro3J4
  17380 M43HQbBGWrWpiTN_IM_5IZv_HwVJQD1dNyjEMijby_i-h4GioKIe1QniMpUphRLLA8otg6tH-t8pQfki
  17400 oWkK_K6DKLO6AWVo0ysVjrTA5YPzWScCcwI4uXmiNW1qr3eZrhwb8IcYS-sQwNsUw7oDG5HdrUMfz4F2
  17420 cfpoDm9dfeRU3_qOGQDemaGiWT-M-gDqlu95obt75mzZWNcqs6PD8N1DZP0t6ogWUHX1JEsD3nzocdm6
  17440 VokEEjMZBGrZKdqZHppqimb7c4zpE17ynT4qJjkCyKOLkJPg7ERNajo2yZUP9BtDsr7vFxy2LM6Zv_ZW
  17460 zoxc5CMkh_WOGYpgMWLlzpnN6Gq6ftcsviENakYH4vmOp7n94G38fxkxxUcYf5d0vKrE54ItYBxxy2nK
  17480 WFgf4OXg0f2eHyAu2nMbbrlr0S3_T2wZSALEWn5hBUvohbbCaPxDPVD6XPYLcLVf8XkQtdy1skldQoYo
  17500 sOjzwsAJL_Wt0VdPxshX3YyTX5D84WBOh9_blAh1cs4AurtZcQOz-kMhz9ytFhbUIGno3_5W6FpB4X4W
  17520 UJ6Fxd2x-1RWJd0LcaCM1WRACOu3c664NWhkrz9sQmDd8xNp6yev2ZAlfbpKJbRftVpHkNRGOf0i69jL
  17540 K9PMC0urSRifPuyuWfsQKyGX6k8252Yrgwvwn4xL2lICjOtwCkW3XIQorEtOM84Oyavrno1bNDquf1y6
  17560 XuiaPCrajJ8K0XSizXnajBGIF0cqGSwtUO8Jm1z6KJ4vErvSX8g5WbROhLrj0fSu9MRRo6QZSYKtL8cI
  17580 ktxqus0mahQTiAgjRgLk5AuJJSYS7olgmEWxyyBOpD8ocfNSQaJcTA2Ls_IP9dOCYFk_aMmaOMTtIE0q
  17600 I_wUE7JroYP9u3IY5vw22TAIeA8AUy1S13S4-HD-MFOFTVwDjngWMGCB3UjCHrQ4S994_D_l2PKqEMCY
  17620 kPoq3tohZTrcXx9VP_QT0ydrVxGMu7pouLseebzQG-NaBDW0XS1aChlkBY14MXdXJdsR2Wb2VMC2_dH2
  17640 NsUaXGrq4Pc1g4Q3Rs2ymJCv9u3yTrT8tzyT15RuMqJjltiiuoCLpQeELRvBQKkRZqG-i_TEcq4X-Sue
  17660 cRS-pmJqPIQT_Pm2Gm5cTCR8Ii3nCk6INzvx-kw1lFyMmuzgpBeDCO15xk3nXYzaMuf2nteEDjfYAyCm
  17680 4nE-XjUe4n0amwGZpPMn0W01LOILcn9ss7x0eOJz_CyfLy8zeJA5jg3AP3IenZcLjLpD0kb2qt-kDO4z
  17700 fJ8IXj7rVMIgnx2IcsTycqRy5jynZur0Oe0t2w1rkk_VcZMv_O-bBp500CiE9nh6QKYJUGVX3aIzWS23
  17720 TO6Jv20pY9gDMPrtembALzUIIY_bx87GneGy0Ywev4UYF_YSpjGVPITjsMAHu6MWBgMZFx7FvPFLED6w
  17740 NPsQ8oxDZutddFqccEtXu7hTNd-GlpmkUSjtvOmhM3oReps8sJI1Fo_rOGlW2xyb0BAM03PyXkkuwBVX
  17760 CjxhCP0TO8xW9UF7F75R7Oxg0ajtYDSVNkbA6oFPQ37bsPb1G9mm-w_LEH5L_BbRLQikwnmAenxvxWH3
  17780 3vzRA04j0lbuHonPTJazVz2q8fgz1pCbSM9xmpXCi-7XAEIsAuoX14aXNB2R3ypUEvCtpjiBwFme2dIb
  17800 nALotl5lRir9bVFmB4svVY1W8RfPuRbzn6wVoQlHwWUbqaaj4bHdE7DcHA2zcR3UU954nNuPj28TBO4M
  17820 6orHd2Ydie9-6XLGFVN3xzyYPS23Vo9EqHY9_O45Fr5UpOHUhvkAu9AG95pMpzrX9wXpt6U2KS7L2zlX
  17840 nXYTvCxytND_Dtz1xSJCZaoeYRjiJYZlcuuOEThp2lm3e4F53OpQwe-Mmozw1P-b4eppZR0t_7AjcMBG
  17860 JUrpp04sE_DJLW_svptVegiGnAIr14LMG9bY07b96OA6uWdGJ-wEx2X8iiGcnPj9PaI14X9GcFR4E6kz
  17880 pIv3c7s-Ks8vNC47AJtKctczRLwCvBbpJlMLwFvNy1ensPSmJ4gOjoZHGrlwEWq3sSh79bM_eHlnxMu7
  17900 nCU0mqXfrzqKxiEmy-cgpbR71mZdLZNkBBDVxxTU9gf4RBo7eU6hjaWmiCtYkmNa6wTkttuSuwEps7cQ
  17920 CRHoxUbQeTVjDTLSmqOAKpelqHpv7YgEmRr177-ZNOjejitCrY7n_u0GsnbBhpFNSH2QVJtGbpx_73_i
  17940 WjqL5e_tNXQQ250jDFNgW5_vb2pYu8GbyFrmfM_wx_DotjOiSyznG3YgPsvn4UJ3RPna_Rkl8uWUBxU4
  17960 P45h7cCV_Etyt8EruAA4PxEEnyJAw2PKDacNHdeLHSKkgL65io7hHp3L0CX-DavoAih5OgGHhql3W3qZ
  17980 BE8F9g1aK7JF7GKZD_5S-l7ubsM_Y4SBVwDA87XKJZplr_DB1fjRRHOLoqbL4VtH0idvtWbJ66GFxHwg
  18000 sI67_UY4ozFU46QcoSBcoUA8yKqiXfCTSI3KF2FQyU6XwnkZaAPb_fR7KUSSiaz-gdMPJ7SXL2YCXY-P
  18020 iP_LWD0cdd64NheLF75bZwYmfnd2IwzXRrpy7rqwdezQwUMU_okeJNsb9TUR6r1c8cbRagqu38_2gCmN
  18040 Zxj-ikliwZncRQpc91O0DWM7Dz8rKdktnnN0s7RtR_s_6KqIq_ghjU2sl_gmB3aGFqL9aOBe7pQuy8X-
  18060 Pbyzf5kNFv39VyGaSpTXmv-zTfZwW1jq4LtSeG_wS320xJM4LiB0X1cpZ_d_nz_E0akvj36HuWDkGsss
  18080 uhj3ruGX36jC3mGZpKMlFJi9PwskUtbSQ89eqKFY38OI9VZeudNvq8Q04IFOVwbjVIVpYVE3X_ok0bWN
  18100 wow677tbPxc2pIF1usANueSS0DZ_sNfR3OJKWKQNe4fOBaUSDph_pcRNqRwroflrrpEI1HweuhCQu5Zt
  18120 fsq4ZUOoe1ikELQVdhOCEhD7xRqgxh_4X9w518Ijy3vG33Obos-zOkGDIo2t2xYHrYP_EhLEPlQtiWY2
  18140 _Jndm9_2ZjgA5th4wYEJVmXUesxGVPIedglJgNvoIlBbtqZn7Ws0b1okwU8Rvp7nLLbq6BzG4MWNJJwg
  18160 YOv3K6uFu3YIICkBHW8NKA5JpfxZ2rFjK4CqOMQzAj1vMfFxD8QFE3M-GVkKcesTjabxPrOLx4cYUwBh
  18180 pzhNHs0LtD-NuCovTMok_pBH6qSYFPwA4XF-sS1PTMZ2XOWJ0aqRQVzjR5bQhugTVGM4nrLjpThl0M7u
  18200 EGE0c97FFGsUrwPsrJZDsLoS9WilRxkZ1JgjNPAlA03ZSVlzJsR9cWRcZfl9YgNG2oiuMcpPw2mjAeTa
  18220 GxnVnr2voGnKSCEiKfVkm4MUdEQRkGbm87T7oGUyZOjk0KvarLh7K-Z9V1ensG5W-x7Woidm6IOwbfks
  18240 DAJ2aMgVFtqMswiic5YcatIcmjL_eaC69qHyBjJqigxaKwkopLZv2Ae1yBIyijvua2s59COwRNyhIU0c
  18260 RowVPxDZzuC2qqNhdyq_iaFPFRjIRMAViulr6Jigaa3NS8nTnQNWp4ZkOjI9FTcilffRXAZuof62e64v
  18280 JZl66HQ-gE6RVhkajIZJwHaoxyy_68YjN0md987ZHNWy5GPDp25IbgTaEjPrPEO4KMUv2VJdSz6cWAI2
  18300 __QyLQf-D3lZW35P7vEzhBjxLpjdkvXYQ40mpszbxwggADirQ4eOtbUEQMd_UShUqTZVGYIu1vWVtLPc
  18320 4Tbd6VtgmS3CGM5iTFf32blb05IVKAvpZy0Mj96KmeeQFrvrNRdGOGHQUXc7R-mlWF5uzgBC2IoSoa4p
  18340 be2lHFWmmRviU2OlCNQI_2MCSkd7EbulQ0thNx-hlZ9VgpqSe8Gqm2gbBGjQDcZG2-VY_84MEAsDPFX5
  18360 YMjXKrd_3jxnt4NtB2CqKV2qgvmkCT5bphSlmOYTY6xlm8tJ7XjuFHIdFCd_PoupZLKtgGwIQrpiMzZg
  18380 6KyIC4e5F4rZPu3yMcg3yicJwx4JqUpVncRoE9uVwE6eNBtS5oKok4LDzCyfr-yffHWhQaf0g44dZwHa
  18400 5PPVXJevudSE2vAEZiQvrvMzfY1pZwrq3xWmqjhikoaUIMvT2BV1OZ8OZhBQqMlIf0hhvwJ05fFFjlMx
  18420 ecit5gMP0HOSd3uEFt66S0tgxzXMM1flg-TmlK2lBhSrqok5hHkl3jrOlhGpvZUq0lQosAIdSVfL1a8y
  18440 8ihdc0ysvydSJ_cHdGxTGAPh8tTtW6ORhYGrV1hz_rpmKjmiqksT_IetofFhfYzq9rwZstYjhgv9KSn7
  18460 GgHRaVGuileIzbKqRPy6bL-F_-H2hEX1OH_Tz2wOzkGUJUZ92-Zln4574Ay7Na02umsM7hGJV8GLoke1
  18480 b6i4z62JIm1uyf2NlzHtvoG7W2wLCtmR81FnLzlX_dYlkGpLwg6T3gC8d9miBWdISoY7xsGrgnEziBH0
  18500 pn8Zsuxr_4YHdwDPXUdBzeMbL9q7ONA8KOTVB0KJE7c--8QQkafLdh_ME-Kvkrm6v9q4-KXp-5RuYZjI
  18520 b4kOJ2cgMPAmPzQ84V3zprIA5_O3m-6wYLtZqsnIfRgICnxI1EsiXTTOumxJQr3EZa236mI59a8iBBNE
  18540 QgqX9o_kBPV8hNEREf1FTi4_NfhyupTNOe4nPQ7Z4m041aE4ux02kj_QRHoyGOCBo9uaZmVi8eqlQgSq
  18560 TBzBqFSzCheL9huLpVofd2jDBVZFAiqv_b9Y6q0CrIi_7gE5rigx92FcEKhp58SfAEpweNxupV-Jn_Pr
  18580 ncWDDkCKnDdsLMI6oqrtezqWBRwxk4dkcXWYN4UX_W2ycH_ooYsTP4RzDS4V68UIf82Bq7iXe1YxwKHv
  18600 4or5TEKl2TMLApdGDCJgvk6SlACC0m7SI3LxDGnoMd2D4RtY25lwS06yDDlFFE8VAadSiE3zzTNI2Sue
  18620 2xl8rtf7SgGKAxx5xIULxU8Zx0dTsWGDkLMENphVnh-HcvAD3zuFwyf9dwLb5M8RWikqtuWdFjQdA_w-
  18640 mCrV8O_j3Li5pq7ks9C3aowEOzKqyu6jJ2RJ7YOG4Qw5PBHRrsvGlmyl0phUZpqr0re1LQv9en7KLqj1
  18660 Pqe_qm8uw55zU6dPrJOUKnE9vipXFI6mZfLYB4Udn2Vyz1xEWz0Q7h59kbr7squ-_YD21muGKrg4cPs1
  18680 yAsQ6D_e6WL506RYtBHQiKvYba8esR9Gh9VotowSGhX6E2xA6271vc1k5KWBSZDeYQ7Jf-24iFTZnmKq
  18700 UD-Ab_Xir4KNqAMTR5nXIZGDotU3nd8iDcToIXEeaoLk-im8RjAsaJC-3wo32reFupUY_o7Urnp6FNnl
  18720 BXCXRTZEXvS8HJ_p7Fp0zeb8LsIyXi7dQFLG8KqHxbZWVeJBl3SWCLVDUMOxHLVSyOX2id40H-0h3D0E
  18740 xv0xpl7LrZvSaYDE2OJnvKCQS1uVXHuS8plC4NIsQSCKpTKR3tpGBIfg5iC-K3PpT7tONm4FWXJe11FI
  18760 UNVjzD_nDBhfD45Mi8FZk-2GdE94QZCyV7zv8AqABD-HH-FXspXFyNAS75sFL_37h7oKjc48-Z5DixCn
  18780 bDPlhBUoCtfIplPv2R2iriGaWotIH6yvKZCjPVRnAnNzjwyNqz0KzjZfnZMuVhT5x_Uc4WZUUmJaE4P3
  18800 6_ntCdhtHGnBT3LbbP1wHaymgswoRsDU31-4eV4nFso12x09p2co5N0zt58uU9CCriwIeUtZkYCDKaKe
  18820 kAWjomNDDmboK-B763RgJkW4GvCowYD5DQcobrWkLTKQvHdx0CBPDgOYqOMaPUnhjvBPRDKZpDvZ35Pk
  18840 ui0C7lUjGOcy-kLqh30xO2zJ0nRyvhj3zXRVr5-zhssZmq70HUKwuYGlmcSAgyzPl2Xsiiasq5CrRzjV
  18860 17Ied-J6n8tguyJJLhD_aK8Y8eSL9M5c_Mh92nvuXsysocZuoMiyzxJ8xPJ0Guw988EVdCISryyq8jbP
  18880 LkqVtzWyTmFJ28VxUdTkM7-y-YERatei3zXG7gq4Fw933Zl3bL1_H94TTW3nZaPDRr6afSUoXby8qCN8
  18900 tSbtecruLanhe6chy1jKfzjB6xIILwDfVZcDATaPt74l6ptu58YQy09Ix4BmpEQ5qjI_R21TQ7OkkASZ
  18920 NXQh9pY_OKG1H7JW5mcZEYxBt_l83gyOZv0_YNnxCW2Vp503OSgbKGEmBsqQzKasnYpKPqHTAHZWnf4T
  18940 T_Jn5PvXAym2krYv0DQzEqZyXNrcMy53gGHkFRl0aOSmIikD64Q8AwFa2WzIa_PwqqWAOUpNSEULKGtJ
  18960 p3x7OatxXcw53_oVuQ2KXv5zEZXNcFEB5-EtkitgSzlUPlG848gjvA0WecSv24jWgL5-wzI-ObdsCK65
  18980 wD6KEv4gvcc-WNcFj3M2IsSBV8Ux5LMQK0pcpAcw8A3N8J4kitOcNXlWG1zK4S37M6aaXr-TymqL8U-i
  19000 dbByvWf3-j1MpTvdWLx4lLWZ8rl-cYuiLdjNz6OBnU-_7DhOgzPw6k0Kzbks_87hWkU7n1am1ILNdIf5
  19020 a-t_IvrMAya5Gifcp9vwyG_SdYzl48KBx3JUCfFg1j_QMqSK84yHN7KvqgC7N0bguI0YjQ1H6lcTjeoJ
  19040 OJ0cygv5MSouznWMflXqsmrV8zYVFrYiKxqJOsV6x_TLFvyfTt1-ODeYjO1jmhHGqlo4OGoPuD1a5Fnn
  19060 _d5kXLYPpXsdFToGXLV8cUEwtPtHgBYMWW2vpJL7VRfITP5SYpIG6iJJ5eBS-yJey3D8oHMCgdEZA45E
  19080 1BgWYga7LrkrZJjpvJMPWXhxoc1dpA-C43iQTPRL8RbfC7D3ynnEaSZrFnV7ouMqLD5qaom1Hm-vhLUa
  19100 y91qAIAo9MJGgVdZEIqItV9DZE2RMLhDQm530pQQMSjQ6neGLXXsx1U9C77grLnqVQRAzWinXHi27d4h
  19120 HBN1GMApmYiio_uXO4TLVOHOqc7emYqAjKa1pM-kiF6mBXb3NUorXq38wb8utR_xIYX3G-5pnuMog6tZ
  19140 2ZN4o-thWPI-PXm2QDVEgYiJEP4n2G4OSwxoSXtimFIflqf056STWETze42iYfqu0vDR4X4UGMgFHTFe
  19160 C-I7vEhtqvCrRwyuLXioV5SZxJbPyFCWhzWAE-fFIM98GMf4EOCW_d2mWHNsksXUsV7cz0jUpYzAhgLe
  19180 h-8EV-kUL6GmQ_wKXLm4ZKSIKvOh38LxWndU8laEUncpkzR-5CVQhpH1e9UyUFDOL3IiVoqHGhTxu4MH
  19200 OHX8NOSkU2cZwAgwxxh50XJWE42yWhGVHrVYIcCVpoNy1-GYiaJ4e6KBdt8NRP45RCx8kg1hillNQWxG
  19220 1l68rFzlWfDarhoQiyIiVp_m9yVBV0Nes9rLRDHkC4DOi-JfLzx5PsK82c3da_o1pNCZyG1_GUQ87d1w
  19240 QfA4d2wQ5Uxf3j772XUTwb_RMxOSMbCn0eaEtoj3JEJln3hBFKkKAFgfbNFcHeu6SeKuqblVc_OUdwv7
  19260 T_hM50jFDCYyRpxA0NtcCt7yAL3-DFUJtOpBMj92xgKBt6vny0-O-wIaTYo9A8fd5EUPCtEosckjlTFq
  19280 zeiPLLWSLqIseO-alu3Uph-g4RDnyZABLzi9P7UuuMe7uUsx4hiXbNYfSQHPvdexFLHUjb-Q4ZbO9uT_
  19300 0_0lXOSRDmjGocxL3Q47dJZpmyGM5MbDkUIGsCemnbVkhmftNycF8rIeaJ1dvvDS47rnFhak5FOVLVqa
  19320 fvbs-VRRC6hh-futgxrETHTKQrmKASHjyXEsL8GRCJHKPWyp6wILOnwQJIfmNfDZFmTutxMGcqaJ8ho3
  19340 Lo14X_v8l1Prt8qMQBm9HH4Ir7nmvbv9D5vvcWwdz_ZAqjbvLaG14bOsLi7mCT81fyaPc2CTMKKcIb-N
  19360 baBV-Vhl7lTmYfs32YNMpZxjojF5qaZws4RziJehMr99OFlxCIvEC6yqdgfYfsfSF9hlX7XXe3W2Crby
  19380 I1K2wr2o7MLIkrarOKQKy_bxWJWMOSkcJvZtzJgXlunV_2lldh9AZJbPh_F3UI_UNK2PqKUh6wWRHcXx
  19400 293Jt7XqRJs5Am4Q7R2fYEsf9tssBdDPV7mO-dC_8tV0X3DkTv3K9rfQzFHcaoYFA1dEybzh7nS5b8cr
  19420 LDt7cLcoXzbA7QFvyUgB2M_jAXSjhlsWHn-sV3VxPhyjbu1HxXVh1BaWiKUF3oRGmi9vYD1UNXy73abC
  19440 E8Y1spS1N4r11WsL7iNYhNWPbE7QVpPVp2EYQFXzSRZSzVu5LGrHRezNu_T_SrrhDAXeUCzRYWUoWAvj
  19460 7A_62PWaAaIvlg-1s6GKWpZY7o9IoAELEy0UfnF-I0F6a8MMSalXVZynLyTgqW1cClkk8lYtvKSWPhPC
  19480 Cg0SD3Dxer4AaraW6CPPcwzvAmowOjDQc6t0mqNPcFBJ9TQSQPYAQAGTfF5tDO9ZGFO4sfc42hwLMHRj
  19500 sQpC263RbCssW8umLkdIjZuOQfH1Ut3QnlRuxxxmOhDjP75QewPZIRW0GZnB9TTUZwSmL0e6M8p5DrcB
  19520 a9dkj6LVBRg_dUMrrqdN8bTfHOdItCYVlHsUPQnfbrtqDXoiC27SYLGsVXkWqOQEkgVJvRKPeiyOEyGM
  19540 8dxA7d9NnhugYvzlwNotfYcGMMW99AhsWkHfTY3MaOAYDY-ul1Y_w4Rua_kDGyJ0axNPhbDMikeuwEev
  19560 QGZuHyGVPrfPkCGMjQQH--4KVQ-LFz89hi1RBYbh4dAUc8f9vlt5T3uA6R1R3-f9NNpoe6EbLHWdElAX
  19580 ugdz9gcRUBsXBOAAKRoimmpDpT3xtxUQ7-ImD0CvrOqd_UFJqzO454UaZytzoUM8-dvbd7y1i-GqL7Yp
  19600 4y3q_2TIjAyITIo_4sHbRwYOPgmhZUSEh3Y8lvMxk9hMPXue_hwYd_xE_6eaNzjj3uN9H6NmjyETI-Ak
  19620 vdrmNQHjNYa8IxgJe3LSzgUY8UrxhHQHTGyA381n1K9MKR1OP91p5ZP845IRGLBhDP-1VwFjXFydIKnQ
  19640 PhXm2OMQ6AQdbtuOkgA9YICmT8OQvVdt-iChcYoHmypuGDF43U9f-1oCCWuc_r3Y7BLDztNPxcEHbSoU
  19660 PBYxAo_nm4udw-enHSo-Q0yZAy5vVUPxOfCZr-FzYkaxVEX0mPELniQM-m433vsQ7uVzufhNqix9XaQT
  19680 gy5GXhv4PsLt7LjHbZv2KkknN51gV4WkwbVd974lBGLTxAFhTiZvhz8hJbbZwOw3TIPfdNgXKI3G3uA4
  19700 Y4CYIK5BMDHtR15oVwxaL3dbKOOt50M9SMyJCfFyGw_0iVr39sRERDnyWDFk-N1N_QNIdc90W-CicDOC
  19720 lfQI-yQmOpXjm25YIbOPzlK3g8v-icWVhZDuYsNBdDDX3LmxVLRRU_z41aZDdobSxGFRFUXl98QE4xt5
  19740 i1taOUXkpQx0oXWVYaRELMnSBNoQDRZ2IZu4V9a7k0jgVrvVSLLiAqJtJcG7x19PAq61GCFgDBnzTKo4
  19760 5zyrBFkVgXy7A6AVS4iTtuAKXBvjHQStmDmyJbZtlnk-6WVJ_sJSCbxN9pWrVqs_dQFcNBTTlP-iWZsT
  19780 LXA4VuGB6ewa_ajZxfAiTsLhFnQFVhKqvLWgfEQOulkFY2NFpGl19D_A74yorI4fIhX-KZr6AJI45Pbx
  19800 Her_p-6ElGIdwVqwRzLV27GzwuJDwcTRVEr-aZV-f-5uI6XzLAenLI-uqAdNxz-2fehjJMRmJRUjdNzn
  19820 vATgVJD_pDNmL_F2ddIFb0McZ7qSGrwJ5zo4rPGrJDpRM-gBhFwV7ddDkMyl1JHTCE7pJotVdYlC-HXa
  19840 MSAwctU8qOL7dTfXFR_tSRPfaXsNWNgr3xG25xg5Me6rbZlyrWcsWmzP-NzIliLLY55ipH-XgZOHM4WK
  19860 Lhhpe8GinRtzDM3Sx0Jc3ANNK_cPw4FkKvgo_e7PKFQ0yFEEhl2DGtKwfOTImsyQbQpZGcXomjfoMA5q
  19880 dhi3kxCVqekyAqE-owwh6YLzS7rhA6z3akmhQgurvkAnqNqEe4FZHs4XfbQaZCejYweSM_0DnjGLmATd
  19900 l075CvtlfZGvXJZ0GbQbbdtHjlFj8_QQNj6Y25bGvKDyNpSZjqCn7ityzok-QwsUpaRU59tcxigHkwky
  19920 UQydXsnHxzI6VdjsuhMR92QNElh0PhtqOFEPvIHCgwpJTu2Jz5soL3AHiQUjfYb78L1_a0Ig9rQhl_ls
  19940 B4KAdDMr2nBNyGCRMq-AkPcF_ig283emb8ufMMWpvQZaYUsgNBtW6dQLVJmFzmdpANqfsQhVSK4lEbS8
  19960 52wnGWcXzJEZsM6p1pdaT-rynLInCUzsVO3eaY_iP6FERewUkqQXZAD5iOACwj7Riw5vczHsL3Yy7GRN
  19980 7EaOBlj4ZHLL0k2jFNsQa-AnXI1aoxATqOTinYMOyHxkUTmNs9gguQGKeCNMk0reSadY__E39riqXMXN
  20000 n7oZt9s8ABOU2qMZk3n2-GBRhkwPzVINjHBfwR4NeHmcuwspNL52zNeUH8RZeUXV8bSjy4cEeETUHv7y
  20020 a0x_vN1EYBZKUw2Hwm7AoSIcnq40hUuNSL7lrvJE99Y0ewGvYkWEHJrx7L2bjkAUc3hVpXu_QRuMCh-f
  20040 H_EzZwIgRqMNg494ZVaq8Mi2Tyj-T9Vz_D1V6WG-K0SX1muL9yWwTPo7optjOb72CRmJcDCxgajyIlpF
  20060 7yFZxlKNeDYhNm7ZonE_PTLPftEqtp5LNvue0XhRUOpSBNgjLAxyhUUiw1x9sUIaVh3NSxartDdCCuwb
  20080 kKm86KCz9bd-naRkBAK-xQ-vQa-kxxtVMKl0zjteL0_B2qTMXApHEC0QeePBw_hWZd9fTGpt4FvP33R9
  20100 yOBsNKOZ1hU58MJk2rwUH-VtWFwf4m4uSMRgc7M13QzYvgVRCn4lAXvG2fwsCFsFaVqa_X2ZTAbA3JE3
  20120 OB1kkSjAZ7Thp0ZVsx6HREYrUHXZe2COhazBdGI7qVrlxAOVSTKxTfQ67AG3Mi325ejZJUzHAOIKsk6q
  20140 30V_O10sS2yr8R1oghZ90TSTWMJXIB8ffSOLIROg7GYqIGdebinsnzxG01-gwpwquvdPgvz9qGklnWl8
  20160 lk5NL9VcMcaYjds0kbylCMZxeTQaL6fTjWZLbe2Vbc70JM9SEBcVzyPlKv5kvOIw8w6zkUwQGvCv4-Re
  20180 ZqvIc5L6yjB4Gry0gVEefz5QKLVl2Bt537-4sMxyOGuBf-dast8-FNjgCxCtrSuH7Bc_O671SiYdlbDy
  20200 C4cD9-lKGQTgY2iz2lYJ7TceXO-EVf1AUDdxUI3XXlQOAjXyr6LFCCVSne40v8Q86zdkXlqschn5r_sl
  20220 cOB9IiHDg5m4dBD3qkS5n91_0DdC1cbO-dk79KODN_8AsQRjFUr5fots5rw2zVDyAwc0YZna6RaOOZQs
  20240 k_r3_Puj-FrNZgt_Te7U-4yey1TcFSMmmaw3vVgYMK-gEmIpA8cP-PDYSSQCb8gKbyVgJMl9KDUYbwF3
  20260 VjqpwDMgSG65WbMqTLe201d7BCrrXxyX19XOZRoEdS9MQkGmLDrSYfKUo3A4n6ov4ffCEW2rRLuTUVHH
  20280 Em2TqrssdvXejYeh90-sDGyg-aI2LhZ53Z8qmE84ZaLqnYXK0L-47si6BCBX0FfKp0FlSjEh36r0qvQ_
  20300 88LJKw-LzveZjpvAuqFUyutLbxqvyzKY-_cdyJ3UKTiyZpQEWQIYw97wE0203FeLz09OEJONzv9mtH2X
  20320 x5rShmatF5ud71w6uPiI__WZaaI76OxpH85-2X5-51fYfNthA1gYo5_gkcYzE1hyFnasSq4CNHL_HXEh
  20340 cEHAOGY67AQzFUt_mllnwBBeqdbgRHAYJWK0VUHYPxjdG386bYtXUo9Tml_XAkPa26n67i6AJsmBXCh_
  20360 rEk84wkmD3SqtKy4pHKIHM8xpkfPa-l5tpZbHuMzYuOoxFcqk5q6Mh6jp_UEeNVGWQKrPE9bpo-OotYg
  20380 Ennjenx6PMEnmYxxipTANM2NEEF1gLqhlkoDAHWhcW3BjkSGuqvihqXSn5R_eUDUADUIlO7pRbDQ00qW
  20400 X6Ot0OfYKY3zIuXuFs60V8uIJ_lDuZYuVFh_QZT0LdQBkfsvZsA72Y2SbwLLb4XIfpvBk80SoMHewyey
  20420 THTiFhpYJ64sjpBKXuX4pGXiwXmXK1hJDuGJxTcriCXcyyFdZOk3psR3hIyZsbdpIBhspExRoarjYf8l
  20440 3oVVEQKZKbQl9wP83SDSZ-eM0FBKGzotPV7S3wpi5fkYLKMDVF2UJfgVMkm71xHGhBJYS87rjyNFCs47
  20460 RhRdRXmNTDihFPzfnYwvz0uxElYFlQVphrEC6SZRWcxzxus_KEPPPdJpHSROpFE27Dvm86F_g1erMrRs
  20480 iTFxnh3yf-gPslYFulnxXyiKooENuxRFys4PmWujBu3z0ldE2K7A4FIacIC0EnF6hj1ZVhb1ou4tjK5C
  20500 Izt1fkic-bd0FInP0_hdbviCEBRJyaRMYihZpJBWLwLZhRR4rWjlwlB2s52_hUdD7Pf1h8_MixkTKc4Y
  20520 OnhRMzaGX8b7IhOEY462oczXOQu9sdun7Ss93emw8ZdiQzZ9hk2O6p5L_21gH2JMRe1P20hsym-aR8Ng
  20540 l40AJGmHUXH1X-vGTN1EBL-8x_1iMFd7sAV0RGTODrdpOP2AYIC8PMnjNR8zcRhQFB0tuTsB3TY7k_Pd
  20560 1NqFRx18mWgLhYYI6m7QYsU_vPs8clY1NTuNWFh-HHEefmbVgy9Eb-R7fTy1vO5zmaBLPTWQKE4g38yl
  20580 31k1BWpL0ls8hMLGAVznx9UWmPaJripo5unQSBz3t97YkK-GosErV2v99sXnL2nWucG7t94kNY0yDIUs
  20600 Bh_c0ZSrwvXpKz5obkYSfF47mB0CQ_Qll6u6kIAn-cwOofD1L9Zz7OpGjCn76NV0TGz41DVJ9l4SN2Gi
  20620 gJnBuOKZs9QjSjvdGC_QP-dkfbudLem3_wW0B1JWfbdQGqouLV_NTculmwz41R4HKlOosph2gBbmx9R9
  20640 dK8mxNGYldTW817HoEeIOWgePee1clXCY1t76Xn0vOp26__nME-zioqgTRLT2z62-P2xDqtoyOiw4gk4
  20660 EitJe9Ev1A0cer2rcNs-zHEuhn-wC_f6Z4yjx8tOQH7IWkWpQF9mFpAsNpBNFCkeBBNJ0F4_4f6K8vXf
  20680 _TEfA3xffd9VNBHabALwi56BV85vDeRmxeOHkhBA_RHqS-SxvN8olEqneUXvjPGd4cDGUOFTFpSN8sYS
  20700 SyAlhdCV-xlYwf3WMIvcj6lV117xZNRgIjyvJL99b8zcuhizwdZjOVLrukQYw-cCF2maFCMNdL2h9F03
  20720 7MfxP4CC0ODmvfifMFAyjZhW-bPeWYrztXox9IPFMqBQzrotGZPTFJSmdEWgmgtFPOzNzvbuvHNHifdl
  20740 BImC_yUb6_J5MyZgvbBXXCHPXK9uyzZWkLrv1GyIHh51PyIcrKgCMd_Jil-pdMdRrkLgY6Pe7gsnhoke
  20760 b3DHilc3FUZMY_63lzUFgYXf_rzhXZlgT0W4N9Uh4JQ4HP41ucJSwM-5mUnxtuRFiHhugpIKIN9bjWo4
  20780 RKMPHaNs0AK5-kb4csht_f6l19z4sB77BACDtXWR2lFy5AMVVzRva-eWbTTlVKIepxFg4B54d1KQkg-d
  20800 w3oJ8ZvwYvxZaHTw-w2M7CnqVOj3g99TzMfCKoFQ87s0PTHZijj6Mnuy00XTh35nC32uhUP0eFaR9h91
  20820 oNkUPS5wIPbfrLBlBrZ7KCHy5g_c4fN1y9GkhAkB60Wg4QBxZ2dRTMdJZq2Qr57kGEKMBgHvJFYIC37l
  20840 Pc9eNTAs-5-FfIzzppj16a6u_F4PkiNWUxBymfLn8BGnvtTfVDr1ZLJdoEiyZZCMvVyIg943k0F51l2V
  20860 aZcCfm7Hk0H6dYSxZhQbqRrOEdlgrtXgUWChhXLVBxGvFLEwjBkhp8XT5rcbzUiQRSULwC5_6AwNHdgx
  20880 7X4O0AebLtY5YiDBneiwdPNTqnK0HXFYQokQGwyUp9LXUAg6z-L1IMFd6AInlHqUiFZPwAPXawPFy6F1
  20900 UmprEBZOrF_YC620vtWcJi52pJqEMKVrMI_fxpvL7VV9ccZQtEIw2sA04Mta72_Iky__9eIcdStWEz2X
  20920 LCqYDBuqjX6pHo42DpP5UNHA09e26fO7PnrYqGdrl6vnIEKgFcJT-rl6Cfe1rbiwP9tEwskr1zKDvBI1
  20940 yHZoWk56OL4YVYU3L4b8xPN23nHyPIKd1p7s1nPosEZ9Kr0mos8Nz8zx_9ltnRp6BkDwZa4nG7eYAHZa
  20960 V5sOYw7HnAITz8Njt7IPei3YLZqV_x8zpEpTnXODbR0zcs_guTZAA4ZL6A14Ni4VPcVy-S2bD19puUmX
  20980 7TVfYpXmLZvFPugIzFfcxuub5KGuxun5pqYtft6Ri_nonfZT8mlK5a6k2L2wynY-Buf5wdw1-b4xe2VQ
  21000 F1HHQoIsTzGzOPDB9DuBRm1wp8r31G8bt9oTQKgOjrk4QDDB27lUGx8Ghw-r13pBormTZ31hCWs4ZvJl
  21020 ZbNHubEj8DNRM-qvXaWMhTqSP3tUU9ptjBAbU0pS1l9P2fmVYZ-2DkcBL8FjdAC0j1EOopElMWhiuCEM
  21040 gfEk5BXdzpLqceiaVy0t9joJhJL3BYTCQxMWWICcAcUMUqZBwD3On5a3ENIJ3dvCTvxMo4E_ZpSOHszQ
  21060 m_n4t8djtTF46dNiisr0ivggppac8JnK4pYlGiQJsBr3Xtv1N92x9H6sy4ziBEuCC4u_YV56EG6pb26G
  21080 7vsfLrdFtKA6HbjFjcsdZUzdJdy47dApT3c-sLMp_Wfc4CsZ3laWlBphtYDhl5RO4pVmhh38FtA6dju9
  21100 WetOo55FHrVP4IhVXoceX4bz0TNoOqPuvU_FoxwWukWM6iLuKOGu2ymjLswkkod51qMjPoIu8hbMHpIo
  21120 _GNt8MG8pDlB_-EhijdnvPH67p5gx8843YgDbye9GQAuPclfsFCL84b7ORzkmevwnep3KWiTogXitwx1
  21140 NsfM6p5FxWHR8AO63_8p04v_bdYuz1do3nqZNwIlIsAPUsccbfYnQDrDxyPXzViJoKyiG3EMUNOLTihO
  21160 NUvUTy5Gr9Bl2gGe2B1f_i3FbkJPpbnCc1_vmT-u2_0XWPPmgqeLCaZ7ea05WTlX8qO71jhCk03dGinm
  21180 Cuvg8fH7uxVzUiu1ls_KUs6lpRocYnP8s4w3sdrDHTvf5OUh6pjN6V2skmabU_MFuhqcDOmklVxPYMWC
  21200 4WuyKjuCxHXr2-lQCzFIhFYwsl1Gg95h31TXCRWHZ5FUwXTS9VaLo9mASEjdkMNb65txYZPEAwvLUDiq
  21220 urlbkNVtVuHysdAZNA_v4RrPv_TKBWa3O3rb4O4yK_AWeqotb8tGhM0nDMgXJeQUeERqezIAjIdqtjRf
  21240 RuWXSD19CRJp_VllY17SFBLPm5XAm2JYhg6RDanWaHBt7AsgafTGDnICSxQfX5_gLrTndIgc1tsu_fRm
  21260 7y9fFbUWLphUwKr3URGG6dfyUqUeIOrn3BWsagiLtVwlPqKOxa_HyyRRTRgOQWp816SvbnbyJ3zn2MhQ
  21280 6htLeegeip5XL4AfZgyGSYYIRYVky0q-mI0CzfYxby3L_y_-vUTuaYfkbo2yJf2P4lhnKBaTe7on6Pxo
  21300 enDuPmqtnshEECa-ri5PqsRYil7HjZWmrUlEoZx1hI1nKTxARRXIojnEc3BNqAEcficWry4oOZjEc1zQ
  21320 tQihlPPf2yq6-imFpU3UAaVSS-1vx-ki2KPXet697p9nFj64kqYqcr5xyeHzXwSAKnLZwqpjDJpFZIYT
  21340 yZEs5F7ha24KHx_0H8zhb4idNX7Xf0vZRbL80N7Sj3mYGMoGnRRJZOVXYBxHZGHIuLFd2fiX4_87A9nV
  21360 zDfZR7A3ugU-TiHD5Cq1N29ufD8xd1rvGu6VX-PZlzaTqSb-LT6nWDCM0ttM_iRA1dW89spKHUDPQodg
  21380 ggdoNDP2XzRYdMttWRrP8I04gN9NOzU7hJO1r34rzFGfJR-NhyTjFI_r29PzjE89O-zYUvvk25Bbt3lY
  21400 _CokZcPlIPnfNFOIvQavqWhxC02EfeAxisJqtPozRCS7qb-um3258ux9b5dEQ664VQyIrVh5dOlKWdBz
  21420 uFr4qP8e6JdmddRb-1j-NobaGgapUFrRljTI-wgKqBnuJvk-TSibSqUb-YNyfUwbla_Vi5DZyCqxOgho
  21440 B8LRF1O1hqCXL643uxzpGR_3Nq0nPa7yNnYbcLF-h-w5_IDfcigLRhz_I-l40O4AE3mGsQdm0A58cC-c
  21460 d6yYLxxOcWW2LSY5sdftSvOysS6wDyU7xe8eFk5Fpw-IF7CpwteOrsOr9vtPfYYogOSCVbji9riOoViD
  21480 qaW3CfWuVR_I9jWzg330J9RVXpPul5aEvqPL9LJS1lerb3cCRpXd8oA0flY0-qY7LzirCmVrxrFcZZ2E
  21500 zHTx3JUlRVzSsaBV6g9zlhGuitJ3vhayPHQksmaj_4xclNL5gdK4ipuRy9L6Tm_f61eLeUUmTTTTW1Zs
  21520 x13sL7VfagaU1yEWu55tWgXfuc6RcEJeBzH_867sRzaX2SLu535xmBvVfuW1bKTBRyEyLj6m5k-kZxBF
  21540 sIddCZVefgZNsTblcn9E0g0G7kSZAuBnfuTWG1fy67e8WTOelpeUsMTVo8kdcKhbHk77DD5e-C4As7qi
  21560 lCBr8taT9Gfw1g_ahcqLFkAZcDTt8MK4QTsQJlWBvn8q3N7ET8kTrtDrD77j8ENvgNkbb10AuH-hArXE
  21580 rL-hvAGlld7kR2dTIHNK_HdpzYYPaNvOgto0S26XDnamhRutcvAj64scJeJ6ozKhwOairVDALqZzUb5K
  21600 S0-XZfg9MTUmraVHwx6_CAIxW3J4T6xhTdcJfzWgyyyG3V97Umh9MURO9_XLzlL7Ei9f5IVUqMXgxfzu
  21620 nr-t2t-tJrY7G3emK3vKIz9VvYGcetbXiXRZNZjc8YxlLZ43IfQe5XS3dLuMwp9UH62G6An9O132Wqxf
  21640 7pf2fUDpANwl3XIl7jRcdQWiCPAAI6Z_uHD53bPP53JItUb7HR5GVFcZpjEMpXCumnvhiiKdasadLxgF
  21660 MoaEvCw4r2NKckySxtUEPrTSk8xKTR8jZTNhg04aormQOucmsgQEvqIGRXqoXVuVmN4nL7uk_77L6l3z
  21680 CAbZ7i2gfg2B_3fpEfv_4_eshOt2wa3oBMjSAssc6jgaF7zfEBsNNA2WJIE2fTpA1k7_dgIafxL0Wcd-
  21700 zRB608fm7YaRxr7-yeKSrpTKCTkaYH-hnqnefL_owuQlwRhiVusepxcbGTYodWE85q--NdiwVCZM_g4r
  21720 6XvJCDXpmakyJQAqiByd-ng3d-f29eyTScT-O_J959vxTzvl35GtJVjj3NLnVJ-d8GJ3Ae7Yl3yLpNu3
  21740 LA2XtJeSMmWdvaxPEYAK1O0TMXNBM9APmZFgESgofMHMBdc3R3ZSdgHHTYL4u9oPwEfEgemXDv9XjVFw
  21760 9s-K3kFasjQD4Mv0SmngkE93U4-RhT9vxdhr77b1ZzatmwU0nLn9jHGqNVY9mQXkzb5-6VH2kLTOBoBC
  21780 VEovNURPwpatA_p8avA2kSw7jheGtjn7uAksWbdSLK8fyDbTkoil-1u-2oGYO592maWaqQruegt68BiE
  21800 kIZfiMy-EtKrINu7QM6DBKbx8PlPWaEDptMALyXFvm6K3VSMd1IrycpEpElj2xycHRFUDpSc4nQ4HNnL
  21820 RNbw939ZtHLUzWVJepW9xNi9-krH05chl3G3_s4K9WWhnoJoRvd6Nic8aqkQYgAlmSHITfzHApzPhi2f
  21840 nLpgJ0bV3nXWjGc8OzP_E4FclC7NiReg6kShTg6KWEq5T-FkZXrgdgxVRoEDhQc2zJiuSaJnEvX5go6x
  21860 q6nCpuiSbrSOUrFBG19kZq3dlmN-zSOuGXSPY79qShaPbvPywEmNj2uNcp_1ilKzEcTv1VpyJO0VCCgn
  21880 Eqx7-lCh0EjcWDUXQF06Q_uKpocdoXb5RoA0BxJF29ygqmvQfwHPphttLAT_rOUiCqh5_5qwjs3OjN-1
  21900 sbEL-JcmtT3dH3V41IEyAuEOQNbuMgMhQ9rXbjrMwVGl9pZe86snOnyQfgdsLQwexfU54HssUCwkTvKS
  21920 p140FzAmk9Wdzw-pI1rdLkEHn10X5itHrTsbCxfd4kv7grSV05zcf-eO_dX4U8RQIghnuarJOd72Ngy9
  21940 crFRKHghJzW5lpKU5m1xeila_9TdNY6sDJnrpn1QhUWeNz9mQpKI6VExZf_S-ia6ilehdaEqDXrdSG8G
  21960 R8cyJvpVVRm76WYn8jTwGo16xpAQBGcZgUPoC6xFnX6EPNbtp1bqUH1YY_hkCn27wq7yGuMLrhtekolS
  21980 MMczvsBDgDlpFU0z1vJrO6FjMF0NwvGAES7w9tljlE5ijDJFU_ep1YVBAzIa3mjhRUuQjeroXUwuZOWF
  22000 mbGNb0__U5PEQPtXjagIH03eAoovxrgZj31iU2Kewt0lfwgKucZYOEtNd3ckw5YmWnfCOnqO1hl5WRXl
  22020 0yggd9D3Z4aaUhh4V_ojYzzkx8qKuBBQoeOnsDWoFixfdp_KHJ4z-nkV3z4KM1KmxPpLtJy-qgtYTvl_
  22040 BgMwsXqsyZawTJq3Gl71BVPFS2fPOlV7eROsGXwJOSfIC9wmBdrcaE7y1SMJYSOcmPXUdWvvUWfr4Wzz
  22060 UfQWHi4bKUAMrd-Sd1zjCoPjc7_ZrWHnnyKa9YOg8RJ-e1Ts_PENLA1xLIOUdKZFwtcLQWSU43jCkHlm
  22080 v6gQVRrLWtoRQqT00nteIF_85aqrgbhvRLXgBPMMWXZkTjGM67m-L_a8xI_si_Q4hc0EJvWl1ncTCd65
  22100 I0gnEW5HFtbXTwgdjQLp4y_AA17YaZey1Sf2BDj4
