package fastloop.runtime.draw;

import fastloop.runtime.display.Axis;

/** Which of a layer's pixels each column or row of the window shows, from the first in view. */
final class ZoomTable {
  final double zoom;

  /** This table's place among the canvas's tables. */
  final int number;

  final int[] offsets;

  ZoomTable(double zoom, int number, int pixels) {
    this.zoom = zoom;
    this.number = number;
    offsets = new int[pixels];
    for (int pixel = 0; pixel < pixels; pixel++) {
      offsets[pixel] = (int) Axis.offset(pixel, zoom);
    }
  }

  /** The first pixel from {@code start} on that shows this offset or more; at most {@code end}. */
  int firstPixel(int offset, int start, int end) {
    if (zoom == 1) {
      return Math.max(start, Math.min(offset, end));
    }
    int pixel = Math.max(start, Math.min((int) (offset * zoom - 1), end));
    while (pixel < end && offsets[pixel] < offset) {
      pixel++;
    }
    return pixel;
  }

  /** Copies what some columns of the window show of a row, whose offset 0 is at {@code from}. */
  void gather(int[] source, int from, int start, int end, int[] target, int at) {
    int shift = at - start;
    for (int x = start; x < end; x++) {
      target[shift + x] = source[from + offsets[x]];
    }
  }
}
