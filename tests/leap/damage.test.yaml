# Landing damages all within 275, once.
frame: slimes.yaml
steps:
  - click: [300, 400]  # (1200, 1600) in the frame
    ticks: 84
  - expect: HP("Slime") = 100 and NPicked("Slime") = 6
  - ticks: 51
    always: |
      HP("Slime") = 50 and Distance(X("Slime"), Y("Slime"), 1200, 1600) <= 275 and NPicked("Slime") = 3
      HP("Slime") = 100 and NPicked("Slime") = 3
