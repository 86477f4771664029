package fastloop.world;

import fastloop.geometry.Area;
import fastloop.geometry.Shape;
import fastloop.geometry.Surface;
import java.util.Set;

/** Moves instances a pixel at a time until something is in the way. */
public final class Mover {
  /** A move of more pixels first finds out where there is anything to meet. */
  private static final int FAR = 10_000;

  private final World world;

  private final Footing footing;

  Mover(World world) {
    this.world = world;
    footing = new Footing(world);
  }

  /**
   * Sideways first, and then up or down. A free move keeps its fraction; a blocked one is flush.
   */
  public void move(Instance instance, double dx, double dy) {
    Set<Side> blocked = instance.extras().blocked();
    blocked.clear();
    double x = along(instance, instance.x(), dx, dx < 0 ? Side.LEFT : Side.RIGHT, blocked);
    instance.setX(x);
    double y = along(instance, instance.y(), dy, dy < 0 ? Side.ABOVE : Side.BELOW, blocked);
    instance.setY(y);
  }

  private double along(
      Instance instance, double from, double amount, Side side, Set<Side> blocked) {
    if (amount == 0) {
      return from;
    }
    double to = Numbers.coordinate(from + amount);
    int first = Numbers.pixel(from);
    int last = Numbers.pixel(to);
    if (Math.abs(last - first) > FAR) {
      Stretch risky = riskyStretch(instance.shape(), side);
      first = risky.nearest(first);
      last = risky.nearest(last);
    }
    int step = amount < 0 ? -1 : 1;
    for (int at = first; ; at += step) {
      // Also from the last pixel, so that leaning on a wall is blocked on every tick.
      boolean goesOn = at != last || at == Numbers.pixel(from);
      if (goesOn && isBlocked(instance, at, step, side)) {
        blocked.add(side);
        return at;
      } else if (at == last) {
        return to;
      }
    }
  }

  private record Stretch(int low, int high) {
    int nearest(int pixel) {
      return Math.max(low, Math.min(high, pixel));
    }
  }

  /** A hotspot at either end of it, or outside, can take a step whatever is in the frame. */
  private Stretch riskyStretch(Shape shape, Side side) {
    Area solid =
        world.ground(Surface.OBSTACLE).bounds().union(world.ground(Surface.PLATFORM).bounds());
    Area own = Area.of(shape, 0, 0);
    return side == Side.LEFT || side == Side.RIGHT
        ? new Stretch(before(solid.left(), own.right()), after(solid.right(), own.left()))
        : new Stretch(before(solid.top(), own.bottom()), after(solid.bottom(), own.top()));
  }

  private static int before(long solidStart, long ownEnd) {
    return (int) Math.max(solidStart - ownEnd - 1, Integer.MIN_VALUE);
  }

  private static int after(long solidEnd, long ownStart) {
    return (int) Math.min(solidEnd - ownStart + 1, Integer.MAX_VALUE);
  }

  private boolean isBlocked(Instance instance, int at, int step, Side side) {
    Shape shape = instance.shape();
    world.budget().spendOn(shape);
    world.budget().spend(1);
    Ground obstacles = world.ground(Surface.OBSTACLE);
    if (side == Side.LEFT || side == Side.RIGHT) {
      return obstacles.overlaps(shape, at + step, instance.pixelY(), instance);
    }
    return obstacles.overlaps(shape, instance.pixelX(), at + step, instance)
        || (side == Side.BELOW && footing.standsOn(instance, at, Surface.PLATFORM));
  }

  public Footing footing() {
    return footing;
  }
}
