hotspot: [28, 42]
animations:
  Calm: {strip: moth.png, cell: [56, 46], images: [5, 6], speed: 4}
  Fly: {strip: moth.png, cell: [56, 46], images: [0, 1, 2, 1], speed: 14}
  Dive: {strip: moth.png, cell: [56, 46], images: [2]}
  Dazed: {strip: moth.png, cell: [56, 46], images: [3]}
  Sorry: {strip: moth.png, cell: [56, 46], images: [4]}
