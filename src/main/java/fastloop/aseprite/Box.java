package fastloop.aseprite;

import fastloop.geometry.Picture;
import fastloop.source.JsonNode;

/** A rectangle of the sheet or of the canvas. */
record Box(int x, int y, int width, int height) {
  static Box of(JsonNode box) {
    Box size = ofSize(box);
    return new Box(coordinate(box, "x"), coordinate(box, "y"), size.width, size.height);
  }

  static Box ofSize(JsonNode size) {
    return new Box(
        0,
        0,
        size.required("w").whole(0, Picture.MAX_PIXELS),
        size.required("h").whole(0, Picture.MAX_PIXELS));
  }

  static int coordinate(JsonNode point, String axis) {
    return point.required(axis).whole(-Picture.MAX_PIXELS, Picture.MAX_PIXELS);
  }

  long area() {
    return (long) width * height;
  }
}
