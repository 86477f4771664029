package fastloop.display;

/**
 * A sheet of glass on which backdrops and instances are drawn.
 *
 * @param number by which those refer to it; it says nothing of its place among the layers
 * @param pinned whether it ignores the camera and the zoom
 * @param wrapX after how many pixels it repeats sideways; 0 if it does not
 */
public record Layer(
    int number,
    String name,
    double parallaxX,
    double parallaxY,
    boolean pinned,
    int wrapX,
    int wrapY,
    boolean visible) {
  /** The frame itself, where all is that names no layer. */
  public static final Layer MAIN = new Layer(0, "Main", 1, 1, false, 0, 0, true);
}
