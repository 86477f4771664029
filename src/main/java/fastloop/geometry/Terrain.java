package fastloop.geometry;

import java.util.List;

/** The solid pixels of all the backdrops of one surface. For one thread. */
public abstract sealed class Terrain permits TiledTerrain, SparseTerrain {
  Terrain() {}

  public static Terrain of(List<Backdrop> backdrops, Surface surface) {
    List<Backdrop> chosen =
        backdrops.stream()
            .filter(
                backdrop -> backdrop.surface() == surface && backdrop.look().shape().width() > 0)
            .toList();
    BackdropIndex index = new BackdropIndex(chosen);
    Terrain tiled = Tiler.tile(chosen, index);
    return tiled != null ? tiled : new SparseTerrain(index);
  }

  /** Whether the shape, with its hotspot at (x, y), shares a solid pixel with a backdrop. */
  public abstract boolean overlaps(Shape shape, int x, int y);
}
