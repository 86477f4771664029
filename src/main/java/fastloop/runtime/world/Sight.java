package fastloop.runtime.world;

import fastloop.runtime.geometry.Degrees;
import fastloop.runtime.geometry.Look;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.geometry.PixelLine;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.value.Limits;
import fastloop.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first obstacle's pixel on a line. A stretch whose box is clear is passed over, and any
 * other is halved, so only the pixels beside obstacles are visited.
 */
@Derived
public final class Sight {
  /** A stretch of up to so many steps has its box tested for solid pixels. */
  private static final int SHORT = 64;

  /** A stretch of more steps has its box tested against the bounds of obstacles. */
  private static final int LONG = 512;

  /** From this step on, the rest of a line is one stretch. */
  private static final int FAR = 8192;

  /** How many sizes a side of a short stretch's box can have. */
  private static final int SIDES = SHORT + 4;

  /** Rays end here. An obstacle at the greatest coordinate still lies within. */
  private static final int EDGE = (int) (Limits.COORDINATE * 1.07);

  private final World world;
  private final Ground obstacles;
  private final PixelLine line = new PixelLine();
  private final @Nullable Shape[] boxes = new Shape[SIDES * SIDES];

  // The two instances that do not block the present line, and the pixel that was found.
  private WorldInstance viewer;
  private WorldInstance target;
  private int hitX;
  private int hitY;

  Sight(World world) {
    this.world = world;
    obstacles = world.ground(Surface.OBSTACLE);
    viewer = world.store().nobody();
    target = viewer;
  }

  public boolean sees(WorldInstance first, WorldInstance second) {
    if (first == second) {
      return false;
    }
    // Always from the older, so that no rounding can differ between the two ends.
    viewer = first.id() < second.id() ? first : second;
    target = viewer == first ? second : first;
    double dx = (double) middleX(target) - middleX(viewer);
    double dy = (double) middleY(target) - middleY(viewer);
    line.aim(middleX(viewer), middleY(viewer), dx, dy);
    line.endAfter((long) Math.max(Math.abs(dx), Math.abs(dy)));
    return !isBlocked();
  }

  /** Whether an instance sees any other of a population. */
  public boolean seesAnother(WorldInstance instance, Population population) {
    // Targets that are near are the likeliest to be seen.
    for (double reach = SHORT; ; reach *= 4) {
      Table near = Contacts.neighbours(world, population).around(instance, reach);
      boolean isAll = near == population.living || near.length >= population.present();
      int mark = world.tables().mark();
      // Each line looks up neighbours too, which would overwrite the answer.
      Table others = world.tables().open(1);
      for (int at = 0; at < near.length; at++) {
        others.put(near.cells[at]);
      }
      boolean seesOne = seesOneOf(instance, others);
      world.tables().release(mark);
      if (seesOne || isAll) {
        return seesOne;
      }
    }
  }

  private boolean seesOneOf(WorldInstance instance, Table others) {
    for (int at = 0; at < others.length; at++) {
      WorldInstance other = world.instance(others.cells[at]);
      if (other.isPresent() && sees(instance, other)) {
        return true;
      }
    }
    return false;
  }

  /** How far along the ray the first obstacle's pixel lies, or {@code most}. */
  public double rayLength(double x, double y, double degrees, double most) {
    int startX = Numbers.checkedPixel(x);
    int startY = Numbers.checkedPixel(y);
    double dx = Degrees.cos(Numbers.finite(degrees));
    double dy = -Degrees.sin(degrees);
    if (Numbers.finite(most) <= 0) {
      return 0;
    }
    viewer = world.store().nobody();
    target = viewer;
    double length = Math.min(most + 3, Math.min(toEdge(startX, dx), toEdge(startY, dy)));
    line.aim(startX, startY, dx, dy);
    line.endAfter((long) (length * Math.max(Math.abs(dx), Math.abs(dy))));
    if (!isBlocked()) {
      return most;
    }
    double along = hitX == startX && hitY == startY ? 0 : (hitX - x) * dx + (hitY - y) * dy;
    return Math.min(Math.max(along, 0), most);
  }

  private static double toEdge(int start, double way) {
    return way == 0 ? Double.POSITIVE_INFINITY : (EDGE - start * Math.signum(way)) / Math.abs(way);
  }

  /** The stretches double in length, since most lines are blocked near their start. */
  private boolean isBlocked() {
    for (long from = 0; from <= line.lastStep(); ) {
      long to =
          from >= FAR
              ? line.lastStep()
              : Math.min(from + Math.max(from, SHORT) - 1, line.lastStep());
      if (isBlocked(from, to)) {
        return true;
      }
      from = to + 1;
    }
    return false;
  }

  private boolean isBlocked(long from, long to) {
    if (to - from < SHORT || to - from >= LONG) {
      if (isClear(from, to)) {
        return false;
      } else if (from == to) {
        return isStepBlocked(from);
      }
    }
    long middle = (from + to) / 2;
    return isBlocked(from, middle) || isBlocked(middle + 1, to);
  }

  private boolean isClear(long from, long to) {
    world.budget().spend(1);
    int firstX = line.x(from, line.sideBefore(from));
    int firstY = line.y(from, line.sideBefore(from));
    int lastX = line.x(to, line.sideAfter(to));
    int lastY = line.y(to, line.sideAfter(to));
    int left = Math.min(firstX, lastX);
    int top = Math.min(firstY, lastY);
    int width = Math.abs(lastX - firstX) + 1;
    int height = Math.abs(lastY - firstY) + 1;
    return to - from < SHORT
        ? !obstacles.overlapsApartFrom(box(width, height), left, top, viewer, target)
        : !obstacles.mayReachInto(left, top, width, height);
  }

  private boolean isStepBlocked(long step) {
    long before = line.sideBefore(step);
    long after = line.sideAfter(step);
    // A corner that is only touched lets the line by; two pixels that meet there do not.
    return isSolid(step, before)
        || (after != before
            && (!line.meetsCornerAfter(step) || isSolid(step + 1, before))
            && isSolid(step, after));
  }

  private boolean isSolid(long step, long side) {
    hitX = line.x(step, side);
    hitY = line.y(step, side);
    return obstacles.overlapsApartFrom(Contacts.DOT, hitX, hitY, viewer, target);
  }

  private Shape box(int width, int height) {
    Shape box = boxes[height * SIDES + width];
    if (box == null) {
      box = new Look(Picture.box(width, height, 0), 0, 0, true).shape();
      boxes[height * SIDES + width] = box;
    }
    return box;
  }

  private static int middleX(WorldInstance instance) {
    return instance.pixelX() + instance.shape().left() + instance.shape().width() / 2;
  }

  private static int middleY(WorldInstance instance) {
    return instance.pixelY() + instance.shape().top() + instance.shape().height() / 2;
  }
}
