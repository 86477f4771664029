# Marks each click, and leads to the hall.
title: Lobby
size: [400, 300]
rate: 10
background: "#004000"
objects:
  Target: {size: [20, 20], color: "#8000ff"}
  Mark: {size: [4, 4], color: "#ff8000"}
instances:
  - {object: Target, at: [200, 100]}
  - {object: Target, at: [300, 100]}
  - {object: Mark, at: [10, 10]}
events:
  - if: User clicks with left button or User clicks with right button
    then: (Mark) Set position at (XMouse, YMouse)
  - if: User clicks with left button on ("Target")
    then: (Target) Destroy
  - if: Upon pressing "Enter"
    then: Jump to frame "hall.yaml"
