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
  - {ticks: 380}
  - expect: FrameName$ = "ending" and Menu showing = "The end"
hashes: |
  0 Rq9iQllagFLnKqBXVbrI8rwVowUmdd73SlMP4EtYCmYtxaz6hGFglJgV33ByPe16OvP94DDbHZ0vwvsT
  20 s_zhmMuea82557BDKfWcsCWBMHdQ7ke2CNC7G9kVgh_C7cvaca-4EVsDABqcSLVSM4S2N_bccYFG0ytj
  40 5ZogD4GUx7MZKhAvNEczQkqSXzX4_90vveV6JKVkcjo19QRKJ8uLndX4cZ77ejg-A96UHwJimQ2TeKCt
  60 Why6j7YRTzyCZ2yNFP7qg0DsHU80YQhd6T9I0rQR8Y2JKID9AidAZFoHJuSUGliDq6jk7jS6sq9vsh8W
  80 TmqneOtajHxxEFQaMuc04gcMJ0ftoYGu32qAz4qhJLW8uWVs7igAa3Ug10A4cOPx4jkg4407m51-C57J
  100 byT_NGGBrSugBGhwCbgp8-58A0MRtEDC_Fh9Yb3nUGHTQvqKl4XXeY2b1e3gZQ9gzsPIZp-3tx4N-HEi
  120 Y9fHd6ARHQliGf5OLk7tp9k6-wG5CIfUJPNecCPUA2JZZ93dcTBIvxI3s5lgTual8GaV3CLpvaLsbkjH
  140 04XTqQ4Yjv93FHyJ_X9g6I3fJGFpayfLi_XX1rQan_MsHy-u1WCu5JRW_WZ8ATIIm89AxjRLxOKP_mZO
  160 nRPMzbqxhhDokG4UNIrp54hNeLB5vNpthUbE6nggHBu1_qTk-rd1EJ7JV29Gu9sgYu8OA6tiyh8c0O46
  180 -YUWXJ_TdAU03RVQFimsTc9PyTZthW5XreoYHmD6-8p95z-1XBbakDj-FgHiheiIv1TlL1DPq1Q99cRI
  200 DJ8wS4ZXqREe3ZNbHEz7Sfx5Rx2v6suwsWSp4AUXSRGQ6ZnAsbbitqg10AfrdavsGfbXYYYanaSQtz_-
  220 vFCs4JKcmKdjY3nqj2aUEF0W34D4yN0yQPpc83xMEh4_k_YfpdtdULyGtFNI-YMigzSdTF4JVXsS1AZf
  240 gYIDQMhIadNNxebuy1UcqJhfaZ8HM1ZHusEKya7j_RdHfDyUTs595IZwEc2mpXkg_dVdIjlSns1hOabj
  260 v7tx8TqVjJS2ydL2LLLkLG98dxG18Ob7NqP2Ruyj7L-mN0VW_GwmR2ZaYZxIyGUYFVXCiVeRULJmAUAt
  280 E7H3qcHNySdtHq_le3ft9aTWHBuiKU66Rmyor8IR3qaJnFH2uiLQRohRq0ql7vdFB4eZcpJL3PwNNJoz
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
  1100 BiBLPcPaDRdMM9nzJQZPED1mwPL7tXTxh8R5g6ETUyRVNb22T2Yj_tQEB_QPGU5DdC6I89hKnhNM5a-f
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
  1360 XE3WZgjxc-iM543ETcfXe1ZNZ3bgVtjKZfQvJIpbBjxv8XxSTquUFwPRC_GEixsMwmDoDsp4UdEoyeYs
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
  2300 vRCL5vUhNBp3pXc9ffjJarlvAO-P0RvhgYkjYgoj7mTA2VuJa3t_WPl_x94fYX8pnNeSmSUcD81grwVw
  2320 Ad2GQtQci16gX7fYrgM919l3YyVTE3P-1NYoWlrgja_HtlwgucLLCTVbf3g4EoyGSuxT9ip4IdydkCnt
  2340 YwZliiBrPt8MWKX5wYxvOdwkq9RhySoQk8yBgekxhMjOPIJYHN3EQGobCxIDl5dhgTtMkoyV1wfX2pqY
  2360 OYtMv22NgxBESC_ftKu99nRNQFm_kChASCWQ1OdDuAfCWlHXlB-vEUiseUFv52-9ny__lzEm97Y6awGy
  2380 o3bMOJypk7fxVl47X1thlAjv5RJ8A4FbpuEhCri9kEAgMZyyW2Zv2tTVtxpMLs1R8MuYUve2Ys3Fyi4v
  2400 ZqTkpiA7JLPq1Z6VjHwo_SEcdUYarmPF_xSj6HKztvxuyVmTm94w0IglxQwXYoJg4caxqQ7PHshx9c1X
  2420 KohPwk9ZSM23im5c9FMW9hQiOgpp6QOKbKXKSLTC7TSejgA-oHeROLcwVORb_9QetyJ_4hdkr4zErT-a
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
  2660 vMkpulp70s2VgBGZ3KL3ShDjA0aAN9cDLSsLFn0d9nRv3o3j6zrS6zAm7eJeI9EYb46wFk8uh5LkUhmJ
  2680 itN4LL1RIBfxiIV6_8EhCqMtCAPHGTchKFaT9tSemaXAkzSdoNi8_cdKt6tQ96Lxlu22ZoAgR6oPempa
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
  3440 pkO8YJ-Inn_jQcYn60yjXmu944f6x5nf2UJiaaA6JOO-r0axnDuMM9wPFRBPoDnZvqPnXk2E9QgQ35p1
  3460 jYUsIjcp9algjIdAVFzLAJcebIhefdwswnayB1tUb6zl7930HzpOAGhTNyYotim_vxrFAHR7I7vJTFvD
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
  4720 Jez-rSnrEyu9kVzeBgNj5UILso-zNunPHQUbDyJC_wV3PjdA_CxyShOS9nqdbcz3b5TD3ftm8y4WyZBW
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
  4980 BIVFC310njFsk2eeFF0-nGBrDn_FG5rQC4oQt_s_ofAdU24gzxqADhA50c7Asmi9ndeyqlpF6xfQD59H
  5000 ZjGCfmthOcvqCZl3YjAgnQsS4dom14n5lNtJ8eI5honlgoRc2uHBHWJrZ-8RSuEfKUEJTAAZV3LuR-ur
  5020 VwKgJiMtY9sX41cDzxMxrPvWgvuyD7JfZ-q9N4CQqsclz-Br1cilt4tH4GeY79V90MMpZMYap4uY8zE8
  5040 M9afiM_IWHQhL13tXtiPiq_P-aU13l-X9EW5C453-lU3gLnlMsB1LBISPBZwyqz5Dyh5knOD0dzqrwJh
  5060 qOoWiFJBe2ttBV3ozM6k3dxBmsJqD5-D0wRCsPJ_XxP25Kq0z882GBGSoTURTAyvNo7WQ_KhdK1DE2T7
  5080 oTgVHK58th7exB5LLfVHA0fGjL4caYm84YaxOvMUKBtoYFtjDzexySoW16b0nLk8RoXrjFyJcnu_09Pn
  5100 UXu3HaAwwrSufdFz7KQtAQWJ9KUCxVHvSzPnE5gnChH_R63M5T5LTJJ40oupAJIjJ5OQhv_OqNerkvSg
  5120 NqaUrJJ8TA9P1C24wvFZGwPYudtr3XIvlWha1v8ILv82MJJMYSY3hmhbYZfkpVFJliB2dSfGVJBWhoEv
  5140 FFTEASVYhc0J5rdxZwjI48Zq2aWLCTSzQOSxMiqNC6Lxk4vdUZmHfKejSMwS56eNumGBY451FQPjXUOn
  5160 FiX6Zxw8m3RLVycoVXFt0CmERUJA3mJM2w_jtsROcYtHfJfyExOg7M4JuSa3o1bs-uWyMvQ__TZH55c4
  5180 Kk4mVxlbK-p2uSsT3s07CrxHDOfFNznbNADcpu9ux_TWc6l_soxlsBj26c7cubpfSpucfYNUxFhh0X_g
  5200 o8idtPP5rfsDMZ6BbYryLhtWddz5i8LlmyivamjNadob0NPXqc1f1P4JNXmC_0K8Ti_W6ESW_k0421Ml
  5220 N8WPhv2iLoUNAdsjWG0mtpW1Wc0tV0LCtYgnppq4et2ySuTDvKRV6I3hvvpmFvHa8Q5fmKsGzeMk9dxj
  5240 ex3NZS5gUO9H81ZNa25Eag3LTozOGTDfZFwxpclJQoNjFUd8_4oAqHd2oORaJFvQF7007OMuUnBBASuU
  5260 urY5rx9pWecz5VAq4cc2JedlTfYLzo0Gx4urTgz2sGc5mYRL_UviyGYX6fV9sBpk_RgTnxopxvcHP6Z-
  5280 r2G1DkakLP9Y_ds-Bllu398bOImgPPQ888pAneiDv-0IZseA4xW4AKTyvXbz6ynBaC3oXzgdv5j07QeL
  5300 BsKEmt3F7nh-hKfaA96_tx1pbLpxhl09l455r98amBlp53asJD21gBPr_Jq_Z_404eSvcMn3uza5EjbU
  5320 rBBfnL2uosKxuVvhMdttNPl3u5q6nOXzs_V32oN27E_LxvrnuQ6gt7m-CxWP2iq9IK7V0-KF-mFgwCSW
  5340 8KDex__-MKZcz_C9hlPVHltf4EMz_8idLpvIcFz-7hYt5uPHZ2fyMtv6n3Sc5GLR0uattEMsT295TnMR
  5360 2_u80Z-zmQUCKCNo2HqmaIzHZ-bdCo7DL7yghelpBWYd2n-fnTcWi6ofSbJl5kbFlDVR7VBs-aY0IHur
  5380 QgmUy3bckhl5wLoXe0kHy0fWwPaPonOOeBWbzD48K-tMT8vGSSEsLTN-MnIC55b5UUhnBDuKd5hn1znu
  5400 aQY-5d400WXnMdCzEifI08KN85aPNCKLeAJfeN-J-I0KuRguJ8tPpWhwLLujKlSgOptpMBD7rc8Z4pbb
  5420 fHKh9Ybe0BdpB4MaYd-YJG30o07R2ma3Mg1JjkffrthXsQc3aff7HnWJJg5TMNIUOOIZ7YUX-BroDNgw
  5440 ZnFihFvqhc6Ph_JBjF7LiwJzrMynpwNmqClGENgdw7Kl6IoSl4VO4_neeLd7qY-elQ7G6Z9ZEbytWdLC
  5460 fYfAll8SRvYPO-HiaboGLsh6I8P8QbzgCk3x3vf_zE0qp7kQAWULQ79AiO5-h71-QVlMalDefBZSyOYw
  5480 v24OFFWW0mz_okTYDy2PlVb0QOpEfV4X4Eif-YbkaLqkyPG-6gHkyovs67SdbylXqVmUtDJ5lWlBvD-S
  5500 -IbFWoRxuQY4WMVRbFnPoJbwdFHIy4L1CODhalFFV2DQwCgSAIdbUmNK7Q3z8hOjg5Wrr3DT8pF-spyh
  5520 8kzqqOD1SGuBwnZ4BriIdoLRfUPgdfhSmvop5j3W_oiLPivevudUYtS8y8EyQrpu63N-BBwY3zb57SAW
  5540 _fhb-DALwL1hQhMwoo0Qicj87j1FLs6xdr9uYO9sfN95bflF4Jg5H3C1E1H_QSM_VLTO6QAHFFXA3Bon
  5560 x6oKwLubhCPkobrx4YgHeR-G3-io_bUD3XUxUgKsoxVJGnc63mO39sH0AlAW5lypsvOqmgaf6pfx-NbE
  5580 lbAycadVCGJqeCnkqVYL3I0NQGEJ8pxmjhAwS3pU7rLU2hrH9MDl496ilRpe5cQergMORYmg33l2-9TG
  5600 Df0lzpEfj0uFmf8kTXhRV5bSoQN-94re5MQYAN8Jmcba1Jna_3nydm6GBwAYaZqdVhm2iSqUIcdXr3Wz
  5620 AOzlsKk6a4Vt5IJPi4yH5PTxZtZTgu7Z54X84YylAS_nTEKCvCa-Pp12blv3D_yRYPI_0r_Zd45_QrzL
  5640 cyjmQp2qJ8rajZDA10Mx1aBTZK_4PeLLS7YP33B3ahjPLPHLMFpORYapcer4R9-yZGxUg5tbTPPlRZ6K
  5660 PRyvAJCofOCifo0WvSZ4c3b9r3RTBYEdcLBLXPS8P4zlQx_lmbul0AJuOY0yk4BVNB9C833GI44Omljw
  5680 HM6MkPoVeB2BaJAuZzZVDxF5-G9CJvlBQ9I8URtdO_uii6MRTwOqTIBf88FiD0civ-z1Yrm9ivW3OrA5
  5700 ORp_IYMxmGB2mhZ6CHPM3jUmyT8JlVnMLO4g86MUBzWkb3I0bBIKioNpy2vf-ejyyeP6n0UQYxo-izbL
  5720 T7tnRPSLzPZ72oEdaerqOgH46YWfD1o-lBHTQKR9Vax1ceZ6hC6g76vDuuB3k4SJ5Ejc-HXt8J-Pe-dm
  5740 F4ZOXK_w66UK9p4RtKYVK2del93FSyADXuuHPJDEk2S8df7Psn4DBVl5_5GRRSsygDyHhFpeb0fsMKxm
  5760 PvGuWefVXMPdp1Noybs3mr35JTgMUbw6DldSSnUKZQNlxlcKLVdwzTUpGPKYoqGfp9Dl4G30XMaHGrru
  5780 iymG_GW3fH9xySQB-ab6aRX6vskAZjsFPLi445nTweWDRCP3bkRArTNKIwFnZWx7LkEvAU_UmSQFbn-k
  5800 trIKCvalfAxJ04M21SAhFA5G9QYyWBeyh0BYfPZqX6HvIq60FZNodNfECNzofpmUA1a58ofr7PI6iHaP
  5820 Pdt_9yZRJgLE4pGKnkWQyTtpEaVHB3ZN7Q1lk1tEzoKZAYDVX6YhmtYdxQUQ8K7wRQ79kEzQaPEIpw_o
  5840 2wVeACJFapHQxX5g5TOYDeRAG1kv5bF7ewVjWz_kuZ3cPg3uf9C9GWlKaRvHGMwBsQaD4Sa70tsEKNfG
  5860 8ceknlneu0VcH-aT4mxQmCv8Wn0Xy7_Ck3qKVN66y6oVt1Aj_-aAGTzMOHyqnI1l3OFkzTTpy2OLThJU
  5880 Vghm0hdjxPXtbUAQu8lOXHN1FCqrv10qNMkjWh5FtTPo7n-wehjGfCRM4Y9B8cd7S2yN6JL68Ve0Arg1
  5900 pmpTwhxUg2z0WHK5sCtTPofuOmUPA55JdMbB9Lh8y7hYUPm1XJmQ_89kkVq9g2XSa0hsXB5cYKc26FPA
  5920 FtntaNnxyDf9m15_CckXDJL2ZSytbl6OVsQTdX3wCWqaaI9PPM-KAOZdl7ZmdFsgMvpXbBCBXujTWr_0
  5940 l56g_qxHnbGbuBu6Uw0s2CnvYmrBmJiHt57DYKpw4L8tclWq5KJqzFWEkIqlXdf3lj1PmLlb86oLSeaA
  5960 0L6h8dUOusKL82nlsbbQPB_hnq5B6RVjO909lc836K8nzpVN-UmvsXfSHDaChxsP-N3zxS1WoR7ifGCj
  5980 Px2cTyVM-xlbPXz2t248K9zgr2Gt7KANiaXtXW0YyiydT5IqG8M1mq0UYa-yxEJRm030snuqgBwou79V
  6000 zF0RogJokeOluVg6vbTkClkotdEZbrFkrLV8b2TFVlulDCdwICpwJX9YCY2QmW_jtVECF-_Y4ZGkoMyb
  6020 Jp-UNMSM7oYJgG9LEKH1BE2zJdXHvqoCLB8vZFxZ8liotd146PNp11gHPOg4WazcJGXHe0V3B0r31MbU
  6040 s79-J2XHPx2ejGj88M4iWK_r9hJyksd5q-hzvWgPbRFNj7034urvjMinSWWo2ZotucBByDYXoYEJaV2z
  6060 MlD1P07Nig565ontBkROuCLiLE9iB0684-b6xb0Q_MitSfO04sbsEsNsqpAol_O18TQufoe9qp4O7UPQ
  6080 TyXU3ydms8Dmt_OA6PxTTjRendDStbB9_zG3tDsIolDqsngvd1sHh1gpZCwQPmKuqz9PQApFRlmXymt1
  6100 Vfw91hONe1HvKtqB9h_2Dh6ZeZ3gRMGkj3UoTUIuAeKzws-BEXWJ_TErRcr-N8NMEuKC0m-ftANfmSHk
  6120 RqH9My9tXqfCXzKjEUvi56rec6i4C_pyUR0Ne8XQEtDKMrTBrn5XI81nosIAr4BSAqHc-0D5AVa5G0t2
  6140 d_o1O8yQShWWbzLJLYOzyccQE4xGM2G3NMfhLKMocMltDEFldD1wC8gp58JYZkwZ3Ci9WvQuun7326sp
  6160 qFpxbq1lPUQTFmJnVnP5LuG-whneyPGA8FPXglnI2aVvCWV4jd87l0ChyUEQ66zTXPfC-cjaJZOoDarH
  6180 8g_gvsYNNdb7Bm3BGD0H40HaSwrSGkN3my5JoAA08g3TFuKoGnmXBRdiJP7hjb5c6SFhDA7TnyyA3xc0
  6200 inzuoiSqJr3HEOu70dcZj09lmifF2gCijNzVBhq3ywlu44uL6ymhKWJdozf5SsuK-yuJ4m3g0J6wtBcY
  6220 0ZDuH3-TNigVGtN1mkOpdV3xgwDE-C75mJDAafPbRSnUgobvm9kCjTSww87CwSBsrBR6fbxcOFOtZgCx
  6240 hjRIHrIorC6QSNnYUD86SUSF-Y0vcisBqo7zt-eUV7M7SQCwYSvMpwEssYs-uLUOp9TdkzqMcXzXVSAL
  6260 GKyD46donnMY97t4nSwUYkuL3CMwU2k3OhXfohAg0udvVcVM9tcLXRZth9LzX9U20ZYQqTdX7voXpE_H
  6280 gLd-h4nTjMXpJVxIiyJLdDHn8GpLlWq93uSBIHXJoYemqjvWaickEkFIY2ziVhsXYB3T-OzY2Kr81bQ7
  6300 HRBv0C9Nf8-E1s0vbpoR4KmskjH9U6Tex9GQ8ghlf3-Y0rVJ2YZq65_F2_77ZBLpgzycjrAq8koDpDgz
  6320 vC1MfKFzy7JzTmT5F-X2dDYHhGLnY2lKIN9JT47978fhCIhvOtd1k38-v5x7xM9byrEQFWPoXfLPpTaE
  6340 9s6Nf7pQlLMR7oMvJMD-Gfjoq_0K982hTJ-_tlTPWLl1El7Z3e2DTU0i5yTJNF040cZiCUlRwVYg8OGQ
  6360 0k97HsXbBvQmGzsZ7IySErRusFACdpHhM9U80Il2fi-MMxdCedKU_tpHU_RWGhAo-KIu39G1b_c9tXkB
  6380 I-4gf_kEpI0eDul5abAMMXTmjy44rbxit7h5wddegyhqcIrVeTqaw6rNNwGijgA4wHXIw_fm4aTZLVkK
  6400 Y8ycRA8tkR_FkboVIcLPgII63y6HYi7Ewp8u04p4Lq-01vVG6vwUv46EF_YHtVT5izqcRGF7wDe3YeRF
  6420 7rwhx10hlCYPmwbXQDbH2CcHwIwtEP9CCeMD6_LQQNpIRN2RePnzmELNFGGdYWOUXKQBIAQmSinLKBcn
  6440 rJk_asEYxu1oZfq9CukVwQoDVWfNbMUNgjSHK2mHwuWC0ODeg9D5ogWGBPcGpNK8qZSGOmnDGronBkSw
  6460 EaA5fILoBoQxinNFPjcCppVpfQv4pAIMwyuH0VvSkjTaxK52iIaZE9tILG6N87bNdNLwOR1USFTUMLPy
  6480 3SEixTtmodn-bLy95BV_yS6PMTBLD8R8r8pYywqNI7rZ874p_M46HXMZw9UqUCZ1ll4bbLx7T-EetURR
  6500 iRJW9VF_Cx2CPA8v4uDpNrJKQr1a4JzpEl9iRx328-j6e0cbtdeRv4K1DmVYD27j4ziwJR9WlQMD7MXm
  6520 OJJBUpVpmvsuggDkjhtEFnzdLUQnk2ixU2EphIJ9MeyMkLvDaDItn5rDeMlMYraFeJNNPC4hf6VZV2Uy
  6540 BKiNMc--wtGof0M85-bC2j3_IBP7vVWECIJ7oPsgHia089hpVjZwmEFGgpxVPBVWlmF1F3Nnt8Jbgq2t
  6560 XldwC9KJOtWDXgoJh1FuU1CwSGtPgqCIza7juQIsIaX-Yv1ahFiK2BAmtycCnwpFllPiNCt5Y4DLQWFp
  6580 QHQmdX1JOfJgdjvpj7TOHQFYCxEK8jyhFU-_BO3bCEjyGdAB7ZUzaHRUuBuRU2GMr66_QvFy6ZShQwvt
  6600 bwmvM1hRrwMXMUzSoEK7BR_WluUQw1S2Qy8UdtjeEWQY3HPoqvJAmj_bySRkBzodbAUTiO0cANMNHBRj
  6620 mo8bben9IHK6ujiR9p-EHh1WcWqEYYVJhpAbVQQDdVszgyovIYmSdNdHkYNBdZYrS_lnn3ZRYnYT2ppr
  6640 CDwruul1CCAwfqJOlvaMPyDNCzHSUOAvCnNITrg06HRUGRPQQ5a_U5Wsg_5byzPYyK4M9ZDZDnCqYGdf
  6660 Ls26YKPCWcc-0zo3R-A580kES6KLRC63ocozjW2sD6gX37PF41YxwfXqkg7eI2Y0x636ZsyEYEJe_9gl
  6680 KpWJJPLVIu9ihLGBPUT_AXzTjmrNSMdsy6qpDn24HotPzE_DpHDl2epT8P6zpmssaq6Dpy0QwzLKKECj
  6700 vddh76plB6Ig7xxhkdBogm56Ef8UIMLcRkYjcIGstnD9b3CyLBhLPlciMEy-Fwo2kUXKmVYoochbB8lm
  6720 GwNtwnzNhbfTHkXdKWsxcWNXyBuHsjwBcqfpCq552jcuxMX2tueu4NNKCauy7TtgBcOgB5bSezsgy8Kl
  6740 Dp9unwyVqFjmd9LqzeM1k3hkgsyGAUSmWTlj8qPImwRd9s5rE5M3Okm0sZiM5GECXT6uklKFHrEO5BVy
  6760 13uM1ZZE2z8ckMLIZE8Ob9E9SPJNPWVjr7_EPhR0DcHILR7Zq8vJcWDmk7So7aDMaCXlCVT_AL9tQIap
  6780 ryFAjYeSeXENMmZrIvk1Dw8lMx_spJ4ZIxYDK9yKnJ_yjYLqhAA7BeFir0-kyXH1irYLC3O6Fik0nA6j
  6800 kLYJ3cvLFgGzbznUuRVrY7peuSetVX5vIQ3uDLGHgCPWthEdRaxvreAfr8GRpn_9IcztOJbNEH-qhHuV
  6820 4Iws_IIWp8LvMzfph3yn1QdYnFk932VILz5FQjQqsEDDnmVxOf_eIMSw_nZMk6VEu50Z7wgmcnn3o2YG
  6840 b8_v6I-rReyfRF7D0dnPc_pe0G6ZEPmhpk0XDt7u_jgvXsysSbI_JlWkDXzHZswDuayTYiznf-rbXIs-
  6860 32dUYayuepcbhxBX30Rr1sOAG6-URxlYFDqo1P5fMy9R-DpoMSrOSeHTY_OaZYMvqrbbdUik6Q2iHida
  6880 UijJcaY8leAgh6ELCB3ne61l-34UXPcINeHWUA4uAfFKf4h_vbengrwRMgdDfSohHBmDOQ7gyg1BUQ7P
  6900 YmGCyF1E2kP-HrNwI1FbqDE6faHO8k7rdjxL_vvyw44HM16muJ9C1gD5ntpuzbQOGW8o3G-MnaOUMmfA
  6920 WBaAdNuqxXDdHalwlTlr1WWssnrtAvaYyOpneXMrc6U1r6X0gfY8NNOvvrwypemSKrDCKzXjTrf9c8Qw
  6940 F-zC5G0p2nq6GUtafbC-ySr0rqjiMminLZvs8x5Q6uZ6mYy3qcR1_3vqHSQuWPfC5B5Ipg9gOs6OHWBy
  6960 H7s7D_06McRRWLxtflpmxk3oEJZ4h5_Zd9jtEzSctfyJEPGnz9NvOEDWluYAI9ZKylKYedz-VCmnxEEv
  6980 aKROwCluXYFjP4uY0_6XxiqUQx7J1J9mSA2paNsoTMIEmEsw6-siZIzqI5SB1mPtd-QNTYBOArHKhaAs
  7000 QRSBoDkNkmKNzOqIk1fv_IXExxXCLefBrs5_yuN_w2d8JrWNaroaHD6yoBMaKNk5IuVvA8S2jXEWwGnj
  7020 h-mkLm-gkDx-IPASTOB5P1NjcGdXKOU3Y1PUgVFpjqrY9Jkd0uF09aB3owjGzzWuBWNp8ly4P1fGL9Pb
  7040 F9-VDQj8IGf44zdVko1BGyNtHUTevSSFOnR49OnCjQ4VMjdH-iAAeZ2JptaMKwhJr2-8h1VwLlYzZp_F
  7060 ouM7tQQvLfFh4I8xkq8NcrDQqTNEGWWu9PXugfPZoOAPVf_dZ8nhzNW1dekgnFFHvI-HvT4bByORSZ8z
  7080 qAWMTcS393zhFT--jUsK9LVDEX73uu1gIeRmD6O5Y3ncJvnp8I5EiSKGAcfiooStguYi8K30kxt0f_Vc
  7100 tUiF__pj0rgt1Lt4Uj6kQhYe0Rvm5wLT6DpZqkm4yM3UYcSOGU5pZ9K8ASy7tEosmm6dh5VCIRnl1v3j
  7120 3Fjjl4dU7QY8i9P3qaovOpO9BFbNUCDb-rJgcM5u3GcYmF_rO6uf4uTBUTtGA2zd5RTid2ij8Y4CZSzn
  7140 uwufj-dOXWczX45WTRXmACxSZ8NtKaD2lp2ErjyfTe_315a74pSzkT8WT-tUBouJ4qPhzi5AQAAfcP3f
  7160 1OkdvtFYmnQGobSsi3TCKrb2kweSFA7-LMWGVwTYLeyH0rJb3e8mWVN-JRASuT08ilAe62cpm-CJgc7E
  7180 ryf7_JktpzkUjUF8ufDAyCBLkivCwCaMZFh_PzVGqa9fd0O5FwkJyhHwUeMfuNs_MMIZKDEWKgJVv8uH
  7200 lMUH4LEs8CeJlui0BwNAhmCuQiEZqR_uXhnRtj1cXO8ind_v8qbqZUr-La_u_BRYsTTcpyPVAQK0mF-f
  7220 AV25iZUnBwWrGF7FIB_2OhPy9S4npg7I30BcsS0vJ_pz5T8l0tkSihrK1fxmXHzeQuMSnC3NUw5WnmCx
  7240 gG2VH8di1imRI4OW_HZYN0nxtHrpenNio92uhyLrqgLC7TKuF_uicGC1UsRX_wAYanz_RjdB03QmKHTj
  7260 jyWnDL6MjjHUboFNeUtr7rF0unhkyVXKRJH_5fcgwMZcE0MyKvr0Yii0ocG9-GRcovYJCLjT8RnVpWsg
  7280 ku2EBR2nIGGQG9rijsIwbbcSywrD_KaJXy6LOfcpN-8-447y2E04Ow-mEBRCUVINKt-XuG8tlZNNlu8v
  7300 RYUndb2EljNN8f-3nU089FmJkJGWR2ZuAnoPGSDKHgHNV559gBJV7J9WVFs3o6nXI4WR0psxHPeyOCdE
  7320 BhYUUnuY3oqNOpsJ7ebI9lUZOnOX47EEut-A3yrT9SsrXEeJC6GsRstp70TjnSpWoX8S_e56MEoCV_D8
  7340 KVsZFcSuKJlzk4Khmxg4BT-Y2l7oGOeccLLavwjOz2I08GkDsjtI9kU2glwrvOsCgzjDkRrjchtjPd84
  7360 -oYOEgyzl9ghrWewtHzgGoc_AS0U1BeordMdOoJogNH306f0BOg_PFkWyVkhE56rZvb4sWE_CfPPVwrJ
  7380 09TfVmfMEawiWWhmd4HTy3ecAhnGNq8xg9SetDQiB6-jtMcnk-K5jmBwdXxBFO5UMDzGHjYjfDmcK_tp
  7400 cjqAMpJjKn10HvdZHOfi8TxDQhSBoL91eLXedc3SRRWyWy4HdyqyGQ9MuSYmd-LGo2DuwC3Ch2UrQLGG
  7420 zGMnxpNoY8P1RZVzgQlMpBSMiVBSJmiDk7D1Q385Y8A7wXUWBHy02UmmuNh-D9-s59HPRa9LAFiPhpdk
  7440 sQdYVgwT4kK_kYd0ef_MULgnRDo1AHPtsatD5TcGEy24RfEmDIgWSTthnPXKW4uEZy9cJEfPsw76m5Bo
  7460 _J1XIZcutJraTWpWj8UF5ks7X92r11offir6QAYASi8XYVc3mO9qNoxw9RhQ7dJ1lipXrNTwt6gb-WOp
  7480 NylP3b8eQlVkQzeAnbDtJPzIp4mkeTa6cTaNM2nM7g3XTNop_tCVauhCN1cgMmWs_uauLJ-MQcldzsG2
  7500 ZbNfux8lDnf1svJ5oFIXjPzL6nl0fT4JGSuPTFH280rneFoT_xV32V2vh3qDyz5rmM6e2c4N_lP2tal0
  7520 coUyTgCIV0qS6oNKlfk8m0-Yzknv30h2XM04AltAZWNA2h71yDIlSr61wiv48Z09W0KwwhiTWGOdxURq
  7540 YP2R_gSwUs34FleXvEX-eQwWwkAaTuR-Z-QkrGMsmJhsjJ8h32cfgSme4DNbawFgpAr94enRoexR8TPG
  7560 j6tuAmYv-7qJpdKQZ8rnkn71G2CXRUGIhc5fGNOvARPyHFtanuWl0zH6SaRTHNwpzAHW8cQ2IOl4C0Qg
  7580 szQ-2posHgG0Z6GqIAtRP4ttdNMTM3DJ2Epms9r3WWVHsuINJ1cbnOQrPI_-DDLv0pi83C3q_Iw-tolu
  7600 dV8VJ1pAMDrdVA8A5Dws1Y5qMncZVrHOFUQU58xY__8DUQYU13cctZgcJMUGnxpqKN_QrPPV9omaxXRK
  7620 8Op4WuICDwy-WvJJOunKjMByaZwSYzIpTpUtkZXfG0u5asgxlymQaAInDEPcFYfHfJkx9C1qEhZQoR3W
  7640 ooXRBZt61X5Q5QZT0WW-tcEe-_oA50jU4dkqfkyLFHU2mzTE57CFW5BOwvXWJasgW9GKF7BdYMXI9Xd0
  7660 u2iTffAF0IhgR0tRskZQ6JRPiUqX0Uxve0fEsIAMd5O-2Oozhm615uCCzNrDe_WZfcip2bbLz6Pkyfwq
  7680 SEYpwwYyYzaSkvEvZhZrYHYW6g-kvjpuA4wPwGmuMfGPBXo_4l8Sck8rfymDeHzMzw-jZ5q70nn9AQMA
  7700 f5j2gIUTbnS-VCmj4yoJQDuAJmcKXLClqGo1nBjzqDRbym7jxOM_L-A4akkIw8EqtNeMXyq6fa-sqwNY
  7720 yN8-oBu0k1Rdg8mS16dBj1H_B_5Ddct0TIYdVQVGpSYq57Vh40v9YU0bCBC98FjYEwxwuLY-rUeSBOdE
  7740 fSYWe9e4p409RmBzDrEyM5BeeszQtW0wnI67aYxAcGAHxGOOlWKunYQnOHh8jOfmZB6yZWulV1m18kbk
  7760 ESZrrD7RdY-3qQX9i3kUokFvcaxUHEk6E1X-24Tm4mbhugF_D4srOjWspCMo4fM-fTb8v5XvNyTbpMK4
  7780 PwOrCzV9TpK6nD0MPTikPHkE4SeoRpEC_8q4rzaPGBGJz9spSOljA5slz_pWntDWDFNtXV2-uMqRIg47
  7800 omggDnMd2Qm0dFJd3AFdRuzeM-JPpj9eI6Dt8yoiM1qAPfir5L193IW-yDcNLCNDn_8fJN9IlqHi5xtJ
  7820 1i-N_Ff2pd3N4pWwfkdLjbCjcA7Ou7bqQOM0m-yS9y--BkAVgE-69_6GZaPkDr7jmnJgMvcmYXVViIMU
  7840 -Cfkx3joCFM2oCdcsJQxbIHUOz3RoU9jG8RRHQZPmY4D1d8rej0GExlecct7cElqwAswzcmkKo2isKPK
  7860 ktq2Pfhb2JhPAPNdrYE4_Mfkd7aqchXEKGZ4PtTpJUI5HIpmQjJdLDdV62Tuohu_p7bW9UU5c1HbOqob
  7880 Hg8tl4tofgYr-y2-DsVzmIJwD8nfVXi49a5mNmA3bCqwYWZ3UFQZbd2Cir9QuT7xo5-D9TOc5xliDUMZ
  7900 03BHb8rE8396h1FO7npQGx8HVmBEEoiV2Y9UvEDszv-Ot0q75ALqLoQtRsj2yh1ENKEJn9x0PXqXESr3
  7920 OeRfkxMMEkrwiZAHhHpcCevcOhOLsMwJjWtRAXvY6UA1IFJn4PLPX39vranTRcr4F4pbln6KwnZc3uO2
  7940 9p9hDzMftwP_4pV3pKwh0SqY_n1ulHarOESkUtd4HFHhMgQ8opAI4Us39lFk06OevtbMxnEqoB51fHba
  7960 2nLWqde5XdjGGUDKEtXT1ZbRxDMCSToM_A1Sm8Ha87iFLpaOigOUNjmqHNVkSXpBK9BExwUOA-mFA0Qv
  7980 Dg-wbUM4jtTZAWjceWe5X324daHOqTQrNsv2vBAId7aoWAX3d93HJbTbE7fGkGSHtMSyKn2SaTo7LYaq
  8000 iS9f88Tpbf9b8JkKeIHqy29QLoFZJZx1F4XUoUPKvVImUWmnE9YlZUwAn66l1y97400MOEbkZIRBTVFp
  8020 RR29me2M_KRcaw0HCQA3LftlimtrVlIbu9AuU5JvAiV4OvleUkzZxJsCyCM_KCm5Mbq4JgVlVHb4bTcP
  8040 4yeRVpyaWU9194Z9X6wAq1AWL9vn9lMk8cUL0YRmGSOc7fPDj3EVK_AGvf9ZzUQP1lnUO1oColJ6YCMS
  8060 6uIRESRYvEVoTho4pr6x-w1p8_zoQeMfYL5rJ0vLkv7GfXDN6Dr5t1q51cGk1_BUevqiHiFNvI-dy8_s
  8080 AOzC-C9QC62ZzT-rcEnV-KW_EzVLKGhebta1nc4ESOxpN8spFgmwYreVJE-Wd0nrXS1berr_kj5S5z1S
  8100 XHL7nJoermrI9Be-Xt2s9MydneHdW1eWJ6HD0fJ-7ZhSCntk1ygp26A6D7tpKnjmm7N09LAhP4SCcQ0Y
  8120 pIAWFU7WlIQPg5DP1LaOlV4U1QYKH4oQkzg59HObcxpj3A6Vi1w7ht3lp0IQyT9eLdkG_PGM9fw7Hlxk
  8140 VCl3KmDW6nT1jUa3s8ztxsRHdWJbm659a-diBggzfPZgX58L3JbtxGudLhG6n838zQvyBcFv1pmfOqk9
  8160 BZQp96MZbqetXfc1BhaKYsC0nMZgzvKKXLzhPwbR-ecojptGMfuN4UiejGaVqw8GS1wGG-_IuWGW8WDn
  8180 tEb_bkodln6XoeoXtXN30Q6qCBtQR7qfOe8yOMwZAjyhDdENnixqH2kmYGwKY2FxHP5htPVN-IeE7rmo
  8200 ZYSIgtyJEHLafBwd9DaRjpLm51z9L_4JMtnY2bz-gMfpODHqwXtsFHFWD0SOG_DuI_uR_4boo-58nGt_
  8220 ZlSQe4lME4d-VuziZ8hQs0VlA-MObSPa9yzFQQkcC_423l1pIAnvIIxt6D63b1P8G3NqVwiF0bzmY70H
  8240 xmA3eKt4bEfxUCw0-igWqk9Ce4XGTW_zPCjnaY7pBqlQn9ptK2U_PPUyF8u2tfPMeDyPAzd24NN_x4K1
  8260 pJhQA2wp-sQ6onc1PXdVelCJikhjz7fJyGIqAl18t3E3MRGnVdronQXKiC0xMM3dgSFHg7YZVYGOSpQl
  8280 noqfAF8DECFaA6x441lKiL_67DUao4YeqB0IX8tIEzzjkQ2Y_X3-Y_wtZBGuRYvcSUPNTfLTiqv1uCQU
  8300 -QNnaavn7AQZLrwtfacJfKGOVpH4yThMTPw8Qmb8ToNhFiW-47i_vN4qT40kcnBr1MvE9RRMUomYXCz4
  8320 EccjmPCzl2MXP7pEwAk8-wMdAtLbTzT7ZrhncXVDpOyf7SHav_FS0odPiEKHHkYnahqL0UeQgc-8S-o1
  8340 baYpPl8EQcMZbgAzZcYgI5aQATP6Slblk3k77vBFYi8VPX1UOe4I7-WUIf-fP2Ab685ylX4nN2t-GFGj
  8360 KjDLbRiFWdy2KQdPBxY_o81yd90PaHISLjUZA31x-A2YazJCzVio_iGEoKk052Oa6164ik0xcEqsVqZx
  8380 Qh9B8q3xeErvga8gKPUzmK06itQH2NtoRMa0l2aHopplA_Ip58Y8-WMRcPV6ddLLw7Zy9AkOh0q2P7YN
  8400 V6oc-34uQx3ys5fQ1bwTrKePCXdxs7JujXYo4D6sggapYf6xOa-vCAlHWX5qrDelNXCidIYmlmV4JdHi
  8420 GbVZTaXFcO7fvD4RTN-Kfm7n6oIq4Psp-7aUKkrbFwNZ4-j9DxpT1vrWmUaUye6pkMV_MbydWYqd0flz
  8440 LMHF7jkNCcn4YFfslL3jar_GB1PlxqstK14bODn3vyMh_0xVOpthgYZBKamqzlTxjyW0tokzQ7J_Ha_U
  8460 FQtQq_5p9SwBJEIu0fhMReKkK_n6qkjP7tCrFQx3Gmq7BaL0hgW7Mq_gFl4u8mSkIYeGWwqxg3vwI409
  8480 V79oxBSLfobQDiVjzBXsWjYHkgzNfGv_Dr2NO9zhMfDti9xFiTz_WAdkam49mef-vxNY8vg8_PwUUSzX
  8500 BCahkO7I-6m7232cbbXRGjlSDIhB4XcQfJOcPrUWl_Soa5b4-w8o9Zu0zFkBWJY8NtLkr3LIuzKooAXn
  8520 NPjke5KP_ljiRXkKdMnxAgYy6kdUdU5M3VB4UJnyIcqvzRY8gDkRGYcCfXn7f66UQO6niQx3crRe8ypn
  8540 _Sl3Gjcz0nUIE4JAi4q0nzNL_6rTR64JVlFKDlgPAKVbk5OVhCUNoIsR3LlxbWQiwkta_vMeMX3YRxHL
  8560 Ce_dL6SEkIvW5Y3C80-BIuXkPxcLMvfPHmMgOAEjCZl9aSPybzHSw7TyZrrF3dWE9ZDEOuYWvNGkq7Hn
  8580 WT_onvukgteGuourUEcRNGymcYC6q3WpkeV9rOysoCEH0Ubi_ul5GQP2p3Wt9B25vgy-GXab8SFcS4LY
  8600 pZkQUzwy4MrUS4DgQwQ9MGumC9T0FeJ6ilrem5IsszOLpTL8FaRcGd2S41FQPzKrnXLNumZXct0z3G9I
  8620 T3S3AR4SFSPJkmCVx7wFAK2qoEau2hatubAvnuuqXK1DY1vhiWJW_3-M7hE49dQ4Z7Yv8OrgGzjrB4mS
  8640 1lZTObQIfC_dhrqO9hOkFYjwIG1LgPyY33PjnXT9JmjUF0OdJDc7sFfLZGFlscYTko6uU-ruL4yXJh9G
  8660 iqUjZ1dL3l6vWyF6vxsEY4Omjw_r5lcqhd_ZjRwX-23fiqDhRkVGAVkDDO1c5HZiG4gpTAx9iBGE0338
  8680 b7KpCt5nlT09qiJX6KpeHDqrFUBQYdD3cWXJZf8idMsiiE-zHzzHhlLcD9Sae3gzpXQCW-6REirprfmd
  8700 3mzzqhAyZ6wMOIxy3mjRE2qpcjSUMU7GcaHIlWIa7cKZqRZdRzdm9EYzNeQwdocmi3LABN4knU_A-7Ts
  8720 9CtJj2eXPL61ZgPNwxsdKU0Ov-KoKSIatFNjuzk0Dcfr3ablZxpEpXM1Kv08oTNv_1IKMhcz3aMoQczk
  8740 q2nqaO1QDzBsm6u55WJYET5ic6UrJTYndO30F86SOISop2I-dNW3iJZJBiKyQtWafO9jwk1PDU_UG2gH
  8760 jyjSXClUXX79lvQtqIqaGMJF6yJ9ctxVNGXBZ6JmPABCeoXuMK_IPwR0Bb3Tjvn6pOeudRI_eLVwrwRb
  8780 qI8SiO7qqvS0-26ResIzeTOZdXQxxOGCuUwbbIdvhwN3tgAELSJ1th86va0FXyU8uIBCbAuB2iy3fXhh
  8800 zTe-eSPNvt_qYGpknQJ5yTZKe81g1atRSDyD5T-8N_NJIYMxoOFG3oLbQAKr_GTrbcqGEZaTrTIB0A6S
  8820 d9Ko9XR0cXEUC_k5OafWUuepSoOJbRJ9jI3MsZHPAjslI4ytKCZBWN2CvZkuVfpidRQZ8BQhYecUbPOF
  8840 3Rf6ycq1jR-CHIJgcQU1Gvb2iEvl2NP29QstTz6vWmj1b3I9KlVif9Yn15xc79BTsCcb2AR4THo8IO8S
  8860 poFSK9b2_e0UAY6iJiMElMMP2UWXDh-I2e2qHz086WPOZy2YcJ-gvV91EshqrCJ5LV8NoccwsHxHlURD
  8880 f3eBc84E-X9_JbMZi_TRFVE-uDpuNeqsoy8tJ_xxKoUA_4nmvFszKOiG-x2aIf0iNyRi1YGEHc1TkoaZ
  8900 CujKlMNv4EAsPrYyAEcNEXIPmR6IauVQWhP8Tv6Y-nrRn1yVmOwjXwKJ1VoYzEjx10aywZODs4SX0C31
  8920 sfDn7lC9AFuaIyUim3b1aZ2J_xhNN1v6LgxpApFp10tk3MeQ3wOPrhWKUVoTK6Ioc2Fxp-sPtppY_2_Q
  8940 AJ-w31TSD59RJM-ddsRS-cnRfXbDTgstld9a1fw-uC01TcPTSIBooGoHjexaNXscnllQLP1mDblfy1Qw
  8960 lIn5QH9BXMB7QREqprGDkxrY8mPDkBeYw85BTIp9rZeyySzFIqlKZnHpVlCAoTfaC7DAIzNWjKnm9LAP
  8980 vPkfRECvLP4_CyZORQpG8jXhjANc7UbBmxZepWxB9PWVdyjHoEyruqYD5L8vAWR1aVaokihJJbV4I_Ae
  9000 Qhxlv1jSo157Y5tws5TmhGdTNZMm_zrNhzQzqKVbBobk9M_MUj333JOHxjX9Cu1DWhbCRJ7bXFOp8g_p
  9020 6LXhLyP_mFuWnUvEe4SUY4qlgVcpikLcSluHjDPzx4yqjJBpdiuJMdbT3zOdzwm9Q9-cEhLhAn_W0wRJ
  9040 kuefrpqADwkO5S3wK_bllGDNpfUV26ZkA7TRnq4xth_TmlJdX0JGcNG2wdYk1Qpwp9gwrTIuRDA1YxoY
  9060 IBf7hkgOT0bv2wFWFmNg9gDBLHTlRwYQYV75eyubnOXZhPMGDwI-TgFeUKpUKWHwM1Eg1hyoTJZM9zdQ
  9080 T0dhSvEw_7sZ7fYAThD46grCdh09xdPRU8vAHvTZoTNPGXD1ED8S_VnJnHSVGeRKZyCjio5XQRT4z60M
  9100 dK9J8yghXnBv8RACWZ4URW6L6QAEgVmKS6n_qYjAWKS7WypJD-g4ag0nhy5ClzUKE_RXZBXN-ODggug7
  9120 D65TDYFBNk5uXvpkbx32oqzo45V4Lm1KJZy5mBIWc3n08sNZcuCKnWjFot6RssGDrKj459WLC7zJIZfD
  9140 QZ3qTuLEhf0tNBsgXytAoc1o585PVgq27Ccov1_5y8Q7cx79uQrFfrw3ZMikCb4kLGlKiznBhkAqMWAy
  9160 ukbe9CQPhXiKElLV_5Lhe_zuavB3DOz8Ox7U_lg51gDT07UYsydVWpX96WSuy8HKqbhmDTi1SXSfTI71
  9180 _d1pazNI_QfQhXK_p4c9hliRtNI3-4H2aS3cG5Jo4t1JtGIPfxvbpMmxteNqWmJ3hLeFkbFffaIuPZeB
  9200 HAvCrRb6pwVWYJJl1MPn4_3s3lI7PrZaNjDo-Gcd5pGr4OwiPGDtc1_QNoCZ0ZLwXtLkgDZN1jjIlGxE
  9220 LLHvUuhHoFaInMf1tLm6LchWQ_ISPj8BXn89JMj_5FxsMhPjXaBms0JR54eC4z58BMStmuHqrAanlggn
  9240 wubTk_we6AEJIAIX_K1HdaI81wgKchJTTdj0ozrwvGHr1qJAGpuL6PvjPBrtl1LZqButWcA8d92UXnz5
  9260 xTCj05j4zhVumAxF_I7cvpT_SJG1EewOu8G0GG5QcqraiujoBvSVkKRDmBbB_T-gQQDox44y-QQFcsMf
  9280 2b_s947JogbX7gIIhhpyxChIj2hZPFYmgSdDZmIbiBrEKj9mhXTQqQ27nOylQFin5F-tUL1XSs3xPRLJ
  9300 n7w4i7BrgCefa7My6WCOU0YhoMzmynfBn8NwuZWQLsn3YIHPnfx9OIb_czlvhe1lWJ3okXU5LP6Hu5PE
  9320 YwWyFTt2JhfSqIyqFffupJAy-oXMs-HiuSTxToI1aejeSPttpbL0kZv5iv4O4gSuJOHcDG25yGfKy3os
  9340 KAFbnsaMHSDBn9yuAEyUNUnVTHPqlt_GkJdakjGOIkxw1yS1tCb5jMlDxknSCXw-GN_OtA0gUeQxJU6t
  9360 ZEYB4pID4qNL9bRfqO1HcqcZqj8Kzp4mkhU5Yh1HChgxjfXZQ8KOvWODSb8AV7fAbImg6C4YD57KKLrC
  9380 L4sjxVnObVAl6c6sIOTnWfvgz5zF6K8VniYnZGRYW69huDgpcFUnBqnUcizOO_5neNtn2h4-3qM_JZWA
  9400 xZ8wXDIASGfv0gkWHoqjW1x9nJdHvi4MnXsiAdDh4tiqp0yf2IGPJznpMX2muLA__t2FISFjV50GP7Qe
  9420 mD4796I4L4CAcoOksuk800BTFm4TJSDT61_qXYQ4I-m87KeVla1u1HwkBtJueH9D2Havbxvv2Y8xg4J2
  9440 vncVf-Fi7P-OcAjKjFjxAFt4Q1Id-eFt5s9PIbiDCdbEQojxwgZLdFVG5ol84VYMDo9FBgupksA9dyG0
  9460 tL5Zdm2wGUJzTjhwZ0t0ItHLwMN7F3Hr41waaE343thY2uM2rLtMJrUZDvyCqYJmEt1fvS_dw9vG3B59
  9480 3siGBB908Y9yEW8RmZ3zRxkZa1EmavGzl5QnEVAbwETGx2BhDwuMgQHgk5yHIVMCSgd5UlZYlhVaD1HH
  9500 SzY9JpOT4rv5V2BoMM_XlrNfW2cuOO2Oi6JUf4g0ZIMdsejqAVvC6Y0CTFp46mytz5FkP0gWHI9njXp1
  9520 SQBV3tPWqVZ_PoTdqOdZhF5f3R_CjKJmT3rwaKPFIASN70B26Anchwsdk4Zld9i_CAQSdjsB4SIYdiI7
  9540 MLZO7aRkUUmzgHqwBKzyNA5akWj44DAyJeXQfZd-QvpEjhSYRK7G6VN2FWeJHb69nRcjxeyzMzAqfMEG
  9560 riBsnyqWOoGXvMtevWEiSmhyvDjaAf6KLVnhHG0Djnuk6xRmEi-yKY9UtUuXttHHecvyYm702COzfEsS
  9580 D89mFv6OiPNI854qCjDcwizkG9A0e7JmFR4IHj3bC9-K1-NDLwkU5gcVc0LEdjRoaBWcKpLJuOCPOvMr
  9600 8AhTzEMH2IhUoyqRGgrfzo39Z_F13JqD-y3Iwk6hdwfmdFadSJt916BCCkD6qbhVkyVJ8Ww_UvNse06Y
  9620 xvCiH3J15OOsAfWXzClUbrc_sSBtwMJ8_xzStDZXaGl9bF46cQTwoQ-sueq4ZaFoD00N17us9FxQwhk9
  9640 IzeKudnuZzDOHj-XdlJOq5t1-cfhjryMxh6NkNcGUvJDPgLNvW6vTTspKQ1O_Q9I5iDi-cMQIkSKEo5t
  9660 f4rdDHCMKxA0M1zvrlpfmpiMOGl1BzsVVS75az5SswFT7e-f9eVeysOgLEMjRdyggqd9tbz8yZus5GY4
  9680 1OGAPqhmAIpOJrlL_luBMsyWGMU4ahPSDomjhZKWQ99-5qXgtjRLdIa2oOQ1Wy_51Al84CzNIL_ZRPer
  9700 ttDbFOuX14i-Gks0V7jWUPSJ_IgXhMubHO8nlkYQwiqNJgGFcG4X0gO7WNJJHG78MnHATgtyqNdDurN-
  9720 XZa23La5lH8D0wC5x_0I2xzLiwuaLvZ6czo3nf7qcoxDvW5_CsqitVdItjwE2EZuVyoKuLFaTO-VLzgR
  9740 wPduLG3eQTnULtvw19iKDwnxW4v64F-bDODzLPGarOPShfNu11GDuFo4kpxYxyMfu26M6jLkoxxDBm8S
  9760 0lUYPFJsGY_DWEjJUR5KgfftGmyVd2bhXfcGKlTGtz_g_jKjgn--LSxdfc8i0w3K-9feud7VppbicSsp
  9780 tC3RmEDkxYLGYeglMqk-E2JkvM7_zIlNPYlzVDbRzk4Dhjbm9WHvW0KSCnnZBG3Gt7Zxo1LbnYVWt5VG
  9800 h9Krhmq0y5SesnC3s7YxEKIHtT15UjNJ9i97FqJmjIO2rH_91QWPBLxKZ9bx2JgZg77Lic2aoFnTTaaM
  9820 GwWFxr20IF2oANA5gY86KPPGz_358K0FfQm6tyavg0e8WVK-QOwRFacwq3FgSUinc21MBltZGQIl1C7Q
  9840 3ysB4h2WNvQEJy8G8oCbFxQDKfQicgYVwpdlKu2RZqQMYpemRXjyVQyza9NhMAxpj4FWIR1wJHqJcsgn
  9860 IJnnaMQgboJ9tVAGx-Fkr3yBRLkfVrHjlJRyQm2AtPg35ycCTnhIjeW-LTx0gqxQANDQUvmO4760dBTi
  9880 AWOft5o8UDl-TyjJposoulJaob8Bk8L_XNsjWJ7GDpJCjVvwNR5DCVnNz-hM-mUOuVwBQuCvC4MfV1C9
  9900 _Ck_WAsBP--lLt-flqudKowYUsTEq0Fma6iJPQ3KngHnGG0FMYxGB3yecl4KDU7kHuQC8EADw2zkcRWH
  9920 bW9wYvA1pNJ7Uoskd9g39LZEfjO0njBKzgTEOie6RH3MC6JctxX9_YU10KaCIp28qGRpcwY6JSe73C61
  9940 NcFw5ub2Tezr2bmyWBbs2PNGrwa_OYtVAnBfxiTh
