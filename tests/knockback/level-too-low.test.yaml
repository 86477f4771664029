# The level stays at least 1.
frame: ../../frames/knockback.yaml
globals: {Level: 0}
steps:
  - expect: Level = 1
