window: [64, 48]
objects:
  T: &text {text: "Hi there", size: [30, 20], font size: 8, outline: "#000", wrap: true, align: center}
  U: *text
  C: {counter: digits, digits: 3, value: 7, font size: 8}
  D: {counter: bar, size: [20, 4], grows: up, minimum: 0, maximum: 10, value: 3, background: "#222"}
instances: [{object: T, at: [9, 9]}, {object: U, at: [1, 1]}, {object: C, at: [9, 30]}, {object: D, at: [30, 30]}]
