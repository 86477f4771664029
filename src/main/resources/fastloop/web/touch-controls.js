"use strict";
// Draws the present frame's touch controls, and finds those under a finger.
const TouchControls = (() => {
  // In pixels: a thumb cannot see what it presses.
  const SLACK = 14;
  // Of the pad's half width.
  const DEAD_ZONE = 0.16;
  // A slope under which a push counts for one direction alone: 30 degrees.
  const STRAIGHT = 0.58;
  const ARMS = { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] };
  const pad = document.getElementById("pad");
  const homes = { THUMB: document.getElementById("thumb-buttons"), SMALL: document.getElementById("small-buttons") };
  let controls = [];
  let swipes = [];
  let isWanted = matchMedia("(pointer: coarse)").matches;

  const isSwipe = ({ spot }) => spot.startsWith("SWIPE_");
  const isShown = () => isWanted && controls.length > 0;
  const arms = () => controls.filter((control) => control.spot in ARMS);
  const axes = () => [0, 1].map((axis) => arms().some((arm) => ARMS[arm.spot][axis] !== 0));

  function show(wanted) {
    isWanted = wanted;
    document.body.classList.toggle("has-touch-controls", isShown());
  }

  function make({ index, spot, label, mouseButton }) {
    const element = document.createElement("div");
    element.className = `control ${spot}`;
    element.classList.toggle("short", [...label].length <= 2);
    element.style.setProperty("--longest-word", Math.max(...label.split(" ").map((word) => word.length)));
    element.setAttribute("role", "button");
    element.setAttribute("aria-label", label);
    element.textContent = spot in ARMS ? "" : label;
    (homes[spot] ?? pad).append(element);
    return { index, spot, mouseButton, element };
  }

  function distance(element, { x, y }) {
    const box = element.getBoundingClientRect();
    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
  }

  // From the pad's middle, in half widths.
  function reach({ x, y }) {
    const box = pad.getBoundingClientRect();
    const half = box.width / 2;
    const [hasX, hasY] = axes();
    return [hasX ? (x - box.left - half) / half : 0, hasY ? (y - box.top - half) / half : 0];
  }

  Page.on("frame", ({ WebTouch }) => {
    controls.forEach((control) => control.element.remove());
    const all = Array.from({ length: WebTouch.count() }, (unused, index) => ({ ...WebTouch.button(index), index }));
    swipes = all.filter(isSwipe);
    controls = all.filter((control) => !isSwipe(control)).map(make);
    pad.classList.toggle("one-axis", axes().includes(false));
    show(isWanted);
  });

  return {
    show,
    reach,

    isOnPad: (point) => isShown() && arms().length > 0 && distance(pad, point) <= SLACK,

    // By the way from the pad's middle, so a thumb may stray off the pad.
    armsToward(point) {
      const [across, down] = reach(point);
      const least = Math.max(DEAD_ZONE, STRAIGHT * Math.max(Math.abs(across), Math.abs(down)));
      return arms().filter(({ spot }) => ARMS[spot][0] * across + ARMS[spot][1] * down > least);
    },

    swipesToward: (way) => swipes.filter(({ spot }) => spot === `SWIPE_${way}`),

    buttonAt: (point) =>
      controls
        .filter((control) => isShown() && control.spot in homes && distance(control.element, point) <= SLACK)
        .sort((a, b) => distance(a.element, point) - distance(b.element, point))[0],

    light: (held) => controls.forEach((control) => control.element.classList.toggle("held", held.includes(control))),
  };
})();
