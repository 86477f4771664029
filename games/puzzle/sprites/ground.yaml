hotspot: center
animations:
  Ice: {strip: ground.png, cell: [20, 20], images: [0]}
  Shiny ice: {strip: ground.png, cell: [20, 20], images: [1]}
  Rock: {strip: ground.png, cell: [20, 20], images: [2]}
  Snow: {strip: ground.png, cell: [20, 20], images: [3]}
  Nest: {strip: ground.png, cell: [20, 20], images: [4]}
  Thin ice: {strip: ground.png, cell: [20, 20], images: [5]}
  Sunken block: {strip: ground.png, cell: [20, 20], images: [6]}
  Water: {strip: ground.png, cell: [20, 20], speed: 3, images: [7, 8, 9, 10]}
  Bend r: {strip: ground.png, cell: [20, 20], images: [11]}
  Bend 7: {strip: ground.png, cell: [20, 20], images: [12]}
  Bend L: {strip: ground.png, cell: [20, 20], images: [13]}
  Bend J: {strip: ground.png, cell: [20, 20], images: [14]}
