# The window, and the look of menus and talk. The letters are large, so that a phone can show them.
include: std:menu

window: [640, 384]
zoom: 2
background: "#1c1838"

layers:
  Ground: {}
  Tiles: {}
  Main: {}
  Darkness: {blend: multiply}
  HUD: {pinned: true}

objects:
  Overlay settings: {values: {Overlay scale: 1}}
  Menu settings: {values: {Menu gap: 4}}
  Menu shade: {color: "#1c1838d0"}
  Menu heading: {color: "#ffd45e", outline: "#2a1f38"}
  Menu box: {size: [340, 36], color: "#2a1f38f0", outline: "#62478f"}
  Menu focus: {size: [340, 36], color: "#9c2f48", outline: "#ffd45e"}
  Menu centre text: {font size: 22, color: "#fffaf0", outline: "#2a1f38"}
  Menu left text: {font size: 22, color: "#fffaf0", outline: "#2a1f38"}
  Menu right text: {font size: 20, outline: "#2a1f38"}
  Menu track: {size: [140, 6]}
  Menu knob: {circle: 7, color: "#fffaf0"}

particles:
  Embers:
    {size: [2, 1], color: ["#fffaf0", "#ffd45e", "#f07c3a"], life: [30, 60], speed: [0.2, 0.5], angle: [60, 120],
     area: [8, 0], order: 500}
  Fireflies:
    {size: [1, 2, 2, 1], color: "#fff0a0", opacity: [0, 1, 1, 0], life: [120, 240], speed: [0.05, 0.2],
     area: [320, 192], order: 500}
