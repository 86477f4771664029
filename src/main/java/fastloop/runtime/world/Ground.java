package fastloop.runtime.world;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.GridTerrain;
import fastloop.runtime.geometry.PieceTest;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.geometry.Terrain;
import fastloop.runtime.geometry.TileGrid;
import java.util.List;

/** All that counts as one type of backdrop: backdrops, tiles, and objects of that type. */
@Derived
public final class Ground {
  /** Up to this many objects, testing each is faster than asking the spatial index. */
  private static final int FEW = 8;

  private final World world;
  private final Terrain terrain;
  private GridTerrain[] grids;
  private final Population[] objects;
  private boolean hasMore;

  Ground(World world, Terrain terrain, Population[] objects) {
    this.world = world;
    this.terrain = terrain;
    this.objects = objects;
    grids = terrain.grids().toArray(GridTerrain[]::new);
    hasMore = grids.length + objects.length > 0;
  }

  /** Goes over from the file's grids, which all worlds of the frame share, to this world's. */
  void useGrids(List<TileGrid> now, Surface surface) {
    grids = GridTerrain.of(now, surface).toArray(GridTerrain[]::new);
    hasMore = grids.length + objects.length > 0;
  }

  void forgetOpenSpace() {
    for (GridTerrain grid : grids) {
      grid.forgetOpenSpace();
    }
  }

  /**
   * Whether a shape, with its hotspot on a pixel, meets this ground, less the asker's owner and
   * parts.
   */
  public boolean overlaps(Shape shape, int x, int y, WorldInstance asker) {
    return terrain.overlaps(shape, x, y)
        || (hasMore && (meetsTile(shape, x, y) || meetsObject(shape, x, y, asker)));
  }

  /** Whether an instance would meet this ground with its hotspot on a pixel. */
  boolean overlaps(WorldInstance instance, int x, int y) {
    return overlaps(instance.shape(), x, y, instance);
  }

  /** Whether a backdrop or a tile of this ground covers a pixel of the frame. */
  public boolean isFixedAt(int x, int y) {
    return meetsFixed(Contacts.DOT, x, y);
  }

  /** Whether a pixel of the frame is solid for the asker. */
  boolean isSolid(int x, int y, WorldInstance asker) {
    return overlaps(Contacts.DOT, x, y, asker);
  }

  /** Whether a pixel is solid with something that the asker is not already inside. */
  boolean isSolidWithAnother(int x, int y, WorldInstance asker) {
    if (meetsFixed(Contacts.DOT, x, y)
        && !meetsFixed(asker.shape(), asker.pixelX(), asker.pixelY())) {
      return true;
    }
    for (Population population : objects) {
      Table near = Contacts.neighbours(world, population).nearShape(Contacts.DOT, x, y);
      for (int at = 0; at < near.length; at++) {
        WorldInstance other = world.instance(near.cells[at]);
        if (other.isPresent()
            && asker.meets(Contacts.DOT, x, y, other)
            && !asker.overlaps(asker.pixelX(), asker.pixelY(), other)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean meetsFixed(Shape shape, int x, int y) {
    return terrain.overlaps(shape, x, y) || meetsTile(shape, x, y);
  }

  /** Whether a shape meets this ground, less two instances with their owners and parts. */
  boolean overlapsApartFrom(Shape shape, int x, int y, WorldInstance first, WorldInstance second) {
    if (meetsFixed(shape, x, y)) {
      return true;
    }
    for (Population population : objects) {
      Table near = Contacts.neighbours(world, population).nearShape(shape, x, y);
      for (int at = 0; at < near.length; at++) {
        WorldInstance other = world.instance(near.cells[at]);
        if (other.isPresent()
            && first.meets(shape, x, y, other)
            && other.owner != first.owner
            && other.owner != second.owner) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether an instance would meet this ground on a pixel, less the objects that it is inside. */
  boolean overlapsAnew(WorldInstance instance, int x, int y) {
    if (meetsFixed(instance.shape(), x, y)) {
      return true;
    }
    for (Population population : objects) {
      Table near = Contacts.neighbours(world, population).nearShape(instance.shape(), x, y);
      world.budget().spend(near.length);
      for (int at = 0; at < near.length; at++) {
        WorldInstance other = world.instance(near.cells[at]);
        if (other.isPresent()
            && instance.overlaps(x, y, other)
            && !instance.overlaps(instance.pixelX(), instance.pixelY(), other)) {
          return true;
        }
      }
    }
    return false;
  }

  /** False only if none of this ground is in a box. The test is quick for a box of any size. */
  boolean mayReachInto(int left, int top, int width, int height) {
    if (terrain.mayReachInto(left, top, width, height)) {
      return true;
    }
    for (GridTerrain grid : grids) {
      if (grid.bounds().crosses(left, top, width, height)) {
        return true;
      }
    }
    for (Population population : objects) {
      Table near = Contacts.neighbours(world, population).within(left, top, width, height);
      world.budget().spend(near.length);
      for (int at = 0; at < near.length; at++) {
        WorldInstance other = world.instance(near.cells[at]);
        if (other.isPresent()
            && Area.of(other.shape(), other.pixelX(), other.pixelY())
                .crosses(left, top, width, height)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A box that holds all of this ground. */
  Area bounds() {
    Area bounds = terrain.bounds();
    for (GridTerrain grid : grids) {
      bounds = bounds.union(grid.bounds());
    }
    for (Population population : objects) {
      world.budget().spend(population.living.length);
      for (int at = 0; at < population.living.length; at++) {
        WorldInstance object = world.instance(population.living.cells[at]);
        bounds = bounds.union(Area.of(object.shape(), object.pixelX(), object.pixelY()));
      }
    }
    return bounds;
  }

  /** The objects of this type. */
  Population[] objects() {
    return objects;
  }

  /** Shows the test each tile whose bounds cross a box, and tells whether it stopped. */
  boolean anyTile(Area box, PieceTest test) {
    for (GridTerrain grid : grids) {
      if (grid.anyPiece(box, test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the top of some tiles is in a stretch of a row. */
  boolean hasTileTop(int left, int width, int row) {
    for (GridTerrain grid : grids) {
      if (grid.hasTop(left, width, row)) {
        return true;
      }
    }
    return false;
  }

  boolean hasObjectUnder(WorldInstance instance, int x, int y) {
    for (Population population : objects) {
      Table near = Contacts.neighbours(world, population).nearShape(instance.shape(), x, y + 1);
      for (int at = 0; at < near.length; at++) {
        WorldInstance other = world.instance(near.cells[at]);
        if (other.isPresent() && Footing.standsOnInstance(instance, x, y, other)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean meetsTile(Shape shape, int x, int y) {
    for (GridTerrain grid : grids) {
      if (grid.overlaps(shape, x, y)) {
        return true;
      }
    }
    return false;
  }

  private boolean meetsObject(Shape shape, int x, int y, WorldInstance asker) {
    for (Population population : objects) {
      if (population.living.length <= FEW
          ? meetsOneOf(population.living, shape, x, y, asker)
          : Contacts.touches(world, shape, x, y, asker, population)) {
        return true;
      }
    }
    return false;
  }

  private boolean meetsOneOf(Table few, Shape shape, int x, int y, WorldInstance asker) {
    for (int at = 0; at < few.length; at++) {
      WorldInstance other = world.instance(few.cells[at]);
      if (other.isPresent() && asker.meets(shape, x, y, other)) {
        return true;
      }
    }
    return false;
  }
}
