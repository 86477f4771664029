hotspot: center
animations:
  Stand: {strip: egg.png, cell: [24, 24], images: [0]}
  Wobble: {strip: egg.png, cell: [24, 24], images: [1, 0, 2, 0, 1, {image: 0, hold: 9}]}
  Crack: {strip: egg.png, cell: [24, 24], speed: 14, images: [3, 4]}
  Hatched: {strip: egg.png, cell: [24, 24], speed: 4, images: [5, 6]}
  Chick: {strip: egg.png, cell: [24, 24], speed: 6, images: [7, 8]}
