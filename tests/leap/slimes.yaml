# Three slimes within 275 of (1200, 1600), and three beyond.
rate: 50
size: [3200, 2400]
window: [800, 600]
zoom: 0.25
include: ../../eventsheets/leap.yaml
instances:
  - {object: Knight, at: [400, 1600]}
  - {object: Slime, at: [1475, 1600]}
  - {object: Slime, at: [1035, 1380]}
  - {object: Slime, at: [1200, 1600]}
  - {object: Slime, at: [1475.1, 1600]}
  - {object: Slime, at: [1400, 1800]}
  - {object: Slime, at: [400, 1600]}
