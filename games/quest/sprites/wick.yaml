# Wick faces right in the "side" animations, and is mirrored to face left.
hotspot: [9, 18]
hitbox: [-4, -6, 8, 7]
animations:
  Stand down: {strip: wick.png, cell: [18, 21], images: [{image: 0, hold: 24}, 16]}
  Walk down: {strip: wick.png, cell: [18, 21], images: [1, 2, 3, 0]}
  Swing down: {strip: wick.png, cell: [18, 21], images: [4]}
  Stand up: {strip: wick.png, cell: [18, 21], images: [5]}
  Walk up: {strip: wick.png, cell: [18, 21], images: [6, 7, 8, 5]}
  Swing up: {strip: wick.png, cell: [18, 21], images: [9]}
  Stand side: {strip: wick.png, cell: [18, 21], images: [10]}
  Walk side: {strip: wick.png, cell: [18, 21], images: [11, 12, 13, 10]}
  Swing side: {strip: wick.png, cell: [18, 21], images: [14]}
  Cheer: {strip: wick.png, cell: [18, 21], images: [15]}
