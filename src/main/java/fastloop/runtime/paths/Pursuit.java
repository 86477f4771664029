package fastloop.runtime.paths;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/** The ways to one moving target, shared by all who chase it. */
public final class Pursuit {
  /** To each of two anchors, to the middle of the goal's pixel, and to the goal. */
  private static final int MOST_STAGES = 4;

  /** From so many pixels on, a search of everything is slow enough to need a second anchor. */
  private static final int LARGE_FRAME = 2_000_000;

  /** A chaser keeps this far inside a free pixel, where a way runs along such a pixel's edge. */
  private static final double INSET = 1.0 / 1024;

  private final FreeSpace space;
  private long version = -1;
  private Spot target = new Spot(0, 0);
  private @Nullable Shape targetShape;
  private boolean hasGoal;
  private Spot goal = new Spot(0, 0);
  private final AnchoredSearch searches;

  // The chaser of the running call.
  private double x;
  private double y;
  private double left;

  public Pursuit(FreeSpace space) {
    this.space = space;
    AnchoredSearch near = new AnchoredSearch(space, 1, 200, null);
    double anyLength = Double.POSITIVE_INFINITY;
    searches =
        Footprint.pixelsIn(space.limits()) < LARGE_FRAME
            ? new AnchoredSearch(space, 64, anyLength, near)
            : new AnchoredSearch(space, 256, anyLength, new AnchoredSearch(space, 64, 600, near));
  }

  /**
   * Aims at a target's position or, where the footprint does not fit, at the nearest place at which
   * the two overlap. False if there is none.
   */
  public boolean aimAt(double targetX, double targetY, Shape shape) {
    boolean isStale = version != space.version();
    if (!isStale && targetX == target.x() && targetY == target.y() && shape == targetShape) {
      return hasGoal;
    }
    version = space.version();
    target = new Spot(targetX, targetY);
    targetShape = shape;
    Area box =
        shape.width() == 0
            ? Area.pixel(target.pixelX(), target.pixelY())
            : Area.of(shape, target.pixelX(), target.pixelY());
    Spot free = space.nearestFree(target, space.footprint().placesOver(box));
    hasGoal = free != null;
    goal = free == null ? goal : free;
    searches.aimAt(goal.middle(), isStale);
    return hasGoal;
  }

  /** A measure that falls all along the way from a position; infinite if there is no way. */
  public double distanceLeft(double fromX, double fromY) {
    FreeBox box = space.boxAt(Numbers.pixel(fromX), Numbers.pixel(fromY));
    return box == null
        ? Double.POSITIVE_INFINITY
        : searches.distanceLeft(
            box, inset(fromX, Numbers.pixel(fromX)), inset(fromY, Numbers.pixel(fromY)));
  }

  /** How many steps the searches that are kept have taken, which is a measure of their memory. */
  public int size() {
    return searches.size();
  }

  /**
   * Goes so far along the way from a position, and leaves the new position in {@link #x} and {@link
   * #y}. False if the position is blocked or has no way.
   */
  public boolean advance(double fromX, double fromY, double distance) {
    x = fromX;
    y = fromY;
    left = distance;
    for (int stage = 0; stage < MOST_STAGES && left > 0; stage++) {
      FreeBox box = space.boxAt(Numbers.pixel(x), Numbers.pixel(y));
      if (box == null || !followWay(box)) {
        return stage > 0;
      }
    }
    return true;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  private boolean followWay(FreeBox box) {
    double insideX = inset(x, Numbers.pixel(x));
    double insideY = inset(y, Numbers.pixel(y));
    Sector sector = searches.sectorAt(box, insideX, insideY);
    if ((sector == null || sector.bend.seenIn == null) && goStraight(box)) {
      return true;
    } else if (sector == null) {
      return false;
    }
    x = insideX;
    y = insideY;
    Bend bend = sector.bend;
    while (goToward(bend.x, bend.y) && bend.seenIn != null) {
      bend = bend.seenIn.bend;
    }
    return stepIntoFreePixel(box);
  }

  private boolean goStraight(FreeBox box) {
    if (!StraightLines.isFree(space, box, x, y, goal)) {
      return false;
    }
    goToward(goal.x(), goal.y());
    left = 0;
    return true;
  }

  /** Tells whether the point is reached. */
  private boolean goToward(double toX, double toY) {
    double length = Spot.length(toX - x, toY - y);
    if (length <= left) {
      x = toX;
      y = toY;
      left -= length;
      return true;
    }
    x += (toX - x) * left / length;
    y += (toY - y) * left / length;
    left = 0;
    return false;
  }

  /** A way may run along the very edge of a blocked pixel. */
  private boolean stepIntoFreePixel(FreeBox likely) {
    if (likely.contains(Numbers.pixel(x), Numbers.pixel(y))) {
      return true;
    }
    for (int i = 0; i < 4; i++) {
      int pixelX = Numbers.pixel(i % 2 == 0 ? x - INSET / 2 : x + INSET / 2);
      int pixelY = Numbers.pixel(i / 2 == 0 ? y - INSET / 2 : y + INSET / 2);
      if (space.isFree(pixelX, pixelY)) {
        x = inset(x, pixelX);
        y = inset(y, pixelY);
        return true;
      }
    }
    return false;
  }

  private static double inset(double coordinate, int pixel) {
    return coordinate < pixel + INSET
        ? pixel + INSET
        : coordinate > pixel + 1 - INSET ? pixel + 1 - INSET : coordinate;
  }
}
