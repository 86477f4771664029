package fastloop.runtime.geometry;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The solid pixels of all the backdrops of one surface. For one thread.
 *
 * <p>A test goes from quick to thorough: {@link OpenSpaceTable} tells open space at a glance,
 * {@link BitTiles} has every pixel, and backdrops that lie too far out for those are tested one by
 * one.
 */
public final class Terrain {
  private final Area extent;
  private final BitTiles tiles;
  private final OpenSpaceTable clearance;

  /** Null when the tiles hold every backdrop. */
  private final @Nullable BackdropIndex index;

  private final List<GridTerrain> grids;

  private Terrain(List<Backdrop> backdrops, List<GridTerrain> grids) {
    this.grids = grids;
    BackdropIndex all = new BackdropIndex(backdrops);
    this.extent = Area.around(backdrops);
    this.tiles = BitTileCutter.tile(backdrops, extent, all);
    this.clearance = new OpenSpaceTable(tiles);
    this.index = tiles.area().contains(extent) ? null : all;
  }

  public static Terrain of(List<Backdrop> backdrops, Surface surface) {
    return of(backdrops, List.of(), surface);
  }

  public static Terrain of(List<Backdrop> backdrops, List<TileGrid> grids, Surface surface) {
    return new Terrain(
        backdrops.stream()
            .filter(backdrop -> backdrop.surface() == surface && backdrop.shape().width() > 0)
            .toList(),
        GridTerrain.of(grids, surface));
  }

  /** The terrain of each surface of a frame. */
  public static Map<Surface, Terrain> bySurface(List<Backdrop> backdrops, Scenery scenery) {
    Map<Surface, Terrain> terrains = new EnumMap<>(Surface.class);
    List<Backdrop> solids = scenery.solidsWith(backdrops);
    for (Surface surface : Surface.values()) {
      terrains.put(
          surface,
          surface == Surface.NONE ? of(List.of(), surface) : of(solids, scenery.grids(), surface));
    }
    return terrains;
  }

  /**
   * A map's tiles are tested apart from the backdrops, so that a frame with no tiles pays nothing.
   */
  public List<GridTerrain> grids() {
    return grids;
  }

  /** No backdrop is solid outside these bounds. */
  public Area bounds() {
    return extent;
  }

  /** Whether the shape, with its hotspot at (x, y), shares a solid pixel with a backdrop. */
  public boolean overlaps(Shape shape, int x, int y) {
    return !clearance.isClear(x + shape.left(), y + shape.top(), shape.width(), shape.height())
        && sharesPixel(shape, x, y);
  }

  /** False only if no backdrop is in a box. The test is quick for a box of any size. */
  public boolean mayReachInto(int left, int top, int width, int height) {
    return index == null
        ? extent.crosses(left, top, width, height)
        : index.find(left, top, width, height) > 0;
  }

  private boolean sharesPixel(Shape shape, int x, int y) {
    int left = x + shape.left();
    int top = y + shape.top();
    if (index == null
        || tiles.area().contains(left, top, left + shape.width(), top + shape.height())) {
      return tiles.overlaps(shape, left, top);
    }
    int near = index.find(left, top, shape.width(), shape.height());
    for (int i = 0; i < near; i++) {
      Backdrop backdrop = index.found(i);
      if (shape.overlaps(x, y, backdrop.shape(), backdrop.x(), backdrop.y())) {
        return true;
      }
    }
    return false;
  }
}
