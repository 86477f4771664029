package fastloop.runtime.input;

/**
 * The mouse pointer, in pixels of the game's picture at 1:1, before any scrolling.
 *
 * @param inside whether the pointer is over the picture; outside, it is over no instance
 */
public record Pointer(int x, int y, boolean inside) {
  /** Before the mouse has been seen. */
  public static final Pointer AWAY = new Pointer(0, 0, false);

  /** A pointer beyond a picture of that size stands at the nearest pixel of its edge. */
  public Pointer within(int width, int height) {
    int column = Math.max(0, Math.min(x, width - 1));
    int row = Math.max(0, Math.min(y, height - 1));
    return column == x && row == y ? this : new Pointer(column, row, false);
  }
}
