# An imp to the right of the knight, and trees just in and out of reach of its slide.
include: ../../eventsheets/knockback.yaml
instances:
  - {object: Knight, at: [900, 600]}
  - {object: Imp, at: [1000, 600]}
  - {object: Tree, at: [1060, 800]}
  - {object: Tree, at: [1060, 801]}
  - {object: Tree, at: [1320, 600]}
  - {object: Tree, at: [1321, 600]}
