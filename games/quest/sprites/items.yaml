# An animation for each item, named by its key in eventsheets/bag.yaml.
hotspot: center
animations:
  needle: {strip: items.png, cell: [16, 16], images: [0]}
  jar: {strip: items.png, cell: [16, 16], images: [1]}
  hat: {strip: items.png, cell: [16, 16], images: [2]}
  key: {strip: items.png, cell: [16, 16], images: [3]}
  tart: {strip: items.png, cell: [16, 16], images: [4]}
  candle: {strip: items.png, cell: [16, 16], images: [5]}
  thimble: {strip: items.png, cell: [16, 16], images: [6]}
  purse: {strip: items.png, cell: [16, 16], images: [7]}
  flame: {strip: items.png, cell: [16, 16], images: [8]}
