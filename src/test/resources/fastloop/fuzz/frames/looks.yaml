size: [64, 48]
zoom: 2
layers: {Sky: {parallax: [0.5, 1], wrap: [16, 0]}, Main: {}, HUD: {pinned: true}}
objects:
  A: {pixels: [.r., rwr], palette: {r: "#e04040", w: "#fff"}, hotspot: center, hitbox: [-1, -1, 3, 2]}
  B:
    action point: [1, 2]
    animations:
      Spin: {strip: ../sprites/adventure/coin.png, cell: [4, 4], images: [0, 1], speed: 30}
      Flat: {images: [{size: [3, 3], hold: 2}], loop: false}
backdrops: [{at: [0, 8], size: [4, 4], tiled: [40, 8], type: platform, layer: Sky}]
instances: [{object: A, at: [5, 5], opacity: 0.5, tint: "#f88"}, {object: B, at: [6, 5]}]
events: [{if: ("A") is overlapping ("B"), then: (A) Set Angle to 30}]
