# The whole game, from the title to supper, with keys alone.
format: 1
frame: ../frames/main.yaml
seed: 0
steps:
  - {ticks: 25}
  - {key: Enter, ticks: 1}
  - {ticks: 48}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Down, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Left, Up], ticks: 24}
  - {key: Left, ticks: 3}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Right, Down], ticks: 3}
  - {key: Right, ticks: 9}
  - {key: [Right, Up], ticks: 27}
  - {key: Up, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 9}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Up, ticks: 37}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: [Left, Up], ticks: 6}
  - {key: Up, ticks: 3}
  - {key: [Left, Up], ticks: 9}
  - {key: Left, ticks: 37}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 13}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 9}
  - {key: [Left, Up], ticks: 6}
  - {key: Up, ticks: 49}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Up, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 9}
  - {key: Right, ticks: 94}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 16}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 30}
  - {key: [Right, Down], ticks: 9}
  - {key: Down, ticks: 34}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Down, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 35}
  - {key: [Right, Down], ticks: 3}
  - {key: Down, ticks: 3}
  - {key: [Left, Up], ticks: 24}
  - {key: Up, ticks: 3}
  - {key: [Left, Up], ticks: 27}
  - {key: Left, ticks: 9}
  - {key: [Left, Up], ticks: 66}
  - {key: Left, ticks: 3}
  - {ticks: 2}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Left, ticks: 45}
  - {key: [Left, Up], ticks: 6}
  - {key: [Left, Down], ticks: 3}
  - {key: Left, ticks: 3}
  - {key: [Left, Down], ticks: 24}
  - {key: Down, ticks: 21}
  - {key: [Left, Down], ticks: 15}
  - {key: Left, ticks: 18}
  - {key: [Left, Up], ticks: 8}
  - {ticks: 14}
  - expect: FrameName$ = "pond"
  - {key: [Left, Down], ticks: 3}
  - {key: Left, ticks: 78}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Down, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Right, Down], ticks: 3}
  - {key: Right, ticks: 12}
  - {key: [Right, Up], ticks: 24}
  - {key: Up, ticks: 27}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 6}
  - {key: Up, ticks: 27}
  - {ticks: 14}
  - expect: FrameName$ = "glade"
  - {key: [Right, Up], ticks: 9}
  - {key: Up, ticks: 3}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 12}
  - {key: Up, ticks: 24}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Up, ticks: 18}
  - {key: [Left, Down], ticks: 21}
  - {key: Left, ticks: 51}
  - {key: [Left, Down], ticks: 21}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 9}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 13}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 9}
  - {key: [Left, Up], ticks: 16}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 21}
  - {key: Up, ticks: 16}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Up, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Up, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 35}
  - {key: [Right, Down], ticks: 6}
  - {key: Right, ticks: 15}
  - {key: [Right, Down], ticks: 21}
  - {key: [Left, Down], ticks: 42}
  - {key: Left, ticks: 3}
  - {key: [Right, Up], ticks: 90}
  - {key: Right, ticks: 66}
  - {key: [Right, Down], ticks: 12}
  - {key: [Left, Down], ticks: 27}
  - {key: Left, ticks: 51}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Right, Down], ticks: 45}
  - {key: Right, ticks: 3}
  - {key: [Right, Down], ticks: 42}
  - {key: Down, ticks: 27}
  - {ticks: 14}
  - expect: FrameName$ = "pond"
  - {key: [Right, Down], ticks: 9}
  - {key: Down, ticks: 6}
  - {key: [Right, Down], ticks: 25}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 6}
  - {key: Down, ticks: 9}
  - {key: [Right, Down], ticks: 18}
  - {key: Right, ticks: 25}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: [Right, Down], ticks: 6}
  - {key: Right, ticks: 153}
  - {key: [Right, Up], ticks: 6}
  - {key: Right, ticks: 68}
  - {ticks: 14}
  - expect: FrameName$ = "thicket"
  - {key: [Right, Down], ticks: 9}
  - {key: Right, ticks: 45}
  - {key: [Right, Down], ticks: 6}
  - {key: Down, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 18}
  - {key: Down, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Down, ticks: 9}
  - {key: [Right, Down], ticks: 12}
  - {key: Right, ticks: 25}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 9}
  - {key: Right, ticks: 12}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 15}
  - {key: [Right, Down], ticks: 9}
  - {key: Right, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 7}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 39}
  - {key: Up, ticks: 18}
  - {key: [Left, Up], ticks: 21}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 9}
  - {key: Left, ticks: 6}
  - {key: [Left, Up], ticks: 3}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 35}
  - {key: [Left, Up], ticks: 3}
  - {key: [Right, Down], ticks: 30}
  - {key: Right, ticks: 15}
  - {key: [Right, Down], ticks: 57}
  - {key: Down, ticks: 3}
  - {key: [Right, Down], ticks: 9}
  - {key: [Left, Up], ticks: 48}
  - {key: Up, ticks: 18}
  - {key: [Right, Up], ticks: 6}
  - {key: Right, ticks: 6}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Right, Down], ticks: 3}
  - {key: Right, ticks: 9}
  - {key: [Right, Up], ticks: 3}
  - {key: Up, ticks: 9}
  - {key: [Left, Up], ticks: 12}
  - {key: Up, ticks: 35}
  - {ticks: 14}
  - expect: FrameName$ = "burrow"
  - {key: [Left, Up], ticks: 6}
  - {key: Up, ticks: 15}
  - {key: [Left, Up], ticks: 40}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 27}
  - {key: Right, ticks: 3}
  - {key: [Right, Up], ticks: 3}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 21}
  - {key: [Left, Up], ticks: 18}
  - {key: Left, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 9}
  - {key: Left, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 13}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 21}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 15}
  - {key: Left, ticks: 4}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 13}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 35}
  - {key: Up, ticks: 3}
  - {key: [Left, Up], ticks: 3}
  - {key: [Right, Down], ticks: 18}
  - {key: Down, ticks: 3}
  - {key: [Right, Down], ticks: 6}
  - {key: Right, ticks: 51}
  - {key: [Right, Up], ticks: 3}
  - {key: Up, ticks: 9}
  - {key: Right, ticks: 3}
  - {key: [Right, Down], ticks: 6}
  - {key: Right, ticks: 45}
  - {key: [Right, Down], ticks: 12}
  - {key: Right, ticks: 30}
  - {key: [Right, Up], ticks: 12}
  - {key: Right, ticks: 3}
  - {key: [Right, Up], ticks: 9}
  - {key: [Left, Down], ticks: 27}
  - {key: Left, ticks: 18}
  - {key: [Left, Up], ticks: 15}
  - {key: Left, ticks: 39}
  - {key: [Left, Down], ticks: 15}
  - {key: Left, ticks: 66}
  - {key: [Left, Up], ticks: 9}
  - {key: Up, ticks: 12}
  - {key: [Right, Up], ticks: 18}
  - {key: Up, ticks: 34}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Left, Down], ticks: 18}
  - {key: Down, ticks: 42}
  - {key: [Right, Down], ticks: 9}
  - {key: Right, ticks: 51}
  - {key: [Right, Up], ticks: 12}
  - {key: Right, ticks: 48}
  - {key: [Right, Down], ticks: 15}
  - {key: Right, ticks: 12}
  - {key: [Right, Down], ticks: 30}
  - {key: Down, ticks: 21}
  - {key: [Left, Down], ticks: 6}
  - {ticks: 14}
  - expect: FrameName$ = "thicket"
  - {key: [Left, Down], ticks: 9}
  - {key: Down, ticks: 9}
  - {key: [Left, Down], ticks: 9}
  - {key: Left, ticks: 3}
  - {key: [Left, Down], ticks: 27}
  - {key: Left, ticks: 39}
  - {key: [Left, Down], ticks: 18}
  - {key: Down, ticks: 6}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 15}
  - {key: [Left, Up], ticks: 3}
  - {key: Left, ticks: 85}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: [Left, Down], ticks: 9}
  - {key: Left, ticks: 15}
  - {key: [Left, Down], ticks: 33}
  - {key: Down, ticks: 18}
  - {key: [Left, Down], ticks: 6}
  - {key: Left, ticks: 51}
  - {key: [Left, Down], ticks: 12}
  - {key: Down, ticks: 9}
  - {key: [Right, Down], ticks: 7}
  - {ticks: 14}
  - expect: FrameName$ = "village"
  - {key: [Right, Down], ticks: 9}
  - {key: Down, ticks: 6}
  - {key: [Right, Down], ticks: 69}
  - {key: Right, ticks: 21}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Down, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Left, Down], ticks: 3}
  - {key: Left, ticks: 9}
  - {key: [Left, Up], ticks: 33}
  - {key: Left, ticks: 9}
  - {key: [Left, Up], ticks: 48}
  - {key: Up, ticks: 21}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: [Left, Up], ticks: 90}
  - {key: Left, ticks: 51}
  - {key: [Left, Down], ticks: 8}
  - {ticks: 14}
  - expect: FrameName$ = "pond"
  - {key: [Left, Down], ticks: 6}
  - {key: Left, ticks: 75}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: X, ticks: 1}
  - {ticks: 1}
  - {key: Down, ticks: 1}
  - {ticks: 1}
  - {key: X, ticks: 1}
  - {ticks: 1}
  - {key: P, ticks: 1}
  - {ticks: 1}
  - {key: P, ticks: 1}
  - {ticks: 1}
  - {key: [Right, Down], ticks: 3}
  - {key: Right, ticks: 12}
  - {key: [Right, Up], ticks: 3}
  - {key: Right, ticks: 72}
  - {key: [Right, Up], ticks: 8}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: [Right, Up], ticks: 15}
  - {key: Right, ticks: 9}
  - {key: [Right, Up], ticks: 21}
  - {key: Up, ticks: 3}
  - {key: [Right, Up], ticks: 21}
  - {key: Right, ticks: 60}
  - {key: Up, ticks: 1}
  - {key: Left, ticks: 6}
  - {key: Up, ticks: 3}
  - {ticks: 2}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Up, ticks: 31}
  - {ticks: 14}
  - expect: FrameName$ = "hall"
  - {key: [Right, Up], ticks: 9}
  - {key: Up, ticks: 3}
  - {key: [Right, Up], ticks: 45}
  - {key: Up, ticks: 13}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 16}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 12}
  - {key: Right, ticks: 4}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Up], ticks: 12}
  - {key: Up, ticks: 15}
  - {key: [Right, Up], ticks: 18}
  - {key: Right, ticks: 7}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 21}
  - {key: Left, ticks: 15}
  - {key: [Left, Down], ticks: 18}
  - {key: Left, ticks: 55}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 19}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 22}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 6}
  - {key: Down, ticks: 6}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 35}
  - {key: [Left, Down], ticks: 6}
  - {key: Left, ticks: 21}
  - {key: [Left, Up], ticks: 18}
  - {key: Up, ticks: 15}
  - {key: [Right, Up], ticks: 12}
  - {key: Up, ticks: 3}
  - {key: Right, ticks: 3}
  - {key: [Right, Down], ticks: 6}
  - {key: Right, ticks: 105}
  - {key: [Right, Up], ticks: 3}
  - {key: Up, ticks: 3}
  - {key: [Right, Up], ticks: 3}
  - {key: Right, ticks: 3}
  - {key: [Right, Down], ticks: 3}
  - {key: Right, ticks: 12}
  - {key: [Right, Down], ticks: 12}
  - {key: Right, ticks: 24}
  - {key: [Right, Down], ticks: 12}
  - {key: Down, ticks: 3}
  - {key: [Right, Down], ticks: 12}
  - {key: Down, ticks: 3}
  - {key: [Left, Up], ticks: 18}
  - {key: Up, ticks: 9}
  - {key: [Left, Up], ticks: 6}
  - {key: Left, ticks: 30}
  - {key: [Left, Down], ticks: 3}
  - {key: Down, ticks: 3}
  - {key: [Left, Down], ticks: 6}
  - {key: Left, ticks: 6}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Left, Down], ticks: 3}
  - {key: Left, ticks: 3}
  - {key: [Left, Up], ticks: 15}
  - {key: Left, ticks: 12}
  - {key: [Left, Up], ticks: 15}
  - {key: Up, ticks: 34}
  - {ticks: 14}
  - expect: FrameName$ = "loft"
  - {key: Up, ticks: 36}
  - {ticks: 2}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 116}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 94}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Down, ticks: 6}
  - {ticks: 36}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 12}
  - {ticks: 37}
  - {key: Right, ticks: 30}
  - {key: Left, ticks: 17}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Right, Down], ticks: 18}
  - {key: Right, ticks: 3}
  - {ticks: 83}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 80}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 78}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Down, ticks: 9}
  - {ticks: 49}
  - {key: Left, ticks: 28}
  - {key: Right, ticks: 15}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 12}
  - {key: Left, ticks: 3}
  - {ticks: 55}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 65}
  - {key: Up, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 6}
  - {ticks: 91}
  - {key: [Right, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 9}
  - {ticks: 58}
  - {key: Left, ticks: 28}
  - {key: Right, ticks: 15}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Right, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: Left, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Up], ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 15}
  - {key: [Left, Down], ticks: 15}
  - {key: Left, ticks: 4}
  - {key: Z, ticks: 1}
  - {ticks: 110}
  - {key: Up, ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 158}
  - {key: Z, ticks: 1}
  - {ticks: 21}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: [Left, Down], ticks: 6}
  - {key: Down, ticks: 47}
  - {ticks: 14}
  - expect: FrameName$ = "hall"
  - {key: Down, ticks: 136}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: Down, ticks: 136}
  - {ticks: 14}
  - expect: FrameName$ = "village"
  - {key: [Left, Down], ticks: 9}
  - {key: Down, ticks: 6}
  - {key: [Left, Down], ticks: 33}
  - {key: Down, ticks: 36}
  - {key: [Left, Down], ticks: 3}
  - {key: Left, ticks: 9}
  - {key: Up, ticks: 10}
  - {key: Z, ticks: 1}
  - {ticks: 3}
  - {key: Z, ticks: 1}
  - {ticks: 1}
  - {key: Z, ticks: 1}
  - {ticks: 260}
  - expect: FrameName$ = "ending" and Menu showing = "The end"
hashes: |
  0 fPqJdK_hiCf9ark0vEAkpRY1Y5FAlpUXh_wrLu9vBDw3J-nfpxT2hW5GspsORJVUjGCKYlY2uW9vSAm-
  20 pRJw0pcVkomwL4w0gwxpkeUax-dmKbxtJYjCQGeF_DcUzkUjAq_ybUBLkGUtMwR-TNB7gR7vpNDWQWZP
  40 bCTHDdgrdjEVxahqhEGo68-jtEXNIeXU80HP6uxWQp1xzkaTweFueKWtpczw6WyQFNprSqAXojhn5O6r
  60 DX65mDueTnrzBePQ9oKapvUPvcPttlznEQVzMTKGooQ6dn_dElOH-OjPgUizJCZENgmE2XFDOxO8Fjmc
  80 2prET7MpiXTAkrEBOy1rxODtTseTcwIGUsth4w27-_yo2NZgMEsplicDPXZ5PS3w2u5019hLlOePjFaN
  100 LyG2fYN700yZLxZbMllXJuGE6cGK9IDNC-PN5ybMU1mGUOYZtXXuiVoECY9VOO489Dyq0qqetyn7PncN
  120 svr5v1yfx0pIpvD7hY17qPurpkT6Z0B5A0Jyp2Qg-P6vzeYDZ-33cQwSaSEP6lcH1DODLKP9_TooVZBa
  140 LTLNZ6hDDxZYHIwrpOl7KUSUv8qf7vkf5zUmxGOhRw9fMqDK21co6oQtUvQRXZl2Qv3n_b1FpHh6noOt
  160 Aul5INh3_4AEeLR4WHF_6o3A_B1UCXEO89sefsfgQRLBzSr-tpWruCUlXn6lNcEXazBReuS_DkUiS8kH
  180 0KzdG04-RV1JN8286Q4azoXgh236SDRrHLpYoxuZJY_hYVNKl_oiEBktygU4UCWSkLcbMaJaLQxgrMZV
  200 mYc3Dht9I4t9-OiVpdVdQPGU37OPvYkgj2OprufslZdWPyx5cvtfOrc7Rzu1DLv_BNioks0dgT7XKlQh
  220 B6TVV5QqWG7qqxBg_Zt6mvXB44nlMPUSYeuW2RtfvfIBL5NLe0iBe1NKpO-9ORIsEUSEWKlusrwOgW3h
  240 wv0EUkvtIiGCCmAqmgHtXNK37pEoD8fIeYhTK640MtSu1VGxuHu8TSK7n0vkaDEE1unXq0WPwtmanbhn
  260 u4TOkCTW5TWxiyAE7A70ooVPbwBFHxl3nm_yANkmakVCxKZbQOkmhfyB54IHOxs6kwFTNZKJS-zSIFnY
  280 TqX8QtySM7rCYzHTItoq3z3VUHeuFUmSWE9qYqZH92oHluNDXsoLl7Ld1pMTSGIcEktpNCs0qOArjhB7
  300 okYS2DSka7iFXiV-bsbD1pgYFQg9SNjaZQC2vPhRaNJlT09p9zlRRIG4pMqUFezTd7XF9YWnegQdFKLw
  320 gqNeeRdmpzqj_CUO2ePt1BguMWct3A9tuNmx3taNLvdihkm5njZl_PTr3TqAwSbCyO26pSRPr58p9_Vg
  340 exwbm0gLOEz9gPighuoYFHF0DDDvf3ehYRzal85e7M_Updwd-bIv_Cw_qQShwRdfESZ29pLiPhXU-iqH
  360 3Lxg7trHjUrBp9ocaXm0fFwovk9_7v9DSTiRvgePOjpusqr0rkaKPaQmgH8ThLCD9efjNzgdwD7dOymU
  380 _mGU70XG5OAS9PkhMYiSBB-004WVleceAbVwkT05UTiXdHnYIA2eZNAYOWg0gdIPNqICP7-5nF5Vh7gD
  400 rvakOpaaVDKcuWoSg4Uh10YfNjI33bMkjBHxKmxp4_wN6Lf3u57y72yiFqu8bKOtqJw8jqlsW6UHxbmN
  420 cOThr31bElUVemuk2mYBrMKgtdpmv9PfdKKWR3TsPQAvHI6pCVZfrnZbbuBGb-ertQfvCwTD5kq-qFQh
  440 WtPmPSczD2FTjz2r2WeX0-NIQEhZ-k7Ul1xb8f1KSVgDMFFhUfgDWxubFbN6oumeAuA1MsKXr3Qk7cKS
  460 PUHeHDKOnb9Flv6Ja6cCH9eCFj0ibBdxslaWbgFdQwcnmBWpa2cf4NYHU73LRZcJoDFFfCs6pBD7GgwB
  480 rdMLaqwMuOSUJ_Tju6rriXUWN3wnmzvvpD8gTsa3Bi6zxq6EMqWOMU1VQugxC8LVAMyQyWHLOdLTM48y
  500 OwYYzVcdbBKX2ki5wvtPASjJRtKLM33dECEdJ5Ng4ivdUMTQOE9kgNQQkG_34Yxst-ixeGe9I_JbKTwE
  520 3vwhJWEJJjQP8YmJii5RENtPrJOceWtD8lX48rgSCvfx7-YoltmnTqx1437njwcjuaroydYp42FBNYkF
  540 _v2Dzi09hgfS3vs3enRAtPPnTj8b7_AvMmfR9ziY97Kh_UyQRq08k4H2irWAJkqtQQpfk1yTixFcGqFL
  560 YMxJ0XTIcCorjxlZJKuBnhB93jfL9OSMdm-jY0wCNWSbwp80s84oToUXpxM-tEiD51n-kT2TTrpyUMXO
  580 MYzT67P7fimTKtPmac-wyThsJQTdrytgtTfWteoBt4SxdVBKgj1B8balIXVzlIRxkCuFtQVCuZ5tK0jA
  600 PbAbCgeeiCCfPi3RkC1_yh9jelqJCFuUbya4SzkPEcfn2XpGIEUvr3usTGd60lfyOlmNXtDjeHntzBff
  620 D1ktnmibbf6mjgo85i131_76jR8x4xih0QUi4z49_erunl_UoTPuADYjWh-bCquzorEfqukF1PleNxl1
  640 fM4VRfa4n0ZzfhufxGxsJ-kz6Bo8i_hiGvwo6cCg70j5hvUuIOmrgM2GsJhfhBp7HDHJ8CkLNpWenDSP
  660 yH0puuE2heedWcYqCLnEFAV-QOR8KoJDjOwDDSDsTQ27imOlFLH74dgdM1Isrh74mIN3srczsEiFuyY5
  680 nK0AY1VijzldfPWWpQvL30dI08NerkZ_u0wYECvlZFXZnpvc0NqGLbE1-sRQROPOGBWbTwfqQ3gXGFEQ
  700 gjG6xlrNSUve2YxKA2cC1K_BSXf8w2NlefqvpQQC_mCtjUijolu6PevTzgBWyuSX8bFjJNUmwA88HA1S
  720 y15zsbwSRUmEx3qBDSWxZ_J8eav1nl3fgIe0WoCqIvnBXzJrQKGKAu14i--mA9smp06yVzYFtriH-mIU
  740 GgbOshXpou4miN-rFOlg30U09STxHiG8WSr49bkR0TCHDdz3ZHTyBG09RD0v2Z19XFynA1Kpr6zyHWAX
  760 HcNiFpAUqrleSazCuZ0fFR5Ft2Zt3GcFFcUOwhbECzvjz43_oFoheiYMwjW5VQS2Op664pGCYCn-aTfZ
  780 bp5EZXCbJYjAXaqOhLPWtCcdCAvAMPn509pO7JQ7WHTdlEi_EpX4ieeNePviHUcn69ZbvGrCotW_hhbm
  800 _t__X_b4qNB6BMkoBhfg6ZLwLY6BCDIYrn-Q9ei2_IO-xash4OzTB9r16PfIX13hFZZR97EgBDj6Lk5W
  820 gm9yqoE062M22H-Xc06UUmSHwzbrfveBLqZ23BBcEk5PIjEBPAfVGiuMzOmQFW7bgB_wI16AaMlhDJgF
  840 0MQdsjvMdxoqSNhByxb9Q0SKK2BwE7XWyZylWzgzu-Jbg6NxzYcpEiEkLbrpaLWf1MGJgyEWIB6YzHHi
  860 XStUGQwkXrsH7zCt2BWOj6JZTy29RV8JL_ExMqAmrcwgaxJW-fnzCK4f9ex8xnGl_ZO9jLvb4ScCIrZA
  880 C-oFj3Ud8xbzEKhs94S1FyvFPpqXVjv5ccEyscxznFFJV1sbmpJhXBq5XqImDMnBdLHR4-_0qBBCGjrB
  900 Kbz9IaJgGp127RDMQTDEO9F6S5GgW1UotsqbcaYVLmZ3u9n3wL37B4taRRNfdrLORtqf41Rane5gxEZR
  920 qL53VmBuseMmV1QCuTrE120i8ZOb9pQGFNiKmKWAKRGOnpwLz7914GS33ovaxdbBh-Ny9FSEZ0LtEWi6
  940 AR6vkk9aeA_6nLLLRLsUqV98-fJ5-YvzaE-kGxzavIlbOubm8mvv7L4t6R9yU0FwXRv3K2C0CNPyWF4_
  960 XHFCHFrBFZITpDxeI7kLSB0VeJrpWOM1F0iqkuffsYSaD4fN00i_Kpf8XdPKhgddg0GAf3cLM8khKnte
  980 2yD8R1LCjERGx3zrfA-izfmM5rmkMyjS3qdu8ba2uF43GBUJzjeArsEzmrwBBcjUx9hq7FUPum_7siMT
  1000 VmO-xp4ZMf1cYeqfUa9qiYMsC7asHP8qsKGQ7jfHY-SxHLD2v9oaA9wxdzAuglvI9wehM85eq_kNYq-1
  1020 OF-SHyGsSJfHfeC0fbvRExdHIE8Zs008Iuj436iWWpkmaYzHqEg0d1Omry8c3IANU7ynM3J8SVJjQ8QJ
  1040 wYt-v7IClgTNw20gCfeHRwuL3mabyr7e7BT0csy0BXokYP2YNqO100uBXEXY_A10crbITmD9_SDGk-f8
  1060 5kL9CwFzvKTQnSNTYcIbLhqy5bMxzhop8T2Vrx5sOxF_n_pvOZOjf7E0egMWTiIrWxtvPWu6Yz_ayzit
  1080 mgnyTIHNjRxGPkUI28rEPEMdvnM3iAOHgXdlvfFe_2zvsLhgOGJSh-ji6_xCdlXVeqDzBEyQ7hAe4gKH
  1100 BiBLPcPaDRdMM9nzJQZPpQT2q1dEO7KjOwPqzqGzjd6U82I1C6C6_tQEB_QPGU5DdC6I89hKnhNM5a-f
  1120 pbaz-L8yVRMb1SUkNNDLJPkzuuAULLcZtxuKqI9RmUXrUhSZH9XrIDYFfhM72t7wXfilcsPCbEZI50nH
  1140 IsA_qT4l5GHSZwXzT6cW88bctjb1A1A2uxs6qaUO4slLaRby_qLvBnIoaO99GL0x4b1inCO7QSyunkfq
  1160 _ahTuPxH1ojW0ESyzad6IdZ8ZrtNWe8rHFW6W-uj93NcmhUErs7pOvniGy-5arWPkdQAHL76ZBs3BNKY
  1180 k97ebSZnx9CHjV4quF8dA-RRZKTg8dCQFlCbRbjTImzxWCbGbilGiOTUIammOQTVkOYuw5z3sJEig8uO
  1200 S9YKtqNG8Lge9rMXJidD12artASX5v1BgKU-wuhV99xSRuZ_BVVRMurILgGpVtbuz66yOx5yux3u43Rf
  1220 B54Wnq3Lfb1KUi8t7n1U_zKYGakHlCgLmOH8OkM15d2h000dM_bmHHJ761RYO6hLEC8LMPMF2U9wSDHP
  1240 E0SoEQ-gsQ_-AxKWvPfthtXsmcHBJDshJWgc-fRRmQ0eV59unJk8X6kZCSwxUvLRSjqSDiTctqAXhxCe
  1260 5yhhrf-8uIhOr9OnpDl_M5s3qYR363UW_DWKOiz_1P0pSjx4RScqdBVDYO_DhRq5aAjrF_2W6TFo0fVp
  1280 cgghkBzJ52WLaag29szrfg_pAT4JcqwCFgmIuLY5nML9iDPDeClEmSEijlS8iSwzdsC5kjvWZRZlBk25
  1300 0qRwaa543nZ_S4SRsw8kvr-mkvYQDLXjDSj8XsT4AoDs13aSVmrASiPEP9J8AwN2RjOYMvyicZ-08-u0
  1320 oypkZaM6owRduHLF3CXFgWvepBIyeZy6BQGj35yEOizd9OVLLkmylqeatkMkwXSWbJVsQC9xRBVcrp0d
  1340 CCHoc6pCMzywhPuCtgH238NeAAN1gPGrnoCsXdsiwQaHYwaELQ9yX3YdKoxI-t2elqvm3hkNDKEvk2Xk
  1360 XE3WZgjxc-iM543ETcfXe1ZNZ3bgVtjKZfQvJIpbNowJKBoB-NTs12PXP3n2SaZ0JtQn4bnuUdEoyeYs
  1380 1ZUIU8PDV34x9KySey6YysQ2qzXKrEbFVoWxk8K0A3oK8Csbl0aDjkTIViFVCWYxxJYr_h3R1utPWE4T
  1400 _TrF-tlJ1PmXkrHJf-TFcYicDH8S6gLXHLfPD5x_qG0OT1Zl_Wi1tKtCY0zNWetrG0IVDlbfsOKTnkER
  1420 FqMDk-ioVvmvs9Ys7f6HIomsbEsN_1UHVdWKKztRElCpl70qR0MqBHerhcL0Zre30FFerKPbsvxb5dvD
  1440 KBVqwuHQy7C2SsBWO97BVvC5M1A-lqiTajl6Pu84fT5ezyxi6AeQP2TuPg_T9YqOJJ-aNkvUFVgFDrva
  1460 eWLabV6SP7Pvc0FtKcJOi2qlg7ndlxjK3Wap1_wmnDIujhH6AoZGj7Y2qoOXcpzh-kcbykNcr77gLPwp
  1480 dnelQRnstbzhmlcoimQt1VK_83IqieLhakiO0inCruYMnyuouNIsfUJD0MiGXNmbnlbze1z1G3BWEn_p
  1500 7A4bKecq8nu0WAnl5nmLVM805PZ0FEMof7pO1qzuW27GwqgnSYQVqRQUscFqZ7xNkbY-YqpxBKcwTEbJ
  1520 phhotZncQbKswEDYN0yAbEep8sWVKLafaRW3pooUg2273BY-u1C8G96NvTEH1Ua2kaW9fFQd0c_409Nt
  1540 2faJPu1wrW1qRxFJ63WTF5C2wHySHx7P9Ccwgxs5fl5QcIF133v0A9H-ITxoy9fNhhcYNHap7ltQRHxw
  1560 F8xAuuMi6Z_1D9fOrbCo6iT-DZVHzgoEwvU8K_Rnv_j7BCNewjsWboq9A1CeUof9R1pdAartvR_RYOYE
  1580 j-3omWNHIObL0rYg9pJe5HVnh5bsUOPiXTQX-4Y8-YLhPw0J4s8xUDMT9Lz9r-VEhd_1BsVLx19qhk98
  1600 NnUXfP5S2pHQYvChMn6E4dzY7qDjE99ewSWeNF2sYeymfCkZrPgUTt9uNZfed_mizWMzvGh7Jp1C3z86
  1620 YKCRcicRkQzMG13GYkhjS86Y6GWKwmADNyWvyJaOc5keZIaY3Irtxi67BZXZeXDihaTM48C6rAUr4NAJ
  1640 cP1666z0lorrEOBX_8eJCH76ciHdjzrXu6zPioSaas2gjYCPhKQ2BWZoBi68ZOwulUHyF4j437zXei3G
  1660 KbrA7phHVFvrrfESOJKoYQmb4zWGHC2vDtxxAJZVkUbt-fdymh8Ec3Y9_y7p7mvlH6su3FOe0JYmHEXE
  1680 WnB003I5UWyvPYh8D_j1Qv_CMnxzFhiM2dYwQ_5TLe5SyVL0eiejNK2cTLDCqUZE8LMhoZMlc_laf1vn
  1700 209HuKL3NXaIJ6D9YEcLaohlTn5pLQscCyWSKUHYQ5rUqRK7WUEadB87M-zR6KBjUZJKyLeXGDNWZCMf
  1720 DHGLrP5iWxnFO9-UNtEny_bxWS-bOkKTCF4XMDPB22y_lLI3tt0PShkyqXKQcxBsHTfd-SJ_TcWK8vRL
  1740 7xEuVbCshhy_Yrjb8qt26ZAHXrcYnhEl7ZjWQFdQ7omg0AatP4tfZlkQGtRPf2ioyKWmgqZmsSy_02tL
  1760 9MqK0hes2AiRU1jKJOi2cIwxAQVJjTRYA6qs_SNHQPlc9tFE1xtplCz4rHBU5TW4aC3njoS17KVa2hdX
  1780 CGdmI5DwCPyU1F26y5g9HbOQ4XNZpqlfcOvKwcnWskVXHMHmVtNhO9eqUaH2ezujMpHrXND8wUeD4daS
  1800 zm04lM11jdDjSLn-7_wPu3hb3ZkdF0chXkUvXC7jpHrb385aLxDxMmrYZDScGS2KCT7LUGBt3ervQFZm
  1820 2YNX3d_u8x4FjXyv1xguvMCgWmZnMZKd59IgVtGsFccwnt9ngLDud5sL8B0jOPZcvDTXds8FBGV4hL0d
  1840 Xw0ZS8Bd3EbqP6mdey4lswEeoBXCaCQGZ3xSsOXXq1Fz-9BCb2hJp7MYooiikvg3oD2d_DeR2FnyvHQU
  1860 t8qLuTrkIsi7qJ-XRIhRgzZFyxrb-Gridu48lbVoHc-Ble0FhQKpRmMhUtvG7nMpipn0Zm5NTEGrU6DE
  1880 4PZwDl4fXovfWAnECuljTrBfzaDvKEo_wOvzEXsmwmN0wjd_zKSYlXvHa9GwGaSRnC3uL-gnytInQVXf
  1900 OThyn1MXT4H9VRb6t-0ttdwDX9oXA4hgK5wCGOSnn4ahxdeDcZ4EV5-gzHTwdAzWPl5Zs_GuvsaBURip
  1920 N2KUob_Vl2qWb7UmlnlLX6vEqBVoysHQOhVx0XZfiBGWjAP988QNf0FZFYtrB72lu1UcIKrnOeO80tHb
  1940 rEMg6UfH7pt6nWwa77hlgZ6NkGjlIaTVwmViAaWEpYVCJtIdf9nF_drV5gvCJpB1OVUQACMO-xsy9wec
  1960 mpxmzSrK6rJ9khYDJgdTdejMRwqGAs-R7hYI8N13zyULUUlvt_Xk7qwASAvIVJbIxGDTjxsVfOF7frIt
  1980 VD2E4MReV2z4RpMv3P4SvjixLtDWhhIvT1K8mfe4bgZlhOH1bXq1d_KdOiWmt-nvbAN3gSrb9nmvot-v
  2000 uzckWU6AKKxT0zSoNQbhvFK0wrlxb7y6zsWq6tkMmozLUQngeHqqtIia8rtN5s7rK6DC_4XD_gZSAvk0
  2020 El2JTefMvFX1xNsUmRgCVstga173vAVsOFOkdtuGb_xt2weMwuI6GhWu3MZnMVkLhX9FsNTzPdUcImnd
  2040 L2K3rezejyyJY8JyRDUI0NgNt5Xbd1ycPPEsSQoax0i0FeqC8md88HI8Bizxoq67hEr3PSIahgKDc4tg
  2060 LcSM9hMcMj7tK5wyKRhIqwryEX0WBwz2dHuaei-7obMvo9h18YOczyaLXEd4RQFzQnU_3dtodjezqV2Z
  2080 AaQ4-LySU7ugau1y2vWjJmfwHe80qY4rLxCteVFWr21Cd5Nb0xYZEHy4w1v6gEoA5L5hdSnOKqkWD5Xi
  2100 81w4DDqC260a1481gWoJvxtBckhyzrEPc1J6nytPCjvM8VNRc0coHdZ_03FYZOid-Jns6_shK_JO3-mL
  2120 Xz1eghIPDAM1NCBZ5SANmB4_fD3uUeuGK01XyADBB4x9l2iU7nXeQdl2p99ARHTQuG6aWFF0ZVt30AIR
  2140 yl9vf6vcPt4Wjsij_xPnA4w96egX6gW-ZE9wzsvF51o8vAftAUzupfwMrBF1nNg8oLYfII3kzgpQ9OIx
  2160 aWiZEc1mMwlhq2B3mL_xRcocvjMjf6bfpI2rCmJu2APhBx56aQSahy3TuOnhDciE3hKxjTqJ7HuPXR7-
  2180 UbEy8ZEWb7zQs1392SNgsEkeOQWx5PD-Rf2MQx-3hoHIYxhln0mjnhbKCujurZooi1V4ELYtwCc6mAGV
  2200 sTx_jkRpp41NbhoDLFJGrori-Lqs9ELpe7ySsmKVkMS7UaLCHlJ_2bietE7Jz3bGexdOuV7D_We09fL_
  2220 BqfRVKRQQ54BYtebA-r_iW6zJ6b4514Ljl0pAtgmCCKoC-HBVO0iewrTk-wSSzHfRcSTAyovhWIQ5cfR
  2240 oDQeQ1kAcWTdAXoN-fZE3eKOvOS6QN6DhvglU9rYN-5lZ5Xi4sW5xiEGkXDHaIurQLx5EVrX4KoDaOkd
  2260 H_VA_s0RlRI4-8KNcijR4AgOawY94PP3kwtalSDrhHbcmvZiO8YDYHA-d8b9xJgS_U6FkmEOOQB5DcKU
  2280 B-MYfU2Gyh6cVmf1BUKniW8u7QCKpzy6suv--3KOAdZa-cCHvY2x7UH4_t1PQaIYEFlbc8SQD3YD95PV
  2300 vRCL5vUh5YsTEornnBG0ny4fokGbslqrzRBbutZp7mTA2VuJa3t_WPl_x94fYX8pnNeSmSUcD81grwVw
  2320 Ad2GQtQci16gX7fYrgM919l3YyVTE3P-1NYoWlrgja_HtlwgucLLCTVbf3g4EoyGSuxT9ip4IdydkCnt
  2340 YwZliiBrPt8MWKX5wYxvOdwkq9RhySoQk8yBgekxhMjOPIJYHN3EQGobCxIDl5dhgTtMkoyV1wfX2pqY
  2360 OYtMv22NgxBESC_ftKu99nRNQFm_kChASCWQ1OdDuAfCWlHXlB-vEUiseUFv52-9ny__lzEm97Y6awGy
  2380 o3bMOJypk7fxVl47X1thlAjv5RJ8A4FbpuEhCri9kEAgMZyyW2Zv2tTVtxpMLs1R8MuYUve2Ys3Fyi4v
  2400 ZqTkpiA7JLPq1Z6VjHwo_SEcdUYarmPF_xSj6HKztvxuyVmTm94w0IglxQwXYoJg4caxqQ7PHshx9c1X
  2420 KohPwk9ZSM23im5c9FMW9hQiOgpp6QOKbKXKSLTC5ty9vepm-kwvQ1i5yUghpe-idqpB5aefr4zErT-a
  2440 uWZyq3sW1ZIZWRfQMg2rTKCl8vcOGYQ8U0nEqD5hot6Bwj2pKDg-DT2ROQR_4Q7bukPZVah33kg_gAk5
  2460 Hf0cRWD7u2EH9oYJuIMO6aXZgvoOYKmtWKgHoJyswFEwBaXavmD9MGdyZeaN2YVweHm6IZdCFyHyhftY
  2480 SWHR34q-9IH0T8is-oHNnBpicXLVBds31wyPcUkeZtDF41W4Pd-n0gwmKx6N9qoMHZiF4xTXsOzMS8LT
  2500 69RVHCbgFAbTm_Iwc9y7hZ8v5IkhgYPcBAtjye1YRfP3VppXgPqo9Ao0mloL8IkFhT9A9f19EjsDHp5v
  2520 n1sr9NPTh1-F6aRJIWK7yLpTpWq-LhCRDXMMnTPI-jwVefdfIa4lW7_-7Ob8LdVMO9axBCNUKm1dJyKL
  2540 3aTo4LrZ128yNj7MhZzOqsPNfAT0v-6WVEumgVbGxgd6kxRNh9_mWBrTZzv4o2CuYf71dA8jJIKRHily
  2560 n3NFxshlx9KfDtaHeoH1COQqvXhaUGNetDmjl6X-_C-rh0LXo61Oa67U0IS8c1Hpz76CdJRNF_xKQtmf
  2580 LNYUbYbscLLmS8bf4nV0GFn1XD8Y5zlps9MC2hlRqCSK-aub4nWmbz9UmCUt8La5hQlu6NVTosPt__KT
  2600 jVH_8t7Ymf7xf-k2R3OCYRGLp86lotxeSL-LX9tp1JkCj1KNwMwCYuTkxKPiz_OoXIEoBesAg3kKdbFG
  2620 ZKF0fZ41ELJRjd9xc-jYAY8qpFUs2heDKI2LXHw2qY-AgikS_DCU0sa7IRSvjk1uwVS8DI8AlkevhVQ4
  2640 eGdkbkEnOviSlvRKLAdkut-lMTohMneBiNrOk-8z1zhVmyi4cBHzuhVBiTQREsGF5zN5pEHiOCHr5EOE
  2660 vMkpulp70s2VgBGZ3KL3ShDjA0aAN9cDLSsLFn0d9nRv3o3j6zrS6zAm7eJeI9EYb46wSmTmZlM8VLrz
  2680 5cukfJHVUqpOEIX0E61hCqMtCAPHGTchKFaT9tSemaXAkzSdoNi8_cdKt6tQ96Lxlu22ZoAgR6oPempa
  2700 DDSFdankoWX8t7xZ59aKEqyp02w_8ykIH6KObSmpwpJrV1r5xwMbGN5KfqNf66LWTRr7u9d6C2ZBFAyW
  2720 O23BfzdL5j7yJ2WH3npCqXkHq1ixDeqTgsPMtNnRRqs_RM9ILf1lk7AzLHF2XYJUmRclGL_9b7_55x06
  2740 QmpVUBkjyCamfyelPzDo-VpW4SqCq0WyqyTuVdNgxEx7Xgrw6Nv-b4rY0szA5fuGA85SrrpvAOoRa4H4
  2760 cGBQAl-VqVCgoJxPtbZYEZT3ohZm92MtjOtJfOBqc1gBMs6rqn7CIPeBcxKLyEOl8we9RptrC7iPT8Y_
  2780 L7LiIQVExBxgG7w9bViOzpOfEUWoWMqfAIoobcqs2rg3UR9lhHm--FIXIfZJVb8Y9z5-SWAq3NFL8E_l
  2800 K_sdj1s09fk8JaRyEzp7ueRQbdlp5grxipddaje9M2VX_IdueQIkybKgM--q5oKtLgNZkSilPsSGLZry
  2820 RP-aYGl_7X79z2B4AXDmzeA85HuFMRLCbFqJUHlDwHl45YQaqa-hV-PtteMdfj-ycjb4CWmZwelCuZF0
  2840 Ijv_b20qBg4giimrrCmFIvrsPUKcBPuP8RBWSIOtYixw-4JpAjAqwu8xZPGHHcGJbOFwgIJsK56Q-gdt
  2860 yEUDV3wTClmTFBy4TOoXNG66AlvhRpPESl5IdZDeaQ_QHcJOw9eddjhpDExgL6WtqMI5bR7x8213gtFm
  2880 L-bBhabHQ_yfEAViHYgXKFSatoVJTrDA4vlX6_zuVCkIK5pfcEHGvN8ySoqOJEGd-OnkFM5x3Uo0LFUq
  2900 O8Kqt5B5jMcuDtvu_ae3AMysFXyzmLFSNqNPJLgpIdJdH8WqTPGYC9Ez3oJ5PXvM-IoEjsCnGJ54LPkk
  2920 xeKr9APQeR23IZGjjzoiJLhWQb260Qgmkm4CCoLPeopg8fsgAXbGdxAt3AZsZwB1OVPmnyM_3yQnTjbh
  2940 dpqQ9tUhj2n0qHFkL-fqhSVOyl0TCYulq65P7D8f-0MrcrfnwybaWrtDwzTVEBuOI0yBOlpZKPLtBYHn
  2960 kt5HcANaaQUoAaduJp87KKquZw_R5i1QW0LpLndfwscsx-NWfZ44a2prEpt1shmiEak_UQKRIFC9cGEK
  2980 SDltj-vn3pRX7vDau9ZUWFNwX3urMUUk4q_oVDOPdEUq9_wuOrDyfN9HXVsKWGhurPDPgECng005LWhK
  3000 Vzy04tf3zAlyVwV7pT8STV542ukgAcDQvdveVDDEWbZ5WbU2pVqw0eXmtSYMsrvjtPOwoR0sA9tLlV0Z
  3020 RR14q5Hd26EvUPpy_HQBKpPBAIKi7lsfi071OY-sKvN7SBSKmVwAH7k0ywvg-kYYvx2KdmslQ1RmNcCt
  3040 9oiQH0XVvst-gza3acWOPM9NW9_3om1YUZE6_lkECj8ys-uCRCkA6ZT-CfWITD_LEsQ_LKwiLgj3EvE_
  3060 _-ugALZxFBhM9IKi58Hlo3l03dcy1s6a_4MeOGgPGSUES3dtptL20lZsMnRAvQeZ7EpMxfukgiamgx3b
  3080 scPm0-U9jmtxn9bLWF9KtzDCSxJ9Snurm092nfEPzHWw4nppXJYfuj-PLrVjr7xeMrwC8H8EYoTo-ODs
  3100 5AaSvb2GJ4GhyJjw-HG5ScpAb6kvUN8gplTXGSYO4eVhgXVAm_mFRKK92ChlGJin7MXgQZbqL2NlRxo0
  3120 fUO8zZoCM1UuWCVQ9SEvEo_cm1AbElg6X-7u8wzLt6jeSTcY2nGTYTO7ffsNT1VykkCp9aICb7OcDdrE
  3140 tRV4r5Z2N0gmk7pBnZg4-edxV72xYHRN1bMzqkezI2ZjiFsulfU7q0Tz0nt8aZWj6NMAl8CZPoxGsrD2
  3160 i8vwGmpI4CWlLCjM2xoTlhG6t8naNXyQnfavXoD_PsMgmmXD56yWcD_17jy3qKnUjp1QX9GkJOuLNYZo
  3180 esAyXvX6TuJDWl9sxvQu7v5J7fn5XM1AGLod1vi6y5U50-SXWonDaACoEWgs__5_ho-cebWzobrs_9Vh
  3200 fvJS61nRo7q8U5U4N-0bzAU1CxW8QzIzCwHgqR01GalxVTLQZrBCMLbFkUTpg0BUKnrsnZCCYtnB7lBe
  3220 t55rPBizCO1enMfRotgFtUIimggeSFFIBL4PiLN4dxCwaCqLSfb3hDyMiCcUIJDPJ3h1BYZ7NjlIt8Tw
  3240 KzferwlYbwYAuluWKLjOA1YzjwWJtTEBDV4o6INg6MoB2q6plhVV2D5A2qndElzW1G6v9rv3JXOB0mbe
  3260 mJIe_NXPfJMbX1OaapxCbo5sBybDhGgPJfaMSxIFye2SWYtiWqttIGQypT8RxA1RxKm7DzliMUHcxFYV
  3280 bfPicffZN-MfDnFqSNFjsk_e25006_mmpU52XKUqaiPEC9T-Qh9Oylo_OoNG3mXsTji_DCVajOi7uWBR
  3300 VS7AXQwCxojYZM9uQQpBOZeOyNT7tLyEtW0XHJ_aMlaujORkQ6nug7YDs8G6ojpgfsRfmb6guhJa_m4G
  3320 dDZGhtNkYfsEefXrno4n8o9p_jUECi-JtKind75DbxCJFLADBTzJBdHP0FydzgqTpCyRPaVOxaPNPh2t
  3340 Yhwe5CqJoDHGhrvXkbASI3lGQA6FL15qp36XNomCVzgKQMu9wci3q8Cm9T5okNx1GNglHJgec4QsGELV
  3360 2M2bJTvQVln4_S8_4LU2H0X3Aed21sD7w0uEaUKWk-QB-uRJ_BaWzRI1r6Fq7wdXH9Ht6nDl_Sdmw_BX
  3380 7HKOLpEPkEAYPfWM7IOn5QEUh6pxN61om2J79SLd4QiXQUNZR52MqF1TNd8AUUSe6D7caSUC19GvtgFO
  3400 Yh0C2DPzeSAy4XPw_UF1gaw1F99mKUYpYCYoFEq8KGhBamd_8jc1ABgR7TMY88YB0SWfClmvhQB3V1YP
  3420 zy2PGjb5bZfkcC6-xCkKW41J4cPdgvgxezHq1RDScSMm9fIcvOsEZOvdxXeRYBpCDvyJaopv_7XM4NjP
  3440 pkO8YJ-Inn_jQcYn60yjXmu944f6x5nf2UJiaaA6JOO-r0axnDuMjShIeogoNVizbYAN1K3uoEmC5ncQ
  3460 yRHAIjcp9algjIdAVFzLAJcebIhefdwswnayB1tUb6zl7930HzpOAGhTNyYotim_vxrFAHR7I7vJTFvD
  3480 Ev5DTOmgNpDLurPqteKcXN1A_oKk0g52jauueFHRDi1L_-T1mxI-Ll5l_bBIVIEF-GFuATlLm-yYg-2c
  3500 oG40q7Lig2SG5pI8D1OckOsSWX44Tva1OF_niKxMKaqZ_EbLLpumc7e387JYxOu4wMijKClJfkW0bUa2
  3520 DOrLWiUD8UVY26tK32folasMSew7IPSFFUc0yoY7Lrw4cAEClp7dXZ0cCwXbJ041zQbBRQvXFQJNh_0s
  3540 129lwjW_fpxa9inSOdsyq1yULzmTT4pPvQZNqwHkyFKWwlwZqA2xeAvnENuNi-HYHFXwCajcALGVgrVq
  3560 chON5skmn8H8t84-JqM2H0DBmUPYUnguFQQYdYXb-VxN2Il-jbKlbQdDt21GIs9v2IbfTXlkXQnAFp8p
  3580 K8l5sdKAujSFWJD5-qmKG85TFEXwWYi2tSm6enCmBbu6UAOW4fTi5dX7MAvH5jTk4MYNNa-WGuxKIHpY
  3600 2qB6--NZdbyzxqYnpvR6BErAOF5fDhS9srrojHDd1G71Nex9pajunSznqDoy8GYYnI6XRzXtOF1yWbO0
  3620 tNLxIZYR0T9-asSkgN4Mc0HobT7jnUGhDH3wANOI2p-jmwxekfxwRtcFnC2JJmE1r8GR7U4T93gUwlOT
  3640 KYEmLfTEPXG3JQ7Eo_TCWaphH3sdt5KiMEs6H2z1iLtt3J08KVCfvsoqSdPb0jhpBM4crJK5POjEVi8q
  3660 w5bV_fR1wi3DLuhz9hXh6vA5U0iwyS9KEBDVGpjhlw29bG9lsmvY9Kru5XJu_ikJSCYP2DN6joSX7n2v
  3680 Och8yK2THhkyViGYj5sKknT9elh6nsz4kM1nfEqlDHwBf_nQjKmBkmJzFRZfUAhw-fm47mAYzADZI3pD
  3700 Qe-j-LJZgmW2Cuh1Hsw6ICyL-sNYhZbNjz7VWa8wZ-qH--R2aKilGC7D9E4JGnrs4QA7iamVP02acW5g
  3720 lYgopp_fWOFMWf21OSJyIT-F08mDRdyA5X4H3dHtXKlYDjqz37wVV458SK7r9sObcvpPaKmm9EENn57J
  3740 3zFvd6DKqD0kMCLQTjQCmHHtl0iEzDPLkRbC0QPzxOC-22TWitAf41rJLej0g0qssIUcwdPMUFZNWYch
  3760 12A8ZfuMgS8cH8WKFJ4aX4ZS-T6IEIfAIpI70tXXHnj23Nn7U4oxmbsZOxpX8rE8Sxi9sAcFkeoGojRS
  3780 UqO0bgSWOQyQ388g3_e5jwyeLJ91JWohr6rRj9FOcxYi0FOU4q7esU_zNKbwA-DY98D4Vswczn2kx3vz
  3800 J6nuVEwwkGG8TXd8TwXIN-k7vffL-AxKn4rtOA0zdqbRn6LHW8LPglrIoUJbH0cWGw3lb_LV0EmfLIYS
  3820 fF89UMkhAevUoNdtd_hI5MFqAWVgRGk0EIG0tRkFTTmI3A1dj5UEiC9kbzNF9L2OrCs1F0v8n1QWfPkH
  3840 IFn4lv7UndZEPZkBHwuR6cUib573Mf_v7tbu1bP6hsgtcNzVUKroKdHIUVR5Z7s4A2E76-KXpcVIbCR4
  3860 00hS-tkHs0hEw2c8SmU9BZzZ2dIiNlQH9uUR-hIX9O4odzHXXASGCEiUIGQ0O6yZvELFk7O5acD_1UvV
  3880 4fmivYH2BP7iVh_wVNUyLdj1xN-Az6wfbt0rsxZbxs36kdfGgBbbXDHVM5spkmbsLqeZ2ywfG6vrYO18
  3900 xeb877KEiOSUjPyWvrUqVC4SQGKqN8207jLqKggLK8OBBBI8Jv5iqiHcCyqlfw2PyhBpOcBrkij1BRcy
  3920 tcuAlmPTt8G9qtcGjY_EgHpRF2vxLiNyebbvtde27Zar2x0PJmAYn26MOEnXPVdSziqUSLJtw8fzFJy_
  3940 MlBwTu8WDVVPEnB63YsC2bMqEhcwPOEl239miQmGxQWQt_pCEtcsRsBF4-eXT0eWZgcmu0ytzDUxRGrd
  3960 KqAWlMq2ELVrIxSrqzHLLHqZfyH3XNURjiowdWwBCNlzYomsUMCAVc6ev_kCrWw1XSpKacmyDO0Tpr_L
  3980 q0H8q_m2CyDrFnOPOAGhWXsPNZOCEH0Zdg-UPfRdcGSKYr4ML_3jj9uD1vydos4WjPrikxgV2kKbceUj
  4000 BtTef9okWYKrR7ZnzG01qaVZBetrbsIRpPkU8wAkmLTDjmpCa5Chxw7VunlT-4WgoQW8U4NFOx_d4klG
  4020 exuMJnwpciOoNzhxmnvK9Fwd5fyUFAlsY0OaCj_I13h6JPRdTm6CR3FUgHHk3iXvYknnW_YegZt_kIXb
  4040 1QsCUFQ1BZX8s7_y1R0-v4SVbxWM3VAr7eRjtGwcSRI54OaD4cSMTZFjG_AJG2uAW7PVsRSWopZRemSb
  4060 hsXEyIW4TXn7JTkF_UxePoqZBJepMGWLo8nu5IiiXJhjdpROSclaTuupLzi45-_nyjpEwiN1yC70uYQO
  4080 LCWNQog1Du0jfbJ-yINvfgm2Ga335W0haCidl5wGNVv-WBnH85cOlKFt-mb22JzUllJhSIa0KgevWNnf
  4100 fO-0-txT9ngGcFPjB2yKb-oO2Cd4a43rIFCgMCBVvRSrW0zixGhDYMkpIA7VSVdc4ZYgFw__sNk9RrR3
  4120 7nN_dK_xr3w4Ppx1ocbpoijUlcjZMCQP93b8Cxp7yXD2OznFelZml3N70KvBUTDxk10cBNPQIjNbJKfu
  4140 LaVXROrOYLNMQjccClz2rFRHins3UYemqCS5Gwtqcfpy-NF_C93peZA6mgsXyEYWpItLGsmqfyGM1VDi
  4160 ZptgP7XkebQf8-Rpqtgnz7UROnXsUI0TJos9YCIdWjdkajgLzggWwJ7H0qEQxI4Gb1qKnHZho1jv2H0q
  4180 JOZhRmV-eduBITQLIFoTV0nAqNgmc9DrVKUHNQR6bxEnC9YNp6BNmJo7hXrEcZlj95TMzsu7VbOL058F
  4200 o2lxzAIEy7nuHxV6FPM4Z8nqpH-wYSbgsgQHF_4eE_7g4v8JIpdB1alQnqmxf01TWVlCcZaOO331OhMU
  4220 phRKkY6QADaShNhw7PDYwSDYM4eBrfd5jcTf-6M9W4s2Wt0Y85aHxCCSmWjgmqW_nuJc9y9n7Sk2p3sZ
  4240 ru7ZCemA7a4qUwRhOMAx4R4VKMN7tBLrfCrpJKE9oTPsd8yOSCU0B-7RhphNwAVb4lei9ka4QxpvbJT9
  4260 Q6O_t6eWqDKIxWrewqvPDENQfIHcuPqfEGyb1t7ImJR48MxQxwQJqPSbbq7Fom1gnq6jufTUYKpETriO
  4280 sZV3WtAvFmW-EuDfA2alp9JKOmMwlqIK8zd2ih6rpo70JwwNB3WEaSZRI0_41bkx5-AVsV_oiZCvTXkc
  4300 mbuFzovAToZVwycQIy721qQKh2QJb4KwfgvuAL4-aeO8O1Uct92kZ980XaIznfM_vduP1czG5NCByg9L
  4320 w9OJfb1JGmOOhERH7SUozs2CeveBVWthQcW_9fvH9lLqDMvQH3jbbslnJGeRGGcvCf10KQqD5zyLF8Ge
  4340 UUrenkQ6Q82TBb7pdwzFkiRAmEFNtiJkBEKiO5HRSnqnlaNwmJmD3VxDwdYTZED2je4zbm_S7noIUXNE
  4360 Ms-bAYZpbi-mU9zFnD6jjt1Mc8YXXVT_HVQIrEb8isY2H0ezL1bvCuGFZ9BEqq-47yo8OTYa_8ib9OJ7
  4380 w7DWGr3-PfihzyPWiC-sdFanlGHMpbAqt4vZpdF3BW_YdytB02kmBAs5YEL1SaRmRnpN63RHplAlpjfX
  4400 udyydq4gkdWnpTMeYTzZnugbDeVCZlEuslCCgvAKLKo6mBMx9NrFXQBP8ktgmo23INpXY2o8iFMPRI5i
  4420 qEswxaPxmgEMOIBd8iqx-adIzSLpRgGLFN6qa-N577y3xKY7hqlVIKurOJy2U5kA6xwehwiOwXhWEkCe
  4440 d2tH-CVBxfPjU9Sxmww_Zmy7uU_tFAnIhWQHucjchOU9g-taWBMdZaIDNFxSR6qtvtRhHTznILXHS_ZK
  4460 lixe5GWs2_-fIJSMB9WbbVtzBSiHaCXEv-b0Xm9lgYtsglqT5KB2m7QKkCOQ267_S03DjAr3-VUXPW_n
  4480 R6p6c9gyE_lQugGqEPEVq3VdAn1CM7jmuEySgKbeBcZYno3qkcXjyx98auigNmjdSrT54ij_ghTN5zyi
  4500 0EZs8elmksZp5KQwaxJyVJjB1DExtoMD0ziHvmt49ZurNYZPWzIi56yoXkE83tJBVRQvnTcYwqTcCIgU
  4520 vGEEF9mkhMxromQE466blWak4o8gUQxFxKTXigaM6OltffP56tqdHF0EepiYfV1UG4EpQp-OrEOW9Pur
  4540 vFRKGXlAKRV-Imj1R_jW0HtSY4FlrDF_jDb2FwV_kmzlMH4Qp0ZttA_lmp7WyAJoz2C8y-j64Zxv1ni6
  4560 9ibJMtqtm0urVYMSsg2tKuzeoTFGMYeDCoa4YyLVPnLKowx763vyAIcgVikWc7sJATaoQTg3fbKTqK6l
  4580 7xIcS9ZiHQBZygN9ZcMCkM7H_6NkrSXZUV8nVpdWna94mpDZv-rgcy6gqUwWvWPlivQ-SZnkIMehfvDz
  4600 OlrZYQ6V4SgvBo_wstGRRjPRdpXsydMoGpsrfrlBrRWFKzeENWH8YU8pbXmw5jwq3qf3fxr-OyKkubfg
  4620 bSQGuFhn6HkfzQUVu85cZFBxFbDMJnEt_o7X6ey_q6kAu4NS-N5PKhwbo43xETZivtCZcpGGBxIi7NzY
  4640 peUH2xdj0RieuFGUHBrSVSwzjdu8qAZZAtatI7RLw7lcZihz3KuA0SE8VQ0jhFBeRRmkMQHckvo-Wopr
  4660 CgJyqmGkhgwGTuh_JECxuyMcLM1rnF-M3jep-agdz7YvbRvqE6qp_jgUwFBz5AoetjY6lohckBMQMoxq
  4680 jCPL1Fgrpf4WgdWe6-K2fxpk5LQsWh7lag9PzNQLFiWWo_76AaA5Fph5XQJSnoCenHGM_QEQK1inyMHo
  4700 T83yJkJCDS8A_xR4etZ0OocY6kP8SttCNNrztUlah7sMTOFZ3K8ymF8t5HNpFX3mMRW9yFKoNLcv9PzF
  4720 Jez-rSnrEyu9kVzeBgNj5UILso-zRBs5Kskc3BtsNbQtY_yCncB2VAlgWPQlbcz3b5TD3ftm8y4WyZBW
  4740 lp52Zby7HVTuPhdQOOcmjbJjKtqcp-J8azxpGH1uSOZjaNRviaeLX7EHSMuZxDgPFx19cGmeDrtiuWBs
  4760 R1yW4qP3kFW_PNN5_zRejHGWQ_SO5HYeFqdMC8JO74LolSj71vOx-XS3qkfVNpGZmb2XWXF1wx00zWuO
  4780 bEk-2wgLt0Jwi0heAaJUyNN38ozOhTxSu5cMcdyVZkq6adwr5Pp26VxRqETI32DbG9xpnW-EpFG26Tq6
  4800 roq5VDYJ3-EmicPqvXm9hItHRaGdZmp4_Kmzz4bCqD_I1YlDO_EDZ0Vdxk2AbArS8UERFNmBuim5BCuT
  4820 eXiASbDMve1F2aTEnMIP2EMJMv4JKzvShayLANqMExbVWb8qcPfHOqLUAQyKTYTYrhkVtd3tLLp6l8kc
  4840 U6nkA6D-jLBANBqeBCXTtJYt7v9Exn4ADf8HIq9IenJFsNSeD0O3sTQSgTKSsD9RnCSmp-SByZ5F8Suv
  4860 umIg-q7BnuZTX_SxRQcAxWydAnyZZMm23GcnUiFHICjBl9DKo_yiyApmKgODfVr5RwsCu8oh_XroV90y
  4880 aLJ97X2Y67OzKqdhEOzkS3Tn1DTD_7aAX7J5CvUjHMeMnxMKC05TyWAmQ0qu4lCRwSbyrVcbwgZQxiHy
  4900 P6Jemo6c_ojrptk--DbQqL9yQqbEfKZq1IE-YBEhRzvyCGqE2BxkRyhdpK2doewPn2NhefbCLBjMFdkV
  4920 ar5FuITnox4rjexTGrq1iAwyo1HXuvl8D-lQ4f9raAC43Jr3ug4a3JoeHhoxwtTHgE5uTsMw47Lg9_C6
  4940 WTlzch45iV71jf4qPLX9NttWc8GfwmnSUC_ntf15Pn5e8B6zTpW-3yd-DAlwVpb1vROrpfy7Btl6428q
  4960 kNgGBKIadFiSYA36RUwJS02QyuF9yt4F6eV0Z6FMoxx6WFbB5t7Fh1l2NXf3scVzZ5Cr18RU1HwVmJKV
  4980 BIVFxkc2nE0MZc7aCtgE3M3rYaR1rs65S-X1t_s_ofAdU24gzxqADhA50c7Asmi9ndeyqlpF6xfQD59H
  5000 ZjGCfmthOcvqCZl3YjAgnQsS4dom14n5lNtJ8eI5honlgoRc2uHBHWJrZ-8RSuEfKUEJTAAZV3LuR-ur
  5020 VwKgJiMtY9sX41cDzxMxrPvWgvuyD7JfZ-q9N4CQqsclz-Br1cilt4tH4GeY79V90MMpZMYap4uY8zE8
  5040 M9afiM_IWHQhL13tXtiPiq_P-aU13l-X9EW5C453-lU3gLnlMsB1LBISPBZwyqz5Dyh5knOD0dzqrwJh
  5060 qOoWiFJBe2ttBV3ozM6k3dxBmsJqD5-D0wRCsPJ_XxP25Kq0z882GBGSoTURTAyvNo7WQ_KhdK1DE2T7
  5080 oTgVHK58th7exB5LLfVHA0fGjL4caYm84YaxOvMUKBtoYFtjDzexySoW16b0nLk8RoXrjFyJcnu_09Pn
  5100 UXu3HaAwwrSufdFz7KQtAQWJ9KUCxVHvSzPnE5gnChH_R63M5T5LTJJ40oupAJIjJ5OQhv_OqNerkvSg
  5120 NqaUrJJ8TA9P1C24wvFZGwPYudtr3XIvlWha1v8ILv82MJJMYSY3hmhbYZfkpVFJliB2dSfGVJBWhoEv
  5140 FFTEASVYhc0J5rdxZwjI48Zq2aWLCTSzQOSxMiqNC6Lxk4vdUZmHfKejSMwSvMM2N1v6eAAYaltETwGO
  5160 sDoXYXDohOTjDg3lyt2hiJTan_F_VVvvL-sYLEDTMmMmPqx41xWBDHXJGCaIdbYKO-DIjlV1Z_IluYtl
  5180 VyQ-M81NnIyTFA-0kvXu6WJhQNkAPJQZsUmC2dUf1k0hIJetE1mGLeMrVA6EW01vkk6I1Bbs_ETjlBVM
  5200 qjfK-Q8UScboqTyCn8Gjbcb36fUxTDxJW-1EZGvU4XYIGRa4Xrc8ccVBHSjnw5mtLOqmMNYI5EUB-UI7
  5220 gpaFz2uZevqJbQdN3g5J8JMNFVp7804Ggw7sSdz0jHKA7sGrOsxB9TrbudZ5P92W6xxC5n_5d8E7A4-i
  5240 IMS71on-ZgfA6WK1N5EdmiU-b-Bl26yXIu4o4jYovOxVdbv7JdspC0_QEEtJqhjBcgeuTjK3UB03H6Rp
  5260 oRY4RQmmEIruNcX-WYHiaALasHjdFLd16k2qt8XxzleMRThveLIY9cTvv_XwpiIWFOEwVw19teXafrCI
  5280 Wc4KJJQ2dKKNVmremrxifabBc1IU6Wm6TJSIw5s7voKICOqHn8uioVmC7BrH8oCbXrEkhP3seRQIrlVf
  5300 f_0GiIeiOTcLBvIIFG73AlBH1ACj1PdkRUyrPlgzvWpWbVvUcXCOqdj1gv-G3pM9B2ste4zPh5eEZoZo
  5320 zG9HblcFo9U30ef-0FziwB_oZ7dt-THsckXYSnuWvwZR9dJaUFdtR9Pivv9poaSFb86jtAC8912l_fWa
  5340 _wLebUdFKM45MnbZOXsni3KwM9dlZvtBW8iL3v_AGYNLZ2lHOBaCc9x7LOwHmDs43Ek1PTRAQ6DTVdbw
  5360 itD6CMusNgg_yGMIwwLI45jDXofNgW4-KKJD7IBBoHVAKNLf6r1Sv__oFCfceBJV7wfXdejvqkN_pLPC
  5380 iGllR0mYb3U9bAdT2p8Hjxw83FLuaeiIF2NEidGE02vqEySpap6rIEDiYTxPF0GXS3YxUjja1gXUUEj1
  5400 QTrB1ku0rPKqiuQPF2Yjm2CGbLf38hU_QYDpLzuEyUM03O5BuAYCH8hDaQAwrjwCPmrFJD3zdnITRTXd
  5420 gC8cUE5R9GCJ1hP_g3eF2y2Ixc0V3MTR3dfQM6qeGp-ba1airpbTYhbZZgE_qTEKD3vtMtSTednK1nko
  5440 O1J49y53tjw0XUUA3d_Gj3dP-__kf9rk_BiU1rC-fNOxF8WvHIUlRsCvZTxZxPdPwkk-DuwJsKPNll8S
  5460 RvYPO-HiaboGLsh6I8P8QbzgCk3x3vf_zE0qp7kQAWULQ79AiO5-h71-QVlMalDefBZSyOYwv24OFFWW
  5480 0mz_okTYDy2PlVb0QOpEfV4X4Eif-YbkaLqkyPG-6gHkyovs67SdbylXqVmUtDJ5lWlBvD-S-IbFWoRx
  5500 uQY4WMVRbFnPoJbwdFHIy4L1CODhalFFV2DQwCgSAIdbUmNK7Q3z8hOjg5Wrr3DT8pF-spyh8kzqqOD1
  5520 SGuBwnZ4BriIdoLRfUPgdfhSmvop5j3W_oiLPivevudUYtS8y8EyQrpu63N-BBwY3zb57SAW_fhb-DAL
  5540 wL1hQhMwoo0Qicj87j1FLs6xdr9uYO9sfN95bflF4Jg5H3C1E1H_QSM_VLTO6QAHFFXA3Bonx6oKwLub
  5560 hCPkobrx4YgHeR-G3-io_bUD3XUxUgKsoxVJGnc63mO39sH0AlAW5lypsvOqmgaf6pfx-NbElbAycadV
  5580 CGJqeCnkqVYL3I0NQGEJ8pxmjhAwS3pU7rLU2hrH9MDl496ilRpe5cQergMORYmg33l2-9TGDf0lzpEf
  5600 j0uFmf8kTXhRV5bSoQN-94re5MQYAN8Jmcba1Jna_3nydm6GBwAYaZqdf8rzIe0GrVmgPJACOw9dvmq9
  5620 a1KSpWxFi4yH5PTxZtZTgu7Z54X84YylAS_nTEKCvCa-Pp12blv3D_yRYPI_0r_Zd45_QrzLcyjmQp2q
  5640 J8rajZDA10Mx1aBTZK_4PeLLS7YP33B3ahjPLPHLMFpORYapcer4R9-yZGxUg5tbTPPlRZ6KPRyvAJCo
  5660 fOCifo0WvSZ4c3b9r3RTBYEdcLBLXPS8P4zlQx_lmbul0AJuOY0yk4BVNB9C833GI44OmljwHM6MkPoV
  5680 eB2BaJAuZzZVDxF5-G9CJvlBQ9I8URtdO_uii6MRTwOqTIBf88FiD0civ-z1Yrm9ivW3OrA5ORp_IYMx
  5700 mGB2mhZ6CHPM3jUmyT8JlVnMLO4g86MUBzWkb3I0bBIKioNpy2vf-ejyyeP6n0UQYxo-izbLT7tnRPSL
  5720 zPZ72oEdaerqOgH46YWfD1o-lBHTQKR9Vax1ceZ6hC6g76vDuuB3k4SJ5Ejc-HXt8J-Pe-dmF4ZOXK_w
  5740 66UK9p4RtKYVK2del93FSyADXuuHPJDEk2S8df7Psn4DBVl5_5GRRSsygDyHhFpeb0fsMKxmPvGuWefV
  5760 XMPdp1Noybs3mr35JTgMUbw6DldSSnUKZQNlxlcKLVdwzTUpGPKYoqGfp9Dl4G30XMaHGrruiymG_GW3
  5780 fH9xySQB-ab6aRX6vskAZjsFPLi445nTweWDRCP3bkRArTNKIwFnZWx7LkEvAU_UmSQFbn-ktrIKCval
  5800 fAxJ04M21SAhFA5G9QYyWBeyh0BYfPZqX6HvIq60FZNodNfECNzofpmUA1a58ofr7PI6iHaPPdt_9yZR
  5820 JgLE4pGKnkWQyTtpEaVHB3ZN7Q1lk1tEzoKZAYDVX6YhmtYdxQUQ8K7wRQ79kEzQaPEIpw_o2wVeACJF
  5840 apHQxX5g5TOYDeRAG1kv5bF7ewVjWz_kuZ3cPg3uf9C9GWlKaRvHGMwBsQaD4Sa70tsEKNfG8ceknlne
  5860 u0VcH-aT4mxQSKgI6u7jTzcjMCScEbhHw5X9ZSVaxveZGTzMOHyqnI1l3OFkzTTpy2OLThJUVghm0hdj
  5880 xPXtbUAQu8lOXHN1FCqrv10qNMkjWh5FtTPo7n-wehjGfCRM4Y9B8cd7S2yN6JL68Ve0Arg1pmpTwhxU
  5900 g2z0WHK5sCtTPofuOmUPA55JdMbB9Lh8y7hYUPm1XJmQ_89kkVq9g2XSa0hsXB5cYKc26FPAFtntaNnx
  5920 yDf9m15_CckXDJL2ZSytbl6OVsQTdX3wCWqaaI9PPM-KAOZdl7ZmdFsgMvpXbBCBXujTWr_0l56g_qxH
  5940 nbGbuBu6Uw0s2CnvYmrBmJiHt57DYKpw4L8tclWq5KJqzFWEkIqlXdf3lj1PmLlb86oLSeaA0L6h8dUO
  5960 usKL82nlsbbQPB_hnq5B6RVjO909lc836K8nzpVN-UmvsXfSHDaChxsP-N3zxS1WoR7ifGCjPx2cTyVM
  5980 -xlbPXz2t248K9zgr2Gt7KANiaXtXW0YyiydT5IqG8M1mq0UYa-yxEJRm030snuqgBwou79VzF0RogJo
  6000 keOluVg6vbTkClkotdEZbrFkrLV8b2TFVlulDCdwICpwJX9YCY2QmW_jtVECF-_Y4ZGkoMybJp-UNMSM
  6020 7oYJgG9LEKH1BE2zJdXHvqoCLB8vZFxZ8liotd146PNp11gHPOg4WazcJGXHe0V3B0r31MbUs79-J2XH
  6040 Px2ejGj88M4iWK_r9hJyksd5q-hzvWgPbRFNj7034urvjMinSWWo2ZotucBByI5n6W6_M5-IMKFzqpeV
  6060 RyFgOpWxaJ5kuCLiLE9iB0684-b6xb0Q_MitSfO04sbsEsNsqpAol_O18TQufoe9qp4O7UPQTyXU3ydm
  6080 s8Dmt_OA6PxTTjRendDStbB9_zG3tDsIolDqsngvd1sHh1gpZCwQPmKuqz9PQApFRlmXymt1Vfw91hON
  6100 e1HvKtqB9h_2Dh6ZeZ3gRMGkj3UoTUIuAeKzws-BEXWJ_TErRcr-N8NMEuKC0m-ftANfmSHkRqH9My9t
  6120 XqfCXzKjEUvi56rec6i4C_pyUR0Ne8XQEtDKMrTBrn5XI81nosIAr4BSAqHc-0D5AVa5G0t2d_o1O8yQ
  6140 ShWWbzLJLYOzyccQE4xGM2G3NMfhLKMocMltDEFldD1wC8gp58JYZkwZ3Ci9WvQuun7326spqFpxbq1l
  6160 PUQTFmJnVnP5LuG-whneyPGA8FPXglnI2aVvCWV4jd87l0ChyUEQ66zTXPfC-cjaJZOoDarH8g_gvsYN
  6180 Ndb7Bm3BGD0H40HaSwrSGkN3my5JoAA08g3TFuKoGnmXBRdiJP7hjb5c6SFhDA7TnyyA3xc0inzuoiSq
  6200 Jr3HEOu70dcZj09lmifF2gCijNzVBhq3ywlu44uL6ymhKWJdozf5SsuK-yuJ4m3g0J6wtBcY0ZDuH3-T
  6220 NigVGtN1mkOpdV3xgwDE-C75mJDAafPbRSnUgobvm9kCjTSww87CwSBsrBR6fbxcOFOtZgCxhjRIHrIo
  6240 rC6QSNnYUD86SUSF-Y0vcisBqo7zt-eUV7M7SQCwYSvMpwEssYs-uLUOp9TdkzqMcXzXVSALGKyD46do
  6260 nnMY97t4nSwUYkuL3CMwU2k3OhXfohAg0udvVcVM9tcLXRZth9LzX9U20ZYQqTdX7voXpE_HgLd-h4nT
  6280 jMXpJVxIiyJLdDHn8GpLlWq93uSBIHXJoYemqjvWaickEkFIY2ziVhsXYB3T-OzY2Kr81bQ7HRBv0C9N
  6300 f8-E1s0vbpoR4KmskjH9U6Tex9GQ8ghlf3-Y0rVJ2YZq65_F2_77ZBLpgzycjrAq8koDpDgzvC1MfKFz
  6320 y7JzTmT5F-X2dDYHhGLnY2lKIN9JT47978fhCIhvOtd1k38-v5x7xM9byrEQFWPoXfLPpTaE9s6Nf7pQ
  6340 lLMR7oMvJMD-Gfjoq_0K982hTJ-_tlTPWLl1El7Z3e2DTU0i5yTJNF040cZiCUlRwVYg8OGQ0k97HsXb
  6360 BvQmGzsZ7IySErRusFACdpHhM9U80Il2fi-MMxdCedKU_tpHU_RWGhAo-KIu39G1b_c9tXkBI-4gf_kE
  6380 pI0eDul5abAMMXTmjy44rbxit7h5wddegyhqcIrVeTqaw6rNNwGijgA4wHXIw_fm4aTZLVkKY8ycRA8t
  6400 kR_FkboVIcLPgII63y6HYi7Ewp8u04p4Lq-01vVG6vwUv46EF_YHtVT5izqcRGF7wDe3YeRF7rwhx10h
  6420 lCYPmwbXQDbH2CcHwIwtEP9CCeMD6_LQQNpIRN2RePnzmELNFGGdYWOUXKQBIAQmSinLKBcnrJk_asEY
  6440 xu1oZfq9CukVwQoDVWfNbMUNgjSHK2mHwuWC0ODeg9D5ogWGBPcGpNK8qZSGOmnDGronBkSwEaA5fILo
  6460 BoQxinNFPjcCppVpfQv4pAIMwyuH0VvSkjTaxK52iIaZE9tILG6N87bNdNLwOR1USFTUMLPy3SEixTtm
  6480 odn-bLy95BV_yS6PMTBLD8R8r8pYywqNI7rZ874p_M46HXMZw9UqUCZ1ll4bbLx7T-EetURRiRJW9VF_
  6500 Cx2CPA8v4uDpNrJKQr1a4JzpEl9iRx328-j6e0cbtdeRv4K1DmVYD27j4ziwJR9WlQMD7MXmOJJBUpVp
  6520 mvsuggDkjhtEFnzdLUQnk2ixU2EphIJ9MeyMkLvDaDItn5rDeMlMYraFeJNNPC4hf6VZV2UyBKiNMc--
  6540 wtGof0M85-bC2j3_IBP7vVWECIJ7oPsgHia089hpVjZwmEFGgpxVPBVWlmF1F3Nnt8Jbgq2tXldwC9KJ
  6560 OtWDXgoJh1FuU1CwSGtPgqCIza7juQIsIaX-Yv1ahFiK2BAmtycCnwpFllPiNCt5Y4DLQWFpQHQmdX1J
  6580 OfJgdjvpj7TOHQFYCxEK8jyhFU-_BO3bCEjyGdAB7ZUzaHRUuBuRU2GMr66_QvFy6ZShQwvtbwmvM1hR
  6600 rwMXMUzSoEK7BR_WluUQw1S2Qy8UdtjeEWQY3HPoqvJAmj_bySRkBzodbAUTiO0cANMNHBRjmo8bben9
  6620 IHK6ujiR9p-EHh1WcWqEYYVJhpAbVQQDdVszgyovIYmSdNdHkYNBdZYrS_lnn3ZRYnYT2pprCDwruul1
  6640 CCAwfqJOlvaMPyDNCzHSUOAvCnNITrg06HRUGRPQQ5a_U5Wsg_5byzPYyK4M9ZDZDnCqYGdfLs26YKPC
  6660 Wcc-0zo3R-A580kES6KLRC63ocozjW2sD6gX37PF41YxwfXqkg7eI2Y0x636ZsyEYEJe_9glKpWJJPLV
  6680 Iu9ihLGBPUT_AXzTjmrNSMdsy6qpDn24HotPzE_DpHDl2epT8P6zpmssaq6Dpy0QwzLKKECjvddh76pl
  6700 B6Ig7xxhkdBogm56Ef8UIMLcRkYjcIGstnD9b3CyLBhLPlciMEy-Fwo2kUXKmVYoochbB8lmGwNtwnzN
  6720 hbfTHkXdKWsxcWNXyBuHsjwBcqfpCq552jcuxMX2tueu4NNKCauy7TtgBcOgB5bSezsgy8KlDp9unwyV
  6740 qFjmd9LqzeM1k3hkgsyGAUSmWTlj8qPImwRd9s5rE5M3Okm0sZiM5GECXT6uklKFHrEO5BVy13uM1ZZE
  6760 2z8ckMLIZE8Ob9E9SPJNPWVjr7_EPhR0DcHILR7Zq8vJcWDmk7So7aDMaCXlCVT_AL9tQIapryFAjYeS
  6780 eXENMmZrIvk1Dw8lMx_spJ4ZIxYDK9yKnJ_yjYLqhAA7BeFir0-kyXH1irYLC3O6Fik0nA6jkLYJ3cvL
  6800 FgGzbznUuRVrY7peuSetVX5vIQ3uDLGHgCPWthEdRaxvreAfr8GRpn_9IcztOJbNEH-qhHuV4Iws_IIW
  6820 p8LvMzfph3yn1QdYnFk932VILz5FQjQqsEDDnmVxOf_eIMSw_nZMk6VEu50Z7wgmcnn3o2YGb8_v6I-r
  6840 ReyfRF7D0dnPc_pe0G6ZEPmhpk0XDt7u_jgvXsysSbI_JlWkDXzHZswDuayTYiznf-rbXIs-32dUYayu
  6860 epcbhxBX30Rr1sOAG6-URxlYFDqo1P5fMy9R-DpoMSrOSeHTY_OaZYMvqrbbdUik6Q2iHidaUijJcaY8
  6880 leAgh6ELCB3ne61l-34UXPcINeHWUA4uAfFKf4h_vbengrwRMgdDfSohHBmDOQ7gyg1BUQ7PYmGCyF1E
  6900 2kP-HrNwI1FbqDE6faHO8k7rdjxL_vvyw44HM16muJ9C1gD5ntpuzbQOGW8o3G-MnaOUMmfAWBaAdNuq
  6920 xXDdHalwlTlr1WWssnrtAvaYyOpneXMrc6U1r6X0gfY8NNOvvrwypemSKrDCKzXjTrf9c8QwF-zC5G0p
  6940 2nq6GUtafbC-ySr0rqjiMminLZvs8x5Q6uZ6mYy3qcR1_3vqHSQuWPfC5B5Ipg9gOs6OHWByH7s7D_06
  6960 McRRWLxtflpmxk3oEJZ4h5_Zd9jtEzSctfyJEPGnz9NvOEDWluYAI9ZKylKYedz-VCmnxEEvaKROwClu
  6980 XYFjP4uY0_6XxiqUQx7J1J9mSA2paNsoTMIEmEsw6-siZIzqI5SB1mPtd-QNTYBOArHKhaAsQRSBoDkN
  7000 kmKNzOqIk1fv_IXExxXCLefBrs5_yuN_w2d8JrWNaroaHD6yoBMaKNk5IuVvA8S2jXEWwGnjh-mkLm-g
  7020 kDx-IPASTOB5P1NjcGdXKOU3Y1PUgVFpjqrY9Jkd0uF09aB3owjGzzWuBWNp8ly4P1fGL9PbF9-VDQj8
  7040 IGf44zdVko1BGyNtHUTevSSFOnR49OnCjQ4VMjdH-iAAeZ2JptaMKwhJr2-8h1VwLlYzZp_FouM7tQQv
  7060 LfFh4I8xkq8NcrDQqTNEGWWu9PXugfPZoOAPVf_dZ8nhzNW1dekgnFFHvI-HvT4bByORSZ8zqAWMTcS3
  7080 93zhFT--jUsK9LVDEX73uu1gIeRmD6O5Y3ncJvnp8I5EiSKGAcfiooStguYi8K30kxt0f_VctUiF__pj
  7100 0rgt1Lt4Uj6kQhYe0Rvm5wLT6DpZqkm4yM3UYcSOGU5p2b-16Crt7CCxPBou2ZtZdZl5IqSoqevm2p5y
  7120 Elzo-72wW2AiO7bdjgqUapQBNxByu3_tJrMLaXLCR45ju4NLlLeIBv8QP0zMNLaUq4defRHj0COUbaZt
  7140 4ZIKLJN0O-vphiUtMfoYSM5SIjbCuRKiWEmNXNllfHId8ouMDojB1hfC5GV1gKdGDqHH4b6C1KSRoR8a
  7160 O_lPAL8YkAnYAcSEfrRCJg2n4BQ7Ny5XfVo04uk_zXvnCbExh5CzoKBOJjw_7ZUXJbm1R8Dh_sFMOfio
  7180 OlMbdPW7VAlGrlLUkQdjRV567GKxkTWJlr9HQxMi2CdUEcGqR9WFYddOnc_bWATvTrvLvxpdQlyM6pu9
  7200 o40V9QqqysWyu1p3emZ6Ro_q5ZckdAz1DRrcRajyyNz6uJMJ3gL_HUXm7w4SasKY40z_PDkHLOh2Rt81
  7220 XSoBaItp4XHXKsOHxzyE01_kw7pD6RJlVgLrfYbVy7JT1XvhazPMYCBbit-BoIday2ULLBHQGHaTlos4
  7240 iF2S1Naq0IN4d8n01ssW6SxEec1cmad1bs-_fPiBOcQBmupQLBbX6ig44Wk9zHAUWY0dkg-qndNpi2pf
  7260 rOGALGvAI7R59Z_ZpDKxVspwHt1NLqVD56TO6eP4Fi8VJD3p2xc9_901aSihR098EEWuWjjchg0O30Gd
  7280 7Bivd-P8AhemJ3YZ_ELkAWXrIRfYY_njrxav0HfZFXj6K3hBiXDxA_2LVJtOrfSF_SFEqNsb6DDEywB3
  7300 30ByvPXbCRvsPqy8O6G1v8KYbiAtqyo83KffLfivh81mRAWvesCoMEf6LXOAAcUicTCOcH8mRuGC7znx
  7320 RyJPQt08cabUZbnBM6naWlg_HMe1_-7A7qpYtxZMUlyf3RKkKZBH3rQM8gdcwMReNV19R1GtrlREN52D
  7340 T210t9cTBEWBupOa2h5uVp76m5OR9DGPGUOr4dnJA8PpetT17F0tz4EVLQy4WiM8U6OBn_arwNY60MH_
  7360 TRC2Vg9oB_zYJgv8alfI8faxof5-sPZnepj2fsDy6AXpWGyKyCJj55igrWTjSKZzhqgOZVLWdPXodVLj
  7380 6di0rAhmj32QNds52e9IMaZda_gJ1p3Hdj2An6_rVDIdTXqM7fvw9dFMOIA928V9qerW6xwQFNdNj1H-
  7400 _-tx8RlieHjRxh1eS_mUk-N2y_1rwi9R_I1tcr9zRhiBR6SQjLksFQ6YBDV2oFacETsXTsLHOSc7RYId
  7420 xWG1y2k5PLLIc1AiZMuQPGjfzhNkIsWW-EYQG1NsHy54n6dtibupQM-zFbEhFiKeFfOc7K93zKv8IIPO
  7440 aEX1PWDQWsn2VV3GXO_ZG6G2A27JVRWfbX0JEAOW-ph85N7U_kKDWhY4OCfdldAjGHlo6HT0HMTD-E5H
  7460 6J0Mvtnl7gC81pyuJHJB-xReRJiJugYZ1OxosoKfs75RWMrJrSWIO5yT8FZHuVjv-YKcRgwHpw17eso8
  7480 IQUXZpEKelHVxaBuCedILpsUfnYViYbdsR6UUw6N4pYXKJxmfqTSZ9gprJxV0ZxIUUYNiuSJl4J-FBQ8
  7500 uljX9O9cN3aaHFaK9kxBM7c3-rmzVPRDLIdAJVztCu5T-0_LmlqQHsQ857v_9Zf45E5mL47-3zoBe1ts
  7520 58kLZC0OWMWrqHtFPShOoKssNZs7TxU6FDrLss9cf4HKWJd9QTjFvB2p_p_ZCPi7KPDdwHRT84osoKfn
  7540 JIsQ9RVVsMURP2WzynP1qAoVuTpyX7lFMyO4lP6nq2GFwcqFixXu_2tmVv7JsA2VHdSTjRTWQeAsuPWr
  7560 W_SaQ_22A9jByxO_bbByNDKXCpk-wd4o8qBmg1at45mnB3qs_Iur2EPWrbSFpm61kbPdGBu23DgHqZ7N
  7580 tDiQCqROIdvgocKIT3VqTPaDo6Ym32z4_xoec2GOtCGq_JdJEbfR6iWFk1ohLHtp1ML3ed0Q1LlCnAuA
  7600 ZMdy9CdRiBj8arezNmT34wvtXXUvdvDgX8BqTK_0OewYwngZ1DHAUodmK5Jvyupb9U5wX8hO3lb-kuj4
  7620 zzxcI6NcUmqLcwyKMWFszaIZBUe7dA51ipZ7PIoUANED9SuYd3s9rrMOM5Wxq6SNJnIrnSUMMhDchHhl
  7640 3hyw1gp-AIU3KRdida0stp8r5rHN6SR_HNfzyiS8HdOSPq3vPOSFhq0JmLf1dc_jLTKukyC0Z5Mfl027
  7660 OG_WSPTi_tzdJmcv33J96s0UG_QgSQmkfLJyi5HBa4rPyakyfjKm6Tr2IYbow1_i4IZJCS5-FqT4CDmK
  7680 xxhuauIWUZBk5k1N9lB4WoTRHFr9gOsTNnpj3cwiguaIx54dH5pVyyDslgk3NrXlUNYlZ0BUVcYWQgqR
  7700 3HLUfSLWthDe_BtGR_Ddl4ZUQP6dx7b0Ucvf8wCXZRwiIbaJPCmQ7qZ_rbVaWLYNMTOYYUNWeNr_ioeA
  7720 1Cq6VBQBNqGvDHSwGVqwK1_0XWQV5o7MahSK9Kj3YaKa-tug3kSxrNGhVtg1ZfETpyk1MBuX04B1IrfJ
  7740 4ivqT98Kt6HMgQnTWd9FVIgRm_hpuVMyXzKpIng4qTkvwWpN8M-GpiVPHx_slPEPYWLJ8MK2w2gFYTr9
  7760 ah2Jk-3EvQBOEnFNN77V6RZO0GMcTgO6b0M3Y9v3L4VRHS1I2Eg_Y7IBErBedAPauK3zTpKs51yEV-Ew
  7780 Gtr8ZZuS_oZERshw4Ff7W7HBo9EPdUtpvVxP0qgxBizc9VhIHEoB4bC_P7EzuIBw2c_UYsfA2j7A6cZR
  7800 6TWKBMSuKqnRCCKhde8WQck1AEzYRF9dlTYFgM45SgHt5Dua3aenC-qkNT1nNr1g57DG1PWz16SMx4gj
  7820 p0vBR4De6vZtc9bBWtD4uA225MwxI0xeqOL3BDVfJLsGnlBArEHs-cU0eI1VpNTp5yQswuOsdowiGFN6
  7840 Efo77E2dmuveDZHKjwFsE0rYlbcm7SSkyq4xW6rrxauYPZFxvnk67wZYMwZC7x34se0nhzQeFvipbQJN
  7860 iSy8td0XiM0vco-qG-EwhKWOCJntJJXwXfhzeWNMmK75Qt4tYmR0tJEQ0NzTI87FQkRWKZNEPzh3AL_q
  7880 ro1idY2FvsnXij-kLI7sWPGzqX_f47CiGmeboZoGPfPvYWiIxgx6XeZQ-AReknqP6AOKlQiqhzJq8Mtg
  7900 3wpSQ_NvfDRhA0Gld1_aEafiZT6phQ5L7x_j9AEs-1-IfGOqT0Y0M_1ls1Q6EUP2vsP8XMib5ebxUqAN
  7920 k2BR9j5xRlrbK5dGJaoTtE4DIqClGqXh5eONgDzJxKuf6CzjvauNVv40hahmOKGBNVfGBa-o2nFtBIVT
  7940 yzKNWI2LP1hP48uvA9RWabaN3Oo-V2BRftDJo8mezJFzFpOJdrhWpfPjs0AP7XoGx5AWrtuRZMgwJPy1
  7960 qE8xF_RfVFw-4Agdv3NKFRMFP7vyFXqNBwUGD_ZXNotT0skse3OON4z2dqbYTl5odMuFnSVbHCJG8pDz
  7980 eGCjYu8KNZtPm5vd2mvTnY1hjQEh9PQS2G1ZhOKWaiAqKuvpc4Gf0S42QmY6oh365w5r8ZTPDYcz9dqn
  8000 D4hssMCUo78XNc8L2FJPd0C7LX7tt8uWzNb-fw5yWL8Dqr4q-7KyMSlcX8Po_1hH1j-6TjNT6u_Kc2XR
  8020 HLDuvYm1g4dk9nw9-0-pDGckcXanhRPsgNQ1s7OompSBb5gRKLHYIjfh67D1ml4sdkVIEE_bon1VgTYj
  8040 7lc4Iig-CV7aYm45Zx6InucEz5YKv3EbwMFOxDNCcQkg4D5ciW-fCDQZbmureTWvB_AFQGDM6XQn5Pv9
  8060 -rPH7P7kLnum8xfxPS-f2A_t7YoqfwIf0yCIj-zX6iPKoo-QzqY8MvVL0EpsloM4AqiS-yzdzlAgePFA
  8080 2E1FI8bbyeiqwv_6RS1AgdTTR4xusvINB1DCXQ8yXRS06wI_FW2LOEUlKH8lGmdD3hQjNl2dmgcRnnr0
  8100 TBQlIkb8r_u1J9fm9_Dgo3diynZrQanv9Mil0qiGzjKeJg5nReO271Y8Hto78Rx9AsQyJ3_ilJzp-8z1
  8120 oEUApGMDGgDiJvMOK_rMh7ouYTz7Ka_aQpmQr85sXgjV40ya0mL_8Sb8sH1tbL80Yltrm2NGm2gn9IgH
  8140 48uNyx55hR0UI_Gji9Zmvvv90GFiwmBLTyuUH8FyOvZXttLGmTERO_Pj-_wcsNyD4ntEan6_5aLPIjWk
  8160 v-TDzCwzjzjJ-6Jfb2LHdER5Rw7411IpZIuNADY4hC8j3qvWYtk56Y25j0TJ1zqtQXlF-nEqJ5iF2R5c
  8180 K0R6EK7nTjJC1nymAm0xJiAt0wOcDHKw0Q1hGeY7EpsjMl95GYG5oszs2K0hkHrmiK9wMlIzut-Mfb5J
  8200 o512skk0qQI2Dk7dy5QybxppemO3mZof8gCnNyCipaM6xVvhyCQC-UHWoTi1FUGQWwKbNIpQqek9gKsN
  8220 A0QA8U3C27PSh0DuOAmgNhPs78qorfI_L0gOMiziRmZT5a8lHx9URx8kgL2XLOe0oAlI9u-TZHfNyAPF
  8240 mSn97hZOu8I2pmoClhazBoQxngFyeFiuUqle-PRhMTwYkAhsVmUpTt92LMEyNJmyuRrkRAW37RMWKJ9k
  8260 uFFDQOSiOVwxwjziYj5ZSvU04kp9tYyXGOhXLnBamkVX14VLq6W11VS02Gtp3_5dDE0NL58JHc5cHvS7
  8280 SgYyVYgUwmeV6XEPZUfx-U_4rcSre7bxbUFw5swPcClnUFlKVOE_Obmh6dubF2uYsE7Z2EFq-aLfXN7C
  8300 EYfGG9hfu8x-KjOPk9J3eRiTF07VDAk2t-zNrRb4ahLmnAd8lInguSvCoYSZes-3WSswt4Lmpa85HK1O
  8320 Feqa10vFzx5X2mFRinpMmLLSDoZk_RgKUSXsL_-ghmYmVwA885k9jimnK60936t_tiHDD07omQk4n7Ea
  8340 yYZtJ13BJzRUqkmMBZpiGBWvcbos0DDMRCPBMYWJCvDYUlyr4MI_kfWflHMy045zeeXuzIps77JppTfj
  8360 E_s-aNU33UBkImxWhQFJGOWqVX0JfdfrhFH8dyiBGohTqQCKgSHDscTwiKWBAF9EIqMMIUkdhsIDYKxW
  8380 vEXDpQcVUjAsWWjl-MzSeP0VeHkXhF9eyo6o2nPVmu0LrzWw8iotJH-p3EgI0XfwLEDvqGQhdTCOEQO1
  8400 YplhEZB5M7kZDrdOlj8COXwRwIezeTsBaXwfSVQQMyYOEr6pyyJBNSDmphykFMM5YZeI0r4YRi1awwJn
  8420 PNge4RenmPqG02GMFxkqgFgjTgdgduLGG0o02SBk_wWM29APtwLFPA7ZdkKZygoYaWKX7nBnmiL8XzgY
  8440 XstYGKp0GjuvBIWl5-LF_Fui9p8msiU1EYEgJdeaZwwyhb57YnUBJ-JO0MHYrgMi010JYM0Bem9jl4a9
  8460 HobONZCg3zp1ybASCHuYz1ieM5AvXzxWdwska9emHfo3gCfGXF5c5hlm24jcaHx3Wn_HCwF5jI8KF7yc
  8480 sXasXK2EYIHUU027ipWIxy6wr3EKk1TfsZTLVU4KaqfGXJF-UUD8q5LM2fEOHaoFbJJwt2l23dJwWquy
  8500 ra4TDh0QKoKx3xb04L8cK9PS8eyYAm6EE_lpcg8n9C6EFHvapIdv6L0CiGWHdG5popun0cW-_KrRzbHl
  8520 _o9-QgX9rFlFDgxuaSLIFfiQ8XXU7yZjLmJefQEreqRyfJxdh6naaAgU1wNuuxxOR4CZAp2T2PYG_cUF
  8540 VAl583OEdg6rGP2jpnJ6-OLzCPF2m74O2CeIL0vKUOb5azPwB4VN3QeSZ3LtL3pUZMYFFhRmREA8JsO9
  8560 6ESeonwZ1SBuF6CuDPYKCZ4KLnrZX48xllH6kxMUsgyFafAhj6TE44bGH0K5c_tXh1f4NqSlPvWzAUr7
  8580 OldbK6Whm6I630cOH17tD-DZfuL2C0bjf9ebLVkjhhoPnJTOvL0b9PVTYkK6tEza_IUGoZg-DZ8GKByJ
  8600 eHCHWnmtWI4AHTeaG9T8J59GaYGL4KpkrdVW1g7RNS3wArz4MdtvlN4b_7qG5Kw8eN-UnWa5-_InTjbq
  8620 HhvKq78F4jvLCR1SiSeaRSZDCHmZ0BwdPlrbuXyzG8OzxwlFrCPH3fRCnfMwV8bAKWxxhAsJtOdEVpxj
  8640 vHWJJopUkvF_lwTQ4S_ruOyp5ulDIfNOCtJzKe0jE6RKmtu5u0N-c6oN6wW8QjcGzCi0u6LOqq30Kz1S
  8660 PEwH1k6tfttHa9nlMlBb6DlnWObtF5wrBXgftCvVukwPDMt6V_heiFxUUOWha3OUTbGUVqYXOtbCJ0J_
  8680 8ZhHaUPP0mOZ3yw5gL7Ky5ekaKhd5VhWxySSnwQDMaFxdsLZ218ytH_FjyDV9dORD5zkyp9VOank3aeN
  8700 WAJfdRrjS4NcWR6UEmaXcgubelaWNEdCc5lGcjTA3AwtyzLPQ5u8I48fYLHZu5JaPG9WB63lBzZG_juO
  8720 kiLcnRpNUS04iJPo-LwClNALhkJiD1bVuAVMNikEG-S4n5hIa5ESekQfuHcEsOmKju9EBPlqpT5nLP7D
  8740 N0VzEYtt6ipJBxD12GveQmxBsvnH_ZMUhSlTb1xbHjpLqFsrj_6pTwYJYwXK7DrHdJUjkgmVdvjemG_d
  8760 eBHSkaRLjpOmIRzLX17GAnO94tdVVurGuh3F2kr7gWgYWLHv17TUDxpu4Vwcq4phlHIfY82F2AW7yoWh
  8780 LW9umA_0Mhit4LaZnpxVKEPkpq-DpbLcP5Ru25GzPkWKkEeSZLIp3-gZZEdOkn6B7MAAaz8366XmG8ls
  8800 TaDkBNlUdcj6bb0wkis5FDOmoxOzOzCuyT3VGtBcL1XHfkLIqZknQbG5sZcHHBxd8cqAj8yqZOOnqYYc
  8820 Uw1ftQXsOy90EL_ZSuitsqtEUzjEykO56vipCNU6CFrvyWRMrjxCKFqn0xSEjrBxTyl2tZs0fsHr4Lgl
  8840 AhuZ8RLlPAMDu0y2gM8-FpjfLAz0OWLDi0C501JOvsGqsBBBthkqWwdcdWhGDpdi83khZ2YY-pf9vnYv
  8860 0x3rBsbwCIKh3PesTLu2-EB8Wf-6mLeaEnWf2e0U7CvZmnxaLQt15hRu67nbB5VioWcWm7f7LnuoyzjH
  8880 KJjZd49dI6fVpsFWTz8Up8q3pV9FZPQb72vn1QU9yonlNi2EJETn9C3DfZnALqXRKZ0MN7ADRqRrYCx0
  8900 ADlCRGs-pa-262OHWWkFLmklMa3iOAV3CmciEzokTEu43MaFYF3SwQ5o2IiUkZebJ20YFq8a-NM4PPX0
  8920 j7GsLBmn-QaSzmAxcQn1ENdbFXEXk_Zb32HizxC6Q_srbzVhM9Fe4K1yBEQj_0oSZySng6oco0ufcOOc
  8940 sA1WjiwA2fEl-Cu94DlIB3_MLx8szADX32aSG-C2cnLmpo-9-v3hGyfKz1od_vj8uoShC-bIh8GIYO3i
  8960 sbWKFXNEojwmxFZ9vSl77ikRUEDWsV94Eww1Y1_mmbg1F2OfJRpZt8E68jvXBnFS8EH1OQrV2Rk7YD0v
  8980 qC29O2D9KKsAiYRGSDPUOQTajns8mKubFUxxS0DwppCzxLyO97COqZM9vdwerMCRMMZA78ScI80MkTkl
  9000 2W1XJo4O07v1SvKdPWayRWIfRVfbwj3ldaZUlpj57qNwT0MC0V-ASMTASYkePKPq57mfeICC6b2s0h4i
  9020 zJwfh2UIloZu4afUXWfAbbQurwfVW9Pmd9TsSa6Q7NO3yTwEtObDmZ3Cr9NHVEhtchlaFIylwE36DdrP
  9040 ygGV1YnQ7YOjxx91b2Oaqd1gxFe8NI-dLHejXbE3GRkAHPddtAehDZoHQ90gXnQXMVJBpPEuFwDD6y4K
  9060 1B6_a4RPi_jM10Z9-75ZxLj6idl38FqoCyxgN6uu0LiJR0nXDDf9Yr-AFJLGWF9EUs48RfsmT0dhSvEw
  9080 _7sZ7fYAThD46grCdh09xdPRU8vAHvTZoTNPGXD1ED8S_VnJnHSVGeRKZyCjio5XQRT4z60MdK9J8ygh
  9100 XnBv8RACWZ4URW6L6QAEgVmKS6n_qYjAWKS7WypJD-g4ag0nhy5ClzUKE_RXZBXN-ODggug7D65TDYFB
  9120 Nk5uXvpkbx32oqzo45V4Lm1KJZy5mBIWc3n08sNZcuCKnWjFm4cqQYghLgYkprs-Fb22e7jWw7SF8gCh
  9140 hf0tNBsgXytAoc1o585PVgq27Ccov1_5y8Q7cx79uQrFfrw3ZMikCb4kLGlKiznBhkAqMWAyukbe9CQP
  9160 hXiKElLV_5Lhe_zuavB3DOz8Ox7U_lg51gDT07UYsydVWpX96WSuy8HKqbhmDTi1SXSfTI71_d1pazNI
  9180 _QfQhXK_p4c9hliRtNI3-4H2aS3cG5Jo4t1JtGIPfxvbpMmxteNqWmJ3hLeFkbFffaIuPZeBHAvCrRb6
  9200 pwVWYJJl1MPn4_3s3lI7PrZaNjDo-Gcd5pGr4OwiPGDtc1_QNoCZ0ZLwXtLkgDZN1jjIlGxELLHvUuhH
  9220 oFaInMf1tLm6LchWQ_ISPj8BXn89JMj_5FxsMhPjXaBms0JR54eC4z58BMStmuHqrAanlggnwubTk_we
  9240 6AEJIAIX_K1HdaI81wgKchJTTdj0ozrwvGHr1qJAGpuL6PvjPBrtl1LZqButWcA8d92UXnz5xTCj05j4
  9260 zhVumAxF_I7cvpT_SJG1EewOu8G0GG5QcqraiujoBvSVkKRDmBbB_T-gQQDox44y-QQFcsMf2b_s947J
  9280 ogbX7gII5GBWDRCEAbznxCj75IRqL15P0dS_XOrnhXTQqQ27nOylQFin5F-tUL1XSs3xPRLJn7w4i7Br
  9300 gCefa7My6WCOU0YhoMzmynfBn8NwuZWQLsn3YIHPnfx9OIb_czlvhe1lWJ3okXU5LP6Hu5PEYwWyFTt2
  9320 JhfSqIyqFffupJAy-oXMs-HiuSTxToI1aejeSPttpbL0kZv5iv4O4gSuJOHcDG25yGfKy3osKAFbnsaM
  9340 HSDBn9yuAEyUNUnVTHPqlt_GkJdakjGOIkxw1yS1tCb5jMlDxknSCXw-GN_OtA0gUeQxJU6tZEYB4pID
  9360 4qNL9bRfqO1HcqcZqj8Kzp4mkhU5Yh1HChgxjfXZQ8KOvWODSb8AV7fAbImg6C4YD57KKLrCL4sjxVnO
  9380 bVAl6c6sIOTnWfvgz5zF6K8VniYnZGRYW69huDgpcFUnBqnUcizOO_5neNtn2h4-3qM_JZWAxZ8wXDIA
  9400 SGfv0gkWHoqjW1x9nJdHvi4MnXsiAdDh4tiqp0yf2IGPJznpMX2muLA__t2FISFjV50GP7QemD4796I4
  9420 L4CAcoOksuk800BTFm4TJSDT61_qXYQ4I-m87KeVla1u1HwkHTpA0LyeHLOuEzmMsXtGdHCMza9bLUME
  9440 0gfL3yDYykWWyaM2pB1ZT_G0HCJrRxGzDhZdDuYbsoU0doIVlJxtcG4smtE8naNJqlSxelhsvDDhGGDu
  9460 ySkl-yLUjf8UV6XiuqdGzCvIFfD8MIiyKwHdrQUM-Q7q68ODykLV3Qb7p6K1b8ROoGyxY6z14UHBe8h3
  9480 mLAf0uZBoT9NlAYAaTTXYFqEVFYLkjgXPiyVFJ3k3XLZ3nUGI8aUydglXQy82B14vM9kWfW5K1oy1qVi
  9500 PACPWxALt5Or6g_Bs48ufE3o4pJSd_oHbxWT-gbAJ6C9tLU0-aOTObfSGtMDIo9QHWwdUkxw7sKryFH9
  9520 OTcOuhrmMGq5_P4Sc2t_P-642xMsrAWtyojbARkjMc_-x8qme_HIyohM3pNyvCJ5mdvOfgMr7JFh8BGi
  9540 bIRlE1SVFvAb7X1u8pOoOXKEAZtG9xWm_hlK3WeArDMm3IFfN1_i5KcyxSOdmF_hePb02VmpxULP0UXA
  9560 ektJFkJ2rZY6fzOfwBPVRN5TEtEv57fmdj9t7mmSThGcSsmrYupAx9j2Tep70gq16B9qF623VH0Ue8rV
  9580 g8BMp3dV9pbYd27I0ruQ7n-xE_3Q0xDM39gjITHR1KXQ6SzaAVOydZfCXuWHK-DirQy0pdRHK-CSt8IU
  9600 4LBxbQsDNod0ureS43Y_QGw4y3SyxgWtg9vCRtCeY9srQQXLvl9ib_lcTP-5BjA_IHu25KL82MuayNxi
  9620 DnGSWuEQzrwD5BrDO0S8XWLVbB2qlSZXazoPtM90hmMq6Alq__JGYAs1ZvvzmNnuFrNLFb5PhExZ02Iz
  9640 g5GcbOyMwueGO9nimQraK6zAG3mQgf9ghl60-NmTjhOrrHj7IyxRGEJuWeUV2ZJ66rEyCwuHUPMSR-e6
  9660 fqUPsUreMoIkDXMraOOWnKqReczUmVf0gtN9votGo_of4NqGLcxbXIQZ62MY1uxmxk_USPyTJ4g8h7yo
  9680 khcbPlOD-ReB-6kaUJkApyAlWY5N3QSCgKoyYUHrQ5JISxwP120xDSG-EMtyUv6RZwEzYS8yhCfKTesH
  9700 C-RGjjTaJv6bdhhfZeRXCk4cHcC_tI-00tY6kACctMrE8Pkb_KaO_Yf7eYs3K2A23orr0PDMuqWbHU6x
  9720 A-lwLYh_kRzEaNjqfajTjCCs8pdi6RR7O98TQ4SjArVjtR1R5eqYviFINxMD04U6Yehu5yN11n5qe39A
  9740 2qjukUYAcmmsK0Nc3fWsoOsz5vKTsjK7w2FEXqlc0pdvAzaW7ulgwS31EWGZUKAf68-qmPoQA-bxBTWr
  9760 UniNDpHGMtYEvDMSaWV2FALSG19F_mhNATC_fOgvGV_36sTjtrBlv9l_OuPmD0NIWk1lT7hRXWz1aqoy
  9780 rsPH-3_ymZl-SstHklBVWPSHJkdByVdgcfcFjzEB-Oxvwd5lBL4IY7_yffTfGH3GbNRYoRKO5fUvUceN
  9800 ADRtH0iPaOS8gJ3iXzYTK-5545wxkwRdcNCQTONA0lL7vnntDuZu6Uq1q5WT5BiVJEHqTmTtKoJzytK9
  9820 hSTimh1a8abY9Ep453Nd1R1HTVMSx_-s
