# A tower in reach of the knight.
include: ../../eventsheets/knockback.yaml
instances:
  - {object: Knight, at: [900, 600]}
  - {object: Tower, at: [1000, 600]}
