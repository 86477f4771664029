hotspot: center
animations:
  Twinkle: {strip: star.png, frames: 4, speed: 5}
