package fastloop.sketch;

import fastloop.geometry.Backdrop;
import fastloop.geometry.Shape;
import fastloop.geometry.Surface;
import fastloop.world.Instance;
import fastloop.world.World;

/** Dims a picture of the world, then tints and outlines every pixel that collides. */
final class MaskOverlay {
  private static final int BLACK = 0xff000000;
  private static final int OBSTACLE = 0xff00e5ff;
  private static final int PLATFORM = 0xff76ff03;
  private static final int LADDER = 0xffffea00;
  private static final int INSTANCE = 0xffff2bd6;

  private final int[] pixels;
  private final int width;
  private final int height;

  private MaskOverlay(int[] pixels, int width) {
    this.pixels = pixels;
    this.width = width;
    height = pixels.length / width;
  }

  static void paint(World world, int[] pixels, int width) {
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = halfway(pixels[i], BLACK);
    }
    MaskOverlay overlay = new MaskOverlay(pixels, width);
    for (Backdrop backdrop : world.backdrops()) {
      if (backdrop.surface() != Surface.NONE) {
        overlay.mark(
            backdrop.look().shape(), backdrop.x(), backdrop.y(), colorOf(backdrop.surface()));
      }
    }
    for (Instance instance : world.instances()) {
      overlay.mark(instance.shape(), instance.pixelX(), instance.pixelY(), INSTANCE);
    }
  }

  private static int colorOf(Surface surface) {
    return switch (surface) {
      case PLATFORM -> PLATFORM;
      case LADDER -> LADDER;
      case OBSTACLE, NONE -> OBSTACLE;
    };
  }

  private void mark(Shape shape, int hotspotX, int hotspotY, int color) {
    long left = (long) hotspotX + shape.left();
    long top = (long) hotspotY + shape.top();
    long right = Math.min(width, left + shape.width());
    long bottom = Math.min(height, top + shape.height());
    for (long row = Math.max(0, top); row < bottom; row++) {
      for (long column = Math.max(0, left); column < right; column++) {
        int x = (int) (column - hotspotX);
        int y = (int) (row - hotspotY);
        if (shape.solid(x, y)) {
          int at = (int) (row * width + column);
          pixels[at] =
              isInner(shape, x, y) ? halfway(pixels[at], halfway(pixels[at], color)) : color;
        }
      }
    }
  }

  private static boolean isInner(Shape shape, int x, int y) {
    return shape.solid(x - 1, y)
        && shape.solid(x + 1, y)
        && shape.solid(x, y - 1)
        && shape.solid(x, y + 1);
  }

  private static int halfway(int a, int b) {
    return BLACK | (((a & 0xfefefe) + (b & 0xfefefe)) >> 1);
  }
}
