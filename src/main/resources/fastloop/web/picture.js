"use strict";
// Shows the game's picture, as large as the stage allows, on whole pixels of the screen.
const Picture = (() => {
  const stage = document.getElementById("stage");
  const canvas = stage.querySelector("canvas");
  const unscaled = document.createElement("canvas");
  let placedFor = "";

  function place() {
    const room = stage.getBoundingClientRect();
    const width = Math.max(1, Math.round(room.width * devicePixelRatio));
    const height = Math.max(1, Math.round(room.height * devicePixelRatio));
    const wanted = [unscaled.width, unscaled.height, width, height, devicePixelRatio].join();
    if (wanted === placedFor) return false;
    placedFor = wanted;
    const view = Page.module.WebView.place(unscaled.width, unscaled.height, width, height);
    for (const side of ["left", "top", "width", "height"]) canvas.style[side] = `${view[side] / devicePixelRatio}px`;
    // Repeating pixels to the next whole scale and then shrinking smoothly keeps them sharp and even.
    const isWhole = Number.isInteger(view.scale);
    const repeats = isWhole ? 1 : Math.ceil(view.scale);
    canvas.style.imageRendering = isWhole ? "pixelated" : "auto";
    canvas.width = unscaled.width * repeats;
    canvas.height = unscaled.height * repeats;
    canvas.hidden = false;
    FullScreen.avoid(canvas.getBoundingClientRect());
    return true;
  }

  function paint() {
    const context = canvas.getContext("2d", { alpha: false });
    context.imageSmoothingEnabled = false;
    context.drawImage(unscaled, 0, 0, canvas.width, canvas.height);
  }

  function refit() {
    if (placedFor && place()) paint();
  }

  addEventListener("resize", refit);
  Page.on("frame", ({ WebView }) => (document.title = WebView.title()));
  Page.on("stopped", () => stage.classList.remove("hides-pointer"));

  return {
    refit,

    draw({ WebPicture, WebView }) {
      const pixels = WebPicture.draw();
      if (unscaled.width !== pixels.width || unscaled.height !== pixels.height) {
        unscaled.width = pixels.width;
        unscaled.height = pixels.height;
      }
      unscaled.getContext("2d").putImageData(pixels, 0, 0);
      place();
      paint();
      stage.classList.toggle("hides-pointer", WebView.hidesPointer());
    },

    // The stage's pixel under an event.
    pixelOf(event) {
      const room = stage.getBoundingClientRect();
      return [event.clientX - room.left, event.clientY - room.top].map((way) => Math.floor(way * devicePixelRatio));
    },
  };
})();
