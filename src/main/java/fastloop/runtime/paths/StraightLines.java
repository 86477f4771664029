package fastloop.runtime.paths;

import fastloop.runtime.value.Numbers;

/** Whether a hotspot can go straight from one position to another, at any speed. */
final class StraightLines {
  /** A slanted line keeps this far from a corner, since a walker's sums are rounded. */
  private static final double CLEARANCE = 1e-4;

  private StraightLines() {}

  static boolean isFree(FreeSpace space, Spot from, Spot to) {
    return isFree(space, space.boxAt(from), from.x(), from.y(), to);
  }

  /** The line starts in the box. */
  static boolean isFree(FreeSpace space, FreeBox start, double fromX, double fromY, Spot to) {
    double dx = to.x() - fromX;
    double dy = to.y() - fromY;
    double clearance = dx == 0 || dy == 0 ? 0 : CLEARANCE;
    int toX = to.pixelX();
    int toY = to.pixelY();
    int x = Numbers.pixel(fromX);
    int y = Numbers.pixel(fromY);
    FreeBox box = start;
    while (box != null && !box.contains(toX, toY)) {
      space.countWork(1);
      double leavesX = shareBeforeLeaving(fromX, dx, toX, box.left, box.right);
      double leavesY = shareBeforeLeaving(fromY, dy, toY, box.top, box.bottom);
      if (leavesX <= leavesY) {
        double at = fromY + dy * leavesX;
        int inside = dx > 0 ? box.right - 1 : box.left;
        x = dx > 0 ? box.right : box.left - 1;
        y = onward(y, at, dy, box.top, box.bottom);
        int other = otherPixel(y, at, clearance);
        if (other != y && !(space.isFree(inside, other) && space.isFree(x, other))) {
          return false;
        }
      } else {
        double at = fromX + dx * leavesY;
        int inside = dy > 0 ? box.bottom - 1 : box.top;
        y = dy > 0 ? box.bottom : box.top - 1;
        x = onward(x, at, dx, box.left, box.right);
        int other = otherPixel(x, at, clearance);
        if (other != x && !(space.isFree(other, inside) && space.isFree(other, y))) {
          return false;
        }
      }
      box = space.boxNear(box, x, y);
    }
    return box != null;
  }

  private static double shareBeforeLeaving(double from, double way, int last, int start, int end) {
    if (last >= start && last < end) {
      return Double.POSITIVE_INFINITY;
    }
    return ((way > 0 ? end : start) - from) / way;
  }

  /** The pixel of a coordinate, held within a box and from going back by rounding. */
  private static int onward(int before, double coordinate, double way, int start, int end) {
    int pixel = Math.max(start, Math.min(end - 1, Numbers.pixel(coordinate)));
    return way > 0 ? Math.max(before, pixel) : Math.min(before, pixel);
  }

  /** The next pixel if the coordinate is within the clearance of it, or else the given pixel. */
  private static int otherPixel(int pixel, double coordinate, double clearance) {
    return coordinate - clearance < pixel
        ? pixel - 1
        : coordinate + clearance >= pixel + 1 ? pixel + 1 : pixel;
  }
}
