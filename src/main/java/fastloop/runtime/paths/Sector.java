package fastloop.runtime.paths;

import org.jspecify.annotations.Nullable;

/**
 * The part of a free box that is in a straight line from a bend, between two slopes. Slopes are
 * taken in the bend's quadrant, so they run from 0, which is level, to infinity.
 */
final class Sector {
  final Bend bend;
  final FreeBox box;

  // These may widen until the sector is spread.
  double lowSlope;
  double highSlope;

  /** The sector's place in the queue of a search with no goal. */
  double key;

  /** The step of the search at which the sector was spread; 0 until then. */
  int step;

  /** The sector that the lines come through. Null in the bend's own box. */
  final @Nullable Sector before;

  /** The next in the list of the sectors that a search has found in this box. */
  @Nullable Sector nextInBox;

  Sector(Bend bend, FreeBox box, double lowSlope, double highSlope, @Nullable Sector before) {
    this.bend = bend;
    this.box = box;
    this.lowSlope = lowSlope;
    this.highSlope = highSlope;
    this.before = before;
  }

  boolean isSpread() {
    return step > 0;
  }

  /** The length of the way from the source to a point of the box; infinite outside the sector. */
  double distanceTo(double x, double y) {
    double across = (x - bend.x) * bend.signX;
    double down = (y - bend.y) * bend.signY;
    if (across < 0 || down < 0) {
      return Double.POSITIVE_INFINITY;
    }
    // At the bend itself the slope is no number, and passes.
    double slope = Math.abs(down / across);
    return slope < lowSlope || slope > highSlope
        ? Double.POSITIVE_INFINITY
        : bend.distance + Spot.length(across, down);
  }
}
