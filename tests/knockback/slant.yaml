# An imp down and to the left of the knight.
include: ../../eventsheets/knockback.yaml
instances:
  - {object: Knight, at: [900, 600]}
  - {object: Imp, at: [840, 680]}
