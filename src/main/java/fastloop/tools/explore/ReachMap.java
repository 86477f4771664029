package fastloop.tools.explore;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A plan of each level, one below the other, with everywhere that the player got to. */
final class ReachMap {
  private static final int DOT = 4;

  /** Shows where the player has left the frame. */
  private static final int MARGIN = 32;

  private static final int LONGEST_SIDE = 4096;
  private static final int MOST_PIXELS = 16 << 20;
  private static final int OUTSIDE = 0xff000000;
  private static final int OPEN = 0xff1c2030;
  private static final int REACHED = 0xff2fbf71;
  private static final int REACHED_OUTSIDE = 0xffff4050;
  private static final Map<Surface, Integer> GROUNDS =
      new EnumMap<>(
          Map.of(
              Surface.OBSTACLE,
              0xff8b93a7,
              Surface.PLATFORM,
              0xffc9a15a,
              Surface.LADDER,
              0xff5a7fc9));

  private ReachMap() {}

  /** The dot that the middle of an instance is in, or else the nearest in the margin. */
  static long point(WorldInstance instance, Blueprint frame) {
    Area box = LevelInstances.boxOf(instance);
    long x = Math.max(-MARGIN, Math.min(frame.width() + MARGIN - 1, box.left() + box.width() / 2));
    long y = Math.max(-MARGIN, Math.min(frame.height() + MARGIN - 1, box.top() + box.height() / 2));
    return (x + MARGIN) / DOT * Integer.MAX_VALUE + (y + MARGIN) / DOT;
  }

  static Picture of(List<FrameNotes> frames, GameCopy copy) {
    long wide = 2L * MARGIN + frames.stream().mapToInt(it -> it.blueprint.width()).max().orElse(0);
    long high = frames.stream().mapToLong(it -> it.blueprint.height() + 2L * MARGIN).sum();
    int scale =
        (int)
            Math.ceil(
                Math.max(
                    (double) wide / LONGEST_SIDE, Math.sqrt((double) wide * high / MOST_PIXELS)));
    int width = (int) (wide / scale) + 1;
    int height = (int) (high / scale) + 1;
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, OUTSIDE);
    long top = 0;
    for (FrameNotes frame : frames) {
      new Panel(pixels, width, scale, top).paint(frame, copy.reach(frame.entrance).world());
      top += frame.blueprint.height() + 2L * MARGIN;
    }
    return Picture.of(width, height, pixels);
  }

  private static final class Panel {
    private final int[] pixels;
    private final int width;
    private final int scale;
    private final long top;

    Panel(int[] pixels, int width, int scale, long top) {
      this.pixels = pixels;
      this.width = width;
      this.scale = scale;
      this.top = top;
    }

    void paint(FrameNotes frame, World world) {
      Area level = new Area(0, 0, frame.blueprint.width(), frame.blueprint.height());
      for (int y = 0; y < level.bottom(); y += scale) {
        for (int x = 0; x < level.right(); x += scale) {
          set(x, y, groundAt(world, x, y));
        }
      }
      for (long point : frame.reached) {
        int left = (int) (point / Integer.MAX_VALUE) * DOT - MARGIN;
        int upper = (int) (point % Integer.MAX_VALUE) * DOT - MARGIN;
        for (int y = upper; y < Math.min(upper + DOT, level.bottom() + MARGIN); y++) {
          for (int x = left; x < Math.min(left + DOT, level.right() + MARGIN); x++) {
            set(x, y, level.contains(x, y) ? REACHED : REACHED_OUTSIDE);
          }
        }
      }
      for (WorldInstance instance : world.instances()) {
        if (!world.display().layerState(instance.layer()).layer().pinned()) {
          paint(instance, level);
        }
      }
    }

    private void paint(WorldInstance instance, Area level) {
      Shape picture = instance.picture();
      Area whole = Area.of(picture, instance.pixelX(), instance.pixelY());
      // Anything so large is a sky or a veil, and would hide the plan.
      if (whole.width() > level.width() / 2 || whole.height() > level.height() / 2) {
        return;
      }
      Area box = whole.intersection(level);
      for (int y = box.top(); y < box.bottom(); y += scale) {
        for (int x = box.left(); x < box.right(); x += scale) {
          int color = picture.pixel(x - instance.pixelX(), y - instance.pixelY());
          if (color >>> 24 >= 128) {
            set(x, y, color | OUTSIDE);
          }
        }
      }
    }

    private static int groundAt(World world, int x, int y) {
      for (Map.Entry<Surface, Integer> ground : GROUNDS.entrySet()) {
        if (world.ground(ground.getKey()).isFixedAt(x, y)) {
          return ground.getValue();
        }
      }
      return OPEN;
    }

    private void set(int x, int y, int color) {
      pixels[(int) ((top + y + MARGIN) / scale) * width + (x + MARGIN) / scale] = color;
    }
  }
}
