# An empty field on which enemies stand still. Each hit is logged as "enemy@tick", and in Victims by
# the enemy alone. Enemies count from 1 as they are created; each is followed by its health bar.
include: ../../eventsheets/chain-spells.yaml
globals: {Hits: "", Victims: ""}
functions:
  Add shaman:
    parameters: {AtX: 0, AtY: 0, Health: 0}
    events:
      - then: |
          Create ("Shaman") at (AtX, AtY)
          (Shaman) Set HomeX to AtX
          (Shaman) Set HomeY to AtY
          (Shaman) Set HP to Health
  Log hit:
    events:
      - then: |
          Set Hits to Trim$(Hits + " " + (Fixed("Enemy") + 1) / 2 + "@" + Tick)
          Set Victims to Victims + (Fixed("Enemy") + 1) / 2
events:
  - if: Start of frame
    then: Set StrollRadius to 0
  - if: On signal "burned"
    then: Call Log hit()
  - if: On signal "frozen"
    then: Call Log hit()
