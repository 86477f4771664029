package fastloop.runtime.paths;

import fastloop.runtime.geometry.Area;
import org.jspecify.annotations.Nullable;

/** A box in which the hotspot may stand anywhere, and so may go straight from place to place. */
final class FreeBox {
  static final FreeBox[] NO_BOXES = {};
  static final ObstacleCorner[] NO_CORNERS = {};

  /** For searches to keep their notes by. The number depends on what was asked before. */
  final int number;

  final int left;
  final int top;
  final int right;
  final int bottom;

  /** The boxes that share a stretch of a side. Null until {@link FreeSpace#link} has run. */
  FreeBox @Nullable [] neighbours;

  ObstacleCorner[] corners = NO_CORNERS;

  /** The latest flood of {@link Regions} that came here. */
  Regions.@Nullable Flood flood;

  /** The version of the obstacles at which the box was found to lie in too large a region. */
  long oversizeAt = -1;

  FreeBox(int number, Area area) {
    this.number = number;
    left = area.left();
    top = area.top();
    right = area.right();
    bottom = area.bottom();
  }

  boolean contains(int x, int y) {
    return x >= left && x < right && y >= top && y < bottom;
  }

  boolean crosses(Area area) {
    return left < area.right() && area.left() < right && top < area.bottom() && area.top() < bottom;
  }

  /** The middle of the box's pixel that is nearest to a position. */
  Spot nearest(double x, double y) {
    return Spot.middleOf(
        (int) Math.max(left, Math.min(right - 1, Math.floor(x))),
        (int) Math.max(top, Math.min(bottom - 1, Math.floor(y))));
  }
}
