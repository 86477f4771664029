package fastloop.geometry;

/** Terrain too spread out or too varied for tiles: it tests the backdrops that are near. */
final class SparseTerrain extends Terrain {
  private final BackdropIndex index;

  SparseTerrain(BackdropIndex index) {
    this.index = index;
  }

  @Override
  public boolean overlaps(Shape shape, int x, int y) {
    int near = index.find(x + shape.left(), y + shape.top(), shape.width(), shape.height());
    for (int i = 0; i < near; i++) {
      Backdrop backdrop = index.found(i);
      if (shape.overlaps(x, y, backdrop.look().shape(), backdrop.x(), backdrop.y())) {
        return true;
      }
    }
    return false;
  }
}
