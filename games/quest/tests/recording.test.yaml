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
  - {ticks: 136}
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
  - {key: [Left, Down], ticks: 3}
  - {key: Down, ticks: 42}
  - {key: [Left, Down], ticks: 8}
  - {ticks: 14}
  - expect: FrameName$ = "hall"
  - {key: Down, ticks: 129}
  - {key: [Left, Down], ticks: 7}
  - {ticks: 14}
  - expect: FrameName$ = "meadow"
  - {key: Down, ticks: 129}
  - {key: [Left, Down], ticks: 7}
  - {ticks: 14}
  - expect: FrameName$ = "village"
  - {key: [Left, Down], ticks: 9}
  - {key: Down, ticks: 9}
  - {key: [Left, Down], ticks: 33}
  - {key: Down, ticks: 33}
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
  40 bCTH2PAkIW2FhSNBnYaatbuz8lVisht7G3RoPeOnA5-wSzGNUVCCxMyU9tlqjjb-9ok7uRdqjVkQc4NM
  60 7MktWnJDF5drJh9V5s3v_EYGuMDhbnz5x0YvUBq9hX2_p_PFRvzhJEHic4FZyny9TJp-FyevQDgpM9D3
  80 5lcp-Bne8yftq0hGhD0dkM_A_GDqvv5AW7KH_1HZi5W1qGCxX_0nAGJXf37DQaeMtnksbl2X1w8m3t5C
  100 tHTf9eP5LxMu0OVuAbq8-yepHZ_gzxxqZ1SgGOzkuHzFiU8BAIR-9vexcfpr7pEXmD5taM7AUGOIRD1y
  120 hXOFpzj99vSsiR_gXvooy9n8RrfVivu-byACffqabUtYdORQijoI9Ydcc-CB2iFV6hz7ZwN3DVAM1kvW
  140 51xxCIWW7AkPlkp1WjDul5oKe8i0DxjJyO39rEgCyc8K-L8Nxwrk-hYaG43zXQWaUVoX-D-44FS_oYgD
  160 IIrYCGH4Nze22hUYTfiCcW07TryIcUN5XyS1I9UUS85Xxe4Fn9ZCI1D8U6QhOrRtnwLxJWduwtIkbahr
  180 2wxsE1tK6k8yKm-xTquJb0s2MvwX3Jg-kQ3d3j9ctkNz4vCgcxpdAIbGt8YrZyp8YTf-Yda76yfK_ot_
  200 Q5Ni7D4Iyq-5hrZ9Le8lmsUB5B5ea26lUZEwvIedAo6x4lOAs_4WsNMf781Ze9Tz8zs-10iSUUs-rjpb
  220 44Bs_4214qgqY9j2X6PZBEhP7SaN_4XQ9w9zX_Rs6YZ6HbJdQAwlZbzABHxdYhXB_FSyAuSCwy_e-D97
  240 3BihrXbRYCmA3VKqk_cXWsJETuCtOOugXHfvEhLgRgtlzDwfcOzicMzLeXTWeY6iTuW8TnFVIriqk-Lu
  260 AuSRU6eb2Y1Pzd3AfDoeQ4Y4osQ0qfe8UFriEpSeuUfAD78UabQUSVeiW8teGUUgKLlTmSx0pSj8TvMi
  280 QbpBnMdbkp3W0RBMn7A66wQq6xkhrweSqr4QoBqXgaW7eseWgcNP35bSq9JbhjoF1gKBWIlKfTriObbJ
  300 ZtEpkO9R9qlVCHkYrsgAa6Wph17GJ7rmV3nXdD6gqIyLmapaJl3xFoyJPvD44IMUCgTCpKx-OzE_gTkp
  320 6zipJNzsDEbavWyTmFQv5RUJmZcAVmnBjZ--198KNxspTpdbvydjvaUPNIbLjYnmj7bfLvxf2F69LEX_
  340 ewSN6a_TRwgcGFZ7MX37vqmMrP8UoSKcnFOHg09Z8-01iWDUDkLrCh3PxHU-7Lxz6v9lQR-bCZr6bUBc
  360 SSqQw4PRK7e2pedlNH3QghWAGXN-Ev4XRDBzVJNm-Yj3DV5tSWdTcw0J6zNGKYSUBsf3fZQJy-ct0E9D
  380 gPjMKRq4KaKqNBwnklV8KZCD9M8WVnaFi4pGvw90dXlWKQs1vcQ_xVn8kGI7WUAGiVXPMFvoZL4s-7jk
  400 k9wYgE-AsOYVw29rYPlW_XEsNX1bgtoOXXOyKE8aZmufuH3KI8biSpLPrzj8nhEiuhpfuSZ0q6FwlWsP
  420 YeOhNFaTpZjZVJ3M9l_sXIpjUr493jHIruyHBoOu31iJlZrf_U_c6Fmkd6_vbkJPrLKmKIMHQAS9bF0a
  440 jeo2d6U8fXRlbipCL02XE50sk-BMayFVLDDdu2SPmwN4_0l4t1IkH4MGKMB8MrXnvS5N5REWqY9kl3Ji
  460 cZnbIoJxODOCCKPUQs8nyhRZT6yOtAfI3LQsFbSQJTjRJm_sNFeYH3kx9d1adbL81Spv8JW62MVycOxT
  480 RmSVQwwP4yTJTUcwBYPKVBZ2RnpYVF_EFG7t-vYsOHEnGGfgyd7SczrG4PDlD0RxB6iOGleOXPlvLNRy
  500 kgTFXtBwx5I6QN9VPHouzU8jH40qLgrZAaSR96x8fQw6KgPv7t5JZbKlMfn_CLH9ubqX9QelKhIG-UXf
  520 tc8XXWBK1kE6DnUeZ6YVRL2wNRwe-ATfzI2mDLqW_3TK1mll7sJjtOZYoO_fp-rHNXtmfP692P27XaXx
  540 DLkPlMSF7FqfQar1e32pMlsqfG1hiBFEpO2cPheVzID5gVr3PnKMmlJ5ILIG8jfj1C9SXn4cUKVsuDjl
  560 xvUjvH4JJhlUoPjmhUaxu8AxV3ZIUDE54x5nLdi47_wnTzvsQw9ENSuqaW9we7MFcc9n8a5baqr9b7lt
  580 TBtAeCho6LeJzOKeqrJZiePJarTMongbblp7IfwTohLVBjYUKpIZ82S63ANxyW29hRA6fXdYY3qZZNDv
  600 s-C4ztgaYrq8ETRnkSpXRwRtPeonfJ6Z0LrxzA9BVPbg8iYOKYyY8aINoOT8CVR_oaIstDvr8iHMmfr-
  620 TF4ujqTAEqbCVoJpfUEUOIPdWX9c2AHICzQ7YtAl-RGz-Zrsk8rHQIbcISCzW47bAPAFFh_UdBPNnGjx
  640 cYRleNCGWqcGKM2dtjfCcyNDC3kq7WZObp2Z14k5XBCpl8wTKptPXgnONaHOywRdCFrI6ErGF-SkyGLr
  660 Xsff6JoSdp7_y8Nl3sGCSo-xaoz-s6_VwrdR-_Ws7rhDRrG8nQvU9SBWI1DF5BMSsU7CAPcbUxlvKIrE
  680 P0XwmmZ15BHblkMXkiu0Hjl02hxN7AiThSMv9wdESqkoUQiNOC8l6DWCKg1pcZvtxyfKNPvKYRcobmVE
  700 fVMR67pCkDwCwlzN1kAS6vY12006GTIf7ETrYrJBtNGoXWKvip6R9HUzQqiD1hv_lyp_ZLlvyb9mUMKZ
  720 ZI4hCbO9Eazbk0Qknx17Mh3uxRCZ9xl_LxY0wSYKJBIKtbwSqn4xAXIbjSE1NiZoFc7U5AvPzqx7Elt8
  740 p3OA1vsOFB5olSw9coiVB_KAN9z7wLOgJGSchKrRxVyPkBFxlJE55q1BXQ6kxRFPFdSXunyLfQnDVpL0
  760 lMYR6yuLaRjKXHHN_8KK19FLEkNySkZDL90CjP6tnOASCb7sB4WzS-V3raHG6zjB9JY3C_R7ZCKmFVuO
  780 SaHPHqxP0qpMxPDFzvyhs1z7sdOjYLEWy049BcB1c5ZvfBRmtjGhCqD21-azZ9SKqAsa83NWMIVtUz4o
  800 k9dSo6nNEzK1w7G7iLXgLpDjHv_kcXNFa_5KJBuYFDEZilvyEqwGrCqo8zltPx94yx68W9Q6Fdhffy2a
  820 wwt9Zaff0shUHjjyHp-r4SH9D9JPLKM0uDk_4v3t0731lRER6K45bjagmMaZpV9ozmq--Dv4i7FvHWzD
  840 XXgDh3UBIG8kOn8J3Jz02AsQv2yyKrNfcU6CRm7mPsIfSS7LpRRNMRP7O_0TfYOifRJDp-zrcOPO2e1y
  860 by41wVU3_goNG6M6gXRck4A6DofCYrDf381R8B1z6IzJZA5Vapq1hky1p610ihuik0g_7q8F6aMWxCH6
  880 1zefzEQ8M7WLzDosGYBHsFmfKc_12mikPnlW27-CnSG44GB1B8p9j2Cb7cc6IDz6s5wHYMHTcX1yqgEy
  900 bah3rjP4L6dvqo1InVuXf3kDe23pAF7-U4ix3n7CmaM10O7UXsLDhAY1-vyemaHne_yGkAEPe_2IGffp
  920 6p1RA5Xya7kIu8dzBgy9mY-VJrNz7Zds8xyyA8mFDF63GWJ-WPo-gIkp-cWgxuwHIXo7zNyuZ4HMYS4Z
  940 vUD6ZsN93p8qEl4lWCt4MAjwyGeHkscSqzhFYKDfZvzDYdFB5IZT9cSfmGMpYzbJFbDk5-XtW-wF4psq
  960 M-OzmHqoNf6G_FFUps90w2xYWMjemL7vgfZh3mCbarWS25og4GNl7tNuSczuzoaEUsrJGMN65Z6jKhZL
  980 GiJkzYfnzYRtNR9SliIkiAeWGCPgUHc9fOoDtu9_synh1CiuEDxNZwql1P9G43IqOXciBcPO4kAvt-kd
  1000 T3J15AZRjq4t-8S_fr1qpFLfvRu6hPAYWsUwekWaNzWwb2zRXD5euaNUZEXz0tIE-vKt5cu1p2V0lfw7
  1020 YwctuT_5bHvVLCtqGPpQa7Dct-3OrpnX0zMK_pAn5P7bXSW605fLsqgNMPWE6uQtCZi6mF03N-cXDZJx
  1040 ZLTjTNaTRSCX4CsXwP5fpuPmfnxd_dq9mpbeJiuV_6b7uAyT97ioqDfqQLWDoEqDI53Z_m6_0sAwH2Q6
  1060 usoUPl5ybcezwnIfJ7MFujkZO9adOhOyio2CA6TSFW4oDUP2eFrvSokuW4zBU5aax_zqgHiECan9g2dy
  1080 FjErQqzns4n8-7O3CqRWIkNAKfLaJbaetvpRO8r3nJVYN0vl_cAxqtaAdqdkED113IS3ZIjC_AS_btBg
  1100 uZvvl4uIFynzhjmkUlitWpu0RCMe2dqLGsb2d001qEYwrfGNYt7IYMgWwbXvxl8dWhZq8l7Khq6-nsT_
  1120 Xo3Jg79hRQK_-7MKLKsnTdEY6mhgtQ5dU0VM12DM8r29U6KsAciHqYIbkF3RpWE1W5LfnQdIHDko6rIz
  1140 ruKkQ2YgAzuBwk8bI44Tyq0onsAa34-eg0efE_puzHT1GB-xEHl8u01UGgi8y5bBU-mkcy67iI36bowk
  1160 G6DmDrnmUEXBEy25iLERarWRBywc9qM3WncZZfdeb7LH4oOX_4YyygbCG5oaPZ0uRDoZvEZU9G4qZZf9
  1180 OF_NowXHEIl1-HKP623qb5fbQWnQXFzw2mVfh5Z09u3m4BLJpuigKMFlnxHJDhasniA7O4sFELb1xLVC
  1200 m0Zi-FUpK16_7Imc3OEI1i-9N0YFgyFwXCeDUPmFR13LkLBXtGxUlnwX-B9p8GN37ZjWxNPtao2wg2u9
  1220 7TfYuT5AntAhwNXZHIjX6jdv49pLxiyTwmmJ8rCyW_co_7bcAwRHWGEflAmOfet9rMUc_-QFWbOMgrj0
  1240 P4Cag15NPwrRI6tkW5unqPvDvodWMXTVREgGX6vc66ClGtJWDZxP4ExzAe51VeofYW2rSaDe2y1beLUz
  1260 VnE8SL9LDaDCTH5b8Y5jKyj1dX7oc_nDbLS0UOzKa18tHPoHn3kG497KOvEENrd0ItSJs64Ti3xVnFX3
  1280 P1RDAHUTZoevDIdlwS4Q0-qKP3bIdbf3UlHUz6uVu_NlkN5kAtMAXttnD9VUO2Jy-UxPAsVfpO-UxACD
  1300 0OIkmPhqs2jXTYYXnMCh0885GxbAXwfpntX5GiHlS9nFJNzRcLwiuVipZemA_d19B6T0mScdDto21P2M
  1320 b7bAmMVTh4G9m3DXOJG6ABioNeUAFp4xd9bXz_HN4Czed6qoXU04x4gkqZi8exMCVk5iU38jMQr5Esm2
  1340 5zUGl3gZepB-8YKHcSXY1YeXsTxWEPfnjsWmwd2J949WCnQ28tp8BmpahOoaXYrsF3SsfV7HcNHA-bFX
  1360 X2QQqURH4nW4byhRrcoC5bbrhknDgr7p62MXhVvsVuUqGkdBvITmLZ-e3tnah3NEMQfSDsUO9VwuLIde
  1380 GG5iwGnhvb5EQSpDF0qz9-FFNqPmrcys8v0QX2fko8d3tkqsLMjvGfQbxvQzwdljQCNm8wbpUuzzHjxt
  1400 hyFKdc7siQgqJAXwEWRI8brSNW9IT9ezhnfK2HvuUrNGgwcVLgHifRLNUD_BKI8YoELsJvzjGXlUAsAJ
  1420 FNmCOwv2w4I0vm6YXIV5EuDXw0nEuxpXOAWLFkf2jXdyH2hty4wpiIVrVPYtHZhxQu4lBb8EQskj4sLU
  1440 OwB-yOcoIoEGDZwODxsj3eNnaBe2aapAW-elXLsLdu-Lzd-BNIuNuVqZv9eb3tjIKuYwvJv_LFoQ34DQ
  1460 -VLWI_z_fkcCM_RBCPX6p2vhj_ErArpjzE4SU0qtKDY_IJ3awhns2-BBCB2m8ktREduI7nGu-MfhD18g
  1480 hXIDOoNyczq-Z4rtu_4ibHHypu99YPZ7Y-lD6go-W8JN96ZnZ-tRDITalACPmu1kep1FA1bgj7vd8JVa
  1500 u9c364YMziWGI6zxRvM6Q9oYHJ77W7XI4LFzy7qaOvPqlC02qQhb9e5HquNRmHvMqqNzbA1LyoIDNyXB
  1520 GvufZ0KvX3jdt4WYVMdjWHwVqNXvW_q5cr6NTHzKfIDZXPrKVt3UzgUW0B1bcsSSu2OQ1qqMZBiI9ClE
  1540 RR_ZcE_Mtd3KggJhFjSpK2LCKX0AiH8CsrjEC7iV_Jq2A4HXIBeBVxxQwMti072KUHE24s_gGQ0Ee35p
  1560 F5VohuC7NpNhTJzpZo2PHcNK3So37DOpXdQfWEP4IBNzP3USS844RqEOPyvBEWaRf514z3uoHv65gnq5
  1580 w2dLxVlia2YS3i8RrCdABhSiufQCsyGsMd3nVs6AdQGfYgeV8goZFHKPnstQKz2pEMwTmyqSyKO6dHqq
  1600 6T-QawKG_-jlEVvV0q6kJ--Z2ZKEwiNJ9vUWf5jtlEHPDE_gBnuhex96HxTFT1Lv9O6qLAe3SaI8R-a_
  1620 eA0UMvqjjI__B4cr7Llz1wPPdEXmwk0n-drczx17I-PUEVudKdvSomu9LenZenVRfqEmkKPzIVFIIb1a
  1640 jkZeQiTiiVPiTOcN2Xbf9bx_LDtM6ZeQGLO3KZXwZ36osQooILNU9EQpmsjvTl8064-Em12LbtDT0Bz5
  1660 T4OIp9EPX8BD6xL1b_EP3HVNXJl1hk1mrA2eiQMCX5DmV_0ijeOwsxVadlygCrnMyXNeP91tjbO5hFww
  1680 PAAf_NQ0R_oVFWDS_LxGrV44t1yIWQ65fIOht7EdrsKvP2NaG6yaCAs8gwp7iF6dqtU_c5DSPeTIvLuY
  1700 _Xxsy49ep11h--cO3UQyEzNdVZYjaFsGyPPJnUl8v5GMKAyfYAHO13KoQoE3wE3L0m8qBKy_XzU8WltI
  1720 jysneb038pTbXV0PvZVRYP24ydRzg5Oc4OFLn7b6GU-iIx7sC30DI4I4grahP4_4T-a2ZBjKyGeotAhr
  1740 wQ97L3QreRkG7eXQOQMXYRQXuh0yE_KEZ2w0QrlHatQXYhH2tW_1MTEFO6nq0D0-UGtNoH8jRhNTXQQH
  1760 Qb_QbwpACNQwzBY1FW8yQLnff0TeFKBA7cgL3ye3CaRSJyow13gbD-E7_1wBTM6MUCHl5PvThEW-ctBJ
  1780 zg1PqX9cbHwfNdRpHJO6nfxHyyJEVDEK53wJlZDBCcGua0HLDe4Fiiu1M_4MnABB8GetFmEqWoI5ft8C
  1800 MRRR8CkuhhyUSJBEdrSvzHAmpYpENF4KjA9awD5lVRrT8fTOcs4IpK7EowHRqnkDpxL2rkVRc3bGRzBG
  1820 cj1Am15DMSu-C9_jwq-nBCa1qKJeusM06Fk1KEynyIwrIHkQDzZL2muhCGZu4oyy1UpZLp_pDNb9WM58
  1840 _eBsx4ZknTgKHjU4JglAXkDJob3CQiABmzU4pKp0ompbXoz_1pCBT_ZWKCuIV_uKOG2xQVr9dcuGfzNM
  1860 BbhQLZyZgqeWDt8sIeaHkOQrlNYyf13WP2f-GU3_kGRELKs41tZBReJyyuojGDGJNJmOqaBRQ5pKzV-b
  1880 8CyWAGcsqNipPBiSmW43vJUx7l7rOH6u6Uk8Wn-0omgkxj5hsL4siIOaGZMjnvcP4sw7kwNYB2f_V721
  1900 PwxOJHQUeK-VcJeibtLsHPEO6WlMYeQZzpcvnNw7AvJtKYs5IL-4Q6qdBXqegJUvj2UW7WKyMaqCfGuc
  1920 7l7WmihLlAO0xZpm7p3AobKJxPiK_ivxT9sb-VGorF53miG2StbHN0ZDMUuRrb46Y4ieWMM7HDR3svTS
  1940 8O02wCqzPgvNdfMsXjVg2eBBluAmsXOF7pliyAVmqK7Wj5OKDUFb1-CW80lNiFiPld1PurqF1jKOCAdg
  1960 f-8izi9h5EKXDIA_iVKFdxUeCRrl_hymwE8H2WtWPzvuXTXPhyPUR99BsSI9vN7sNvCBK2G040uxKpEo
  1980 hqpdUq-JRVNU2KHt0TeIEOhrqSpgDwiMVvzLTwjNCITsSYW4DMB-u3zEqq4MpnCmpMMIrJ_zjxmNKwe_
  2000 0lxTmH41zZ4IakjKWq-4aqG-LQPRz-UQF5POQg-iHlGuTxIYCWFwriKUK-c89EjsqxzmHm_DdWlNkPJ4
  2020 x3ZCH2UO6nCkNn7UEozgZyC7fFXJxWhLN3PcaXN_ZQFUkEn10pTtwwKA1IWd0ialNzcL5bSkEffBJlUX
  2040 _CZ9wywT_Uv2eQYEMneMoR336Y1mxugDn23ls8YH9-6YCg842_UpZK7tpPk7s8cE1vPDeXakT-hFuskI
  2060 _jKwzTax7b-i9aQraG2QF-UM8jRbKCL7diwYKmjjFlYZMwJdUZEa2n2wwCPlB4ptLx8B5K2ydzx1-Up6
  2080 qhMi3H9CTit7kQL5N1thfFJ_yblJYtDAHmpU4DOSVnikKZJI7DUIqJAg4W1aa7_mCOM89eFI_g_fxrT7
  2100 7A-_aYKcJmqsQsN1d644WY-CFccNHo1mBiEVQC5Vs3oswvPFKjAm9orvFs-1XINKE9pENVZ7HJJ5W0xp
  2120 Ep46E7FxM9OJvpKk-0e1KtqPngq3ldwyeXR-FrhmtH4wEw6pPV4BErQuZtGsmeA0JTzgFXHT-HQu8J6u
  2140 BwJ78tJ4_cf60kFwc4bRY7qERVS4G1oSmZhljTVPmhJPcTJybjGhx8unlCqp15N6_1Sk2HXOCWGXR3Dx
  2160 EzxDil50V8JAzKOXRCObDN08MPZQYZcvTGfAQUY-ruzuHXXBH9rcY9eXlBHckGmTm_c5u6OfX1MmboNJ
  2180 WkyVlM9M8KXO80g55wmRbruJtYAcZ5U_2ngo8D3GZG1EtqNG4FcD-9SD7e7iUxRQ-d7csHXPYQukJIGK
  2200 7bgj1W0H7gm3LifIULI8ecTANvrZXznU4UicHUEPo3gmotjE6Z-uM9UB6rahHzsSUSh4Pc1PB6h50tus
  2220 fJTy9TGrCrD1SEBePSL_oEPOfZceziNM91dKxcV921DBT-ElZdTtozxGSu--Ch24i0byQQSnfQdmY3ta
  2240 noLAKBEPas4KKJ5hHPdkGYeFdCRh15NC_4nXs2fcPkoRxokXE4bKnpG_0yV8HoucWfJQfKfJuPw4Dh-Q
  2260 VTo5TZtKwfNCaOEPyYP0LQynYi_O-7dedBqATxAMDD3zJeOtYOboS8ghFhtmdgKFV8YGJu5tMaTiNgPY
  2280 19CLyTTNNE0uLiSU0yho3vaBFGnGV9KD-usZh3bdacRzEBnpOw-039XzIWihs5Nm56eWG6kqbIddyp5d
  2300 93fPpXLYoMSsZ8KlSgQB3RPa6yERU6BeKJSX4os01-no9yet23CUpDPizPElK6DGtEgMUZHuPanhLtNl
  2320 euLVlE5cTwYLXDhTX7SP6HSquaF45QJIube9O9yT0v6wXD-9PNXzZT0_gBoCa3Y34ZlV7OROAJfKk0RT
  2340 ElBFaOsEkt2bKqV8QI0Mw10BumrnUqHvEh2rusZ-fLXWyFM-ylUf6weNX2Do4jMGy5N9sUv8ow4PoL1n
  2360 SXDkxJ1l2KqVHhdhGhbdbCRrrm7CtOWYH6by0ezZ8nZyVFKZWFoqeKqe_QCy9INwcbgvsEk_Xso05qe_
  2380 MXvXAoB4cOzF98HiJU-sk9OBigwQHgmJUcMpfGuKkABvHiuKGiqnObwFZKYc6MqqLNOxjmgD69KnKNGq
  2400 fBPQvU_nbdLl8QqDZ9Yp6y297uCrAvz7A3MdeTfS2UyIx4LcoICzL1TgMp8-5wyqarHxWCv3slzjGp-4
  2420 1Rkjl4f0GrZuJ6uMRt2f7UIHpi0fzNcFWpHQYHezvc8GRptjXScoTNLkqiFscvIU11VYyYNBLH_d_GVj
  2440 5m21jcyak2QM4rH3F20IHmKSUxkGUb_JaNSNd_uIUxnwvQDLVALZhy_oXuBEh8Joli3AUbcwwOt0_che
  2460 LsJjKRfONzzktkXjtaugOYCvSzU8PMAMuJMIEUjKcMtgwpUX6m64rxZAYAK6YPOc1Il5f6gU6TYQ6OaT
  2480 AkgHneTSUmE6eZBZJ9mzU37-fNLQSYQOp0Uczcl6n2e6k4Ylf7jwGjmRSnPAWYxoEHDHCOmGnjHkMqJ1
  2500 Wa0VdEJi7fS2jo2CQMAVMeHgzfd2_-90u9k7ESFuKjev4IfO4_OoUIkiVLQnqnzseKR10idCOP0m43PQ
  2520 LYjleokyeJCRT0o47RG1cCQLhUAR2plxL9pGq2J92PJZAczMZTbBTOPRIfm_hPQFvmzHzarL38FRU16k
  2540 nzGYpIYitvE8x1Fg1OWsKHVX2wpgt5nRXHy9ijYPdKFwEpSGxJM3VHna5EIv1ef-9-7JvDjhigvLE6XO
  2560 AibcMpggML0aZtBIE7Kh7Go14tpYAZy6yF3hEhnpwCHlBx5b_XpS2ri81b4oI5FYHLyBBnc25qcLn3Pk
  2580 K3jJ0uUNql0ybIttFjECtP76iDsaBxkPXMrsFTL4BtPeh_5rza9RTRArnL-FOfJCgd60q2CDST7jiNYZ
  2600 6vzGv0b4A5Yh6kMpm9MPDAV9uwPhrl52NybTYMgX4Sg9owFD4_JvJ0qc_UmPtyOrCRobXyCGiXqlQsmY
  2620 Aac2KCQOY7-wkbsq9CFEMcWdizZ8kcB465xy7Xri_a-Hoe-zSQyDdgrWJBPWVPCVD2OuHq-nEN8w5dNY
  2640 Xmx-wCCbCjlVcAucDiCiklMSul-HWZEwvr_GhzJY3_Q0lOlVlMAXIlxClxhLKlaxsoo87oRvUKlwKsSO
  2660 lKyPq9m6B3SeC-t0662p7VHYLSv-dvPrK6JVldkzfnr95rlf56-CnsjCIq-iIccFDA6RKpKhwBfPRxLJ
  2680 A6b_jigdFhPj1QxPZXZ0a2KF_dyLlw3XTS3jnv1a4lu28D6ntSdztEg2N13Q8quX2o9a-q2-XPpXseEH
  2700 B0f8x3KBa1MLtTPgIFtYzcyDnkCI1-8LZ2fRs1xCfT3dwJClgmBfHrXEo0gwxI5omyRwkNfk2YRQGOdO
  2720 v4YhcGoHUV4mf7SCguGCOsPZmCQy4l7xD0LUEZFrIvchjRNg2HICt_VORHhkvEtoYdpqX5Ta49a5m6_o
  2740 nrxErGITLpIRN6KotJN3iiFaxuL7iBZBwCu2nQWokW33cccQJvIhY5L0Y09IURvua7dNc_piolBSd4qY
  2760 h8RV8VCdHzS4B8ZRTpOx4-dR2z3FaiX8lpHtWR2TtfU0mPiHb1Eh9BOCAhITmDi-dvx4Soy3aZoOebDT
  2780 woE-wqoap-fpbSIp8fYc0XZRyH5zVRueVWnhjZtdgY1eziwpzt8-q2xxIwvyHxr-d3rpQy405B735Z7a
  2800 PhLfUk3FReh-MNXfUOVWtH7sI0Z_ZidP3Gaj32KBuli1z4C0LhiTXv35ujop40MUSZDClryf93f5BJQ6
  2820 19qLLQbNYYpNyGltymp0R_eaTaYctXiEC7cgHi5CBzk1AprsdrGzL3Jl5Mix0XOR-VsNy5m54ZZO_KbN
  2840 i_P0yBKFICUPcjPVUQprVSjMtXvz5wYUsdiP-oCVcIOhiu7wyxUNXR0pRYzx5Dr4EKncyfCzTFWy6dIT
  2860 25XVXMIGDd-aacDdN-ybMd2Ak9U5WXb4gm3ys9WcRkY71udJ6LHUIzjzIcJnVSIbepipyp5mtncdZdXe
  2880 uyhLMoHizTJDU4nseO3ljC7XPt8eJYfHzzMWrOYNrcSExbap_KCz88T8YtRB_LZVO3XAX0JjQs-58mYN
  2900 JmDplupcRlqkuoLFdTN0GFwmsHMFbCz7ze9XjVxJsOPWf8oLVmKpt9qOsQ9JIAx9W7sMQlvAylqTG8RE
  2920 rBPeLDW69nMHnLr7jKEIWjl05nhWM70A-y4J1ha4Tuzns6muRkZxex9hakeldb7UXxtOx-WQwAdBlSzy
  2940 u2xHhoSKa79zDnIXpuB9SVyvzxEm7yHmZIbZG_g5ArgCzUKyLZhPT4lUnyAlDmFTnR2zr2L_bzQIQRl6
  2960 HS4VNd6UwinELGdGpRKWkW79x-pYCGtjgPXHFq80Nl5oyFSVs_8fUHz0Q1L8DWWwyfdZR6lORtLOtUI1
  2980 5U2okUh-q5Ik8U9-a5gmPxDRTltzfS3MyCwFERtHBKfBX80m_dymRIVgn-bpznhjiSCtggEITRb6pSYd
  3000 McIpwQ26kkz_UzmloQu0fgiCWKX5sbnf6Q6OwFScX79PswJLkrfPJkgDiWE7NSmiSWcId2FIUj2VVq87
  3020 82M72d2x4FncOhwne1uEHDcIF493WH6VTX5yS1JDWUmp2lxmdkJoStO95MyZgmMoQ848fS8Ut3SmRE3f
  3040 p4dSc0b1raPwWQRDsmYCMQ1VkAySb2pCe8MfuGbo1zyCrgEewzsVshB7hTUo-kHkw7s8kSugnpQ0SVtG
  3060 r2pYUUaAI_oIqdJeppBZ8CqMGlwgbwizgKWFP_7Lqe7X0c_gdDu47EhH4YWibX0DNXlPZlZo2dmkikCz
  3080 X5OE1LhENi9fY7ZSU-Uym3ImxE8AqdGYk4PVukEWIkMuRG2YnGyA0EA-HmgARlsyQWW28xs6XFSDo-zE
  3100 m44iglpIVoalAQ-dx67tuTNIKtw6EvciQE1BciAJa_NdZibbTc6exoxFuMX6qzEyTZ6udqhNODXEsGRp
  3120 4fkLDVvp1hucH-17C_pH8dshT5Peu9wwdSzU3OkQlwfdzBclZfAjRIMUxF7YkpdO6AqeNtkJziYh2K1J
  3140 ThpRoFZYLZ6kjnwtW5SVH-YBiq5Jjw20OHfSWCRY5g_7A5Z9rngiCyfbzdY8oX75tEntGczyPi4I1fYo
  3160 txEiUYqbWWgRq5RgRdc-nZRADHHAOYaaRrVahJ8xljYemjJglilHdy0d-XbuscLtiuc9jRGSb1HaUDDa
  3180 mKKrGYbFSqaMBNZXrtqQcoYla08NFta6SnqnBAGLten2xuXi0naicBgWkI2RTy2aFW7Qe07b9Gx3aorD
  3200 AhIqlvrl0M7WAy84hHqMaAI8tIUFYawhsG5LhF2zYyz-M1C9Iwa43mqZpyWk8dkXIuh-VxDxNLwMXJYC
  3220 fQHHh2j0wJUS04D64YqflX5UE7FIw8hrNwt_R3udvKzFjrkHbQyhNyDywcKZ88EHax8pHRIRNVX6Yoaw
  3240 Cfz_cA-8RBKRQFqqq9FwBElvuxlITRz_KXXmw4CSLhGbQdvlni1fuCLChc3GxbPd6AzxKE7mUyjdgsCR
  3260 XcarwdGbfZ-PXtTPJ7twduttY3agDD1GjV-f8Sa2j7zPhBQ7OX7lL-xGQxyyo8zkImjhYrKFX8sQQQ7W
  3280 k1yLeRzK6vhQU5N_eRGI0mawmJUrBWZT7PxCPBTQNIIHhNG7zx8PJGTJFTSUd3d2Du0AsJjWKF31tEys
  3300 scUUjJYLEkYG_58RVThDeDHWiifZDIRQ2wkD5-iIQKF1QVQVCmfNMdYFXLh7hXBGTYahYFqTYcwW-h2S
  3320 jNQQQMK4hbGXe4OaXBhXV0Qim5BQ23khhJdYMIKJM4gp_l2yDGEpPB2xC1AtSSIPBs28uA-R4kygBQlc
  3340 XYwFRYMmWe82KsS7W_gIJuaWrA8V6ksK1twpbw7foqR8gKIwbxDMognqAbZ8pIJ6u9oj2_vME7Iiq8LR
  3360 LghO7ApOhl8cljBD9gCPXkRzGc-XxWRmw9YKjPknqYRvHywpncfpLWdn-psqcxvGJfjDH3dHhYClC1Pv
  3380 7KsFqpedCzap1Ar_S5FzvHJP9fzliveIBorJqA6_1zto-K-VxpLWbQ-Vwyy5-b4UMrUf0X1J7ZFb0ziw
  3400 ksHKJB7aZApb68UHeJcsXJnFj-51YbqhJ1fcfsy0WVFDAzpktcQdQfwj29tYa97Vlz-AEIfgRmhhPOey
  3420 llwnAwLgeovFzERC-l1mqU8hAEurElg3yJ-1tUt2YBvLR5ws-5YcKq64OudMeDNDsrhIcdZzY5FaWoYN
  3440 5YOYKOAJ-BC_KMt4fVfg6VxLWR4USc6rD_LG5rSIuIAcJg_BqwpF5nu8kyK4W0kwcnllY3ivNdpQHHIO
  3460 -wO2PvcTSOT6psZK4tSevh31gG4Jy8yGOW9ZARN5lp7f8uOZKioDAbNmtcs8_wriCIcwVNlFIt_JeC0M
  3480 aHq9C23Va2VMW45-BUcMKJOforfBChKnx_7VMsLyCXUNyo-cFUKrkCPfHxWFPdiuUFFuMX9odznrtAFZ
  3500 O57qp6ma04iHYoxaA4uGiKNRbP-9pYxj0cRu6v7iLGlf6AgYNrld-6TBNP_H4NVV-EIbi2Ch9CMk3X1o
  3520 cUYhD9CTbyv2MZyKw3cBLNYB-2RQRny1_0uKEjXxX9IrpzfakqYAwmBWywbH2no848cA_l0r9u9VlVZL
  3540 NUtKGZrbJvXp-vWaUeDY0gSvlHplTpFUqNobbk69dH8TDb7EN2COXJePRd8-D0iJhHbCxvlGoLo29rRA
  3560 UcixbnmF9mTQGhlZL50M1H5E0UgZBAP0WzKUw0-5hDiHhzsF1jtC3l2vmENgKOvydQVzeiyz7YM3_9WE
  3580 zb8bWgnnH3BzbiRqc79f2FVA93DlyuR5FSH5upzemXx2PF0gp1xz6WpuDA7qeRHdkGK9SRUsKy3xbJTG
  3600 jWMpqhjsqSKPnF9UY6hQmkeTze1Lp5K9byNGja4ZnGOtM1WuiJTarCdD9TbvXOX7CiPo6MOgeZRHst9d
  3620 Jr_1jHBQ8MuFSFkQUm25IZBNGwCsxTrD-09ZyvDeQy_5SwgmhUHY15ji1Te1zEaCStXBaVrwrisLAuMo
  3640 1UlnrYDvwsQnk8OTyMefM0TfOUJ1lTfgDYtzvEq3riXOlH5647Bs-mJZo8AD4CzczEzLyVauVAth-Utm
  3660 qEJJHwds4LNBB7OYWFugqhaTTU5xDEzDN4UBdcQl5aT9PDsY4YICzkDJPiAWIZPkwIxGTJuVvYWTqbMv
  3680 lAxCo0SrkYQORfWYTt0B_KuQHIls7TY5mtrRSMww1jhZ41OBbYuNZfmuj_3duuYq4sSMexgRpQ9vqWM9
  3700 ieNMbVOszexhAl28jWuGfvCBUaK_tniH0qXvMeeMzahc2sQDmDsExTo9IrsMSswVkMt3ogmGvh6fEM5J
  3720 TFZzpYjqpBJK8eVyTK7gnjL0_CSfknI218VuP3NSPg7zfV0KBF_fXGO6Arj8qiaOeHOYJ95N97z1YgxI
  3740 PxsAZk0nGjErEg1XagAS3rRGIBfslcmog65OW5NPmNDajkB-DEEkm4Vg8H6Bd7VI31DoLsInPHKmia_e
  3760 LWqRi4EYsx25vMmGLWRo0cb_zgu9amhptDBhtTX2XXXjnB5AZvbLO4QOz6cSxEy5rZNdEtZ6ywMQWkOH
  3780 0h0TIMK545uu8bFCUXWAvd1sFG2NErCVTVtz_EF6wYgfFWT3jtDOCPf7upF6uG_mp4PFoMPjBDxEKNHY
  3800 QQc3KjemqMzWXytoV6m4vO_sQQd-jqeO6zUloZkhBrYwIOM_IPq8nGEmi00T8U3zhsoGA5zL-HB14hxZ
  3820 ABlhpKfi3vh-3cuYOlH9Ei49yEoSpzk8zctpaofhkbtdlRCvFrU6WJ2XUwcz80rFxlrIgp5zYust4L1p
  3840 RHfovN3s7Oj_mv9tmUrra-uFyJ_Bh9n21gXKiITHeXG-2bfP9zwxwmTJ6cP_i_ASOh_BzqD6HkcVEiXj
  3860 h55j2nz9n1vfFs8BEGUU8yJW6Fn-5ZIJZzQPZkWSw1ZCd5_lYOUc5xEd0Z3xP5aOUeH9e3sNTiQ7lx-7
  3880 UzTqncR9BqUecrK99azhq1fi3aoMZWrxrkwaat_zNDuweVVyROB_tFDyGjdiXmF3vZkhT5q1kTENyCQP
  3900 tv5i4_Y_QayJgj6XKqy8cuxS1B1NU11W6N_noFquy88rMSNl8bspB9cfICSiCTCCXE7Xf5IQA9yC151o
  3920 1a8Z992pzFes_VNZ-D3BWfsSoivp4Y5YW90C4mqj-4MtvID-WKYGHgR6UNB5buV5cqZaf_7jvXClk-xL
  3940 1pQRn-OyaHOlzUGhhYcxkko_JxF6IGTIFSZKHJYomyegJoOXPhCfnBGDCBaRQbC_PiQYFW14UoTptLzM
  3960 rNMwcp-RF4QzReo4V_CsA1VfV4T2z5zdnMNtRB_efUf0TfuPAmf4fHcmyo6jyocs5klshucvyLESuwIz
  3980 GYEZUgRm65o61U_sRh6KpJ6Y4CEq6vJiymWHuSdH8I647oj4kFnMxozt3_PH851HIEOkfAvPQaRZX2D8
  4000 -KC3cDiMvZTJemMtTM_f2dMrf9gPWmDcnFWNITbjB6EhS8Mjwn_pklNQ6YEALdGNlxtHA01OOqGQlGeh
  4020 mWpL1NYBzibQTxAMZOIH2w7o7rEh4T6Ci4_YPazvAg2cE_H2Efvm55FWLXUXq9wEeNe4-YYJqqfgovio
  4040 L1khBufets1FRSRf1-dtGuF84oSegOOK6r4X9CHsg_uE41dD81CwPR-bwp_9xKaVl0XxIINcXpxfz9a1
  4060 szQ0WuHxMUaHzuvjkf52Em4_peNsvLYP_DdYo82nJQbDf1uGzTTnUnOWN9Ca-Q7TjR40aGH7qLiP9msE
  4080 mSETD6eZK9-7HSAXcHubqiD32Uc6-AIVrQHnjUGxLJzgUWizeaQb3I6XMKqaoQ48oC_agHLC_Ay-ZOYH
  4100 9AOr2PAhhLPesUo_fltWPfxVyFEcyhnSU4GDSXG74sSJra8pmqRJTY061qJzjUx91bwkpLRkbI4NPOUP
  4120 C3C4-Acrn1BYv9J5tDaDQpy4FUwADzXrOqO9fDwKg93Oy-LgSP_v9avqUfw1WzSYrW54mb6U-m8pK61G
  4140 CtOLPhdVSqiZUw4-OevriGRql6sQRK64rlSzsOXbJ128L3GFm0jszohDi5y6sisEs7G17IB3ym9oV_8r
  4160 -NXmaKnK3kIFGmtPbwxHC-7vMTyoS_b8SQptbyTVpmyu4UyETBYWyV5UeZG0aec4ST1XYKC8Tas8_ZcS
  4180 hcvk1YP2up7a0L-X1W8Jq2ORSmWMAaeY8FUbXlZdfqa_JuRow2O8calxrtHGbMtKS0TPrvWvZLvccRjZ
  4200 OHmRMLMHKcH50HJG5kWtnD6wnwcIv5kjuZqzjrY28-qetFUrpj-pXcGczt8JVL7dOMQQKfk5ciWi38u9
  4220 RSlSQZo-qnm067qiMGf6XjerJ0RSHIDcimmLGOcsB7Rk1QHE6LHQ1efhVeixRLZ6idfHvOS7sI_BozRO
  4240 lMCArv4SeE-ee5AzhA9zSZnYBk-LWTSCIuKFdFKXDWT_DJ0gdXF3OA1sxOkIiKtxxQ9vUZSBh6BKeHrn
  4260 ifXWJxE6lCDEgX68SvvHjV65AorXlLyhRKwb8DvICXd_VUhvi-6LZ1Vcsy9mMpcNGTgVZp3fjL1eaSGr
  4280 uhSvx7iOP0OL9xXNzAYCJIRWjbcuWGulAoLasrDe7KEZLoOtr7KX3G4OutxOCuWmvWkuAWl1PtpUDxWE
  4300 UdmE1ioi-hqqpp0dQLHRVzF17zctrvjKX02xgVbmWPEFDqi3V3hpzju1rlme5xjgzLd81QuSNAYi88Rw
  4320 8Ln7V_-3rEdVBWTyA3hoXi23XLsGm7bKEwhojRLlXd58QDcwNY8QoFSzbh_mzo8TmIAGlrgU-WSmVHHx
  4340 grt37CQElxGiMHBP3SftHCVp6wQ6T4GxhJwFITZy3cslA6fZ5VKGaFs1lzXgYaPO3Lw0D_PmJZR5gmJb
  4360 7N9SgvKk9khNgQJ8mCvrOotSe40yStobioOVihXFr6h9T85mXfbMrNPt8MWNRWR06CsEdIcd43wRKH2k
  4380 wDixl1tsrnTvz1dss5ZhGfdf9_TidCxOlZREvn4QOCp8hC2-gKaG5cyLDE9j8LJe596PXTibta3zeyEQ
  4400 ix1kRWgK1FWxsVoI93TOKOkh9DGvGiik8jyTOjpmoebTOXmehROftlcdA7gSAHaALFpvsJNOELWc4cb2
  4420 YOzI4PLgDbQT6E7YM8Fk_naWwrbVTiIVpFYLuPhLIxmElR-l47nqzlKq5zzacPNQ0RI-93N7_jORWTyy
  4440 S5qsJuLkJXwfqxSLPPeAX5rsmGoiXJiukglU_5uD0AWRVjDS7ZBHOSR6oQU1m6L3Lrd8EKS2DNvzMT6p
  4460 gpk3fzBjOMLOh3a3xEOlCO3C8yPJJKFWAB4LrxXM98QDJbJyUCbr3wHYjD_CyQGLfyXPKH2Kt1j5fXOl
  4480 lSNnXFfgyWHVR00E3eDzZxRyLvaUq65OsMNmhqkQCJ5MpHZR7gL5q9LqT9y9SZsnkZcewCuP-N4v0sin
  4500 3tVRcozIdEqU6odvEtDslR9IJ1MOdSBD7LrOPL2_iHfZvqxZ9XBo8DvAketTADN7UaLBG8tPP5pDM0-J
  4520 QOp5GyLwEVib63Lehr_PIJi8FoT5odkFdGPG7_9apATNqsW9-4p736GzFaYL1tTvivNutfva_FtfCEyL
  4540 AK31-iuUvSnRgTUw_zDHyZOqo8g8vVsQSTS0Ww_Lf3ekfDaVarxC_PxYDNJVfl2c5V-PEndZAMTL6Oe8
  4560 5aI1wmO5Fl0Is65NwG26zwX9cBnBzoWKDebBc5an-whYYsycfr2Gag7SyUWa2KMWPccXXUkDyAg2VjSc
  4580 IbHIgmpdoI0RE-sG8TgmUvjc2gU4bo27x5fbp0vVCy6FxoA97URzmQxnw2FgJt3rsv1iHAkCtMxuwBT1
  4600 qVGxp0X1z7Ov515GvXMhGRs3TdkysYdW0_U9mgUSo-3hUydqrXGdopNbOORSYxw4IcQl-evJ8O6hlguh
  4620 IqH9v2Y-tLROg4cC0jxBFy05bqOrj-HCwCe4hoX1ImnLyg4sQzIg2jbvkT6Ihs2CnarNS428glUytq3Z
  4640 aiLC40tG-BtPa4IsiDczmXZK_f6E1ypPHbSSqEqG5y70b7cdVIOgrRjgbkl9VWXR7H5lxGxvLxecjS6l
  4660 MviAHfZSCO9a5BnNOExYMQ5N9NUZyijcTVlZ1Pa-b4I0zulzhQQ6jCH0jv7W_eVJ5jdGzDEQlz8aMlRu
  4680 BBaNnv89s89u-6i8LgfR414TthD8aNQiSiYIXEd-zMONNpNKgHyr1YsTYocofrGoFt3CMHQrwks6sLrZ
  4700 dDq8gxzMQC_LXzzWlxIhiLBt3ch8aG7VdbKW5mg_dziqZAwdmOGkw0bhGmvlKHm0ROdoNveUTyopvY2t
  4720 q3J29LAQbU99Cp2wDmK7EqZyFH-8ZQttWXiMQeSntv6ugr4Xy4CZKeZjY2El7BHSBgsz1cHVA4qenPok
  4740 7yt57wzkh3xfGOvfG0zrXrMxhdLUTjQt5Hy0mi_sk-VpBfz5O4jEfhtRztnddB5H0UEdJY2FpdPkyAkE
  4760 ae9ryMAJQJg_5krY60iIeKn-3Zu5BTjxYcVz5Jq-ZBvXmkvlkeIQj7cfsOpd1FoFhgZDsgsVW97L-gzH
  4780 P8W6LaxFDNA-0VcNxlzTsvuysL3WwCQMvJdTHueB5sNCy2uMMys2Pm9BeYg1ZQnRRK6mOW8ald-QOx7s
  4800 aUAAn7xMjbWSdIjbe9qIJ0plARgm9oXiOoRH9G7YYAza8qq5ZN1y-shmVMfmheyfH445nwZxx8Li8xuz
  4820 _icvAzafZS75BfIeK2uZ7YkKXg16OZAt_8f4oGLkP_lCrBJ-LXkIq1D2d59bpO2GO5a8M48KHCWWagaY
  4840 _5XCDnpabzjdIvyi9VC3M3xd7Hns9sXbMwAYBVZEWknjYKrFZVfw-WKBI9z3eEush418WDkUcape6pMb
  4860 6zh5Uiue4ILW8jfZychHyVBQdB7V999-7nvLwFLo9VQRwejt6hMZiprzBIDtIeLY53Z36HlEiwAIY7pO
  4880 McJFI6wHvchj5b2ndv5kHpBJMhrZZ9iRicnpOLOFe_sKMNAvttXHnFh8sA1nGpsgR4hFCyr_4K8TnW53
  4900 TO9PJYreOmbjLK2ZH7UZoiXV7NanZdBo-Hv1XovKSnEecsr_zcPwyZjy6oRBCxbp8FHPOa9ajYVbTQyO
  4920 PrnBemgi4DmroN_pGJ1xo94_ojNbOgfoiO-ZfTSHih7xWzEHwqI3YWU3VBIJVVlED5tc9EAt3rr5TOuf
  4940 GGmajygmcBa4VOXbuqT6R0mKfA1DQOYnjDP5QIpqlXz0jBRTaOpLpZCW4GhcTGbEU1a3nxKSRkhrSfeC
  4960 e78frqzx3iejCaNRHdTtByCEWmsN0k8hl409S9V6Egj3TGmD6gQEVMGpjd1uzXvSlZPbTSb2bzhJCutq
  4980 Y4eZdczcUYWhlmna0ntHWxIFdN1tzcs1GHeniKGHvCqfqxSibsHTJhGIW8bRI4l_Jje8lbAoHBQYzuhC
  5000 Z0usfXwFU-aJDDHDa56aPCvWIx6M9u4n-vFTlMxCyfNx2uiCs2yqdED-4U3lbxKZhFCTfQ3NrXyv_gKO
  5020 9tuHV1v5crdrRSHS4R5u2EXxZYP6O6Erjgvu0MMd27iuqOorAXSgl-tjpaQ3AtM0U5oCCbEmUhxe_dJs
  5040 Vqq701yS_ZVvCyCqp_4cNZzJQTc00yf9rpiecd-D19zqVtyIkwbIMi7BPsAQg3u6wIoJIShIfVtREkvA
  5060 dhStc8n_38wN3RkylEIX6vrzZ8O5Tzbi6ZZ3VLmcF4U49P4l9zaWebHQVCqq21rXuRYEstiYqlYTUaJY
  5080 KEPACqHuyXOE2O_xd0IqtEpV6Mw5zdfLO0YFh2uGaqv5FxIoVkoRr2UxAX3j5PfDjrCciB4_KMZl5iPr
  5100 vbeWvQp4MWwJ5fagos8zmLV-kJQUw2LGmo8dddbURgw_tkzMkTBDFDoYSryfaE0JF6nYAdGHzWKg8vvV
  5120 YFdoLOuOXzBCrd-ZQmc1z6L20Pxwk4y-UtAUrqqq2J23AVPF515I65STm6hRW-ph1x5E7UYKc_DP8gcn
  5140 VCZFPDHxFDbd7NusdtGiO3yTtmj3TOiCDkg5dLJg7dXKjsMtkZK8XN4KCXZHbF2VP8CRFNnkoLMv6VIz
  5160 bDCDAJ7MC_rBx7NiwfAtdBWlTvJ4Kfd8PMvkC2-7vDntLaKaj5GFOYLfLTkyB7mIVevLtN7H3tQF2IIv
  5180 lS7lXA9fc-lZWqKxVTHHbLtcl4emPEbleUpl3pEziFkshYofIhu_jwJMa2b_8yQdp5VoC_KFvPC1UwHU
  5200 8whDRci7ARbxKhF66q3N1cPjXh9GJGfGegTwhMxXO2YUXrrjM-wyCuY5LLURY83lpqr3-KBFhCdXRTY3
  5220 QFGM7TeS5GEY4EF25fX52k9_vvKn-hP18_WeUTm5ijg01JPLyTZMyh_xm7jyGTd58T3XQ8p37YOoEEt5
  5240 qWZPJTgCxV9NgHGlnr94MvwqlA36oGazoz05QNKR7Csop7E75GHiXByc_xC8PcofPQEZH2cPryZiM0cL
  5260 kqjNdnr-X7yA5Vz0JOfv-JGUWQBmLu2RyIODEcbzej9tVGYixH0xhbexS6-gz_IOKKLqw-5lKcL2LERq
  5280 fpBph9NszE2XvK_89vkKwlM3qbDFU42shGuO0I4mTAujXyE1zoJnsIhz0X3OIjy6Sbpm5FAYqpJWPusM
  5300 zf7UxcXOG14_mmi_hpyvoEbzSsMUrX_rXQRyLCbvV9nhN9ikp0qbXO9NAZ7vwF4lT28aAvb3C8WAEueU
  5320 vZso5zMk190_-DOB7cAnOx2oyGIWxX67voMDULSpnhX0Cts-Y_o9s3W7jIio7MFYB4ue5Fzs_m_ZcAjE
  5340 40lhcYHrcHfOzy9fOaXT9DkXl8hZnJ_YAP8VoCzx7gZAiBgbEsm-fkMWV2r7YBDbVkzBzXKOI0KtEswp
  5360 ID_QD5xmufVLYuhjvWUJw9mZR7QdosUE_95WaAPGHGs87bH1HjgQJV6j2TQ3cCDptbtBaHM8vNvTdOjH
  5380 CChpZarD0X_KIaWqjh9IEKOMDgFU_33M6EFdHMEdnp6xEgRUlpCk_xpCFq2R00NEoZysTIdm9kjcuoVw
  5400 C5yGrwwKnPsIp5UTdnxa1jf6uJzFrVSW4d0P73iaj_cdz_Nh8WongATfz49c_waaa1M596y3zsw5We92
  5420 ZkweBG4IY4gDh25OdB63Wz5PrsRZpwpB3wnxwZ51G0VKJrhOkT4-VPQGj5CvX7i6Ek6beWOY1oq6Z5p_
  5440 BP9YTZlq6YIWh_gianOp5y8xvEG_JRAEBlQAfwjPwUdk_SR-ZXBc5KV7kYhqDEpeULac99RILL5Rb26Q
  5460 gIZSbnlYyCfk7cC4Ex7F1jcg1pOdRpHzPVGopTS7iqVFUhpphXbY87yGQVp3hNmQE2OsgqdSJlVT_qv1
  5480 dTHL9Hz2jbkHG29LG65cNksCogSjrDuGeNKM3c32n9gPG-BGhrKGdFkSiY8XQG7Zd3hftm5IpMv9Pf7j
  5500 fi9aud77zVKqtA4ohSZm6WtHwxFEoE5-m8pbKSwRwDX4RMD81cgXDPrIR3ALDy75BPy9apHB7_R2uIPg
  5520 DdjMZM582VE0_jpjLjFvuiH8ULB9Wk77fRHyQU1qCsYVxYzZzmwgD550FZ30V_wIYePM1fES0qgzEPVI
  5540 KmId7p5LNha1i1E0miQ3uS4TBK8yw7zJNQ-wbKrRAwkH74e-QhCudtVQWgp5NUXnWPGpSri7uJQFIVQZ
  5560 f8ESrZalqOxYGPjxiNBshdUJKdcQ4EiwaiZgbYcNmeT7vWXLWvxRWPg8wJjg4LZKrLaAZ4tF-mVBFWfa
  5580 XwpPIlMQrcD0P5xqbLyTjoIYcCog-EX-Oi6HL-VRNpQE19mk-jXz3POESpfcTS6auzS7z_d3aFxMOX1H
  5600 LyqXbjkQzEcCQNlWzFmWFITTeqSAlP5oDbxCEtb9LMz617q6V32uwX_HOUEjLxCIoghf0ZQWz_4GNmGo
  5620 0lwCwxS-N16DNnPfA3QLn0lA8VGhHLDmiia7S0_vD7gJbD8TZ83lmxowSlf_eVqoTCJu7YDxG5ffavqL
  5640 Bz5Hx278cmLYx5zspkBEf45t3Hg7b0C6e5DHO_mhhUWiGe6tCt1ghXXn4D-QDpv63SE0Gg5LWvpJhZIg
  5660 zKv--QLYimuCMNrMsBszeA4Z7x8GTf-xC_aFHwgceYepIOI_cS00d3EdDnkCN0-88ywmgwVhRezjFjX7
  5680 WCgO1SoNCXyjkvkniCTD6GC9WPD9j00eY62HXhLQmly7-3z6lRxd10a_VAYossZF9ldszfLQnnjlWcmh
  5700 ve-3eBA8XXDRaqM9p5fn8TZAZWU-hLhx1u-ilQhUeobttvR45ksvMRkwIyL2oCXBrP7kQwZaUKrap9WK
  5720 N1hv6TzETbKDrBhuPIBk-b9naTHC449zdhmGd2O_jgw0kiKUzLtNBeq7PfjHLWgseKoZnzGrMpDZbO3e
  5740 Srnxmmo6oaijbpmoKbS_fCCGVYwK4Q26W88iuWYnlD3OXpq9WptAfQvrOF_OrDtZj9Apd78nB8SNCtSR
  5760 CLpbUsQf8CpWW3wAOVQraa4oGci8eblp428X5UgCqY1YpLRrbanqNEO7zw80aZRJ36EYyHLswGownjfz
  5780 kB0b12PRbpxrQjYh88GforH83EbfTAIyyLW-LLbMCqtt-Mmapa3-b24YhMmdoLHJ4KJYUKUrK_Z137TO
  5800 Yer66qQ0ApMrv72alIcKYY89_7QHwsNrLPVLIH-1OliwnRMqgwsV9-zjp6Z4D0RLt8puwyi-fSWQcqu4
  5820 z0qw9BsousYYaSEqi2J6o4a40sPYtBcl_tL2c9GDZVj5nLiFK09TTBKqU2qkgujrPWJPYR9th-0Hp1JC
  5840 h2jKtPjW2W9A09BxySKtksnEoB4j1dJfGqJKNoRkoq42lTSeRG3ztWS3BuEoIANHb9rvPgNs3XFzaTTL
  5860 hmvTl0imCOwGt_nQBbv7g0R0WET2pNxEvKtHLmkzFU3TsKujpXpDdFEFw7EpNuIfB-ZTJ-jF05HjmdV7
  5880 12rSs2UN3ERWwwNr1j5g9lWovc4M6BIqKndY3_bL_ys3O9SJkOMle56bHwo8PLyZY79WZIw_8DtTShPu
  5900 9r0iQ8vuRfu0H8sbQjHzgGV5t3wMPT4FNKhVDv4Ap6GU0oj6tjVhvqbvdxDPIGlwb8mOXVTUUiPuCJe4
  5920 R2HHuK2z-BTi03YKm-uwIBaB2u1LNfnhc8hPCcws3La5JJDWkRwviSERz5XPgQWNJC_znvokIQ4JNC4J
  5940 X40jJuifkmEPebjr9L6ntuqXVyPt5Y6FILNoEdIT_X0U9hM7xgQ6fjr2U5h1E3k0OQCapg4IF77X9v_1
  5960 Q6bGJ3q0TyOOwdJAzXOECP6NZNkpJ9b8hRn5pLrEPtjV1oj2Fs0-kupj_o8vT1uJUCVeoftElMBrq77A
  5980 8SId_YkcN2QT-0jP5OIQ7DF-tRCKD28cuWXhkSf_EhaD_Bjry4l3zCYyrA_UiQyon6sBxoMTc7jF3NVo
  6000 MSbRTDMOmZgngfXbDbVFHaZJUuzYi1E0Twze-dDJ1LvE6rtdPg4Be5Qw5qTwH1v-QA05ldBGxl_uXj8P
  6020 DpfsWU-03aabH_N_2uk9iwrBlQbzGu3Uoi6pvWlfwQki9oa07If5Qm3TJgsG3F4S8-pfkPy0GqLlnIww
  6040 Z8IWCj6pT52ItheOw-UoWLfkTPNOP3_cXpEoY5TbkDwwF_G4F9ajscD-YAyF26LsYA0KnCoF7xxlVmQU
  6060 nXqwfgyugjsd5J2RYlNqFlwPjFz2sPO1WjKV3VAl2WX7rZIvVzxwyLYcWA746LN_dXOCvkIpMbZClKdm
  6080 Kr5zh4hl1GJSeSXeTGnBTQULm7B4kdkK-OHMPcZ9HA6YjjwJZcmNq2KjyHqClj0HzkDSzrlsUz-iF_dj
  6100 QTsw8x14KOFBh7awDi0qTlg3yaKYmiPa4uGjsicki5MgBqpB0M6HBHgR4oUKiTuM98aq-Fh9SiJD40JB
  6120 t38SHGJc7YZockpCw5qRRyZw_0iljGYPeLMJxsOS6FDW8v1za20UvW2Bm_5ROSeVbXKblFM_w1Wy61DK
  6140 TUTX1GrVoPdNp7HqhFrmvXll3jEwtk6Nqk1hp2ulkkBojMuQPZ3-Mi_1XCkG0dzuNO2t4uPIo17I3spV
  6160 4_0A0FO40tOYcKSWBpAtNidMWA8d7DbrGRKylybl4XccNTPjwogTf6zWMhjChot5Ng-joV99ssfPs-4g
  6180 spcnrFmVMZ1AKEOTiIljTjBBu2dX1QMFqgsIY-kGOtMJ8Ye7HveCYQph3BxhGTU8UmaaXNbdK-PH_S6l
  6200 2L8WI88TIL9Hu3IK3QowUhE2C5VWP6LtPrn2LJn5jjd4_seki4gJu7jAUp0kx6jES9YI0El0ddj4ZNEU
  6220 xjvmOy70Q_Lhm604mB4qPrd9RStZ-N54T_JkX1utRYtb75HhSfHeYL5wiS2antAWtlyHDf4cF6qCJLmd
  6240 2dKeSi3QtRWqyo2vzDcxKxPET9tVu4MyQEBRD3tEgJUXG6P-K5UB3FeMI4HehtNutHKrzKeFHLOHH8CX
  6260 s0Rm26lLlOkZCGM1fJmN_v1akeSSsSrqA4rBb4CYAbyN4Ez2XGZwIZ5Z0R7Aoe4WHbiGFrq4krzoBJjF
  6280 dKMELbOsGKWN96QfwwyUmePRzBirA9FBNqN7Q8rVJZAtJbjeMi8MVLRxU7CNvBvfJ5E_DTFkLDRhCqPU
  6300 E9-6yRwaC2MqVbbRAwQ1ENLKhcSQTHbjJcbqdJfCMdZZdtvoUyEMlUIaitRWZLitB0pFaAHix6S0ojSO
  6320 u3rUDySSDguJF1ajTtjEncJy-7DA_z6j1TfYrFhvlUhsIy3o6YdyQQ_ke7xJGRg0uES2qKsmTBEnwiHp
  6340 sawU1HofcTMBRnutxz57_qWqN3Minm6WHIGbnY2Dphugqz7c60c9VAaF405JsKYNpr0QqawTbfWhkWH3
  6360 gXaprTDjoBvp1B8BY8tmVGwhg6PDznqATkQ_tkDz3AomxC53gT0mD8r20oSJ0kqyTv_VWKD9Xabnvwmk
  6380 VZW931wtVZHH8ukaXX75ICekYsDKR2LJ3-ky7D5N9BEpHXd0oqC1OGz3hUQlAv0koL1tJtfBpc2tyjn_
  6400 82KRmGa_yspQtbxLiDHBpCPPn5A2edmNo9tGk9qAxXl5cjCe3-4Z8FjCLBmMXlfZZ7DB_isxbiI9c--E
  6420 rMUgTD99n1cPEgw_Nq2a0p8meWNKMvTygRMhap0PJWLvlNNC4Z7BWzBSoa-8Cli61BkT5v0C1nPv_1M1
  6440 BV6KfJ3p39_4qNhhjbCX1Z51gHsgDYtEGZQeXsi_FJ02z2CMLbzt56eTkJInKT2zE4dkSQe6_QnOLfwM
  6460 hQ-WE9_buSIYavkBwL0A-3-BteGKleQR2FHQxNOlLUGs0_S2IZrPvfnL3sMs38U114Ywll8ZJm2skM1Q
  6480 Fj9EXD_0v0sRoLCNzvcfReX9BCfIDws-AN4xytXxMQ9dmIeiiQcroHY-uxLI3VdOyK38i2lSqhP1hnWE
  6500 eSCwvVb_GQG-EEyw93SFARmm6AzvPF8I6rcu-X9qx3qgH2sN149GCV8rCjiLll6JmFJxqq_KMjx6wQDD
  6520 V_uO4ui6BXyygxNeqNOR0w6y58TEA6Tu9W36F0Z6IKMKKQuSMXoVM5PXPtIYpdoCWbRjpSS9XEFHdQmL
  6540 AOyIeaW5YeJYzdknWSWh0iBzU4uIQxvMGhEaqjWiZuDw48etu5mZpt6Tdlu20SznbJhTe5YFLsz_gTdJ
  6560 aUrnrNoMlDC6xqq8xhO5PWUrxpB3B-AjYX4ztz9Kucepqw_n-mk4mdiZaZG8IYYSBz-LVzrvjBcECHGq
  6580 7ZWermywgDBih2DuqNT9Ku86ZT1bFZSpmLAI_W5O10sHWrlM6rbyRlyjL9zDNODXzjn3t18gBj_l-Ewq
  6600 V8r97R0ldWg6pErrP5i2i28ft9S47QQnjHxoVOut3fYHBIyEP2mSex17dgwbXK3YyOy3h6414pgTk8jO
  6620 5K3FDaahpzsWnT7tfe1nwFWJLiJaRcR3Y89qjoZGvoc_OB9kc6ka3y5LAZ92M_kbu8l-jZJAtsjnXM3q
  6640 _RKCVcOzmxwOlZCnC93s8A4J5XjjfpuRuBnqmhfHURDkXmR7th2Zhfb5CCIiOwK6mKwP33dVS6XqtGlp
  6660 Prx1zr7UJLrve1fkHgzAQ2YlVWRLa0mhGBZyHjHt-sU_888Y5l2Z1_MEOOpg2xi0uniRBj6TTwyuJ5G7
  6680 7All_2NS9YXf2jHIH7f_PMh-ywD4AryynYHNJrf9pv6EfoVC1K94YN5pKOjDbBF8HDI1nB6NF8baETNE
  6700 LVamxck2pRrODuuUljPbomjV-DuuwCMWO_Npuff4oKVsrBFrPdFiEZQa0Kl6TTu8cyWVxaDX7nis3QgV
  6720 PqPno7smmFy7esUU6olNx_OpqHadH9cWIwIRGpwwNhuQk_scYXQKlh8V8XZiYrvzNu6O1Js2q0huEIBh
  6740 LzZu-7Rs-xb7eBkGW6l9brvkkA1NSp0GZtSOdS-wFrUeaJPzXmrovIuNGC47czFtbPA2R3AvvUd2s4Be
  6760 95FjxroQb0TJ_Ep4OYQJdjLIyF5tHT1B_6wSDIvashs8F_iv8u5ztR44RGdwZMA_Ap4Qkf0w_KRvvvfY
  6780 jjJPuM6-jm98ku6cwojtg2QDs-0msyFNOk8DSutGZABgWxZ3pdiPmDoEQ1ZVuv8_H1bTsUqftg0aA7US
  6800 Ok3Qxc39gIenjN0bhzta4xP2VomlEsza-WoHglnmTomsLfmvklEFBXwax4IpkZ4LW9F2UPZJ0DgR34Rx
  6820 1qaQsr9eDQt8k5XKlhQUC3SzjmcXW_K38E3O51GbZUwsaaHooZ2_g0SkeH-gz5VXS59mne-tW_h_FNgX
  6840 DbRF642frxKL2EYU8-YutmoV3AmYDswMaZGai_Wa0VtkbF8HU-0WIRPmgXekQpE8MrUXpUtC1-jiiX-R
  6860 9vmgnx_mGj8XHsB1wac9iVv2F3U_5_JN2exHTqcxdnTyKRmlS8I5Yh4bGqfXBbLYOM8_jkDKuR0uuv42
  6880 IhFPBLj5ittHx5L2eOEHCfwz9DMhChQvR3tB-aeiaHKfEgBgupgeHAOItniSf9xqqnEONGsgnmXaG42R
  6900 yEx85hdsQ_AVPmnKVeSZT1UASFX8vPshnSHDnWLE9zD_oG5HRIdQNWu1Ler7qBpmh9s7I6MauIs4zkCG
  6920 wTMHsdDQE8U6FGhHCAiFAR8xHGuvNfkTBl6RyRoGuwTxETq9GU_yezNxZiaxvs7IVK4n4ngLmh8dm2-l
  6940 ib1NXmtiDwT83-G0_9OI08NHnVNLyzivAkwmPnPQKngEKIzJVr38YSCZ33skfpn0uts1j-gh2s6WXuUh
  6960 U6BjcFOc23jCRd79Doi4-SWhQgsJm6LIbGoWvazsX8-wqXdAmkNF7Do_CgLvmRh1r-hHWvQc6VjjvVv0
  6980 lmWPpFMeD6ZJuwE6Cp_vfqtCydNkLCvNxbYgzH4GF5bXFNwhp78uhNhQmFTgfckZ7VcuwzJwU65B-zZr
  7000 F09-MCR7FCCVAHB6OjobezNxmspQBT90B6keRkMcpVvdhvhwCG3Q9y_GvsJm0_qbEketwBLqje7N7q0A
  7020 Ueh0mzSxvxbf4pJhefGuc8DLfcceFQiv_wXf5kE6xJOKXEl5A5Zh4lXuXnkX8SIYJ9g6cDiqgfTXWEPe
  7040 LSpT6AAXvZnN-DG2lEkMxJ8lJR1EePlERATjCLQ9j75cDf8uVXhQQst_lxppw814K8SyCcscWRVyY3z3
  7060 u-LhIxF4o97_EM1pKxUz2nwN9Jad5QpSI1CS9N9G1x4NqAAKIsO6pFvJKwbGw5d7vGc-6N6pyaN_0C2y
  7080 cjloZ6e-p2PKOQ2wyq0tiEL4yr21FYv1g4hl01QAmA0Y-NdMC63-pLaHjA0Tit14qSacHz0eduaw_g2T
  7100 zLEBS9TOaVwaAZpAD9WkkiQ2Ykcq1hBMbkjEwjqgVT9wC3zM0AyqUpwkcqr9Gxxmx8FEzvlBKy8j4zt-
  7120 _O8RI49zbkYFgcfMK8u4TicYIyUnnjQ5Ib7Yeh3XhVSy8lgHbe8mAnEDeRVdgApIkknjmgzaBxqXCTUE
  7140 bkRSyziGrshpHo9sQzHihKX_XYK72DQltoiQwJ_TCxRvyVXUIj9SyTAbKhlMOYHIQzHUKk-GG3cazXUl
  7160 Z5V-ZC8BBzZCU0f7wIepgeRx29jemAFec42KunslArkQn_3gkl-muzwSNtSSgIzGV2Gx5gh95_7LSPJH
  7180 4orepYvFs1yA2jLAPA2eHas3Ec0WJkpjqFVfyRg2lrUAPaUBeTvjP_21TTcZiRXrULjKW0i1oc_cz0tu
  7200 0pVf94R7zp9JZXcb_s4PTCAz7aFgNMzIwR3BjVVhEvl5_1pptYuKTMVpu6oNa6mSYG18TlwaY-oYkD6T
  7220 zDUkeiKW7rUmucKoWxncxkTrX41Tz64Urj5Y_dK9qX0_58XML4_ryscApOCYWHbr6bY16q_yJkt5zWh_
  7240 NrvPpjTDkkwpCW_EKyMhfq14WvYFNyBOihVDKtt5RTexzuL3amzuJxApdmKi1IvxCuZZ6yfQ2eVwOMMu
  7260 _dWb7x6Z28QRoM47eYgvc0sZxB0WlFGfwig5m1-hWTri_7pSZovuzQVwGDzoTQfhnRS1o-vFpne7OUZq
  7280 vGuJoo7Gtc3rvM8ewixu8nK_YKZ4tMbCvYcmwemEnS8QTGC8im-ykAbR6EZhSDJquIj2UTNvDAU1BwFk
  7300 ZGUvc9lE7W9C-50KwyamUDCllx0V96MKp6hx1M0WRg4i_RKk5txvCmkhfVWPVD661VVWtdNCa5Vnyk4l
  7320 PnLacK61qUrEs2PGax80ng-uEwanXVAXgXa4fcDFzTE9ZAYOxIFUU0OqHvgL_l0EpDStqq2ta8qbY3GZ
  7340 Egq2_rTV3fKmJuUPk4V5T79eD3_ofAYJYTq_eWtqFwwH87anyQ34vZg_i9eYQfo_JDduGc8pcYPX44jV
  7360 VNZ4R9eGpiSzSwHXxyAXuMoGzN-pU5YRbpySnLOhDJyU1VHKUYBQ_LgxiHjHZ3aqM-uZaelIp4Kud_-R
  7380 IqU0_j-SHmLGV9xeutgA6HiwF2nVJI10If7iqxwnuFxe5gTHUvmdnSaJ2iTp3TdbIcMldhH5XIB8upl8
  7400 6T_V7NvHlu8c-Q7ZDB3rvjNoxWN6s7XZ--tJgzV1-Hg3WxXgFRelxDYcik1Qy8yJ1sYPoTaXmQHOS7rU
  7420 olasEDTG5G6MWCdmlgak9nVm2_ThcCwOi5sa0Dbkhhnm-C-HRJhR67O3PGYhNJ_hnT9SuiIjgRg0e4Ca
  7440 YHRXCExt5ErwaNHlGqJlohdpU6xcQuxBX1z1XTKWYcUOHQa-LYaaF7zE9f6ZLA8V8O6pVU-6jFsM3F-j
  7460 G8HhyNUsxedBunkXJVKtypCfsBGxx97zWHBHRY1FLpYIFrotLuQiQyL_2W7_0KexLX6_KwhTHfqIzltq
  7480 N1ktj8-be5QYFSOPZekUfUavRqZ69L03q4NWi_hWa61fl9ceQcYR7L9SAg031_7Xec1abPsfnqD39Ck-
  7500 n-srg0eFRXLQXc_8TBl_2x3S8B9QmIQvfnxBWh9oX5KZ7cTE0rImLQzD_UhDVUGdNBBFR6L6oNja-ZDx
  7520 xVhyuv8i-qlG0Sh64nOhDsyqAsBiPv1vhlCdlJd8mNV8ZoCK9miwhzCt7xWUWiNXDJ-hAWBHqRpIaJUj
  7540 cblIILcgO2awveKV_dZX-I1S82o1m3J1m3HK4O1OztgLV3Fn36kf4SRlnZRaXMNz_d2-fw6B8VMDjMjY
  7560 5PMLFRWQrgoj-69pI12Q-cDtBXU4ep51hVI6T37z2vTGqvxsKJLkFY2zR5_A-vjDTgtFXzSw-NFLYCrq
  7580 JITr_cWeSuWb5ONEAgwFBjOyzkrxUIr1vv_W6o6seU-vkxn_dkeBxu0XTqEWZX0mEIRHBjREF7XL5sfJ
  7600 oiLe5ovxIqeQOV_jjPNsDXZHQXBvtlAR3oiqEV9uA4iiUuyEUeUf07q2EngEb4W7KeQIgvuEAcOKkCxk
  7620 h_AB_f3Pl6sssfKfsfj0_WFiJpF_kc_oYyxJY9YGnobW1XQ-2QN76VInhFB8-8bFVASenAJ8ej4qikli
  7640 vhGIGaCNPVheDpELYhNooGNogtu5UBCs51WVkXNLrWc7EqS39Ng6dDUesvdH7m1aaeFLQ63zghKhWZzD
  7660 PZfTB0SYQGCr4SrHwqF5eK_Br0ZqPUYfSOcbkyVx9Xd2mW8SaGeYR4pJ8obvtUuOpI-JkjUPj_Sq7Dvy
  7680 JsdHeT7UszqzlN-HQ2wmH0HBf4qlsmfsAOJdxDgfJx_da5Y5tWKgSaUbAjeX0sVcdmken-zuE3Z4HEUW
  7700 C8WwYue8S8JID1X84i0z09wl49YcNygdLtJLYqfAtkafTUT_thowviDn9RuBE1HZp53edPiCt3cpcOHP
  7720 GKdxO4y0PJP2PQIACGo5LYlA7BoNFES7p0-TiE34F6ySYu3VGNA-finjjGhsX67bunLR713nAULDoWqV
  7740 C9lBI7Ls1aTHT19q5rc28_BKpXupnszou0Po82s9Rx2sNpUn5Vp2t8t9sR9ULPyFwDxaQ-N8mgEcEJs0
  7760 qT51zu-rDZNQfg0oJbOdNMqGK-EjRwY5qoJKJYO655RJhoJ6PQvdUAreSQxvV-RCK2QKR2QTwBelJden
  7780 XcXs1AXeF9Aeg7DwLMb6P-ig2aSfwipgvBNeIhq634coAb92hHAjE4vuWnric0QpJHq_qDt9d7UhcyjT
  7800 pP7477GauwCRjuYBlnfuqvmOVTiNh42jotOVGThNBhlrGVH6dlw13TxHVThl1BI5Vmr9QJ9V8yDe4y_a
  7820 tI9Q-djVETo3tzhuItNsLmchHtqZuouoRdmVJHp2en4ALVmoI5Dp2xm004tkUQo17L1etqiRuGZxqGpJ
  7840 RxjpA_MDzN1PZOwQ52yNqSnaWhoa12NulzQQMQfhL2YU3bYyi0fcP8w3fm-AEXfuyQtLd2evqtbJiTwo
  7860 YY_LhIiT5xn6Rh3BLLmwUhYwYQlbEKpFxYP0ZQNsisW7zjWV-1cu4ivSuULYmSLxmXa36sj8U4rB26fA
  7880 i-ygsREDE1YX7suCbF-fOI7P9pVw_rKApr-gaW-ARLiODoXiNUK6RxC4O36V4Yt_u6QC-h4dU9Pb5Hrk
  7900 4bxXdbWZyShEKMIFj8f8dAgM88QFhIHj0Wo_XoW8RUPvTK4X5aLAH7SMaSmp0FUg6FNKdlaEXz3oZjp2
  7920 HkTLlYsoM19V-lNwKYOz9Wju9cKF0LMTIzoJtQnYsORDKTOg90Lr_3hywbrLHyg2JcXX_dlC0peUkwYw
  7940 CQhlKagqGUAF63EGiGUdg9B9YC6vhLc8ROxntNU19NCmOxfRo6q1BgN92q6chVKdaJn5hceK40QXRlOd
  7960 hwkePIHupTdw1kMbG3qjKkfhaC_iZuiRBqDy8_HX2uT4C1UDTOtD8JfGb7DCHzkt2TSh-8cYDp5NGVR-
  7980 7xvJzTdvff441SV_xtyOU-3TVJ3JzNgSwkbM5vsdGhnWySnN2rmsXt7iwC1s4Srugt4fDQZE3OOLfZOk
  8000 UyDdwtIuLcs3aze7R_EGjgo1FAQe1v-ETahoNfme5UMazHaRSx7AIvY9ntliftZw2JpDPB51AcX5d6Ij
  8020 AqpsiL7J8fHJX3F5qc2pWDUTxVxebqHp_xwM04pJzX3-AsSXaBqAaBct1moVR-hr3K8ZNCeaz6IL-t4X
  8040 uKxnOjwVZL5niFylCEAmDwIOJbDYLRYjmtv43GyEareXJeCSPk1RChZVO_JiZ9ecqsCIKROmUgYukKNM
  8060 pniyB4ThMhrqB7d3MZXrfLtKXiasGkcnCgu5gXy87xtW2Fp6Yh_BY0R2LrxV5CRBfhc2rhBxrJGSDHdM
  8080 AIr_hq6_xQiA0sqryoflx7AgA88qjT3uhMlYvTufpN3weVP88zvPNlHV2_0jV8izNF9gfHi3Wjq5883F
  8100 JxMSbBQgjg6ih4FAJsYAbAEF9tNboKESYoUPFAeXhiHoPMGhb2LsxnqS8HU2jmABTKjCVb6MqCrEyYDB
  8120 Q7I3WLyLw05J3XY_lTzGmDmNi-RRKMdluGxO7GsElpkCvIwwcB9f4fOMH0u9sSD6CRW4Ppf9vmR5i1Y7
  8140 TZZ0GVeq9g0Hx272KyJwqG0kdGy5Gwu66G8gU0-Oc7cbn2lp9cbDu_IE8q-zm4L6d2UK83n-8fbT4dNf
  8160 56z7V-1rzZnYmwS3OWR4hYJyB8BeknL3JV50iE9QEudmiKoAxoRh3FY0JSib2IBFkTpPUEoS9xyavfu4
  8180 eGS4YRY568NFcP8gKDHvk5wB2VNSMqNUrk_m2ZOmXrcilna_g3br__JVAW-bPflqSEYXa9jxwEIxgKzu
  8200 cVFbK-zCc_XP5NQbBRjTYP_aSECpyP0NLYBciEH1Asj7pXh78seZhKgIcxCIMJsmnHfvRjUTlhogFfdE
  8220 7SxtITJea9GStfgbmR-GKXoAPNLvIS5Zg2yqJK9E-qyGlrApb6eNOAHUE1T_IiPisQIWYEGO7cdrCSuG
  8240 _faP6hQfklOL5xHvub3lZJP6QJ0vct8TDpBJOfhOIwPUOnjIiqc33egNN0lmLziHAdJ3JvWKuUtMKpNw
  8260 iQIYDwlgSIjBeFd3Sx8OMD4jk2dskDGbYTUMgU8uSpOkrHg2Le50X1Tt9tFYBC4nDxfRUyf6DXDtg0rr
  8280 odLHGJFYQxTmLsCeYUFq_FjZx5eqm39qnV1_c-jiWR0dADw8PoqZDKMKR4iCLgyqA1nEFdMQK8ReB9dM
  8300 18EDX0s2WYk6nEkaWjkC1EXe_878VcMl1S3MidxpSHayWlntkQUx2onDAaa3m6bKB9E1E82C2I2kE31I
  8320 k6Ut-H7elyXGmRqHehJFDXuA-lsjkE37X6TZPFc_eXMkc-S2bkcsMvSHuKN7z4JhzWdYPrEVoekASuPz
  8340 RHpkme3zpvCgFyY8TSEH9AvGEIl-HFfoHsstBLbS97qFjDxddG2BWgndXiUgZRmb7dEJHlrxeBGthQOy
  8360 g5BG4lZ4SyILgUB2AuqvP-VShih5ZFkDAyLsJd2ciBOK9t_AZwzdklAryBfV9Kf95nRqkbqMz5xs7EwG
  8380 eQZyrV1tTDp22NuD7qJZL4563tONlZF9yQNrmFXKR-HltVSRwimbg2k-dZcR_eDfN8NWC3zmCSdzg1Sw
  8400 t636M9DFNkhQwtOwYGubqMQi67YQuoFj0ChDx4IQCHQhWFO8RlkucnFskEfQ1_qeLedQ445LMdY_vh31
  8420 bdWbGiWrSGv4vBNN2xEPztt9GONOEO8r-VQFJRFKOq2JCivQct1ifiU4kRmo_8Vj2LAnndMecNUjUrwP
  8440 azTUHrR-uy3Ehos7dwZEaprz6KieYnzbYtuH_DwAp2yRE9Kj5OzwKASPgNUdDpNCR-56vJU8yoJXsOoD
  8460 XfiZ-BY381hbqW9_NoQpFvrWxopgkNArmR5kuY7Y_DTqPQtxCgHWcYIafdJEYVEnIGcJFGafUCVjiMqb
  8480 gMKCc9qsZsileH03cX4Q42C4xX6QR25osewlycXq_yTTBuoK-GL72EGSYSNDzXuxIwh5sMHHBSD8ocrm
  8500 hnLCk4ag_9iv67I_czs4PSngyvyPzsxnhoRkmwRpUWAfqPKfmepqfXWX5b0lb-UMDxTVPJmxmUb_fAdH
  8520 U3DLtRuksE6trZZqFO_3CIJgFDiUoc7n5PxXzgwpwrxUpmxH5BFiZy6kLrtBKVYSyYgbJuIVmLTZ-8WC
  8540 Tk0C0HusmB9DA1cmM0gYsnJtJJYVJZnWqHiGVsrUiGQV0-YhXauSauwS2ejETFbKwIM77fXsV1TmtVXW
  8560 Oh_yYXSroX7FnRLGapDANCE4K9hLIlYOYE2UG1sG2r6CCp8enbmQfhMrHZXkKrHcwGh8eEI2pejRtnEx
  8580 WkSyC3dnbGJz1HQcKCZiGBNbMupWahVv9nPvusdFdwFiSEdMDHwatIy5tqFoHHV0piEDrgTvOfhf5tMV
  8600 vUnK-m3z2dtOgpqnXc-q4Oc9gpLuFOmFCxwKDBS-AnPD56XFe3QoisNNDcpYeK8-gvxKetfEfv5mSS69
  8620 o21dHOm95b8pTrANP3iMsEUA3vvcAtQ5ZgWUF9nJdHhhmPsY11RwLLuI9gbVljoFzHpaeT0WCQnpEaoB
  8640 KtPfYdOyv4U_12DdPg-yjBhVLRXH33tMrkyzyD4LNkfK_KrQHmuVH10x062WGlpad_9fztMSi8MtlP7G
  8660 YSAK7P17apyDAGbJs5ILW1xwlu-o3SkmTVaipln9utHtuCQCIa7Q0MhOQX5BVKh4hJbK3HoDOzFB8Z6q
  8680 9_tJQzLtQ7DAcwwt1lKEfvn-A4sW1vRaOK37BvXAnh1A9Hasm09Ozf-6Vq9bo-DmsFngde7dhbl4GYNH
  8700 llJgKC_pAgC-tPmHXK8-cw-UzqMVZc9APK25Nun1E3ztlcVSmeaCJxgCSnEzNXBUkloTi-CZeAL9z8Yt
  8720 -iuF3eXtuIq0phZgzUNhH5skHfhDuVmohtBAq_m3AQyTfSfXPlF39Y2UoLjPfw3Hj8Hk0MYufGtLQ1Ry
  8740 C_4FItub-lIbbXfC7r7NjGJ2bPv0GTI0LpZJr-TY91IwToxASqhWZhPiQLX85BzbenuD0HZFRf4ncMO4
  8760 uRwCccmeCVPukiAmMoSTt1nA0fOdfI5S3BFAyYHoM1ucKjdqJJmzBl0zat19GhUT553dqD4uZMKAPcZi
  8780 nyj1OwlsRFC13rsWjvM1vVB2verfFEodGPJ2FrBv05UytGAL1GkuZxLCYPOCK8x-A_-sUOiL7RwBN67Z
  8800 u0elIlPvpNovc1gwmkumd5MBi8AAF_sbdVhboQk4yg3fe32UqN3nU1uuGDRC4ChVU1kmzZDRDIk7bEwS
  8820 q3mb6zXWeHNGwGLuL1NIhdlScmeSQTd3SDbkCHLPZk9glYFCDyJM1Eumb-RwHXqfMYYCNonL5Xj0--VN
  8840 cPbVjysfcCd38Vsgje_cMWgK6VM562ylQt88oywjt8Nfj3TEtz3V_TOVLIukiuWNgLRe-ivf4wxyrIDk
  8860 lEBhunnKEg5gfG_UlfBXpwnynMOLMw0qn71eNLqGuMQ8fw5UV8D2n3V42I2zToLO40MAPWmVFsJ-K812
  8880 OhFraeALGIti_ZJ3AzZUW2K1VoaiXZurPoJFlMlOmDSDgp3IUx5TLnavtewf0rZuk4iOMghTkNQSezDc
  8900 8OVcpGKlYAdj0prUXhnVRmpaGfnFVvqT-5AWHFdJi3ym3J30Q2bvXkNMXaBGYmqdILxidG73Twte0Ym_
  8920 er4re-jh3KQUEDU-ELP7HU11OqCvZLRwtIR7z8rOrDDVjWlTbzWN3D44N5jWDQooR-ICkP2MNAr9dI2B
  8940 SDYPwOomoCs1xpEBBx7KVG7EhCZ2eKr1cCpDW3Ab5WLXavgCyds5Nz_z_l-j9usB8N_JgesbeY-b8hjb
  8960 XYLjbJ6tPFlMmnZfS8DnOhXrpexYLn6FNrJ-_mToVf-xHt5NGEbAGnupjFnyQ9uH0tbmoBtiBYwhDWH4
  8980 AaS-GsFBI83Z7HC4N4u3xsCco-_RQJaDR-hfeNFS4GbIxlFBm5BG4GLCcy7n6V9MtBQDGwDZbssSwEde
  9000 uby4jr2tcYhwM7aieNj5sYjwt2xZ_PehMl45JUbdwL0ngAwpC_i7LzGGtdBhxu5NBuiAXCcPYEqLxRJF
  9020 UTnvXoQilwzqLWIXmU3RKUEHf0-UT_MMX_GMGv1_8WHMEuJvceC-CjhkUTTGDAJJ2gurrUy69LJN1Un8
  9040 dWE2pKZulGzoN_EIko709ig1sYC_vNbFKhZ2qX6s7rNB3H3QcvU8F34KsUN9AD57tlloIs-uYgEmD5fn
  9060 MTigfvrD1Iefv-yr1Pot02vOR6cKb3pYsw3av5D6mOFjTspDJXUneTLfXyghe48vDJWveMoSelOcUdJp
  9080 TJ1dv_udIf_6516I2zfWzHQmNVzLTpC6L4yOZEv4tvapT8LgXSGU_bza36CGiC4hPtUQdMV96RFCUPg5
  9100 K-bE0OLdz1OcnMvh65AgH_lDru-vH2lhFhppr1CBmsB25wNkTMrMzqlHIYBmoGxfjUjyVl5DPMmlS06O
  9120 6aY8TuPdAJgN_Q5P8yosVmF2hZZBAJ4cTrnQMTgGVSXObg-TKvq9BfDBZAApPOLYPqL5V8jGQhuqVnFL
  9140 QqmaJkXO2R9t-PY90bm3OtIJZkXFKbqvZIA_lyBldcVde7KA_3S54YW6cYGRquUY4YC2bhODwipySnfh
  9160 Fg-dxPe8d89cg5fSjGm2BfFo1awlczbHeX_EOja5qNJUbBa9Fxtq-dJtEYMeZuGvaNxAGuhm-0tZ5GUO
  9180 RV4BTL5Nj8e9W0FbKfmzOApDmHwFENdLvEUHHYSBxID-X-YF46hZTJDEHjUSq0PgtC73OxL70dX4_N2x
  9200 ax4-9I5xHTSRenZD_WmqIvQamxjoIa9jPnMH1zQ_YEth7M4_vTDKxf4Rwnr_4bW9VQjfw8AcZ1FtU88R
  9220 aZWR05aU5iiCB_pkNs__PnMiCiNd-TV_kTpNTfSqFr7vV7MSqNzGE8kd7RatN9Hb-nBNe8ydTH2jJANp
  9240 42_bp0WZoY_FQtUYiKrFnJFFmDxFwUqU2_CKJGG8-abBwlAMczWJ_UN6ztAc4-nGGseWD8GWog7-zO_-
  9260 n3PcEgq5tgVZetZWOdJscamVptKrPmpDSCyow4qslib9l_9OLt2JrSVRs3SMtZLDqPqfxwdL2kwZ3PnG
  9280 bXSvp1HdEItN8MrGBx6tOOES-u754B3ul2Qr0fY6Gy6EYZRJO-Qiu8kbUN-bRE44v5orqWv4o4UNgty9
  9300 tBLdL-EPnTa4valpmg9C1ahmcqolZfA8jwDTUyf2w6IALFQTWv2WBVUIugGKfujbR6gIKRmULatBJOV1
  9320 QBwUpJ4h-3uLa0Cg1X88WYGOHZ51emTJggjAb8yQDqrMaC_E0WfUyf4c0jDShAY9aikVUWsZM5lzYH4n
  9340 KKdCNmGD2V-YxnVawLjYCIBavdAVjbhzAwxOWYRQiEa4syCESkvLXeXkW_NetfbrRqfzofOgj6IwpJ2w
  9360 fwKvW-PL7W3Q1uTSB5hJ4ScMLVUXaYQAETWJGq2CoAOIoKYRgCtc_GHWfoeJ6s6NvK2-iXCMYr8e6ic1
  9380 3-yHqItrKz9OGccgUr9niQAYxErTvTYcIKTxh3hamfj2ZSGhjKY_WfVspzdKbDnGzsmSnJG4m-XNGWR_
  9400 GPcvGYTTsT4dv71tOFVlp2WQZLyHxC2eGuPY_Z6LwVXUJP2EvbRI_jUUOgQ-qchvOdA6NaAzFmFdquSs
  9420 SbF9h4EcPKF3OSrEO5rlZLQHuBGTDcabPZkZEateD5K9PqZcG1lgp5cgQW100jaqJA41XP9llnazxTW0
  9440 OjX5_RihNOg-7k2bTZmP0ta7MoVOgKkzWLNzJCZ5xXzRv8UILVUKxyQjagwQ-Tm1iu8neMssD5LqO9vc
  9460 7VUrf35nkviVnoSEBx-20MeXh6l6oZ7LAwbp3Fqnk5PivWhLz6oXD7R_O2GFT1hc4YxGG4p7Qw9_91Az
  9480 tPuF1B05OrEH2wO7Bwf835cVOt4-guOzyWwKKPTpq6685lc4ta-LDzx1hgPgIbh9dgVwOOZV33_1_41o
  9500 1cmxzZAfJ7euBjxO2DwUIvaqw6kCKH7T0QC5yVhWBu6p1VFpQ-YZ6gW0Ih8X3owrJ5JE44yjH-A4LEY0
  9520 16pYx9vPDgolblM0h-JcBJ8U-ZIatJg9A2gefcbhJVgZVztdE30oCizF4e80NFwQlsrnzBNwpOt80zBi
  9540 vDg9wbeq_W0fdaEPsLgCUqx_YlNMxfktfxXUYIoupQKUm5D-PZOdIIn5CgIfFxtSscPMykxo-w04hyX0
  9560 fjHSRP_V2drr_K7AxYQgwnzP0E7tHTl4ibVFMyJc_IGX5Ply4gPUQrlzYhJZu03at7TPL2nNdv1S2r-u
  9580 v0G-BCcwQFF42KxaOWOqi2JnVtV-jEL5DU7S7ql9XhHx-hfEMbMQExSWeKicGXfPOUcby8Z_GJUP3qAC
  9600 x12qLAHXdgCwU1CwozO_8dcKFBGW9x5Y
