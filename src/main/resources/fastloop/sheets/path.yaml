# Waypoints for any object with "is: [Follower]". Speeds are in pixels or degrees a tick.

qualifiers:
  Follower:
    values:
      PathX: []            # the points; Add waypoint(x, y) appends one
      PathY: []
      PathLoops: false     # on: round and round. Off: a queue, from which reached points are taken
      PathSpeed: 2
      PathReach: 0         # how near to a point counts as there
      PathTurn: 0          # how fast Angle turns toward the next point; 0 leaves it alone

      PathIndex: 0         # which point is next
      PathLeft: 0          # what is left of this tick's way

functions:
  Add waypoint:
    parameters: {AtX: 0, AtY: 0}
    events:
      - then: |
          (Follower) Add AtX to PathX
          (Follower) Add AtY to PathY

  Clear waypoints:
    events:
      - then: |
          (Follower) Clear PathX
          (Follower) Clear PathY

  # Goes toward the next point, and gives 1 if that is reached.
  Path leg:
    parameters: {AtX: 0, AtY: 0}
    locals: {Way: 0}
    result: 0
    events:
      - then: |
          (Follower) Set Way to Min(PathLeft, Distance(X, Y, AtX, AtY))
          (Follower) Move Way toward (AtX, AtY)
          (Follower) Subtract Way from PathLeft
          (Follower) Return If(Distance(X, Y, AtX, AtY) <= Max(PathReach, 0), 1, 0)

events:
  # A tick's way may pass several points. Once round is the most, in case they are all one spot.
  - if: Count(PathX("Follower")) > 0
    then: |
      Set PathIndex to PathIndex mod Count(PathX)
      Set PathLeft to PathSpeed
      Start loop "path" Count(PathX)

  - if: |
      On loop "path"
      Count(PathX("Follower")) > PathIndex
      Path leg(Item(PathX, PathIndex), Item(PathY, PathIndex)) is on
    events:
      - if: PathLoops is on
        then: Set PathIndex to (PathIndex + 1) mod Count(PathX)
        else: |
          Remove item PathIndex from PathX
          Remove item PathIndex from PathY
      - then: (Follower) Raise signal "waypoint reached"
      - if: Count(PathX) = 0
        then: (Follower) Raise signal "path ended"
    else: (Follower) Stop loop "path"

  - if: PathTurn("Follower") > 0 and Count(PathX) > PathIndex
    then: (Follower) Turn toward (Item(PathX, PathIndex), Item(PathY, PathIndex)) by at most PathTurn
