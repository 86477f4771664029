hotspot: center
animations:
  Run: {strip: sub.png, frames: 4, speed: 20}
