# The arrows set the guard's speed and reach, down to zero.
frame: ../../frames/waypoints.yaml
steps:
  - {hold: up}
  - {hold: right}
  - expect: PathSpeed("Guard") = 3 and PathReach("Guard") = 30
  - {press: [down, left]}
  - {press: [down, left]}
  - {press: [down, left]}
  - {press: [down, left]}
  - {press: [down, left]}
  - expect: PathSpeed("Guard") = 0 and PathReach("Guard") = 0
  - do: (Guard) Set position at (300, 300)
    ticks: 10
    always: X("Guard") = 300 and Y("Guard") = 300
