package fastloop.runtime.world;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.BackdropIndex;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.paths.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The maps that a world's walkers have lately used. Dropping any changes no answer. */
@Derived
final class WalkMaps {
  private static final int MOST_MAPS = 256;

  /** In the measure of {@link WalkMap#size}, of which each is 100 to 200 bytes. */
  private static final int MOST_SIZE = 900_000;

  private static final int WORK_BETWEEN_MEASURES = 100_000;
  private static final Area EVERYWHERE = Area.pixel(0, 0).grown(1_000_000_000);

  /** How far a way may stray. A way takes the first range that holds both its ends. */
  enum Range {
    INSIDE_FRAME,
    TOUCHING_FRAME,
    ANYWHERE
  }

  private final World world;
  private final Area frame;
  private final BackdropIndex backdrops;
  private final List<WalkMap> maps = new ArrayList<>();
  private long workSinceMeasure;

  // The limits of the footprint that was last asked about.
  private @Nullable Footprint measured;
  private Area inside = EVERYWHERE;
  private Area touching = EVERYWHERE;

  WalkMaps(World world) {
    this.world = world;
    frame = new Area(0, 0, world.blueprint().width(), world.blueprint().height());
    backdrops =
        new BackdropIndex(
            world.solids().stream()
                .filter(it -> it.surface() == Surface.OBSTACLE && it.shape().width() > 0)
                .toList());
  }

  /** The map for a way to a pixel. The caller brings its obstacles up to date. */
  @SuppressWarnings("ReferenceEquality") // Equal footprints are one object.
  WalkMap of(WorldInstance walker, Footprint footprint, int toX, int toY, long purpose) {
    if (footprint != measured) {
      measured = footprint;
      inside = footprint.placesInside(frame).intersection(EVERYWHERE);
      touching = footprint.placesOver(frame).intersection(EVERYWHERE);
    }
    int x = walker.pixelX();
    int y = walker.pixelY();
    Range range =
        inside.contains(x, y) && inside.contains(toX, toY)
            ? Range.INSIDE_FRAME
            : touching.contains(x, y) && touching.contains(toX, toY)
                ? Range.TOUCHING_FRAME
                : Range.ANYWHERE;
    for (int i = 0; i < maps.size(); i++) {
      WalkMap map = maps.get(i);
      if (map.footprint == footprint && map.range == range && map.purpose == purpose) {
        return map;
      }
    }
    if (maps.size() == MOST_MAPS) {
      maps.remove(0);
    }
    Area limits =
        range == Range.INSIDE_FRAME ? inside : range == Range.ANYWHERE ? EVERYWHERE : touching;
    KnownObstacles obstacles = new KnownObstacles(world, backdrops, footprint, limits);
    WalkMap map = new WalkMap(footprint, range, purpose, obstacles);
    maps.add(map);
    return map;
  }

  /** Call after each use of a map. */
  void account(WalkMap map) {
    int work = map.space.takeWork();
    world.budget().spend(work);
    workSinceMeasure += work;
    if (workSinceMeasure > WORK_BETWEEN_MEASURES) {
      workSinceMeasure = 0;
      if (maps.stream().mapToLong(WalkMap::size).sum() > MOST_SIZE) {
        maps.removeIf(other -> other != map || map.size() > MOST_SIZE);
      }
    }
  }
}
