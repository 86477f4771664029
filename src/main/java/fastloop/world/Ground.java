package fastloop.world;

import fastloop.geometry.Shape;
import fastloop.geometry.Terrain;

/** All that counts as one type of backdrop: the backdrops themselves, and objects of that type. */
public final class Ground {
  private final World world;
  private final Terrain terrain;
  private final Population[] objects;

  Ground(World world, Terrain terrain, Population[] objects) {
    this.world = world;
    this.terrain = terrain;
    this.objects = objects;
  }

  /** Whether a shape, with its hotspot on a pixel, meets any of it but an instance's own kin. */
  public boolean overlaps(Shape shape, int x, int y, Instance asker) {
    return terrain.overlaps(shape, x, y) || (objects.length > 0 && meetsObject(shape, x, y, asker));
  }

  boolean hasObjectUnder(Instance instance, int y) {
    for (Population population : objects) {
      Table near =
          Contacts.neighbours(world, population)
              .nearShape(instance.shape(), instance.pixelX(), y + 1);
      for (int at = 0; at < near.length; at++) {
        Instance other = world.instance(near.cells[at]);
        if (other.isPresent() && Footing.standsOnInstance(instance, y, other)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean meetsObject(Shape shape, int x, int y, Instance asker) {
    for (Population population : objects) {
      if (Contacts.touches(world, shape, x, y, asker, population)) {
        return true;
      }
    }
    return false;
  }
}
