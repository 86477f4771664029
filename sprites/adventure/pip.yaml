hotspot: bottom-center
hitbox: [-5, -15, 10, 16]
animations:
  Idle: {strip: pip.png, cell: [24, 20], images: [0, 1], speed: 3}
  Run: {strip: pip.png, cell: [24, 20], images: [2, 3, 4, 5], speed: 12}
  Jump: {strip: pip.png, cell: [24, 20], images: [6]}
  Fall: {strip: pip.png, cell: [24, 20], images: [7]}
  Climb: {strip: pip.png, cell: [24, 20], images: [8, 9]}
  Faint: {strip: pip.png, cell: [24, 20], images: [10]}
