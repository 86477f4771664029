# Two followers of std:path: the guard's points are a loop, and the cat's a queue of clicks.
# Speeds are in pixels or degrees a tick.

globals:
  GuardSpeed: 2
  GuardTurn: 4
  GuardReach: 20           # it takes the next post when it is this near to one
  CatSpeed: 3
  CatTurn: 15
  MostStops: 20            # a click is refused while so many wait

  # What the arrow keys do.
  SpeedStep: 1
  MostSpeed: 12
  ReachStep: 10
  MostReach: 100

  # Where the cat may be sent.
  GardenLeft: 40
  GardenRight: 760
  GardenTop: 44
  GardenBottom: 512

objects:
  Guard:
    is: [Follower]
    hotspot: center
    order: 2
    animations:
      March: {strip: ../sprites/waypoints/guard.png, frames: 4}
    parts: [Light]
    values: {PathLoops: true}
  Light: {image: ../sprites/waypoints/light.png, hotspot: center-left, order: 1}
  Post: {image: ../sprites/waypoints/post.png, hotspot: center, parts: [Numeral]}
  Numeral: {text: "", font size: 14, bold: true, align: center, vertical align: center}
  Reach: {image: ../sprites/waypoints/ring.png, hotspot: center, values: {Radius: 100}}

  Cat:
    is: [Follower]
    hotspot: center
    order: 2
    animations:
      Sit: {strip: ../sprites/waypoints/cat.png, frames: 4, images: [0]}
      Trot: {strip: ../sprites/waypoints/cat.png, frames: 4, speed: 14}
  Flag:
    hotspot: [3, 35]
    animations:
      Wave: {strip: ../sprites/waypoints/flag.png, frames: 2, speed: 4}
    parts: [Place]
  Place: {text: "", font size: 14, bold: true, align: center, vertical align: center, values: {Number: 0}}

  Readout: {text: "", bold: true, color: "#ffd850", align: center}

events:
  - if: Start of frame and For each ("Post")
    then: |
      (Guard) Add waypoint(X("Post"), Y("Post"))
      (Numeral) Set text to Count(PathX("Guard"))

  - group: Guard's controls
    events:
      - if: ("Player 1") pressed up
        then: Set GuardSpeed to Min(GuardSpeed + SpeedStep, MostSpeed)
      - if: ("Player 1") pressed down
        then: Set GuardSpeed to Max(GuardSpeed - SpeedStep, 0)
      - if: ("Player 1") pressed right
        then: Set GuardReach to Min(GuardReach + ReachStep, MostReach)
      - if: ("Player 1") pressed left
        then: Set GuardReach to Max(GuardReach - ReachStep, 0)
      - then: |
          (Guard) Set PathSpeed to GuardSpeed
          (Guard) Set PathTurn to GuardTurn
          (Guard) Set PathReach to GuardReach

  # A flag stands on each stop in the queue, so the oldest is always the next.
  - group: Cat's queue
    events:
      - if: Start of frame
        then: |
          (Cat) Set PathSpeed to CatSpeed
          (Cat) Set PathTurn to CatTurn
      - if: User clicks with left button
        events:
          - if: NObjects("Flag") < MostStops
            then: |
              Create ("Flag") at (Clamp(XMouse, GardenLeft, GardenRight), Clamp(YMouse, GardenTop, GardenBottom))
              (Cat) Add waypoint(X("Flag"), Y("Flag"))
              (Place) Pin at (12, -23)
              Set Number to NObjects("Flag")
              Play sample "../sounds/waypoints/plant.wav"
            else: Play sample "../sounds/waypoints/full.wav"
      - if: User clicks with right button
        then: |
          (Cat) Clear waypoints()
          (Flag) Destroy
      - if: |
          On signal "waypoint reached"
          ("Follower") is a ("Cat")
        then: |
          Subtract 1 from Number
          Play sample "../sounds/waypoints/reach.wav" at volume 60
        events:
          - if: Number = 0
            then: (Flag) Destroy

  - include: std:path

  - group: Looks
    events:
      - then: |
          (Light) Pin at (0, 0)
          (Light) Set Angle to Angle("Guard")
          (Guard) Set Animation speed to 4 * GuardSpeed
          (Place) Set text to Number
          (Reach) Set X scale to GuardReach / Radius
          (Reach) Set Y scale to GuardReach / Radius
          (Readout) Set text to "Speed " + GuardSpeed + "      Reach " + GuardReach + "      Stops " + NObjects("Flag") + " of " + MostStops
      - if: PathIndex("Guard") < Count(PathX)
        then: (Reach) Set position at (Item(PathX, PathIndex), Item(PathY, PathIndex))
      - if: Count(PathX("Cat")) > 0
        then: (Cat) Change animation to "Trot"
        else: (Cat) Change animation to "Sit"
