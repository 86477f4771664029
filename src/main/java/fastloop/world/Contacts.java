package fastloop.world;

/** Overlaps among the instances of one name, where both sides are the same selection. */
public final class Contacts {
  private Contacts() {}

  /** Whether an instance, moved by an offset, would touch any other of a population. */
  public static boolean touchesAnother(
      World world, Instance instance, Population population, double dx, double dy) {
    int x = Numbers.pixel(Numbers.coordinate(instance.x() + dx));
    int y = Numbers.pixel(Numbers.coordinate(instance.y() + dy));
    int mark = world.tables().mark();
    Table near =
        world
            .tables()
            .neighbours(population.living, 0, -1, population, 1)
            .nearOffset(instance, dx, dy);
    world.tables().release(mark);
    world.budget().spend(near.length);
    for (int at = 0; at < near.length; at++) {
      Instance other = world.instance(near.cells[at]);
      if (other.isPresent() && instance.overlaps(x, y, other)) {
        return true;
      }
    }
    return false;
  }

  /** Each overlapping pair in a selection once, the older first, in order of creation. */
  public static Table pairsAmong(World world, Table selection, int part, Population population) {
    Table pairs = world.tables().open(2);
    Neighbours neighbours =
        world.tables().neighbours(selection, 0, part, population, selection.length);
    for (int at = 0; at < selection.length; at++) {
      int older = selection.cells[at];
      if (!world.roster().isPresent(older)) {
        continue;
      }
      Instance first = partOf(world.instance(older), part);
      Table near = neighbours.near(first);
      world.budget().spend(near.length);
      for (int i = 0; i < near.length; i++) {
        int younger = near.cells[i];
        if (younger > older
            && world.roster().isPresent(younger)
            && first.overlaps(
                first.pixelX(), first.pixelY(), partOf(world.instance(younger), part))) {
          pairs.put(older);
          pairs.put(younger);
        }
      }
    }
    return pairs;
  }

  private static Instance partOf(Instance owner, int part) {
    return part < 0 ? owner : owner.part(part);
  }
}
