size: [32, 32]
globals: {S: 0, L: [1, 2], N: "a"}
saved: [S]
players: {Player 1: {left: A, right: D}}
qualifiers: {Q: {values: {HP: 3}, parts: [P]}}
objects: {A: {size: [4, 4], is: [Q], type: obstacle}, P: {size: [2, 2]}}
instances: [{object: A, at: [1, 1], values: {HP: 2}}, {object: A, at: [3, 3]}]
functions: {F: {parameters: {K: 0}, locals: {M: 1}, result: 0, events: [then: Return K + M]}}
events:
  - group: G
    events:
      - {if: HP > 2, then: Start loop "l" 2 times, else: [Wait 1 tick, (Q) Destroy]}
      - {if: On loop "l", then: Add F(HP) to S, events: [{if: S > 20, then: Restart the current frame}]}
