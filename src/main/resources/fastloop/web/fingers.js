"use strict";
// Follows each finger. Where a finger lands decides whether it works the pad, buttons or the mouse.
(() => {
  const LEFT_BUTTON = 0;
  // In pixels: further than a tap strays.
  const SWIPE_LENGTH = 20;
  const onControls = new Map();
  // The newest finger that is on no control. It is the mouse, and may swipe.
  let mouse = null;
  // The control that makes the next touch of the picture another mouse button.
  let armed = null;

  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

  function controlsUnder(finger) {
    return finger.isOnPad ? TouchControls.armsToward(finger) : [TouchControls.buttonAt(finger)].filter(Boolean);
  }

  function wayOfSwipe(start, now) {
    const [across, down] = [now.x - start.x, now.y - start.y];
    if (Math.hypot(across, down) < SWIPE_LENGTH) return null;
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "RIGHT" : "LEFT";
    return down > 0 ? "DOWN" : "UP";
  }

  function report({ WebTouch }) {
    const held = [...onControls.values()].flatMap(controlsUnder).concat(TouchControls.swipesToward(mouse?.way));
    const thumb = [...onControls.values()].find((finger) => finger.isOnPad);
    const indexes = Int32Array.from(held.filter((control) => control.mouseButton < 0), (control) => control.index);
    WebTouch.hold(indexes, ...(thumb ? TouchControls.reach(thumb) : [0, 0]));
    TouchControls.light([...held, armed]);
  }

  function liftMouse({ WebInput }) {
    if (mouse) WebInput.releaseMouse(mouse.button, ...mouse.pixel);
    mouse = null;
  }

  function pressMouse(event, module) {
    const held = [...onControls.values()].flatMap(controlsUnder).find((control) => control.mouseButton >= 0);
    liftMouse(module);
    const button = (held ?? armed)?.mouseButton ?? LEFT_BUTTON;
    mouse = { id: event.pointerId, button, pixel: Picture.pixelOf(event), start: pointOf(event), way: null };
    armed = null;
    module.WebInput.pressMouse(mouse.button, ...mouse.pixel);
  }

  function land(event, module) {
    const point = pointOf(event);
    const button = TouchControls.buttonAt(point);
    if (button || TouchControls.isOnPad(point)) {
      onControls.set(event.pointerId, { ...point, isOnPad: !button });
      if (button?.mouseButton >= 0) armed = armed === button ? null : button;
    } else if (point.y < document.getElementById("stage").getBoundingClientRect().bottom) {
      pressMouse(event, module);
    }
    if (event.pointerType === "touch") TouchControls.show(true);
  }

  function move(event, { WebInput }) {
    if (mouse?.id === event.pointerId) {
      mouse.pixel = Picture.pixelOf(event);
      // A thumb moves in an arc, so a swipe keeps its first way.
      mouse.way ??= wayOfSwipe(mouse.start, pointOf(event));
      WebInput.moveMouse(...mouse.pixel);
    } else if (onControls.has(event.pointerId)) {
      Object.assign(onControls.get(event.pointerId), pointOf(event));
    }
  }

  function lift(event, module) {
    if (mouse?.id === event.pointerId) liftMouse(module);
    onControls.delete(event.pointerId);
  }

  for (const [type, handle] of Object.entries({ pointerdown: land, pointermove: move, pointerup: lift, pointercancel: lift })) {
    Page.whilePlaying(window, type, (event, module) => {
      if (event.pointerType === "mouse" || (handle === land && event.target.closest("button"))) return;
      // Or else the browser would send mouse events for the finger as well.
      event.preventDefault();
      handle(event, module);
      report(module);
    });
  }
  // Or else a long press or a double tap could select, magnify or zoom.
  Page.whilePlaying(window, "touchstart", (event) => event.cancelable && !event.target.closest("button") && event.preventDefault());

  Page.on("frame", (module) => {
    armed = null;
    report(module);
  });
  Page.on("hidden", (module) => {
    onControls.clear();
    mouse = null;
    report(module);
  });
  Page.on("stopped", () => TouchControls.show(false));
})();
