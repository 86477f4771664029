# The keys are named by values, and not by sentences.
globals: {Won: 0, Armed: 0, ArmKey: J, FireKeys: [K, L]}
events:
  - if: Upon pressing ArmKey
    then: Set Armed to 1
  - if: Armed = 1 and Upon pressing Item$(FireKeys, 1)
    then: Set Won to 1
