# The level stays at most 4.
frame: ../../frames/knockback.yaml
globals: {Level: 9}
steps:
  - expect: Level = 4
