# The particles of a fight.
particles:
  Pop:
    animations:
      Pop: {strip: ../sprites/pop.png, frames: 6, speed: 24, loop: false}
    speed: 0
  Fizz:
    {circle: 2.5, color: ["#ffffff", "#80ecff", "#28b0e0"], scale: [1, 0.8, 0], random scale: [0.5, 1.3],
     life: [20, 45], speed: [0.6, 3], drag: 0.07, gravity: -0.03}
  Spark:
    {size: [2, 1], color: ["#ffffff", "#80ecff"], life: [6, 12], speed: [0.8, 2]}
  Glitter:
    {size: [3, 2, 0], color: ["#fff3a8", "#ffc93c"], life: [14, 30], speed: [0.6, 2.4], drag: 0.08}
