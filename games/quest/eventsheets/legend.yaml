# What each character of a room stands for. A room adds its own people, signs and chests.
objects:
  Tree:
    is: [Standing]
    hotspot: bottom-center
    animations:
      Green: {strip: ../sprites/tree.png, cell: [24, 23], images: [0]}
      Light: {strip: ../sprites/tree.png, cell: [24, 23], images: [1]}
      Gold: {strip: ../sprites/tree.png, cell: [24, 23], images: [2]}
  House: {image: ../sprites/house.png, is: [Standing], hotspot: bottom-center}
  Brazier:
    is: [Standing]
    hotspot: bottom-center
    animations:
      Burn: {strip: ../sprites/brazier.png, frames: 3, speed: 8}

map:
  cell: [16, 16]
  legend:
    # An unseen wall. Trees and houses stand on it, so that Wick slides along them and never snags.
    x: {type: obstacle}
    T: [x, Tree]
    t: [x, {object: Tree, animation: Light}]
    Y: [x, {object: Tree, animation: Gold}]
    H: [x, House]
    i: [x, Brazier]
    o: {image: ../sprites/rock.png, type: obstacle, mask: box}
    "#": {image: ../sprites/wall.png, type: obstacle}
    "@": {image: ../sprites/wall-top.png, type: obstacle}
    "%": {image: ../sprites/soil.png, type: obstacle}

    ",": {image: ../sprites/flowers.png}
    ":": {image: ../sprites/stones.png}
    "=": {image: ../sprites/carpet.png}

    # A pond:  /-\
    #          [~]
    #          (_)
    /: {image: ../sprites/pond-nw.png, type: obstacle, mask: box}
    "-": {image: ../sprites/pond-n.png, type: obstacle}
    \: {image: ../sprites/pond-ne.png, type: obstacle, mask: box}
    "[": {image: ../sprites/pond-w.png, type: obstacle}
    "~": {image: ../sprites/pond.png, type: obstacle}
    "&": {image: ../sprites/pond-lily.png, type: obstacle}
    "]": {image: ../sprites/pond-e.png, type: obstacle}
    (: {image: ../sprites/pond-sw.png, type: obstacle, mask: box}
    _: {image: ../sprites/pond-s.png, type: obstacle}
    ): {image: ../sprites/pond-se.png, type: obstacle, mask: box}

    "*": Bush
    "|": Bars
    b: Beetle
    p: Puffcap
    s: Spider

events:
  - then: Emit 0.05 "Embers" at (0, -20) from ("Brazier")
