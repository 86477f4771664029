package fastloop.geometry;

/** A look that never moves, with its hotspot at (x, y), drawn on the layer of that number. */
public record Backdrop(Look look, int x, int y, Surface surface, int layer) {
  /** One on the main layer. */
  public Backdrop(Look look, int x, int y, Surface surface) {
    this(look, x, y, surface, 0);
  }
}
