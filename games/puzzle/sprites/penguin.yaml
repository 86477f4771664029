hotspot: center
animations:
  Stand: {strip: penguin.png, cell: [24, 24], speed: 6,
          images: [{image: 0, hold: 4}, {image: 1, hold: 3}, {image: 0, hold: 4}, {image: 1, hold: 3}, {image: 0, hold: 2}, 2]}
  Slide right: {strip: penguin.png, cell: [24, 24], speed: 15, images: [3, 4]}
  Slide left: {strip: penguin.png, cell: [24, 24], speed: 15, images: [5, 6]}
  Slide up: {strip: penguin.png, cell: [24, 24], images: [7]}
  Slide down: {strip: penguin.png, cell: [24, 24], images: [8]}
  Cheer: {strip: penguin.png, cell: [24, 24], speed: 6, images: [9, 10]}
