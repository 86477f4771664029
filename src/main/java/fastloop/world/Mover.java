package fastloop.world;

import fastloop.geometry.Shape;
import fastloop.geometry.Surface;
import java.util.Set;

/** Moves instances a pixel at a time until something is in the way. */
public final class Mover {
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
    int step = amount < 0 ? -1 : 1;
    int last = Numbers.pixel(to);
    for (int at = Numbers.pixel(from); ; at += step) {
      // Also from the last pixel, so that leaning on a wall is blocked on every tick.
      boolean goesOn = at != last || (at == Numbers.pixel(from));
      if (goesOn && isBlocked(instance, at, step, side)) {
        blocked.add(side);
        return at;
      } else if (at == last) {
        return to;
      }
    }
  }

  private boolean isBlocked(Instance instance, int at, int step, Side side) {
    world.budget().spend(1);
    Shape shape = instance.shape();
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
