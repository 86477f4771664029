# A mesa higher than any leap, right in front of the knight.
rate: 50
size: [3200, 2400]
window: [800, 600]
zoom: 0.25
include: ../../eventsheets/leap.yaml
instances:
  - {object: Knight, at: [400, 1600]}
  - {object: Mesa, at: [404, 1300], values: {Rise: 5000}}
