package fastloop.draw;

import fastloop.geometry.Shape;
import fastloop.geometry.Sprite;
import java.util.Arrays;

/** Opaque ARGB pixels on which shapes are laid, each over the last. */
public final class Canvas {
  private static final int OPAQUE = 0xFF000000;

  private final int width;
  private final int height;
  private final int[] pixels;
  private final int[] sampledRow;

  public Canvas(int width, int height) {
    this.width = width;
    this.height = height;
    this.pixels = new int[Math.multiplyExact(width, height)];
    this.sampledRow = new int[width];
  }

  /** The canvas's own pixels, row after row. */
  public int[] pixels() {
    return pixels;
  }

  /** Fills the canvas; a translucent colour lies over black. */
  public void clear(int argb) {
    Arrays.fill(pixels, over(argb, OPAQUE));
  }

  /** Draws the shape with its hotspot on the pixel (x, y). */
  public void draw(Shape shape, int x, int y) {
    int left = x + shape.left();
    int top = y + shape.top();
    if (left < width && top < height && left > -shape.width() && top > -shape.height()) {
      drawVisible(shape, left, top);
    }
  }

  private void drawVisible(Shape shape, int left, int top) {
    // The part that is on the canvas, in columns and rows of the shape's bounds.
    int start = Math.max(-left, 0);
    int end = Math.min(shape.width(), width - left);
    int firstRow = Math.max(-top, 0);
    int endRow = Math.min(shape.height(), height - top);
    int at = (top + firstRow) * width + left + start;
    if (shape.isFill()) {
      fill(shape.fillColor(), at, end - start, endRow - firstRow);
      return;
    }
    Sprite sprite = shape.sprite();
    if (sprite == null) {
      for (int row = firstRow; row < endRow; row++, at += width) {
        shape.copyRow(shape.left() + start, shape.top() + row, end - start, sampledRow);
        blend(sampledRow, 0, at, end - start);
      }
    } else if (sprite.isOpaque()) {
      copy(
          sprite.argb(),
          firstRow * shape.width() + start,
          shape.width(),
          at,
          end - start,
          endRow - firstRow);
    } else {
      for (int row = firstRow; row < endRow; row++, at += width) {
        int from = Math.max(start, sprite.start(row));
        int length = Math.min(end, sprite.end(row)) - from;
        if (length > 0 && sprite.isOpaque(row)) {
          System.arraycopy(
              sprite.argb(), row * shape.width() + from, pixels, at + from - start, length);
        } else {
          blend(sprite.argb(), row * shape.width() + from, at + from - start, length);
        }
      }
    }
  }

  private void fill(int color, int at, int length, int rows) {
    Arrays.fill(sampledRow, 0, length, color);
    if (color >>> 24 == 255) {
      copy(sampledRow, 0, 0, at, length, rows);
    } else if (color >>> 24 != 0) {
      for (int row = 0; row < rows; row++) {
        blend(sampledRow, 0, at + row * width, length);
      }
    }
  }

  private void copy(int[] source, int from, int stride, int at, int length, int rows) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(source, from + row * stride, pixels, at + row * width, length);
    }
  }

  private void blend(int[] source, int from, int at, int length) {
    for (int i = 0; i < length; i++) {
      int color = source[from + i];
      if (color >>> 24 == 255) {
        pixels[at + i] = color;
      } else if (color >>> 24 != 0) {
        pixels[at + i] = over(color, pixels[at + i]);
      }
    }
  }

  /** The colour laid over an opaque one, each channel rounded to the nearest. */
  private static int over(int color, int behind) {
    int alpha = color >>> 24;
    long sum = spread(color) * alpha + spread(behind) * (255 - alpha) + 0x80_0080_0080L;
    // Adding a 256th before dividing by 256 divides by 255.
    long mixed = (sum + (sum >>> 8 & 0xFF_00FF_00FFL)) >>> 8;
    return OPAQUE | (int) (mixed & 0xFF00FF) | (int) (mixed >>> 24 & 0xFF00);
  }

  /** Gives each colour channel 16 bits of its own, so that one multiplication serves all three. */
  private static long spread(int color) {
    return (color & 0xFF00FFL) | (color & 0xFF00L) << 24;
  }
}
